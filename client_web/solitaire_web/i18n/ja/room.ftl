replay-title = リプレイ：{ $players }
replay-against = { $names } 対 { $name }
replay-missing = サーバーからリプレイが届きませんでした。
replay-watch-live = テーブルで観戦
replay-play = 再生
replay-pause = 一時停止
replay-back = 1手戻る
replay-forward = 1手進む
replay-speed = 速度
replay-speed-times = { $speed }×
replay-step = 再生位置
replay-step-count = { $step } / { $last }
replay-step-value = { $last }手中{ $step }手目、{ $time }
replay-step-untimed = { $last }手中{ $step }手目
replay-shift = シフト{ $count }回目（3回まで）
replay-chart-scores = スコアの推移：{ $standings }。
replay-chart-cards = 組札の枚数の推移：{ $standings }。
chart-standing = { $name }は{ $score }に到達
replay-bot =
    { $level ->
        [easy] 初級ボット
        [medium] 中級ボット
        [hard] 上級ボット
       *[other] ボット
    }
replay-rated = レート{ $rating }
replay-outcome = { $headline }。{ $explanation }
replay-hidden = 裏向きのカード
replay-hidden-tooltip = 裏向きのカードを表示
replay-hidden-legend = しま模様のカードは裏向きでした。
replay-hidden-card = ゲーム中は裏向き
replay-won = 勝ち
replay-tied = 引き分け
replay-details = 共有と検証
replay-game = ゲーム{ $room }
replay-link = このリプレイのリンク
replay-download = ダウンロード
replay-share = Double Solitaireのこのゲームを見てみませんか？
replay-verify = ファイル内のディールとすべての手を検証するコマンド：{ $command }
replay-play-deal = このディールで遊ぶ
replay-seed-hash = 配る前に表示されたシードのハッシュ
replay-seed = { $name }のシード

mode-solo = ソロ
mode-solo-continue = 続きから遊ぶ
mode-race = レース
mode-race-rated = レート戦
mode-race-of = { $count }人レース
mode-race-continue = レースに戻る
mode-race-new = 新しいレース
mode-turns = ターン制
mode-turns-continue = ターン制のゲームに戻る
mode-turns-new = 新しいゲーム

turn-yours = あなたの番
turn-theirs = 相手の番
turn-of = { $name }の番
turn-time-left = 残り{ $time }
turn-first = あなたの番です。山札をめくると交代です。
turn-announce-yours = あなたの番です。
turn-announce = { $name }の番です。
turn-hurry = あと{ $seconds }秒で交代です。
turn-you-timed-out = 時間切れです。2回続くと負けになります。
turn-timed-out = { $name }は時間切れです。
turn-end = ターン終了

plate-you = あなた
plate-online = オンライン
plate-offline = オフライン
plate-out-of-reach = 状況不明
plate-away = 離席中
plate-away-left = 離席中・残り{ $seconds }秒
plate-blocked = 手なし
plate-meter = { $name }が出した枚数
plate-meter-with-head-start = { $name }のスコア
plate-score-with-head-start = { $score }（ハンデ{ $count }を含む）
plate-meter-reserve = { $name }の予備札
label-to-go = 残り{ $count }
plate-head-start = +{ $count }
plate-head-start-label = ハンデ{ $count }
plate-milliseconds = { $milliseconds }ms
plate-seconds = { $seconds }秒
plate-slow = 通信が遅れています：サーバーとの往復に{ $time }
plate-waiting = 待機中
plate-ready = 準備OK
plate-stuck = 手詰まり
fate-resigned = 降参
fate-left = 退出
fate-timed-out = 時間切れ

room-title = テーブル
scoreboard-friendly = フレンドリー
scoreboard-no-clock = ∞
scoreboard-score = スコア
scoreboard-vegas = ベガス
scoreboard-moves = 手数
scoreboard-daily = デイリー・{ $day }
scoreboard-share-deal = ディール#{ $deal }を共有
share-deal-detail = このリンクを開くと、同じカード、同じルールで遊べます。
share-deal-link = このディールのリンク
share-deal-message = このディール、クリアできますか？

reaction-command = ひとこと
reaction-title = ひとこと送る
reaction-hello = こんにちは！
reaction-good-luck = よろしく！
reaction-well-played = お見事！
reaction-oops = しまった！
reaction-wow = すごい！
reaction-thanks = ありがとう！
reaction-announce = { $name }：{ $reaction }

tip-label = コツ
tip-tap = カードをタップすると、最適な場所へ動きます。ドラッグもできます。
tip-pairs = 合計が13になる、使えるカード2枚をタップします。キングは1枚で取れます。
tip-cells = セルには1枚ずつ置けます。空きセルが多いほど、長い連番を動かせます。
tip-reserve = 枚数が表示されているのが予備札です。優先して出し、なくしましょう。
tip-spaces = 空いた列にはどのカードでも置けます。予備札を置きましょう。
tip-shared = 組札は共有です。誰のエースにも重ねられます。
tip-stock = 手がないときは、山札をタップするかSpaceキーでめくります。
tip-stuck = 全員が「手詰まり」を押すと、スコアの最も高い人の勝ちです。
tip-shift = 全員が「手詰まり」を押すと、山札がシフトして別のカードが出てきます。
tip-undo = 何度でも手を戻せます。その場合、クリアは「アシストあり」になります。

notice-own-game = 自分のゲームを観戦しています。
notice-stall = 誰にも進展がありません。あと{ $seconds }秒でレースが終わります。
notice-rival-left = 相手が退出しました。
notice-left = { $names }が退出しました。
notice-not-waited-for = { $name }が退出したため、待たずに進めます。
notice-back = { $name }が戻りました。
notice-went-on = ほかのプレイヤーが先に進めたため、観戦になっています。
notice-forfeit = { $name }は離席中です。あと{ $seconds }秒で戻らなければ、あなたの勝ちです。
notice-claim = 勝ちを確定
notice-you-resigned = 降参しました。ほかのプレイヤーは続行します。
notice-resigned = { $name }が降参しました。
notice-you-are-stuck = 手詰まりを宣言しました。全員が宣言すると、ゲーム終了です。
notice-you-await-shift = 手詰まりを宣言しました。全員が宣言すると、山札がシフトします（3回まで）。
notice-stuck = { $name }は手詰まりです。あなたはどうですか？
notice-unstuck = 組札にカードが出ました。続けるか、もう一度「手詰まり」を押してください。

notice-no-clock = 時間無制限です。このタブを閉じても、同じリンクから戻れます。
notice-shift =
    { $count ->
        [3] シフト3回目（最後）：もう一度めくると、別のカードが出てきます。これで誰にも進展がなければ、ゲーム終了です。
       *[other] シフト{ $count }回目（3回まで）：全員が手詰まりでした。もう一度めくると、別のカードが出てきます。
    }
head-starts = ハンデ：{ $list }。
head-start-of = { $name }（+{ $count }）
head-starts-adjust = ハンデは自動で調整されます。勝った人が、相手それぞれに1点ずつ譲ります。

nerts-call = ナーツ！
nerts-in-brief = 13枚の予備札をなくしましょう。組札に出すと1枚+1点、予備札に残ると1枚−2点なので、−26点から始まります。
going-out = { $name }が予備札を出し切りました
going-out-you = 予備札を出し切りました

pause-command = 一時停止
pause-title = 一時停止中
pause-by = { $name }が一時停止しました。
pause-by-you = ゲームを一時停止しました。
pause-rule = ここにいる全員の準備ができると再開します。
pause-agreed = { $names }は再開の準備ができています。
pause-away = { $names }は離席中のため、待たずに再開できます。
pause-ending = まもなく再開します。
pause-go-on = 再開
pause-not-yet = 取り消す

command-finish = 仕上げ
command-undo = 戻す
command-redo = 進める
command-rules = ルール
command-restart = 最初から
command-new-deal = 新ゲーム
command-stuck = 手詰まり
command-resign = 降参
command-result = 結果
command-full-screen = 全画面
command-report = 通報
command-keys = キー操作の一覧
resign-question = 降参しますか？
resign-detail = 負けとして記録されます。
resign-round-question = このラウンドを降参しますか？
resign-round-detail =
    { $goal ->
        [points] 降参するのはこのラウンドだけで、マッチは続きます。このラウンドの得点は、勝者の得点が上限になります。
       *[wins] 降参するのはこのラウンドだけで、マッチは続きます。
    }
resign-reserves = 予備札に残ったカードは、全員そのまま減点されます。
leave-question = このレート戦から退出しますか？
leave-detail = レースはそのまま続きます。1分間離席すると負けになります。
leave-yes = 退出
redeal-restart-question = このディールを最初からやり直しますか？
redeal-restart = やり直す
redeal-give-up-question = このディールをあきらめますか？
redeal-give-up = あきらめる
redeal-detail = ここまでのゲームは、負けとして記録されます。
redeal-review = あきらめて振り返る
redeal-stay = あきらめてここに残る

advice-hint = ヒント
advice-hint-question = ヒントを使いますか？
advice-hint-detail = 有効な手を1つ教えます。
advice-hint-yes = ヒントを見る
advice-assisted = 使うと、このゲームは「アシストあり」になります。
advice-assisted-daily = 使うと、このゲームは「アシストあり」になり、その日のランキングの対象外になります。
advice-no-moves = 有効な手はもうありません。
advice-move = { CARD($card) }を{ $source }から{ $target }へ動かしましょう。
advice-move-up = { CARD($card) }を{ $source }から組札へ動かしましょう。
advice-dismiss = 閉じる

solver-command = 解ける？
solver-question = まだクリアできる？
solver-detail = ソルバーはすべてのカードを見て、クリアまでの手順を示せます。
solver-ask = ソルバーに聞く
solver-ask-again = もう一度聞く
solver-looking = クリアする手順を探しています…
solver-winnable = はい、まだクリアできます。
solver-unwinnable = いいえ、ここからはクリアできません。
solver-unknown = ソルバーには判定できませんでした。
solver-was-winnable = 質問した時点では、まだクリアできる局面でした。
solver-was-unwinnable = 質問した時点で、もうクリアできない局面でした。
solver-was-unknown = 質問した時点でクリアできたかどうかは、判定できませんでした。
solver-never-winnable = いいえ。このディールは最初からクリア不可能でした。
solver-last-winnable = { move-count }前なら、クリアできる局面でした。
solver-show = 手順を見る
solver-showing = クリアする手順を再生しています。
solver-go-back = そこまで戻す
solver-going-back = 戻しています…
solver-stop = 停止

review-looking = ゲームを振り返っています…
review-again = もう一度振り返る
review-still-winnable = このディールは、やめた局面からでもクリア可能でした。
review-unwinnable = このディールは、どう進めてもクリア不可能でした。
review-unknown = このディールがクリア可能かどうか、ソルバーには判定できませんでした。
review-lost-at = このディールはクリア可能でした。{ $move }手目に{ $how }ことで、クリアできなくなりました。
review-lost-after = このディールはクリア可能で、{ $move }手目のあともまだ可能でした。その後に敗因となる手があったか、どの手だったかは、ソルバーには判定できませんでした。
review-lost-somewhere = このディールはクリア可能でした。途中に敗因となる手があったか、どの手だったかは、ソルバーには判定できませんでした。

place-elsewhere = これはデイリーチャレンジと同じカードです。ここでプレイしたりアシストを使ったりすると、その日のランキングの対象外になります。
place-undo-question = ランキングをあきらめて、手を戻しますか？
place-undo = 手を戻すと、このゲームは「アシストあり」になり、その日のランキングの対象外になります。
place-undo-yes = それでも戻す
place-redeal = また、その日のランキングは初回の挑戦に限られるため、対象外になります。
place-review = その日のランキングには、まだ載るチャンスがあります。このゲームの振り返りやリプレイを見ると、対象外になります。
place-review-anyway = それでも振り返る
place-listed = その日のランキングで{ $count }人中{ $place }位です。最初の手から最後の手までのタイムは{ $time }でした。
place-unlisted = このクリアは、その日のランキングには載りません。
place-not-daily = ランキング対象外：デイリーチャレンジとしてではなく、番号を指定して始めたゲームです。
place-late = ランキング対象外：最初の手を動かしたのが、その日が終わったあとでした。
place-already-listed = ランキング対象外：以前のクリアがすでに載っています。
place-assisted = ランキング対象外：「戻す」、ヒント、ソルバーのいずれかを使いました。
place-played-elsewhere = ランキング対象外：別のゲームでもこのディールをプレイしています。
place-helped-elsewhere = ランキング対象外：別のゲームで、このディールのヒント、ソルバー、リプレイのいずれかを使いました。
place-damaged = ランキング対象外：サーバーが挑戦の記録を読み取れません。

waiting-room = ルーム{ $room }
waiting-matched = 相手が見つかりました
waiting-seat-free = 空席があります。席に着くことも、このまま観戦することもできます。
waiting-send-link =
    { $count ->
        [1] このリンクを友だちに送ってください。
       *[other] このリンクを友だち{ $count }人に送ってください。
    }
waiting-all-here = 全員そろいました。全員の準備ができると、カードが配られます。
waiting-for = { $names }の準備を待っています。
waiting-to-come = { $names }がテーブルに来るのを待っています。
waiting-away = { $names }は離席中です。
waiting-seat-kept = ゲストの席は1分間確保されます。
waiting-seat-freed = { $names }が1分間離席したため、その席は空席になりました。
waiting-seat-lost = 1分間離席したため、あなたの席は空席に戻されました。
waiting-ready-lost = 1分間離席したため、もう一度「準備OK」を押してください。
waiting-ready-withdrawn = 設定が変わったため、もう一度「準備OK」を押してください。
waiting-removed = ホストがあなたを席から外しました。このまま観戦できます。
waiting-deals-itself = 全員が「準備OK」を押すと、その場にいなくてもカードが配られます。
waiting-short-handed = { $count }人で遊ぶ
terms-how-to-play = 遊び方
terms-shift = シフト：全員が手詰まりになると、それぞれの山札から別のカードが出るようになります。
terms-no-clock = 時間無制限：「準備OK」を押したら、このタブを閉じても同じリンクから戻れます。
waiting-add-bot = ボットを追加
waiting-bot-title = 空席にボットを入れる
waiting-take-seat = 席に着く
waiting-ready = 準備OK
seed-hash-label = シードのハッシュ
seed-hash-tooltip = カードはシャッフル済みです。これを控えておくと、並びが変わっていないことをリプレイで確認できます。

setup-open = 設定を変更
setup-title = 設定を変更
setup-save = 保存
setup-game = ゲーム
setup-seats = 席数
setup-match = マッチ
setup-single = 1回勝負
setup-to-wins = 勝数制
setup-to-points = 得点制
setup-games = ゲーム数
setup-wins = 必要な勝数
setup-points = 必要な得点
setup-shift = シフト
setup-shift-detail = 3枚めくりで全員が手詰まりになると、それぞれの山札を1枚ずらします。
setup-no-clock = 時間無制限
setup-no-clock-detail = 制限時間がありません。席を離れて、何日かあとに戻っても大丈夫です。
setup-head-starts = プレイヤーとハンデ
setup-head-start-detail = スコアはハンデの点数から始まり、先に52点に達した人の勝ちです。速さが半分の人なら、7点ほどで互角になります。
setup-head-start-nerts = ハンデは毎ラウンドのスコアに加算されます。速さが半分の人なら、14点ほどで互角になります。
setup-head-start-of = { $name }のハンデ
setup-remove = { $name }を外す
setup-remove-question = { $name }を外しますか？
setup-remove-detail = 外された人は観戦できますが、このルームの席にはもう着けません。
setup-remove-yes = 外す
setup-remove-no = 外さない
rules-shift = シフトあり
rules-no-clock = 時間無制限
rules-match-wins = { $count }勝先取
rules-match-points = { $count }点先取
field-less = { $label }を減らす
field-more = { $label }を増やす

invite-link = 招待リンク
invite-message = Double Solitaireで対戦しませんか？
invite-qr = QRコード
invite-qr-title = 読み取って参加
invite-qr-picture = 招待のQRコード
invite-localhost = localhostで開いているため、リンクにはネットワーク上のアドレスを使っています。同じネットワーク内で使えます。
invite-only-here = このリンクは、このコンピューターでしか使えません。友だちを招くには、{ $command }または{ $flag }でサーバーを再起動してください。
spectators-invite = 観戦に招待
spectators-detail = 観戦者にはプレイヤーと同じカードが見えますが、動かすことはできません。
spectators-link = 観戦用リンク
spectators-message = Double Solitaireをプレイ中です。観戦しませんか？
spectators-list = このゲームを「観戦」ページに載せる

result-over = ゲーム終了
result-tie = 引き分け
result-some-tie = { $names }が同点で1位
result-you-win = あなたの勝ち！
result-wins = { $name }の勝ち
result-out = { $names }が52枚すべてを出し切りました。
result-out-on-points = { $names }が先に52点に達しました。
result-out-nerts = ナーツ！{ $names }が予備札を出し切りました。
result-out-spider = { $names }が8組すべてをそろえました。
result-out-pyramid = { $names }がピラミッドを取り切りました。
result-out-pyramid-strict = { $names }が52枚すべてを取り切りました。
result-out-not-alone =
    { $among ->
        [rest] 誰があがったかに関係なく、残った中でスコアの最も高い人の勝ちです。
       *[all] 誰があがったかに関係なく、スコアの最も高い人の勝ちです。
    }
result-blocked =
    { $among ->
        [rest] 残った全員が手詰まりのため、その中でスコアの最も高い人の勝ちです。
       *[all] 全員が手詰まりのため、スコアの最も高い人の勝ちです。
    }
result-shifted =
    { $among ->
        [rest] 3回シフトしても残った全員が手詰まりのため、その中でスコアの最も高い人の勝ちです。
       *[all] 3回シフトしても全員が手詰まりのため、スコアの最も高い人の勝ちです。
    }
result-stalled =
    { $among ->
        [rest] 残った全員に2分間進展がなかったため、その中でスコアの最も高い人の勝ちです。
       *[all] 2分間誰にも進展がなかったため、スコアの最も高い人の勝ちです。
    }
result-only-bots = ボットだけが残ったため、その中でスコアの最も高いボットの勝ちです。
result-stayed = 最後まで残ったプレイヤーの勝ちです。
result-claimed = { $names }が勝ちを確定しました。
result-resigned = { $names }が降参しました。
result-left = { $names }が退出しました。
result-forfeited =
    { $you ->
        [yes] 1分間離席したため、あなたの負けになりました。
       *[no] { $names }は1分間離席したため、負けになりました。
    }
result-timed-out = { $names }が時間切れになりました。
result-called-off = 時間内に全員の準備ができなかったため、レースは中止になりました。
result-absent = { $names }が時間内に来ませんでした。
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] 主催者があなたを外しました。
               *[no] 主催者が{ $names }を外しました。
            }
        [stalled] 主催者がゲームを打ち切ったため、スコアの最も高い人の勝ちです。
       *[other] 主催者がこのゲームを中止しました。
    }
result-given-up = このディールは途中であきらめました。
result-time = タイム
result-moves = 手数
result-chart = { $time }のスコアの推移：{ $standings }。
result-chart-start = 開始
result-chart-end = 終了
result-rating = あなたのレート：{ $rating }（{ $change }）
result-rating-of = { $name }：{ $rating }（{ $change }）
rating-unchanged =
    { $why ->
        [too_few_moves] レート対象外：2人とも5手以上（山札をめくる手も含む）動かしたレースだけが対象です。
        [same_rival] レート対象外：同じ2人のレースは、24時間に3回までが対象です。
       *[other] レート対象外です。
    }
result-try-again = 再挑戦
result-try-deal = このディールに挑戦
result-watch-next = 次のゲームを観戦
result-replay = リプレイを見る
result-review = レースの振り返り
result-close = テーブルを見る

rematch-offer = 再戦
rematch-accept = 再戦を受ける
rematch-withdraw = 取り消す
rematch-go = 再戦へ
rematch-new-opponent = 別の相手と対戦
rematch-wins = 勝数：{ $wins }
rematch-wins-of-one = { $name }（{ $score }）
rematch-wanted = { $names }が再戦を希望しています。
rematch-offered = 再戦を申し込みました。返事を待っています。
rematch-waiting = { $names }を待っています。
rematch-gone = { $names }は退出しました。
rematch-without = { $names }抜きで遊ぶ
rematch-happened = 再戦が行われました。
rematch-will-follow = 再戦が始まると、続けて観戦できます。
rematch-unrated = 再戦はレート対象外です。
rematch-new-match = 再戦すると、新しいマッチが始まります。
rematch-stands = ここで待つ必要はありません。全員が同意すると、自動でゲームが始まります。

match-round = ラウンド{ $round }
match-wins-of = { $name }：{ $count }勝
match-points-of = { $name }：{ $count }点
match-round-won =
    { $you ->
        [yes] ラウンド{ $round }はあなたの勝ち
       *[no] ラウンド{ $round }は{ $names }の勝ち
    }
match-round-tied = ラウンド{ $round }は引き分け
match-won =
    { $you ->
        [yes] { $names }がマッチに勝利！
       *[no] { $names }がマッチに勝利
    }
match-level = トップが並んでいるため、マッチは続きます。
match-last-won = 最後のラウンドは{ $name }の勝ちでした。
match-last-yours = 最後のラウンドはあなたの勝ちでした。
match-last-tied = 最後のラウンドは引き分けでした。
match-sheet = スコア表
match-rounds = ラウンド
match-wins = 勝数
match-points = 得点
match-announce = ラウンド{ $round }終了時のスコア表：{ $totals }。
sheet-player = プレイヤー
sheet-cards-up = 組札
sheet-reserve = 予備札
sheet-head-start = ハンデ
sheet-forfeited = リード没収
match-replay = ラウンド{ $round }のリプレイ
round-next = 次のラウンド
round-withdraw = 取り消す
round-go = 次のラウンドへ
round-wanted = { $names }は次のラウンドの準備ができています。
round-offered = 準備ができました。返事を待っています。
round-happened = マッチは先に進んでいます。
round-will-follow = 次のラウンドも続けて観戦できます。
