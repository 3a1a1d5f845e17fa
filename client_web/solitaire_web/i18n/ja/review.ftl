race-review = 振り返り
race-review-title = レースの振り返り
race-review-close = 振り返りを閉じる
race-review-loading = レースを分析しています…
race-review-again = 再試行
race-review-player = プレイヤー

race-review-milliseconds = { $count }ミリ秒
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) }秒

race-review-moments = 損が大きかった場面
race-review-faultless = 見逃した手はありませんでした。
race-review-dismiss = この手を非表示
race-review-show = テーブルで見る
race-review-per-minute = 1分あたりの手数
race-review-contests-won = 競り勝ち
race-review-missed = 見逃し
race-review-pace = ペース
race-review-pace-summary = レース中の1分あたりの手数は、{ $lowest }〜{ $highest }でした。
race-review-contests = 競り合い（{ $count }）
race-review-foundation-plays = 組札に出す手（{ $count }）
race-review-drawn-past = 使わずにめくったカード（{ $count }）
race-review-listed = 最初の{ $count }件だけを表示しています。
race-review-missed-label = 見逃し
race-review-method-untimed = 時間無制限では、山札をめくって逃した手だけを見逃しとします。対象は見えていたカードだけです。
race-review-method = 山札をめくって逃した手と、ほかに進展がないまま5秒間放置した手を見逃しとします。対象は見えていたカードだけです。

race-review-gain =
    { $gain ->
        [foundation] { CARD($card) }を組札に出せました。
        [reserve] { CARD($card) }を予備札から出せました。
        [turn] { CARD($card) }を動かせば、裏向きのカードを開けられました。
       *[other] { CARD($card) }を使えました。
    }
race-review-gain-place = { CARD($card) }で{ CARD($other) }の置き場所を作れました。
race-review-ending =
    { $ending ->
        [played] 実際に動かしたのは{ $time }後でした。
        [taken] { $time }後、{ $name }に場所を取られました。
        [drawn_past] { $time }後、使わずに山札をめくりました。
        [left] { $time }後にレースを終えたときも、そのままでした。
       *[other] { $time }後にチャンスはなくなりました。
    }

race-review-won-by = { CARD($card) }を、{ $name }より{ $time }早く出しました。
race-review-won = { CARD($card) }を、{ $name }より先に出しました。相手は{ $time }前から出せる状態でした。
race-review-lost-by = { CARD($card) }は、{ $time }差で{ $name }に先を越されました。
race-review-lost = { CARD($card) }は、{ $name }に先を越されました。{ $time }前から出せる状態でした。

trend-title = ペースと見逃し
trend-loading = 最近のレースを分析しています…
trend-none = グラフにできるレースはまだありません。時間制限があり、5手以上動かしたレースが対象です。
trend-races = 直近{ $count }レースの振り返りをもとにしています。
trend-summary = 範囲は{ $lowest }〜{ $highest }で、最新のレースは{ $latest }です。
