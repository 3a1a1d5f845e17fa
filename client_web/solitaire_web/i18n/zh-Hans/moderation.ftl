## Reporting a name or a game to whoever runs the server

report-player = 举报玩家
report-title = 举报
report-about = 举报会发给站长，不会通知对方。
report-who = 举报对象
report-choose = 请选择……
report-whole-game = 整个对局
report-placed = { $place }. { $name }
report-reason = 原因
report-reason-name = 名字不当或含广告
report-reason-cheating = 作弊
report-reason-stalling = 拖延或捣乱
report-reason-other = 其他
report-send = 提交举报
report-sent = 谢谢，你的举报已提交。
report-done = 完成

## On a list, to a player whom it leaves out

unranked =
    { $why ->
        [banned] 你已被站长封禁，不会出现在任何公开列表中。
        [program] 你已声明自己是机器人，不参与任何排名。
       *[hidden] { refusal-hidden }
    }
