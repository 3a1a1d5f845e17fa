report-player = プレイヤーを通報
report-title = 通報する
report-about = このサイトの運営者に届きます。相手には通知されません。
report-who = 対象
report-choose = 選択…
report-whole-game = ゲーム全体
report-placed = { $place }. { $name }
report-reason = 理由
report-reason-name = 不快な名前、スパム目的の名前
report-reason-cheating = 不正行為
report-reason-stalling = 遅延行為、ゲームの妨害
report-reason-other = その他
report-send = 通報を送信
report-sent = 通報を送信しました。ご協力ありがとうございます。
report-done = 完了

unranked =
    { $why ->
        [banned] 運営者により利用を制限されているため、公開の一覧には表示されません。
        [program] ボットとして申告しているため、ランキングには載りません。
       *[hidden] { refusal-hidden }
    }
