## Replays

replay-title = 回放：{ $players }
replay-against = { $names }对阵{ $name }
replay-missing = 服务器没有返回回放。
replay-watch-live = 到牌桌观战
replay-play = 播放
replay-pause = 暂停
replay-back = 上一步
replay-forward = 下一步
replay-speed = 速度
replay-speed-times = { $speed }×
replay-step = 进度
replay-step-count = { $step } / { $last }
replay-step-value = 第 { $step } 步，共 { $last } 步，时间 { $time }
replay-step-untimed = 第 { $step } 步，共 { $last } 步
replay-shift = 切牌 { $count }/3
replay-chart-scores = 每一步的得分：{ $standings }。
replay-chart-cards = 每一步的收牌数：{ $standings }。
chart-standing = { $name }达到 { $score }
replay-bot =
    { $level ->
        [easy] 初级机器人
        [medium] 中级机器人
        [hard] 高级机器人
       *[other] 机器人
    }
replay-rated = 等级分 { $rating }
replay-outcome = { $headline }。{ $explanation }
replay-hidden = 暗牌
replay-hidden-tooltip = 显示暗牌
replay-hidden-legend = 带条纹的牌当时是暗牌。
replay-hidden-card = 对局中是暗牌
replay-won = 胜
replay-tied = 平
replay-details = 分享与验证
replay-game = 对局 { $room }
replay-link = 回放链接
replay-download = 下载
replay-share = 来看看这局 Double Solitaire
replay-verify = 要验证文件中的发牌和每一步，请运行 { $command }
replay-play-deal = 玩这个牌局
replay-seed-hash = 随机种子的哈希值，发牌前已公布
replay-seed = { $name }的随机种子

## Modes

mode-solo = 单人
mode-solo-continue = 继续上一局
mode-race = 竞速
mode-race-rated = 排位赛
mode-race-of = { $count } 人竞速
mode-race-continue = 回到竞速
mode-race-new = 新开竞速
mode-turns = 回合制
mode-turns-continue = 回到回合制对局
mode-turns-new = 新对局

## Turns

turn-yours = 轮到你了
turn-theirs = 对方回合
turn-of = 轮到{ $name }
turn-time-left = 剩余 { $time }
turn-first = 轮到你了。翻牌后回合结束。
turn-announce-yours = 轮到你了。
turn-announce = 轮到{ $name }。
turn-hurry = 你的回合还剩 { $seconds } 秒。
turn-you-timed-out = 你超时了。连续两次超时会判负。
turn-timed-out = { $name }超时了。
turn-end = 结束回合

## A name plate, under the name

plate-you = 你
plate-online = 在线
plate-offline = 离线
plate-out-of-reach = 连接不上
plate-away = 暂离
plate-away-left = 暂离 · 剩 { $seconds } 秒
plate-blocked = 无牌可走
plate-meter = { $name }的收牌数
plate-meter-with-head-start = { $name }的得分
plate-score-with-head-start = { $score } 分，含让分 { $count }
plate-meter-reserve = { $name }的储备堆
label-to-go = 剩 { $count } 张
plate-head-start = +{ $count }
plate-head-start-label = 获得让分 { $count }
plate-milliseconds = { $milliseconds } 毫秒
plate-seconds = { $seconds } 秒
plate-slow = 网络较慢：往返服务器需要 { $time }
plate-waiting = 等待中
plate-ready = 已准备
plate-stuck = 卡住了
fate-resigned = 已认输
fate-left = 已离开
fate-timed-out = 已超时

## The bar above the table

room-title = 牌桌
scoreboard-friendly = 友谊赛
scoreboard-no-clock = ∞
scoreboard-score = 得分
scoreboard-vegas = 维加斯
scoreboard-moves = 步数
scoreboard-daily = 每日 · { $day }
scoreboard-share-deal = 分享牌局 #{ $deal }
share-deal-detail = 打开这个链接的人会拿到同样的牌，规则也一样。
share-deal-link = 牌局链接
share-deal-message = 这个牌局你能赢吗？

## Reactions

reaction-command = 快捷语
reaction-title = 说点什么
reaction-hello = 你好！
reaction-good-luck = 祝你好运！
reaction-well-played = 打得好！
reaction-oops = 哎呀！
reaction-wow = 哇！
reaction-thanks = 谢谢！
reaction-announce = { $name }：{ $reaction }

## Tips in a player's first games

tip-label = 小贴士
tip-tap = 点一下牌，它会移到最合适的位置；也可以拖动。
tip-pairs = 点两张未被压住、加起来是 13 的牌。K 单独消除。
tip-cells = 每个中转格能放一张牌。空着的越多，一次能移动的连牌就越长。
tip-reserve = 标着张数的是你的储备堆。优先出这里的牌，把它出完。
tip-spaces = 空列可以放任何牌，留给储备堆的牌吧。
tip-shared = 收牌堆是共用的：谁的 A 都可以接。
tip-stock = 没牌可走？点牌库或按空格键翻牌。
tip-stuck = 如果所有人都点了“我卡住了”，得分最高的人获胜。
tip-shift = 如果所有人都点了“我卡住了”，就会切牌，让你翻到别的牌。
tip-undo = 撤销不限次数，不过获胜后会标记为“有辅助”。

## Notices about the other players

notice-own-game = 你正在观看自己的对局。
notice-stall = 大家都没有进展，竞速将在 { $seconds } 秒后结束。
notice-rival-left = 对手已离开。
notice-left = { $names }已离开。
notice-not-waited-for = { $name }已离开，不再等待。
notice-back = { $name }回来了。
notice-went-on = 其他人没等你就继续了，你现在是观众。
notice-forfeit = { $name }暂时离开了。如果 { $seconds } 秒内不回来，你就获胜。
notice-claim = 申请判胜
notice-you-resigned = 你已认输，其他人继续。
notice-resigned = { $name }认输了。
notice-you-are-stuck = 你卡住了。所有人都卡住时，对局结束。
notice-you-await-shift = 你卡住了。所有人都卡住时会切牌，最多三次。
notice-stuck = { $name }卡住了。你呢？
notice-unstuck = 有人收了一张牌。继续玩吧，还是走不动就再点“我卡住了”。

## House rules in play

notice-no-clock = 本局不限时。你可以关闭标签页，之后用同一个链接回来。
notice-shift =
    { $count ->
        [3] 切牌 3/3：再翻牌就会翻到别的牌。如果仍然没人有进展，对局结束。
       *[other] 切牌 { $count }/3：大家都走不动了。再翻牌就会翻到别的牌。
    }
head-starts = 让分：{ $list }。
head-start-of = { $name }（+{ $count }）
head-starts-adjust = 让分会自动调整：胜者给每位对手多让 1 分。

## Nerts

nerts-call = Nerts！
nerts-in-brief = 出完储备堆的 13 张牌。每收一张得 1 分，储备堆每剩一张扣 2 分，所以开局是 −26 分。
going-out = { $name }出完了储备堆
going-out-you = 你出完了储备堆

## A pause

pause-command = 暂停
pause-title = 已暂停
pause-by = { $name }暂停了对局。
pause-by-you = 你暂停了对局。
pause-rule = 在场的人都准备好后继续。
pause-agreed = { $names }已准备好继续。
pause-away = { $names }不在，可以不用等。
pause-ending = 即将继续。
pause-go-on = 继续
pause-not-yet = 再等等

## Commands at the table

command-finish = 自动完成
command-undo = 撤销
command-redo = 重做
command-rules = 规则
command-restart = 重玩
command-new-deal = 新牌局
command-stuck = 我卡住了
command-resign = 认输
command-result = 结果
command-full-screen = 全屏
command-report = 举报
command-keys = 查看快捷键
resign-question = 确定认输？
resign-detail = 这一局会记为输。
resign-round-question = 这一局认输？
resign-round-detail =
    { $goal ->
        [points] 你只放弃这一局，不是整场多局赛。你这一局的得分不会高于本局胜者。
       *[wins] 你只放弃这一局，不是整场多局赛。
    }
resign-reserves = 每个人储备堆里剩下的牌仍然要扣分。
leave-question = 离开这局排位赛？
leave-detail = 对局会继续进行。离开满一分钟，你就输了。
leave-yes = 离开
redeal-restart-question = 重玩这个牌局？
redeal-restart = 重玩
redeal-give-up-question = 放弃这个牌局？
redeal-give-up = 放弃
redeal-detail = 当前这一局会记为输。
redeal-review = 放弃并查看复盘
redeal-stay = 放弃并留在牌桌

## Hints

advice-hint = 提示
advice-hint-question = 使用提示？
advice-hint-detail = 提示会指出一步有用的走法。
advice-hint-yes = 显示提示
advice-assisted = 使用后，本局会标记为“有辅助”。
advice-assisted-daily = 使用后，本局会标记为“有辅助”，并失去当日榜单的上榜资格。
advice-no-moves = 已经没有有用的走法了。
advice-move = 把{ CARD($card) } 从{ $source }移到{ $target }。
advice-move-up = 把{ CARD($card) } 从{ $source }移到收牌堆。
advice-dismiss = 关闭

## The solver

solver-command = 能赢吗？
solver-question = 我还能赢吗？
solver-detail = 求解器能看到所有的牌，还能为你演示一种解法。
solver-ask = 问问求解器
solver-ask-again = 再问一次
solver-looking = 正在寻找解法……
solver-winnable = 能，你还有机会赢。
solver-unwinnable = 不能，这个局面已经赢不了了。
solver-unknown = 求解器无法判断。
solver-was-winnable = 你提问时还能赢。
solver-was-unwinnable = 你提问时已经赢不了了。
solver-was-unknown = 求解器无法判断你提问时还能不能赢。
solver-never-winnable = 不能，这个牌局本来就无解。
solver-last-winnable = { move-count }之前还能赢。
solver-show = 演示解法
solver-showing = 正在演示解法。
solver-go-back = 退回那一步
solver-going-back = 正在退回……
solver-stop = 停止

## The review of a lost game

review-looking = 正在复盘……
review-again = 重新复盘
review-still-winnable = 这个牌局有解，从你停下的地方接着走也还能赢。
review-unwinnable = 这个牌局无解，怎么走都赢不了。
review-unknown = 求解器无法判断这个牌局是否有解。
review-lost-at = 这个牌局有解，输在第 { $move } 步：{ $how }。
review-lost-after = 这个牌局有解，走完第 { $move } 步时也还能赢。求解器无法判断之后是否走错，或错在哪一步。
review-lost-somewhere = 这个牌局有解。求解器无法判断之后是否走错，或错在哪一步。

## A place on the daily list

place-elsewhere = 这副牌和每日牌局相同。在这里出牌或使用辅助，会失去当日榜单的上榜资格。
place-undo-question = 撤销并放弃上榜资格？
place-undo = 撤销后，本局会标记为“有辅助”，并失去当日榜单的上榜资格。
place-undo-yes = 仍要撤销
place-redeal = 你还会失去上榜资格，因为当日榜单只收录首次尝试。
place-review = 你还有机会登上当日榜单。查看这一局的复盘或回放会失去上榜资格。
place-review-anyway = 仍要复盘
place-listed = 在当日榜单的 { $count } 人中排第 { $place } 名，从第一步到最后一步用时 { $time }。
place-unlisted = 这次获胜未计入当日榜单。
place-not-daily = 未计入当日榜单：这一局是按编号开始的，不是从每日牌局进入的。
place-late = 未计入当日榜单：走第一步时，牌局所属的那一天已经过去了。
place-already-listed = 未计入当日榜单：榜上已有你之前的成绩。
place-assisted = 未计入当日榜单：你使用了撤销、提示或求解器。
place-played-elsewhere = 未计入当日榜单：你还在另一局里玩过这个牌局。
place-helped-elsewhere = 未计入当日榜单：你在另一局里对这个牌局用过提示、求解器或回放。
place-damaged = 未计入当日榜单：服务器无法读取你这次尝试的记录。

## Before the deal

waiting-room = 房间 { $room }
waiting-matched = 已找到对手
waiting-seat-free = 还有空位。你可以入座，也可以留下观战。
waiting-send-link =
    { $count ->
        [1] 把这个链接发给一位朋友。
       *[other] 把这个链接发给 { $count } 位朋友。
    }
waiting-all-here = 人到齐了。大家都准备好就发牌。
waiting-for = 等待{ $names }准备。
waiting-to-come = 等待{ $names }入座。
waiting-away = { $names }暂时离开了。
waiting-seat-kept = 客人的座位会保留一分钟。
waiting-seat-freed = { $names }离开已满一分钟，座位空出来了。
waiting-seat-lost = 你离开已满一分钟，座位已让出。
waiting-ready-lost = 你离开已满一分钟，请重新准备。
waiting-ready-withdrawn = 对局设置有改动，请重新准备。
waiting-removed = 房主已将你移出座位。你可以留下观战。
waiting-deals-itself = 只要所有人都点了“准备”，无论是否在场都会发牌。
waiting-short-handed = 就 { $count } 个人玩
terms-how-to-play = 怎么玩
terms-shift = 切牌：大家都走不动时，每人的牌库会翻出别的牌。
terms-no-clock = 不限时：准备好后可以关闭标签页，之后用同一个链接回来。
waiting-add-bot = 添加机器人
waiting-bot-title = 让机器人入座
waiting-take-seat = 入座
waiting-ready = 准备
seed-hash-label = 种子哈希值
seed-hash-tooltip = 牌已经洗好了。记下这个值，就能通过回放验证牌没有被改过。

## What a game against others is played by

setup-open = 对局设置
setup-title = 对局设置
setup-save = 保存
setup-game = 玩法
setup-seats = 座位
setup-match = 赛制
setup-single = 单局
setup-to-wins = 比胜局
setup-to-points = 比总分
setup-games = 局数
setup-wins = 目标胜局
setup-points = 目标分数
setup-shift = 切牌
setup-shift-detail = 用于翻 3 张：大家都走不动时，每人的牌库错开一张。
setup-no-clock = 不限时
setup-no-clock-detail = 没有时间限制，离开几天再回来也行。
setup-head-starts = 玩家和让分
setup-head-start-detail = 得分从让分算起，先到 52 分获胜。给速度慢一半的玩家让 7 分左右，就差不多持平。
setup-head-start-nerts = 让分会加到每一局的得分上。给速度慢一半的玩家让 14 分左右，就差不多持平。
setup-head-start-of = 给{ $name }的让分
setup-remove = 移除{ $name }
setup-remove-question = 移除{ $name }？
setup-remove-detail = 对方可以观战，但不能再在这个房间入座。
setup-remove-yes = 移除
setup-remove-no = 不移除
rules-shift = 可切牌
rules-no-clock = 不限时
rules-match-wins = 先赢 { $count } 局
rules-match-points = 打到 { $count } 分
field-less = 减少：{ $label }
field-more = 增加：{ $label }

## Inviting players and spectators

invite-link = 邀请链接
invite-message = 来 Double Solitaire 和我比一局吧
invite-qr = 二维码
invite-qr-title = 扫码加入
invite-qr-picture = 邀请二维码
invite-localhost = 你正在使用 localhost，所以链接里是你的局域网地址，在同一网络内有效。
invite-only-here = 这个链接只能在本机使用。要让朋友加入，请用 { $command } 或 { $flag } 重启服务器。
spectators-invite = 邀请观众
spectators-detail = 观众看到的牌和玩家一样，但不能操作。
spectators-link = 观战链接
spectators-message = 来看我玩 Double Solitaire
spectators-list = 在“观战”页公开这一局

## The result

result-over = 对局结束
result-tie = 平局
result-some-tie = { $names }打平
result-you-win = 你赢了！
result-wins = { $name }获胜
result-out = { $names }收完了全部 52 张牌。
result-out-on-points = { $names }率先达到 52 分。
result-out-nerts = Nerts！{ $names }出完了储备堆。
result-out-spider = { $names }完成了全部八组牌。
result-out-pyramid = { $names }清空了金字塔。
result-out-pyramid-strict = { $names }消除了全部 52 张牌。
result-out-not-alone =
    { $among ->
        [rest] 不论谁先出完，其余玩家中得分最高者获胜。
       *[all] 不论谁先出完，得分最高者获胜。
    }
result-blocked =
    { $among ->
        [rest] 其余玩家都走不动了，其中得分最高者获胜。
       *[all] 大家都走不动了，得分最高者获胜。
    }
result-shifted =
    { $among ->
        [rest] 切牌三次后其余玩家仍然走不动，其中得分最高者获胜。
       *[all] 切牌三次后大家仍然走不动，得分最高者获胜。
    }
result-stalled =
    { $among ->
        [rest] 其余玩家两分钟没有进展，其中得分最高者获胜。
       *[all] 大家两分钟没有进展，得分最高者获胜。
    }
result-only-bots = 场上只剩机器人，其中得分最高者获胜。
result-stayed = 留下的玩家获胜。
result-claimed = { $names }申请判胜成功。
result-resigned = { $names }认输了。
result-left = { $names }离开了对局。
result-forfeited =
    { $you ->
        [yes] 你离开满一分钟，本局判负。
       *[no] { $names }离开满一分钟，本局判负。
    }
result-timed-out = { $names }超时未出牌。
result-called-off = 有人没有按时准备，竞速已取消。
result-absent = { $names }没有按时到场。
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] 组织者已将你移除。
               *[no] 组织者已将{ $names }移除。
            }
        [stalled] 组织者终止了对局，得分最高者获胜。
       *[other] 组织者取消了这一局。
    }
result-given-up = 这个牌局已放弃。
result-time = 用时
result-moves = 步数
result-chart = { $time } 内的得分走势：{ $standings }。
result-chart-start = 发牌
result-chart-end = 结束
result-rating = 你的等级分：{ $rating }（{ $change }）
result-rating-of = { $name }：{ $rating }（{ $change }）
rating-unchanged =
    { $why ->
        [too_few_moves] 不计等级分：双方都至少走五步（含翻牌）才算数。
        [same_rival] 不计等级分：同样两位玩家在 24 小时内只计三局。
       *[other] 不计等级分。
    }
result-try-again = 再试一次
result-try-deal = 试试这个牌局
result-watch-next = 观看下一局
result-replay = 观看回放
result-review = 竞速复盘
result-close = 查看牌桌

## The rematch

rematch-offer = 再战
rematch-accept = 接受再战
rematch-withdraw = 撤回邀请
rematch-go = 前往再战
rematch-new-opponent = 换个对手
rematch-wins = 胜局：{ $wins }
rematch-wins-of-one = { $name }（{ $score }）
rematch-wanted = { $names }想再战一局。
rematch-offered = 已发出再战邀请，等待回应。
rematch-waiting = 正在等{ $names }。
rematch-gone = { $names }已离开。
rematch-without = 不等{ $names }了
rematch-happened = 之后又再战了一局。
rematch-will-follow = 如果再战，你会跟着继续观战。
rematch-unrated = 再战不计等级分。
rematch-new-match = 再战会开始一场新的多局赛。
rematch-stands = 你不用守在这里：所有人同意后，对局会自动开始。

## A match

match-round = 第 { $round } 局
match-wins-of = { $name }：{ $count } 胜
match-points-of = { $name }：{ $count } 分
match-round-won =
    { $you ->
        [yes] 你赢了第 { $round } 局
       *[no] { $names }赢了第 { $round } 局
    }
match-round-tied = 第 { $round } 局打平
match-won =
    { $you ->
        [yes] { $names }赢得了整场比赛！
       *[no] { $names }赢得了整场比赛
    }
match-level = 有人并列第一，比赛继续。
match-last-won = { $name }赢了最后一局。
match-last-yours = 你赢了最后一局。
match-last-tied = 最后一局打平。
match-sheet = 计分表
match-rounds = 局
match-wins = 胜局
match-points = 得分
match-announce = 第 { $round } 局后的计分表：{ $totals }。
sheet-player = 玩家
sheet-cards-up = 收牌
sheet-reserve = 储备堆
sheet-head-start = 让分
sheet-forfeited = 扣除领先分
match-replay = 第 { $round } 局的回放
round-next = 下一局
round-withdraw = 再等等
round-go = 前往下一局
round-wanted = { $names }已准备好下一局。
round-offered = 你已准备，等待回应。
round-happened = 比赛已进入下一局。
round-will-follow = 你会跟着观看下一局。
