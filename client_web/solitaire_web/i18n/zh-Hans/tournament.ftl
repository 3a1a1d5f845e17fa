tournament-title = 锦标赛
tournament-minutes = { $count } 分钟
tournament-size = { $count } 名选手
tournament-points = { $count } 分
tournament-cards = 收牌 { $count } 张
tournament-place = 第 { $place } 名，共 { $size } 人
tournament-removed-player = 已移除的选手

## The clock

tournament-left = 后结束
tournament-not-started = 未开始
tournament-last-games =
    { $count ->
        [0] 结算中
       *[other] 最后 { $count } 局
    }
tournament-finished = 已结束

## Holding one

tournament-about = 大家扫同一个二维码，一局接一局地配对，直到时间结束。
tournament-name = 锦标赛名称
tournament-name-placeholder = 周五纸牌之夜
tournament-length = 时长（分钟）
tournament-new-note = 人到齐后由你开赛，你自己可以不参赛。最多 500 人，同一网络下约 250 人。
tournament-for-club = 你的俱乐部会列出这场锦标赛并记录冠军。有链接的人都能参加。
tournament-make = 创建锦标赛
tournament-yours = 你的锦标赛
tournament-open = 打开
tournament-open-named = 打开“{ $name }”
tournament-of-club = 锦标赛
tournament-in-club =
    { $phase ->
        [waiting] 等待开赛
       *[other] 正在进行
    }

## The player's part

tournament-own = 你的赛况
tournament-own-new =
    { $phase ->
        [waiting] 填上名字就能参加。组织者开赛后，你的第一局就会开始。
       *[other] 比赛已经开始，不过仍可以参加。请填上名字。
    }
tournament-own-organiser = 你可以不参赛。想玩的话，填上名字就能参加。
tournament-own-waiting =
    { $awaits ->
        [start] 报名成功，等待组织者开赛。
        [new_rival] 现在只有刚交过手的对手有空，最多再等一分钟，看有没有别人。
       *[other] 正在等有空的对手，下一个就轮到你。
    }请不要关闭此页面。
tournament-own-playing = 你正在对局中。
tournament-own-between = 准备好了就申请下一局。
tournament-own-out = 你正在休息，积分会保留。
tournament-own-missed = 你有一局没有到场，已转为休息。
tournament-own-time-up = 时间到。进行中的对局仍然计分。
tournament-own-ended = 组织者已结束比赛。进行中的对局仍然计分。
tournament-own-unplayed = 比赛已结束，没有进行任何对局。
tournament-own-over = 排名和回放会在这里保留到 { $date }。
tournament-join = 参加
tournament-join-too = 我也参加
tournament-next = 下一局
tournament-sit-out = 休息一下
tournament-return = 继续参赛
tournament-to-game = 前往对局
tournament-game-on = 你的对局即将开始
tournament-leave-question = 离开这一局？
tournament-leave-detail = 对局会继续进行。你离开满一分钟，对手就可以申请判胜。

## The organiser's part

tournament-organiser = 组织者
tournament-organiser-note =
    { $phase ->
        [waiting] 把大屏投到投影仪上，上面有二维码。想在其他设备上管理比赛，请保存私密链接。
        [playing] 即使关闭此页面，计时也不会停。要移除选手，请在排名中点其名字。
        [late] 最后一局结束后会显示领奖台。如果等不及，可以终止对局。
       *[other] 要把选手移出排名，请在排名中点其名字。
    }
tournament-start = 开始比赛
tournament-open-wall = 打开大屏
tournament-add-time = 延长 { $count } 分钟
tournament-bots-about = 机器人会和没有对手的选手对局，但不会和其他机器人对局。它也参与排名，并带有标记。
tournament-end = 结束比赛
tournament-end-question = 现在结束锦标赛？
tournament-end-detail =
    { $phase ->
        [waiting] 比赛还没开始，结束后不会有任何对局。
       *[other] 之后不再配对。进行中的对局会打完并计分，除非你再终止它们。
    }
tournament-stop = 终止对局
tournament-stop-question = 现在终止剩下的对局？
tournament-stop-detail = 每一局都判得分高的一方获胜，成绩有效。
tournament-no = 取消
tournament-private = 私密链接
tournament-private-about = 任何人在任何设备上打开这个链接，都能管理这场锦标赛。别把它投到大屏上。
tournament-private-field = 组织者链接
tournament-remove = 移除
tournament-remove-question = 移除{ $name }？
tournament-remove-detail = 该选手将退出排名，正在进行的对局判负。其对手的积分保留。
tournament-readmit = 恢复资格

## Standings and games

tournament-standings = 排名
tournament-nobody = 还没有人参加。
tournament-status-playing = 对局中
tournament-status-sitting-out = 休息中
tournament-scoring = 胜一局得 2 分，平局得 1 分。同分先比胜局数，再比收牌数。
tournament-column-points = 积分
tournament-column-cards = 收牌
tournament-column-bot = 机器人
tournament-download = 下载 CSV
tournament-live = 进行中的对局
tournament-watch = 观战
tournament-stop-watching = 停止观战
tournament-more-games = 还有 { $count } 局。
tournament-results = 已结束的对局
tournament-no-results = 还没有对局。
tournament-later = 较新
tournament-earlier = 较早
tournament-won = { $name }获胜
tournament-shared = 平局
tournament-absent = { $name }没有到场。
tournament-podium = 领奖台
tournament-and-more = 和另外 { $count } 人
tournament-and-others = 和其他选手
tournament-link = 锦标赛链接
tournament-invite-message = 来参加我们的纸牌接龙锦标赛吧。
tournament-share = 分享成绩

## The wall

tournament-wall = 大屏
tournament-wall-join = 扫码参赛
tournament-wall-results = 扫码看成绩
tournament-wall-quiet = 只要有两位选手有空，下一局马上开始。
tournament-running =
    { $count ->
        [0] 没有进行中的对局
       *[other] { $count } 局进行中
    }
tournament-no-winner = 无人得分。
tournament-full-screen = 全屏
