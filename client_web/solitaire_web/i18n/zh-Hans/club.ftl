## People and games

club-guest = 游客
club-program = { $name }（机器人）
club-namesake = { $name }（{ $number }）
club-others = 另外 { $count } 人
club-size = { $count } 名成员
club-here = { $names }在线
club-your-turn = 轮到你了
club-turn-of = 轮到{ $name }
club-game-free = 还差 { $count } 人
club-game-starting = 即将开始
club-game-playing = 进行中
club-game-rematch = 已结束，再战邀请待回应
club-game-between-rounds = 多局赛局间休息

## Calls

club-call-turn = 与{ $names }的对局轮到你了
club-call-seat = { $names }在等人开局
club-call-round = { $names }已准备好下一局
club-call-rematch = { $names }想再战一局
club-call-dismiss = 暂时不了
club-answer-seat = 加入对局
club-answer-turn = 去出牌

## On Home

club-pitch = 经常一起玩？建个俱乐部，链接固定，战绩也都记着。
club-yours = 你的俱乐部
club-more = +{ $count } 个俱乐部
club-new = 新建俱乐部
club-new-about = 一个长期有效的链接，最多 100 人，有排名，规则自己定。无需注册。
club-new-make = 创建俱乐部
club-name = 俱乐部名称
club-name-note = 名称最多 40 个字符。不填则用成员的名字。

## The club's page

club-title = 俱乐部
club-closed = 这个俱乐部已解散，或换了链接。请向成员要新链接。
club-played =
    { $count ->
        [0] 还没有对局
       *[other] 已玩 { $count } 局
    }
club-member = 成员
club-show-all = 显示全部（{ $count }）
club-show-fewer = 收起
club-invite = 邀请牌友
club-invite-about = 有这个链接的人都能查看并加入俱乐部。你也可以用它回到这里。
club-link = 俱乐部链接
club-invite-message = 来 Double Solitaire 加入我们的俱乐部吧
club-join = 加入俱乐部
club-join-elsewhere = 已经在其他设备上加入了？请直接在这里打开你的私密链接，它在那台设备的“统计”页里。
club-join-about = 你还不是成员。加入后就能在这里玩，并参与排名。

## The next game

club-next = 下一局
club-nobody-here = 现在没有其他人在线
club-start = 开一局
club-start-about = 你开局后，在线的成员会收到邀请。
club-start-alone = 目前只有你一名成员。把俱乐部链接发给牌友吧。
club-start-another = 另开一局
club-own-game = 你已在一局中入座。
club-own-game-back = 回到对局
club-games = 进行中
club-game-join = 加入
club-game-back = 返回
club-game-continue = 继续
club-game-watch = 观战
club-rules = 俱乐部规则
club-rules-change = 修改规则
club-rules-note = 规则适用于所有人之后的对局。让分在等候室里设置，俱乐部会记住上一次的让分。
club-rules-save = 保存
club-adjusts = 自动调整让分
club-adjusts-detail = 每局结束后，胜者得到的让分减少，其他人的增加，让胜负更均衡。

## Standings and results

club-standings = 排名
club-standings-note = 只统计成员，平局不算胜局。
club-namesakes-note = 同名成员按加入顺序编号。
club-member-here = 在线
club-founder = 会长
club-matches-won = 赢得 { $count } 场多局赛
club-head-start = 让分 { $count }
club-compare = 交手记录
club-rival = 对手
club-compare-never = 这两人还没交过手。
club-compare-level = 交手 { $count } 局，不分胜负。
club-compare-lead = 交手 { $count } 局，{ $name }领先 { $lead } 局。
club-compare-ahead = { $name }领先
club-recent = 最近的对局
club-won =
    { $count ->
        [1] { $names }获胜
       *[other] { $names }打平
    }
club-won-match = { $names }赢得多局赛
club-no-winner = 无人获胜
club-score = { $name }：{ $score }
club-score-from = { $name }：{ $score }（含让分 { $start }）
club-given-up = 已放弃
club-round = 第 { $count } 局

## Leaving, and the founder's tools

club-manage = 管理
club-cancel = 取消
club-founder-is = { $name }是会长，可以给俱乐部改名、移除成员和更换链接。
club-rename = 改名
club-renamed = 名称已保存。
club-remove = 移除
club-remove-question = 移除{ $name }？
club-remove-detail =
    { $count ->
        [0] 对方还没在这里玩过。
       *[other] 对方将退出排名，其 { $count } 局记录会保留，回来时仍然有效。
    }
club-remove-link = 只要你不更换链接，对方还能通过链接重新加入。
club-removed = 已移除{ $name }。如果不想让对方再加入，请更换链接。
club-hand-over = 设为会长
club-hand-over-question = 把俱乐部转让给{ $name }？
club-hand-over-detail = 你仍是成员。只有新会长才能把它转回给你。
club-handed-over = { $name }已成为会长。
club-new-link = 更换链接
club-new-link-question = 更换俱乐部链接？
club-new-link-detail = 旧链接将只对成员有效。此操作无法撤销。
club-new-link-done = 俱乐部链接已更换。
club-leave = 退出俱乐部
club-leave-question = 退出“{ $name }”？
club-leave-detail = 你将退出排名，要有链接才能回来。你的战绩会保留，回来时仍然有效。
club-leave-founder = 最早加入的成员将成为会长。
club-leave-last = 你是最后一名成员，退出后俱乐部会解散，所有战绩一并清除。此操作无法撤销。
club-leave-no = 留下

## In a room

club-make = 建个俱乐部
club-made = 这一桌已建成俱乐部，你是其中一员。
club-go = 前往俱乐部
club-back = 返回俱乐部
club-room-called = 已邀请{ $names }加入这一局。
club-room-nobody = 现在没有其他成员有空。之后打开俱乐部的成员会收到这一局的邀请。
club-room-counts = 这一局计入俱乐部“{ $name }”的战绩。
club-room-outsider = 这是俱乐部的对局。你不是成员，不参与排名。
