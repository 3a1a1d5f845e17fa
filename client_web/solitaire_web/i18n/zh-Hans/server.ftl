### Model-made translation. Its words: A J Q K; 黑桃 红桃 梅花 方块; stock 牌库, waste 废牌堆, column 牌列, foundation 收牌堆,
### go up 收, cell 中转格, reserve 储备堆, hidden card 暗牌, deal 牌局/发牌, draw 翻牌 (翻 1 张, 翻 3 张), pass 遍, run 连牌,
### race 竞速, turns 回合制, seat 座位, rematch 再战, match 多局赛, round 局, head start 让分, shift 切牌, stuck 卡住, hint 提示,
### solver 求解器, rating 等级分, rated 排位, quick match 快速匹配, daily deal 每日牌局, replay 回放, review 复盘, host 房主/站长,
### club 俱乐部, founder 会长, tournament 锦标赛, wall 大屏; 经典接龙, 蜘蛛纸牌, 空当接龙, 金字塔, 坎菲尔德, Nerts.

## Cards, piles and games

rank-name =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
rank-with-article = { rank-name }
suit-name =
    { $suit ->
        [C] 梅花
        [D] 方块
        [H] 红桃
       *[S] 黑桃
    }
card-name = { suit-name } { rank-name }
pile-kind =
    { $kind ->
        [stock] 牌库
        [waste] 废牌堆
        [column] 牌列
        [foundation] 收牌堆
        [cell] 中转格
        [reserve] 储备堆
        [pyramid] 金字塔
        [hand] 手牌
       *[other] 牌堆
    }
game-name =
    { $game ->
        [klondike] 经典接龙
        [spider] 蜘蛛纸牌
        [freecell] 空当接龙
        [pyramid] 金字塔
        [canfield] 坎菲尔德
        [nerts] Nerts
       *[other] { $game }
    }

## The names that the server gives

bot-name =
    { $level ->
        [easy] 初级机器人
        [medium] 中级机器人
       *[hard] 高级机器人
    }
bot-name-numbered = { bot-name } { $number } 号
guest-name = { guest-name-quality }的{ guest-name-animal }
guest-name-quality =
    { $quality ->
        [Amber] 温暖
        [Bold] 勇敢
        [Brisk] 活泼
        [Calm] 从容
        [Clever] 聪明
        [Daring] 无畏
        [Eager] 热情
        [Gentle] 温柔
        [Jolly] 开朗
        [Keen] 敏锐
        [Lucky] 幸运
        [Merry] 快乐
        [Nimble] 灵巧
        [Quiet] 安静
        [Sly] 机灵
       *[Swift] 矫健
    }
guest-name-animal =
    { $animal ->
        [Badger] 小獾
        [Crane] 仙鹤
        [Finch] 燕雀
        [Fox] 赤狐
        [Gecko] 壁虎
        [Hare] 雪兔
        [Heron] 白鹭
        [Ibex] 岩羊
        [Lynx] 山猫
        [Marten] 紫貂
        [Newt] 蝾螈
        [Otter] 水獭
        [Owl] 猫头鹰
        [Puffin] 海鹦
        [Seal] 斑海豹
       *[Wren] 山雀
    }
anonymous-name = 匿名玩家
anonymous-tournament = 锦标赛
club-default-name =
    { $count ->
        [1] { $first }的俱乐部
        [2] { $first }和{ $second }
       *[other] { $first }、{ $second }和另外 { $others } 人
    }

## Picking cards up

refusal-no-such-pile = 牌桌上没有这个牌堆。
refusal-others-pile = 那是其他玩家的牌堆。
refusal-covered = 这张牌还被压着。
refusal-not-face-up = 那个牌堆的明牌里没有{ CARD($card) }。
refusal-no-take-back = 本局不能从{ pile-kind }取回牌。
refusal-only-top = 只能出{ pile-kind }最上面的一张。
refusal-not-a-run = 只有连牌才能一起移动。
refusal-not-a-suited-run = 只有同花色的连牌才能一起移动。

## Putting cards down

refusal-already-there = 这张牌已经在那里了。
refusal-between-foundations = 牌不能在收牌堆之间移动。
refusal-one-at-a-time = { pile-kind }一次只能放一张牌。
refusal-too-few-spaces = 这里有 { $count } 张牌，空着的中转格和牌列只够移动 { $most } 张。
refusal-no-card-there = 那里没有牌。
refusal-wrong-start = 空的{ pile-kind }只能先放 { rank-with-article }。
refusal-cell-full = 一个中转格只能放一张牌。
refusal-suit-leaves-by-itself = 同花色从 K 排到 A 后会自动收走。
refusal-takes-no-cards = 不能把牌放到{ pile-kind }上。
refusal-only-king-alone = 只有 K 能单独消除，其他牌要两张凑成 13。
refusal-king-leaves-alone = K 要单独消除。
refusal-king-needs-space = K 只能移到空列。
refusal-needs-empty-foundation = { rank-name } 要放在空的收牌堆上。
refusal-needs-colour =
    { $colour ->
        [red] { CARD($card) } 要接在红色的 { rank-name } 上。
       *[black] { CARD($card) } 要接在黑色的 { rank-name } 上。
    }
refusal-needs-rank = { CARD($card) } 要接在 { rank-with-article } 上。
refusal-needs-card = { CARD($card) } 要接在{ card-name } 上。
refusal-needs-thirteen = { CARD($card) } 要配 { rank-with-article } 才能凑成 13。
refusal-beaten = { $name }抢先出了{ CARD($card) }。

## Drawing

refusal-no-stock = 这种玩法没有牌库。
refusal-nothing-to-draw = 没有牌可翻了。
refusal-last-pass = 牌库的最后一遍已经翻完了。
refusal-deal-needs-columns = 每一列都有牌，才能从牌库发牌。

## Commands that the game or its mode does not allow

refusal-not-started = 对局还没开始。
refusal-already-started = 对局已经开始了。
refusal-game-over = 对局已结束。
refusal-resigned = 这一局你已经认输了。
refusal-not-your-turn = 还没轮到你。
refusal-nothing-to-undo = 没有可撤销的操作。
refusal-nothing-to-redo = 没有可重做的操作。
refusal-out-of-step = 这一步对应的是另一个局面：对局已经发生变化。
refusal-win-not-certain = 现在还不能确定必胜。
refusal-no-solo-claim = 单人游戏没有对手，不能申请判胜。
refusal-no-race-hint = 竞速中没有提示。
refusal-no-race-finish = 竞速中每张牌都要自己出。
refusal-no-race-undo = 竞速中不能撤销或重做。
refusal-no-race-away = 只有单人游戏会在你离开时停止计时。
refusal-no-claim-from-bots = 你的对手都是机器人，它们不会离开。
refusal-claim-too-soon = { $name }离开满一分钟后，你才能申请判胜。
refusal-too-many-moves = 每局每人最多走 { $most } 步。你仍然可以认输。
refusal-duplicate = 这个座位的指令已经执行到第 { NUMBER($id, useGrouping: 0) } 条。
refusal-reaction-too-soon = 快捷语请一条一条发。
refusal-always-listed = 快速匹配的对局总是公开的。
refusal-search-replaced = 你在其他标签页或设备上开始了新的匹配，这里的匹配已停止。
refusal-already-racing =
    { $seat ->
        [waiting] 你已有一局快速匹配，在房间 { $room }，座位还给你留着。
       *[taken] 你已有一局快速匹配，在房间 { $room }。结束后才能再次匹配。
    }
refusal-only-creator-lists = 只有房主才能公开这个房间。
refusal-only-creator-adds-bots = 只有房主才能添加机器人。
refusal-only-host = 只有房主才能修改房间。
refusal-room-changed = 房间刚刚有改动。请看一下，再重新准备。
refusal-too-many-changes = 这个房间修改的次数太多了。就这样玩，或者新建一个吧。
refusal-match-begun = 多局赛已经开始，不能再改规则和玩家。
refusal-not-a-guest = 这位玩家不是本房间已入座的客人。
refusal-no-pause = 排位赛和锦标赛的对局不能暂停。
refusal-paused = 对局已暂停。
refusal-not-paused = 对局没有暂停。
refusal-no-clock-claim = 不限时的对局不能申请判胜。
refusal-no-free-seat = 没有空位了。
refusal-no-solo-rematch = 单人游戏不能再战，请开一个新牌局。
refusal-rematch-too-soon = 这一局还没结束。
refusal-not-away = 再战时，只有已离开的玩家才可以不等。
refusal-too-few-for-rematch = 这样就不够人再战了。
refusal-called-off = 这一局已取消。
refusal-deleted = 你已删除这一局。
refusal-rematch-begun = 再战已经在房间 { $room } 开始了。

## Rooms, seats and replays

refusal-empty-name = 名字里至少要有一个看得见的文字、数字或符号。
refusal-forbidden-name = 这个名字含有本站不允许的词。
refusal-reserved-name = 这个名字容易被误认成机器人或站长。
refusal-name-locked = 你的名字由站长设定，不能修改。
refusal-hidden = 站长已将你从公开列表中移除。
refusal-banned = 你已被站长封禁，但仍可以玩单人游戏或和朋友玩。
refusal-program-seeks = 机器人不能参加快速匹配。
refusal-nobody-to-report = 找不到要举报的玩家。
refusal-too-many-reports = 等待处理的举报已经太多了。
refusal-no-such-page = 没有这个页面。
refusal-not-a-code = 房间号由 { $length } 位字母和数字组成，不含 0、1、I、L、O。
refusal-no-such-room = 找不到房间 { $room }。请检查房间号；旧的对局也会过期。
refusal-seats-taken = 这个房间已经坐满了。你仍然可以观战。
refusal-removed = 房主已将你移出座位。你仍然可以观战。
refusal-log-full = 这一局的记录已满。你仍然可以观战。
refusal-too-many-spectators = 这个房间已经有 { $most } 位观众了。
refusal-spectating = 你正在观战，不是这一局的玩家。
refusal-not-in-a-room = 请先创建或加入房间。
refusal-replaced = 你已在其他标签页或设备上玩这一局。
refusal-never-dealt = 这一局没有发过牌。
refusal-review-races-only = 只有竞速才有复盘。
refusal-replay-too-soon = 这一局还没结束，你可以先观战。
refusal-needs-newer-client = 这一局用到了协议 { $protocol } 不支持的内容。请刷新页面或更新客户端。

## Clubs

refusal-no-such-club = 找不到这个俱乐部。请检查链接：可能会长换了链接，或者俱乐部已解散。
refusal-not-a-club-code = 俱乐部代码由 { $length } 位字母和数字组成，不含 0、1、I、L、O。
refusal-code-is-a-club = { $code } 是俱乐部代码，不是房间号。
refusal-not-a-member = 只有本俱乐部的成员才能这样做。
refusal-only-founder = 只有会长才能这样做。
refusal-no-such-member = 这位玩家不是本俱乐部的成员。
refusal-remove-self = 不能移除自己，请直接退出俱乐部。
refusal-club-full = 这个俱乐部已有 { $most } 名成员，满员了。
refusal-too-many-clubs = 你已加入 { $most } 个俱乐部，达到上限。请先退出一个。
refusal-long-club-name = 俱乐部名称最多 { $most } 个字符。
refusal-club-of-others-game = 只有这一局的玩家才能用它创建俱乐部。
refusal-club-too-soon = 这一局结束后，才能用它创建俱乐部。
refusal-club-made-without-you = 这一桌已经建了俱乐部，但你不在其中。请向成员要链接。
refusal-clubs-need-protocol-2 = 俱乐部需要协议 2。请刷新页面或更新客户端。

## Tournaments

refusal-no-such-tournament = 找不到这场锦标赛。请检查代码；也可能是它已过期。
refusal-not-a-tournament-code = 锦标赛代码由 { $length } 位字母和数字组成，不含 0、1、I、L、O。
refusal-code-is-a-tournament = { $code } 是锦标赛代码，不是房间号。
refusal-long-tournament-name = 锦标赛名称最多 { $most } 个字符。
refusal-tournament-full = 这场锦标赛限 { $most } 人，已经满员。你仍然可以观战。
refusal-tournament-bots = 一场锦标赛最多有 { $most } 个机器人。
refusal-tournament-organisers = 这场锦标赛已有 { $most } 位组织者，达到上限。
refusal-tournament-requests = 你在这场锦标赛中已申请 { $most } 局，达到上限。
refusal-tournament-revisions = 这场锦标赛修改的次数太多了，但仍可以继续进行或结束。
refusal-tournament-removed = 组织者已将你移出这场锦标赛。
refusal-tournament-not-in = 你还没有参加这场锦标赛。
refusal-tournament-no-such-player = 这位玩家不在这场锦标赛中。
refusal-tournament-only-organiser = 只有这场锦标赛的组织者才能这样做。
refusal-tournament-key = 这不是本场锦标赛的私密链接。请检查是否复制完整。
refusal-tournament-less-time = 锦标赛时长已设为 { $minutes } 分钟，现在只能延长。
refusal-tournament-over = 这场锦标赛已结束。
refusal-tournament-no-rematch = 锦标赛中不能再战，请申请下一局。
refusal-tournament-not-listed = 锦标赛的对局请到锦标赛页面观战。
refusal-tournaments-need-protocol-2 = 锦标赛需要协议 2。请刷新页面或更新客户端。

## Options of a new room

refusal-option-seats = 单人游戏 1 个座位，回合制 2 个，竞速 2 到 4 个，Nerts 最多 6 个。
refusal-option-seats-taken = 已有 { $count } 个座位有人，请先空出一个。
refusal-option-tournament-clock = 锦标赛的对局必须限时。
refusal-option-not-solo = 多人对局不能改成单人游戏。
refusal-option-needs-rivals = 这一项只适用于竞速或回合制。
refusal-option-handicap = 请为 { $count } 个座位分别设置让分。
refusal-option-shift = 切牌只适用于翻 3 张。
refusal-option-bot-level = 请指定机器人的水平。
refusal-option-too-many-bots = 你自己要占一个座位，剩下的不够了。
refusal-option-solo-only = { game-name }只能单人玩。
refusal-option-race-only = { game-name }只有竞速模式。
refusal-option-older-client = { $name }的页面或程序版本较旧，玩不了{ game-name }。
refusal-option-not-in-game = { game-name }不能这样玩。
refusal-option-last-deal = { game-name }的牌局编号最大是 { $last }。
refusal-option-timed = 只有标准计分才能计入用时。
refusal-option-take-back = 共用收牌堆上的牌不能取回。
refusal-option-race-scoring = 竞速的计分方式不能修改。
refusal-option-no-solver = 求解器只为单人经典接龙挑选牌局。
refusal-option-deal-is-chosen = 这一项会自动选定牌局，请不要填写牌局编号。
refusal-option-daily-rules = 每日牌局统一按常规规则玩，只能选择翻牌张数。
refusal-option-daily-range = daily：必须在 { $first } 到 { $last } 之间（UTC）。

## The solver

refusal-no-solver = 求解器只能用于单人经典接龙和空当接龙。
refusal-solver-at-work = 求解器还在算你的上一个问题。
refusal-solver-busy = 求解器正忙，请稍后再试。
refusal-solver-gave-up = 求解器没能算出来，请重试。
refusal-no-winnable-deal = 求解器太忙，暂时找不到有解的牌局。请稍后再试。

## Limits and storage

refusal-too-many-commands = 操作太频繁了，请慢一点。
refusal-too-many-from-address =
    你的网络地址{ $things ->
        [rooms] 新建的房间
        [clubs] 新建的俱乐部
        [tournaments] 新建的锦标赛
        [identities] 新建的玩家
        [wrong_codes] 输错房间号的次数
        [advice] 请求提示和复盘的次数
        [solving] 询问求解器的次数
       *[other] 发出的请求（{ $things }）
    }太多了。请一分钟后再试。
refusal-store-unavailable = 服务器暂时无法访问存储，请稍后再试。
refusal-unreadable = 这份数据由更新版本的服务器保存，或者已经损坏。

## Faults of a program

refusal-binary-frame = 请用文本帧发送 JSON，不要用二进制帧。
refusal-bad-json = { $problem }。
refusal-not-an-object = 每一帧必须是一个 JSON 对象。
refusal-no-type = type：缺少必填字段。
refusal-unknown-type = type：必须是 { $types } 之一。
refusal-bad-field = { $field }：{ $problem }。
refusal-hello-first = type：请先发送 hello。
refusal-hello-twice = type：此连接已经发送过 hello。
refusal-hello-late = type：请在 { $seconds } 秒内发送 hello。

## Hints

hint-none-left = 已经没有有用的走法了。
hint-none-in-sight = 暂时看不到有用的走法。
hint-cannot-be-won = 这一局已经赢不了了。
hint-see-stock = 翻牌看看牌库里有什么。
hint-see-stock-first = 先把牌库看一遍：出了{ CARD($card) }，之后翻到的牌就会变。
hint-draw-until = 继续翻牌，直到翻出{ CARD($card) }。
hint-deal-row = 再发一排牌吧：眼下没有能改善牌列的走法。
hint-goes-up = { CARD($card) } 可以收了。
hint-goes-up-safely = { CARD($card) } 可以收了：已经没有牌需要接在它上面。
hint-goes-up-for-want-of-better = { CARD($card) } 可以收了，眼下也没有更好的走法。
hint-goes-up-from-reserve = 储备堆上的{ CARD($card) } 可以收了。
hint-goes-up-from-waste = 废牌堆上的{ CARD($card) } 可以收了。
hint-turns-card = 移动{ CARD($card) }，可以翻开一张暗牌。
hint-leads-to-turning = 出了{ CARD($card) }，接下来就能翻开一张暗牌。
hint-out-of-waste = 可以把{ CARD($card) } 从废牌堆里打出来。
hint-out-of-reserve = 可以把{ CARD($card) } 从储备堆里打出来。
hint-take-back = 取回{ CARD($card) }，{ CARD($other) } 就有地方放了。
hint-frees-card = 移开{ CARD($card) }，就能收{ CARD($other) }。
hint-frees-card-beneath = 移开{ CARD($card) }，就能收它压着的那张牌。
hint-helps-to-free = 移动{ CARD($card) }，有助于挖出{ CARD($other) }。
hint-frees-cell = 出了{ CARD($card) }，就能腾出一个中转格。
hint-clears-column = 移动{ CARD($card) }，可以腾出一列。
hint-clears-column-for = 移动{ CARD($card) }，可以给{ CARD($other) } 腾出一列。
hint-makes-way = 移动{ CARD($card) }，可以为更好的走法让路。
hint-tidies = 移动{ CARD($card) }，可以理顺牌列。
hint-makes-room = 移动{ CARD($card) }，有助于给{ CARD($other) } 腾地方。
hint-fills-space-to-deal = 用{ CARD($card) } 填上空列，牌库才能发牌。
hint-fills-space = 用{ CARD($card) } 填上空列，还能露出它压着的牌。
hint-joins-suit = 移动{ CARD($card) }，可以把同花色的牌连起来。
hint-puts-in-order = 移动{ CARD($card) }，可以让更多牌排好顺序。
hint-leaves-alone = { CARD($card) } 可以单独消除。
hint-makes-thirteen = { CARD($card) } 和{ CARD($other) } 可以凑成 13。

## The move that lost a game

losing-draw = 从牌库翻牌
losing-turnover = 把废牌堆翻回牌库
losing-move =
    把{ CARD($card) } 从{ $source ->
        [waste] 废牌堆
        [cell] 中转格
        [foundation] 收牌堆
       *[column] 一列
    }移到{ $target ->
        [cell] 中转格
        [foundation] 收牌堆
       *[column]
            { $source ->
                [column] 另一列
               *[other] 牌列
            }
    }
