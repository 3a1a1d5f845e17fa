## The site

site-name = Double Solitaire
site-short-name = 纸牌接龙
site-description = 和朋友共用收牌堆，比一局经典接龙；也可以自己玩或观战。
site-needs-javascript = Double Solitaire 需要启用 JavaScript。
site-navigation = 网站导航
site-home = 首页
site-play = 玩牌
site-watch = 观战
site-leaders = 排行
site-learn = 教程
site-statistics = 统计
site-settings = 设置
tab-news = ● { $news }

## Separators and figures

between-facts = { " · " }
between-items = 、
between-sentences = { "" }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count }/{ $total }
page-of = 第 { $page } 页，共 { $pages } 页
move-count = { $count } 步
spectator-count = { $count } 人观战
rating-provisional = { $rating }?
rating-provisional-note = 问号表示暂定等级分：打满五局排位赛，且对手不少于三人，才会确定。
rating-gain = +{ $points }
rating-loss = −{ $points }

## Dialogs and fields

dialog-close = 关闭
dialog-keep-playing = 继续玩
field-copy = 复制
field-copied = 已复制
field-share = 分享
field-name = 你的名字
field-name-placeholder = 选填
field-name-kept = { $why }你的名字仍是“{ $name }”。
field-deal = 牌局编号
field-deal-placeholder = 随机
field-deal-range = 牌局编号是 1 到 { $last } 之间的数字。
pages = 分页
play-quick-match = 来一局快速匹配
play-solo = 玩单人游戏

## Problems

problem-title = 这张牌桌空空如也
problem-back = 返回首页
problem-no-such-page = 这个网址没有对应的页面，请检查是否输错了。
problem-not-fetched = 页面加载失败。请检查网络后刷新。
problem-unreachable = 无法连接服务器。请检查网络后重试。
problem-page-too-old = 这一局需要新版页面，刷新即可更新。
problem-link-value = 链接中的“{ $option }”可以是 { $allowed }，不能是“{ $typed }”。
problem-link-option = { game-name }没有“{ $option }”这个选项。

## Coming back to an address that starts something

offer-quick = 你不在匹配队列中。
offer-quick-start = 寻找对手
offer-solo = 还没有发牌。
offer-solo-start = 发牌

## The connection

connection-entering = 正在连接……
connection-offline = 连接已断开，正在重试……
connection-retrying = 服务器繁忙，正在重试……
connection-replaced = 你正在其他标签页或设备上玩这一局。
connection-play-here = 在这里玩

## Settings

settings-language = 语言
settings-language-auto = 跟随浏览器
settings-language-later = 语言会在页面重新加载后切换。页面会在不打断你的时候自动重新加载。
settings-language-now = 立即重新加载
settings-language-offline = 没有网络连接，无法下载其他语言。请联网后再试。
settings-theme = 主题
settings-theme-auto = 自动
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-suits = 花色
settings-suits-two = 双色
settings-suits-four = 四色
settings-deck = 牌面
settings-deck-classic = 经典
settings-deck-large = 大字
settings-hand = 惯用手
settings-hand-left = 左手
settings-hand-right = 右手
settings-sound = 声音
settings-sound-on = 开
settings-sound-off = 关
settings-reactions = 快捷语
settings-reactions-on = 显示
settings-reactions-off = 屏蔽
settings-name-note = 你的所有设备共用一个名字。进行中的对局会在你重新进入后显示新名字。

## Solo options

option-draw = 翻牌
option-draw-1 = 1 张
option-draw-3 = 3 张
option-winnable = 牌局
option-winnable-no = 任意
option-winnable-yes = 仅限有解
option-scoring = 计分
option-scoring-standard = 标准
option-scoring-vegas = 维加斯
option-scoring-none = 不计分
option-passes = 翻牌遍数
option-passes-usual = 常规
option-passes-unlimited = 不限
option-passes-3 = 3 遍
option-passes-1 = 1 遍
option-take-back = 从收牌堆取回牌
option-take-back-yes = 允许
option-take-back-no = 禁止
option-timed = 用时计入得分
option-timed-no = 否
option-timed-yes = 是
option-suits = 花色
option-suits-1 = 1 种
option-suits-2 = 2 种
option-suits-4 = 4 种
option-strict = 规则
option-strict-no = 常规
option-strict-yes = 严格

## Games, rules and players in a few words

game-klondike = { game-name }（翻 { $draw } 张）
game-spider = { game-name }（{ $suits } 种花色）
game-pyramid-strict = { game-name }（严格）
game-draw = 翻 { $draw } 张
game-unknown = 新版本的玩法
deal-number = #{ $deal }
deal-numbered = 牌局 #{ $deal }
deal-friendly = 友谊赛，牌局 #{ $deal }
daily-deal-of = { $day }的每日牌局
rules-standard = 标准计分
rules-timed = 用时计入得分
rules-vegas = 维加斯计分
rules-no-score = 不计分
rules-passes = 限翻 { $count } 遍
rules-no-take-back = 不可取回
label-assisted = 有辅助
label-bot = 机器人
free-seat = 空位
you = 你

## Home

home-tagline = 两副牌，共用收牌堆，同时开抢。
home-goal = 先收完 52 张牌的人获胜。
home-play-now = 马上开玩
home-people = 你的牌友
home-solo = 单人
home-your-turn = 轮到你了
home-daily-detail = 所有人玩同一个牌局。
home-sequel-match = 回到多局赛
home-sequel-rematch = 再战邀请待回应
home-sequel-round = 接下来是第 { $round } 局
home-sequel-asked = { $names }在等你
home-unfinished = 未完成的对局
home-more = +{ $count }
home-unfinished-more-label = +{ $count } 局未完成
home-quick-detail = 与水平相近的人竞速，计等级分。
home-friend = 和朋友竞速
home-friend-detail = 发个链接就行，无需注册。
home-winnable = 有解牌局
home-more-games = 更多单人玩法
home-nerts = Nerts（2{ "\u2011" }6{ "\u00A0" }人）
home-more-ways = 回合制或 3{ "\u2011" }4{ "\u00A0" }人局
home-new-group = 俱乐部或锦标赛
home-tournament = 你的锦标赛
home-tournament-detail = 一个二维码，办一场牌友聚会
tournament-new = 举办锦标赛
home-options = 单人选项
home-options-note = “常规”不限翻牌遍数，但维加斯计分下，翻 1 张限 1 遍，翻 3 张限 3 遍。只有标准计分才能计入用时。指定了牌局编号时，无论是否有解都照发。
home-options-done = 完成
home-code = 房间号或链接
home-code-placeholder = 俱乐部、锦标赛的也行
home-join = 加入或观战

## Starting a solo game in place of an unfinished one

replace-question = 放弃未完成的那一局？
replace-detail = 牌局 #{ $deal } 你已经走了 { move-count }，放弃会记为输。
replace-yes = 放弃
replace-no = 保留

## Choosing opponents

bot-race = 和机器人竞速
bot-easy = 初级
bot-medium = 中级
bot-hard = 高级
opponents-title = 更多对战方式
opponents-game = 玩法
opponents-players = 人数
opponents-one-round = 单局
opponents-bots = 机器人
opponents-no-bots = 无
opponents-level = 机器人水平
opponents-turns = 不用着急：能出的先出，再翻牌结束回合。
opponents-race = { $count } 副牌同时玩，共用 { $foundations } 个收牌堆。
opponents-link = 你会得到一个链接，可邀请 { $count } 位朋友。
opponents-start = 开始

## Quick match

quick-title = 快速匹配
quick-rated = 排位
quick-looking = 正在寻找对手……
quick-looking-again = 对手没有到场，正在重新寻找……
quick-others =
    { $count ->
        [0] 暂时没有其他人在匹配翻 { $draw } 张的对局。
       *[other] 还有 { $count } 人在匹配翻 { $draw } 张的对局。
    }
quick-replaced = 你在其他标签页或设备上开始了新的匹配，这里的匹配已停止。
quick-racing = 你已有一局快速匹配，结束后才能再次匹配。
quick-return = 回到竞速
quick-try-again = 重新匹配
quick-bot-offer = 还没找到对手。可以继续等，也可以马上玩一局，不计等级分。
quick-cancel = 取消

## More games

more-title = 更多玩法
more-play = 玩{ game-name }
more-which = 玩哪一种？
more-rules = 规则
more-rules-of = { game-name }的规则
more-continue = 继续 · { move-count }

## The daily deal

daily-title = 每日牌局
daily-about = 每天一个有解的牌局，所有人都一样。
daily-next = 距下一个牌局还有 { $time }。
daily-calendar = 日历
daily-previous-month = 上个月
daily-next-month = 下个月
daily-day = 日期
daily-chosen-day = 所选日期
daily-streak = 连胜天数
daily-days-won = 获胜天数
daily-play-today = 玩今天的牌局
daily-play = 玩这个牌局
daily-play-again = 再玩一次
daily-continue = 继续
daily-moves-in = 已走 { move-count }
daily-best = 最佳成绩
daily-nobody-yet = 还没有人上榜。
daily-nobody = 无人上榜。
daily-players = 共 { $count } 人上榜。
daily-own-place = 你在 { $count } 人中排第 { $place } 名。
daily-best-note = 只有当天开始的首次尝试获胜，且未在任何对局中就此牌局使用辅助，才能上榜。用时从第一步算到最后一步，暂停也计算在内。
daily-today = 今天
daily-won = 已获胜
daily-begun = 已开始

## Watching

watch-best = 观看焦点对局
watch-none = 暂时没有对局
watch-none-detail = 快速匹配一开始就会显示在这里，玩家公开的对局也一样。
watch-previous = 上一页
watch-next = 下一页
best-title = 焦点对局
best-looking = 正在寻找对局……
best-none = 现在没有人在玩。下一局开始后会自动显示在这里。
best-next = { $seconds } 秒后切换到下一局。
best-skip = 下一局
best-stay = 留在这里

## The leaderboard

leaders-title = 排行榜
leaders-none = 还没有人有等级分
leaders-none-detail = 打一局计等级分的快速匹配就能上榜。
leaders-rank = 名次
leaders-player = 玩家
leaders-rating = 等级分
leaders-games = 局数
leaders-you = { $name }（你）
leaders-note = 只有快速匹配计等级分。{ rating-provisional-note }暂定等级分排在最后。
leaders-own-place = 你在 { $count } 人中排第 { $place } 名。
leaders-count = 共 { $count } 位玩家有等级分。

## Statistics

stats-loading = 正在查找你的对局……
stats-whose = { $name }的对局
stats-my-games = 我的对局和回放
stats-none = 还没有对局
stats-none-detail = 玩完一局，这里就会显示你的胜局、连胜和最快用时。
stats-played = 局数
stats-won-assisted = 胜局（{ $count } 局有辅助）
stats-win-rate = 胜率
stats-streak = 当前连胜
stats-best-streak = 最长连胜
stats-best-time = 最快用时
stats-best-time-unassisted = 最快用时（无辅助）
stats-best-score = 最高得分
stats-best-score-unassisted = 最高得分（无辅助）
stats-vegas-total = 维加斯总分
stats-recent = 最近对局的用时
stats-recent-summary = 最近 { $count } 局赢了 { $won } 局。
stats-earlier = 较早
stats-latest = 最近
stats-play-again = 重玩这个牌局
stats-races = 竞速
stats-rating = 等级分
stats-won-people = 战胜真人
stats-won-bots = 战胜机器人
stats-no-rating = 来一局快速匹配，就能获得等级分。
stats-rating-chart = 每局排位赛后的等级分
stats-rating-summary = { $count } 局中最低 { $lowest }，最高 { $highest }，目前 { $rating }。
outcome-won = 胜
outcome-won-assisted = 胜（有辅助）
outcome-tied = 平
outcome-lost = 负
stats-won = 胜局

## The player's own data

data-title = 你的记录
data-about = 本站没有账号。服务器凭这个浏览器里的一个密钥来保存你的对局。
data-unsaved = 这个浏览器禁止保存网站数据，关闭标签页后密钥就会丢失。请保存私密链接，以便再回来。
data-other-device = 在其他设备上使用
data-link-title = 请保存这个链接
data-link-detail = 如果浏览器丢了数据，用它就能找回你的名字、对局和等级分。在另一台设备上打开，两边就能共用。
data-link = 私密链接
data-link-warning = 不要告诉别人：拿到它的人能以你的身份玩牌，还能删除你的对局。
data-link-unknown = 服务器无法识别这个私密链接。是不是没有复制完整？
data-switch-question = 在这里以“{ $name }”的身份玩？
data-switch-detail = 这个浏览器已经有一位玩家。切换后，只有用原玩家的私密链接才能找回其对局。
data-switch-yes = 切换玩家
data-switch-no = 不切换
data-export = 导出
data-delete = 删除
data-delete-question = 删除你的对局、等级分和名字？
data-delete-detail = 你的单人对局无论是否完成，都会连同回放一起删除。所有设备上的历史记录、统计、每日成绩和等级分也会删除。此操作无法撤销。
data-delete-clubs = 你会退出所有俱乐部，在其中的战绩也会清除。
data-delete-others = 对手的对局会保留，你的座位显示为“匿名玩家”。你会得到一个新的游客名。
data-delete-limits = 已用掉的每日牌局机会不会恢复；与同一对手每天最多三局排位赛，最近的对局仍计入其中。
data-delete-yes = 永久删除
data-delete-no = 保留
reminder-label = 提醒
reminder-detail = 请保存你的私密链接，以防浏览器丢失你的记录。
reminder-show = 显示链接
reminder-dismiss = 关闭提醒

## My games

games-title = 我的对局
games-count = 已完成 { $count } 局
games-count-over = 已完成超过 { $count } 局
games-none = 你玩完的每一局都会连同回放显示在这里。
games-play = 玩一局
games-newer = 较新
games-older = 较早
games-solo-assisted = 单人（有辅助）
games-against = 对阵{ $names }
games-against-bots = 对阵{ $names }（机器人）
games-rating = 等级分 { $change }
games-replay = 回放
games-replay-of = 对局 { $room } 的回放
