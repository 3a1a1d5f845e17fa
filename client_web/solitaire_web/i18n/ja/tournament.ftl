tournament-title = 大会
tournament-minutes = { $count }分
tournament-size = { $count }人
tournament-points = { $count }点
tournament-cards = 組札{ $count }枚
tournament-place = { $size }人中{ $place }位
tournament-removed-player = 外されたプレイヤー

tournament-left = 後に終了
tournament-not-started = 開始前
tournament-last-games =
    { $count ->
        [0] 集計中
       *[other] 残り{ $count }ゲーム
    }
tournament-finished = 終了

tournament-about = 全員が同じコードを読み取って参加し、時間切れまで次々に対戦します。
tournament-name = 大会名
tournament-name-placeholder = 金曜のゲーム会
tournament-length = 時間（分）
tournament-new-note = 全員そろったら、あなたが開始します。自分はプレイしなくてもかまいません。定員は500人（同じネットワークからは約250人）です。
tournament-for-club = サークルのページに表示され、優勝者が記録されます。大会のリンクがあれば誰でも参加できます。
tournament-make = 大会を作成
tournament-yours = あなたの大会
tournament-open = 開く
tournament-open-named = 「{ $name }」を開く
tournament-of-club = 大会
tournament-in-club =
    { $phase ->
        [waiting] 開始待ち
       *[other] 開催中
    }

tournament-own = あなたの状況
tournament-own-new =
    { $phase ->
        [waiting] 名前を入力して参加してください。主催者が開始すると、最初のゲームが始まります。
       *[other] 大会は始まっていますが、今からでも参加できます。名前を入力してください。
    }
tournament-own-organiser = プレイしなくてもかまいません。プレイする場合は、名前を入力して参加してください。
tournament-own-waiting =
    { $awaits ->
        [start] 参加を受け付けました。主催者の開始を待っています。
        [new_rival] 空いているのは対戦したばかりの相手だけなので、ほかの相手を最大1分待ちます。
       *[other] 相手が空くのを待っています。次はあなたの対戦が組まれます。
    }このページは開いたままにしてください。
tournament-own-playing = 対戦中です。
tournament-own-between = 準備ができたら「次のゲーム」を押してください。
tournament-own-out = 休憩中です。得点はそのまま残ります。
tournament-own-missed = ゲームに参加しなかったため、休憩中になっています。
tournament-own-time-up = 時間になりました。進行中のゲームは成績に入ります。
tournament-own-ended = 主催者が大会を終了しました。進行中のゲームは成績に入ります。
tournament-own-unplayed = 対戦がないまま終了しました。
tournament-own-over = 順位表とリプレイは、{ $date }までここで見られます。
tournament-join = 参加
tournament-join-too = 自分も参加
tournament-next = 次のゲーム
tournament-sit-out = 休憩
tournament-return = 復帰する
tournament-to-game = ゲームへ
tournament-game-on = ゲームが始まります
tournament-leave-question = このゲームから退出しますか？
tournament-leave-detail = ゲームはそのまま続きます。1分間離席すると、相手は勝ちを確定できます。

tournament-organiser = 主催者
tournament-organiser-note =
    { $phase ->
        [waiting] 会場画面をプロジェクターに映しましょう。QRコードが表示されます。別の端末から進行するには、専用リンクを保存してください。
        [playing] このページを閉じても時計は進みます。プレイヤーを外すには、順位表で名前を押してください。
        [late] 最後のゲームが終わると、表彰台が表示されます。待てない場合は、ゲームを打ち切ってください。
       *[other] プレイヤーを順位表から外すには、表の名前を押してください。
    }
tournament-start = 大会を開始
tournament-open-wall = 会場画面を開く
tournament-add-time = { $count }分延長
tournament-bots-about = ボットは相手のいないプレイヤーと対戦し、ボット同士では対戦しません。順位表にはラベル付きで載ります。
tournament-end = 終了する
tournament-end-question = 今すぐ大会を終了しますか？
tournament-end-detail =
    { $phase ->
        [waiting] まだ始まっていないため、対戦なしで終了します。
       *[other] 新しい対戦は組まれなくなります。進行中のゲームは、打ち切らないかぎり最後まで続き、成績に入ります。
    }
tournament-stop = ゲームを打ち切る
tournament-stop-question = 残りのゲームを今すぐ打ち切りますか？
tournament-stop-detail = それぞれスコアの高い人の勝ちとして、成績に入ります。
tournament-no = キャンセル
tournament-private = 専用リンク
tournament-private-about = このリンクを開けば、誰でも、どの端末からでも大会を進行できます。プロジェクターには映さないでください。
tournament-private-field = 主催者用リンク
tournament-remove = 外す
tournament-remove-question = { $name }を外しますか？
tournament-remove-detail = 順位表から外れ、対戦中のゲームは負けになります。対戦した相手の得点は残ります。
tournament-readmit = 大会に戻す

tournament-standings = 順位表
tournament-nobody = まだ参加者はいません。
tournament-status-playing = 対戦中
tournament-status-sitting-out = 休憩中
tournament-scoring = 勝ちは2点、引き分けは1点です。同点の場合は勝利数、次に組札に出した枚数の多い人が上位になります。
tournament-column-points = 得点
tournament-column-cards = 組札枚数
tournament-column-bot = ボット
tournament-download = CSVでダウンロード
tournament-live = 進行中のゲーム
tournament-watch = 観戦
tournament-stop-watching = 観戦をやめる
tournament-more-games = ほかに{ $count }ゲームあります。
tournament-results = 終了したゲーム
tournament-no-results = まだゲームはありません。
tournament-later = 新しい方へ
tournament-earlier = 古い方へ
tournament-won = { $name }の勝ち
tournament-shared = 引き分け
tournament-absent = { $name }は来ませんでした。
tournament-podium = 表彰台
tournament-and-more = ほか{ $count }人
tournament-and-others = ほか
tournament-link = 大会のリンク
tournament-invite-message = ソリティア大会に参加しませんか？
tournament-share = 結果を共有

tournament-wall = 会場画面
tournament-wall-join = 読み取って参加
tournament-wall-results = 読み取って結果を見る
tournament-wall-quiet = 2人が空きしだい、次のゲームが始まります。
tournament-running =
    { $count ->
        [0] 進行中のゲームなし
       *[other] { $count }ゲーム進行中
    }
tournament-no-winner = 得点した人はいませんでした。
tournament-full-screen = 全画面
