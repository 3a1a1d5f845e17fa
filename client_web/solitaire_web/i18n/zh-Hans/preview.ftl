### What a chat program shows for a link.

preview-room-title = 来 { site-name } 和我玩一局
preview-room-description = 打开链接即可入座或观战。无需安装，无需注册。
preview-club-title = 加入我们的 { site-name } 俱乐部
preview-club-description = 所有对局只用一个链接，还能看排名和谁在线。
preview-tournament-title = 来参加 { site-name } 锦标赛
preview-tournament-description = 接连迎战对手，在时间结束前冲上排名前列。
preview-picture = 绿色桌布上，两副牌中的几张摊成扇形
