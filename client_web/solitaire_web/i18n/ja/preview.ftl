### What a chat program shows for a link.

preview-room-title = { site-name }で一緒に遊びませんか
preview-room-description = リンクを開くと、席に着くことも観戦することもできます。インストールも登録も不要です。
preview-club-title = { site-name }のサークルに入りませんか
preview-club-description = いつものゲームはこのリンクひとつで。順位表や、いま来ているメンバーもわかります。
preview-tournament-title = { site-name }の大会に参加しませんか
preview-tournament-description = 次々に相手とレースして、時間内に順位表の上位を目指しましょう。
preview-picture = 緑のフェルトの上に扇形に広げた、2組のデッキのカード
