### Model-made translation. Its words: stock 山札, waste 捨て札, tableau 場札, column 列, foundation 組札, cell セル,
### reserve 予備札, suit スート, deal ディール, draw one/three 1枚めくり/3枚めくり, pass 周, run 連番, race レース,
### turns ターン制, seat 席, rematch 再戦, match マッチ, round ラウンド, head start ハンデ, shift シフト, stuck 手詰まり,
### hint ヒント, solver ソルバー, assisted アシストあり, win (solo) クリア, resign 降参, review 振り返り, rating レート,
### quick match クイック対戦, daily deal デイリーチャレンジ, club サークル (クラブ is the suit), tournament 大会,
### wall 会場画面, a room's host ホスト, the site's host 運営者, organiser 主催者. Ranks, suits and games are in katakana.

rank-name =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
rank-with-article = { rank-name }
suit-name =
    { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }
card-name = { suit-name }の{ rank-name }
pile-kind =
    { $kind ->
        [stock] 山札
        [waste] 捨て札
        [column] 列
        [foundation] 組札
        [cell] セル
        [reserve] 予備札
        [pyramid] ピラミッド
        [hand] 手札
       *[other] 置き場
    }
game-name =
    { $game ->
        [klondike] クロンダイク
        [spider] スパイダー
        [freecell] フリーセル
        [pyramid] ピラミッド
        [canfield] キャンフィールド
        [nerts] ナーツ
       *[other] { $game }
    }

bot-name =
    { $level ->
        [easy] 初級ボット
        [medium] 中級ボット
       *[hard] 上級ボット
    }
bot-name-numbered = { bot-name }{ $number }
guest-name = { guest-name-quality }{ guest-name-animal }
guest-name-quality =
    { $quality ->
        [Amber] こはく色の
        [Bold] 勇敢な
        [Brisk] 元気な
        [Calm] おだやかな
        [Clever] かしこい
        [Daring] 大胆な
        [Eager] 熱心な
        [Gentle] やさしい
        [Jolly] 陽気な
        [Keen] ひたむきな
        [Lucky] 幸運の
        [Merry] ゆかいな
        [Nimble] 身軽な
        [Quiet] 静かな
        [Sly] おちゃめな
       *[Swift] すばやい
    }
guest-name-animal =
    { $animal ->
        [Badger] アナグマ
        [Crane] ツル
        [Finch] カナリア
        [Fox] キツネ
        [Gecko] ヤモリ
        [Hare] ウサギ
        [Heron] シラサギ
        [Ibex] アイベックス
        [Lynx] ヤマネコ
        [Marten] テン
        [Newt] イモリ
        [Otter] カワウソ
        [Owl] フクロウ
        [Puffin] パフィン
        [Seal] アザラシ
       *[Wren] ミソサザイ
    }
anonymous-name = 匿名
anonymous-tournament = 大会
club-default-name =
    { $count ->
        [1] { $first }のサークル
        [2] { $first }と{ $second }
       *[other] { $first }、{ $second }ほか{ $others }人
    }

refusal-no-such-pile = このテーブルにその置き場はありません。
refusal-others-pile = それはほかのプレイヤーの置き場です。
refusal-covered = そのカードには、まだほかのカードが重なっています。
refusal-not-face-up = そこに表向きの{ CARD($card) }はありません。
refusal-no-take-back = このゲームでは、{ pile-kind }からカードを戻せません。
refusal-only-top = { pile-kind }は一番上のカードしか使えません。
refusal-not-a-run = まとめて動かせるのは、連番のカードだけです。
refusal-not-a-suited-run = まとめて動かせるのは、同じスートの連番だけです。

refusal-already-there = そのカードはすでにそこにあります。
refusal-between-foundations = 組札から別の組札へは動かせません。
refusal-one-at-a-time = { pile-kind }には1枚ずつしか置けません。
refusal-too-few-spaces = { $count }枚は動かせません。今の空きセルと空き列では{ $most }枚までです。
refusal-no-card-there = そこにカードはありません。
refusal-wrong-start = 空いている{ pile-kind }に置けるのは{ rank-name }だけです。
refusal-cell-full = セルに置けるのは1枚だけです。
refusal-suit-leaves-by-itself = 同じスートがキングからエースまでそろうと、自動で取り除かれます。
refusal-takes-no-cards = { pile-kind }にはカードを置けません。
refusal-only-king-alone = 1枚で取れるのはキングだけです。ほかのカードは合計13のペアで取ります。
refusal-king-leaves-alone = キングは1枚で取ります。
refusal-king-needs-space = キングは空いている列にしか置けません。
refusal-needs-empty-foundation = { rank-name }を置くには、空いている組札が必要です。
refusal-needs-colour =
    { $colour ->
        [red] { CARD($card) }を置くには、赤の{ rank-name }が必要です。
       *[black] { CARD($card) }を置くには、黒の{ rank-name }が必要です。
    }
refusal-needs-rank = { CARD($card) }を置くには、{ rank-name }が必要です。
refusal-needs-card = { CARD($card) }を置くには、{ card-name }が必要です。
refusal-needs-thirteen = { CARD($card) }と合わせて13になるのは{ rank-name }です。
refusal-beaten = { $name }が先に{ CARD($card) }を出しました。

refusal-no-stock = このゲームに山札はありません。
refusal-nothing-to-draw = めくれるカードはもうありません。
refusal-last-pass = 山札の周回数を使い切りました。
refusal-deal-needs-columns = 空いている列があると、山札から配れません。

refusal-not-started = ゲームはまだ始まっていません。
refusal-already-started = ゲームはすでに始まっています。
refusal-game-over = ゲームは終了しました。
refusal-resigned = このゲームはすでに降参しています。
refusal-not-your-turn = あなたの番ではありません。
refusal-nothing-to-undo = 戻せる手がありません。
refusal-nothing-to-redo = 進められる手がありません。
refusal-out-of-step = 別の局面に対する手です。ゲームはその後に変わっています。
refusal-win-not-certain = まだクリアは確定していません。
refusal-no-solo-claim = ソロには相手がいないため、勝ちの確定はできません。
refusal-no-race-hint = レースではヒントを使えません。
refusal-no-race-finish = レースでは、すべてのカードを自分で出します。
refusal-no-race-undo = レースでは、手を戻したり進めたりできません。
refusal-no-race-away = 離席中に時計が止まるのはソロだけです。
refusal-no-claim-from-bots = 相手はボットだけです。ボットは退出しません。
refusal-claim-too-soon = { $name }の離席が1分続くと、勝ちを確定できます。
refusal-too-many-moves = 1ゲームで動かせるのは1人{ $most }手までです。降参はできます。
refusal-duplicate = この席では、{ NUMBER($id, useGrouping: 0) }番までのコマンドが適用済みです。
refusal-reaction-too-soon = リアクションは1つずつお願いします。
refusal-always-listed = クイック対戦は常に一覧に表示されます。
refusal-search-replaced = 別のタブか端末で相手を探し始めたため、こちらは中止しました。
refusal-already-racing =
    { $seat ->
        [waiting] ルーム{ $room }ですでにクイック対戦が組まれ、あなたの席が用意されています。
       *[taken] ルーム{ $room }ですでにクイック対戦中です。終わったら、また相手を探せます。
    }
refusal-only-creator-lists = 一覧に載せられるのは、このルームを作った人だけです。
refusal-only-creator-adds-bots = ボットを追加できるのは、このルームを作った人だけです。
refusal-only-host = 設定を変更できるのは、このルームを作った人だけです。
refusal-room-changed = ルームの設定が変わりました。確認して、もう一度「準備OK」を押してください。
refusal-too-many-changes = このルームは変更回数の上限に達しました。このまま遊ぶか、新しいルームを作ってください。
refusal-match-begun = マッチが始まっているため、ルールとプレイヤーは変更できません。
refusal-not-a-guest = そのプレイヤーは、このルームのゲスト席にいません。
refusal-no-pause = レート戦と大会のゲームは一時停止できません。
refusal-paused = ゲームは一時停止中です。
refusal-not-paused = ゲームは一時停止していません。
refusal-no-clock-claim = 時間無制限のゲームでは、勝ちの確定はできません。
refusal-no-free-seat = 空席がありません。
refusal-no-solo-rematch = ソロに再戦はありません。「新ゲーム」を押してください。
refusal-rematch-too-soon = このゲームはまだ終わっていません。
refusal-not-away = 再戦から外せるのは、離席中のプレイヤーだけです。
refusal-too-few-for-rematch = それでは再戦の人数が足りません。
refusal-called-off = このゲームは中止になりました。
refusal-deleted = このゲームは削除済みです。
refusal-rematch-begun = 再戦はルーム{ $room }ですでに始まっています。

refusal-empty-name = 名前には、目に見える文字、数字、記号のどれかが必要です。
refusal-forbidden-name = その名前には、ここでは使えない言葉が含まれています。
refusal-reserved-name = その名前は、ボットや運営者と間違われるおそれがあります。
refusal-name-locked = 運営者が設定した名前のため、変更できません。
refusal-hidden = 運営者により、公開の一覧に表示されなくなっています。
refusal-banned = 運営者により利用を制限されています。ソロや友だちとの対戦は引き続き遊べます。
refusal-program-seeks = ボットはクイック対戦に参加できません。
refusal-nobody-to-report = 通報するプレイヤーが見つかりません。
refusal-too-many-reports = 確認待ちの通報が上限に達しています。
refusal-no-such-page = そのページはありません。
refusal-not-a-code = ルームコードは英数字{ $length }文字で、0、1、I、L、Oは使いません。
refusal-no-such-room = ルーム{ $room }は見つかりません。コードを確認してください。古いゲームは期限切れになることもあります。
refusal-seats-taken = このルームは満席です。観戦はできます。
refusal-removed = ルームを作った人があなたを席から外しました。観戦はできます。
refusal-log-full = このゲームの記録は上限に達しました。観戦はできます。
refusal-too-many-spectators = このルームには、すでに{ $most }人の観戦者がいます。
refusal-spectating = 観戦中のため、プレイはできません。
refusal-not-in-a-room = 先にルームを作るか、ルームに参加してください。
refusal-replaced = このゲームは、別のタブか端末でプレイ中です。
refusal-never-dealt = このゲームではカードが配られませんでした。
refusal-review-races-only = 振り返りができるのはレースだけです。
refusal-replay-too-soon = このゲームはまだ終わっていません。観戦ならできます。
refusal-needs-newer-client = このゲームは、プロトコル{ $protocol }では扱えない機能を使っています。ページを再読み込みするか、クライアントを更新してください。

refusal-no-such-club = サークルが見つかりません。リンクを確認してください。代表がリンクを変更したか、解散した可能性があります。
refusal-not-a-club-code = サークルのコードは英数字{ $length }文字で、0、1、I、L、Oは使いません。
refusal-code-is-a-club = { $code }はルームではなく、サークルのコードです。
refusal-not-a-member = この操作ができるのは、サークルのメンバーだけです。
refusal-only-founder = この操作ができるのは、サークルの代表だけです。
refusal-no-such-member = そのプレイヤーは、このサークルのメンバーではありません。
refusal-remove-self = 自分を外すことはできません。サークルを退会してください。
refusal-club-full = このサークルは満員です（{ $most }人）。
refusal-too-many-clubs = 参加できるサークルは{ $most }件までです。先にどれかを退会してください。
refusal-long-club-name = サークル名は{ $most }文字までです。
refusal-club-of-others-game = このゲームからサークルを作れるのは、参加したプレイヤーだけです。
refusal-club-too-soon = ゲームが終わったら、この顔ぶれでサークルを作れます。
refusal-club-made-without-you = このゲームからサークルが作られましたが、あなたは入っていません。メンバーにリンクをもらってください。
refusal-clubs-need-protocol-2 = サークルにはプロトコル2が必要です。ページを再読み込みするか、クライアントを更新してください。

refusal-no-such-tournament = 大会が見つかりません。コードを確認してください。保存期間が過ぎた可能性もあります。
refusal-not-a-tournament-code = 大会のコードは英数字{ $length }文字で、0、1、I、L、Oは使いません。
refusal-code-is-a-tournament = { $code }はルームではなく、大会のコードです。
refusal-long-tournament-name = 大会名は{ $most }文字までです。
refusal-tournament-full = この大会は定員の{ $most }人に達しました。観戦はできます。
refusal-tournament-bots = 大会に入れられるボットは{ $most }体までです。
refusal-tournament-organisers = この大会の主催者は、上限の{ $most }人に達しています。
refusal-tournament-requests = この大会での対戦の申し込みは、上限の{ $most }回に達しました。
refusal-tournament-revisions = この大会は変更回数の上限に達しました。対戦と終了は引き続きできます。
refusal-tournament-removed = 主催者があなたをこの大会から外しました。
refusal-tournament-not-in = この大会には参加していません。
refusal-tournament-no-such-player = そのプレイヤーは、この大会に参加していません。
refusal-tournament-only-organiser = この操作ができるのは、大会の主催者だけです。
refusal-tournament-key = この大会の専用リンクではありません。最後までコピーできているか確認してください。
refusal-tournament-less-time = 大会は{ $minutes }分に設定されています。今からできるのは延長だけです。
refusal-tournament-over = この大会は終了しました。
refusal-tournament-no-rematch = 大会に再戦はありません。「次のゲーム」を押してください。
refusal-tournament-not-listed = 大会のゲームは、大会のページから観戦できます。
refusal-tournaments-need-protocol-2 = 大会にはプロトコル2が必要です。ページを再読み込みするか、クライアントを更新してください。

refusal-option-seats = 席の数は、ソロが1、ターン制が2、レースが2〜4（ナーツは6まで）です。
refusal-option-seats-taken = { $count }席が埋まっています。先に席を空けてください。
refusal-option-tournament-clock = 大会のゲームは時間無制限にできません。
refusal-option-not-solo = 複数人のゲームをソロに変えることはできません。
refusal-option-needs-rivals = レースかターン制でのみ使えます。
refusal-option-handicap = { $count }席すべてにハンデを指定してください。
refusal-option-shift = シフトは3枚めくり専用です。
refusal-option-bot-level = ボットの強さを指定してください。
refusal-option-too-many-bots = 1席はあなたの席なので、席が足りません。
refusal-option-solo-only = { game-name }はソロ専用です。
refusal-option-race-only = { game-name }はレース専用です。
refusal-option-older-client = { $name }はページかプログラムが古いため、{ game-name }をプレイできません。
refusal-option-not-in-game = { game-name }はその設定では遊べません。
refusal-option-last-deal = { game-name }のディール番号は{ $last }までです。
refusal-option-timed = 時間をスコアに反映できるのは、標準スコアだけです。
refusal-option-take-back = 共有の組札からはカードを戻せません。
refusal-option-race-scoring = レースのスコア方式は変更できません。
refusal-option-no-solver = ソルバーがディールを探せるのは、ソロのクロンダイクだけです。
refusal-option-deal-is-chosen = ディールは自動で選ばれるため、ディール番号は指定しないでください。
refusal-option-daily-rules = デイリーチャレンジは全員が通常ルールで遊びます。選べるのはめくる枚数だけです。
refusal-option-daily-range = daily: UTCで{ $first }から{ $last }までの日付にしてください。

refusal-no-solver = ソルバーを使えるのは、ソロのクロンダイクとフリーセルだけです。
refusal-solver-at-work = ソルバーはまだ前の質問を調べています。
refusal-solver-busy = ソルバーが混み合っています。少し待ってからお試しください。
refusal-solver-gave-up = ソルバーは答えを出せませんでした。もう一度お試しください。
refusal-no-winnable-deal = ソルバーが混み合っていて、クリア可能なディールを探せません。少し待ってからお試しください。

refusal-too-many-commands = 一度の操作が多すぎます。少しゆっくりお願いします。
refusal-too-many-from-address =
    お使いのアドレスからの{ $things ->
        [rooms] ルームの作成
        [clubs] サークルの作成
        [tournaments] 大会の作成
        [identities] 新規プレイヤー
        [wrong_codes] ルームコードの間違い
        [advice] ヒントと振り返りの利用
        [solving] ソルバーへの質問
       *[other] { $things }
    }が多すぎます。1分後にお試しください。
refusal-store-unavailable = サーバーが現在ストレージに接続できません。少し待ってからお試しください。
refusal-unreadable = このデータは新しいバージョンのサーバーで保存されたか、破損しています。

refusal-binary-frame = JSONはバイナリフレームではなく、テキストフレームで送ってください。
refusal-bad-json = { $problem }。
refusal-not-an-object = 1つのフレームには、JSONオブジェクトを1つ入れてください。
refusal-no-type = type: 必須のフィールドです。
refusal-unknown-type = type: { $types }のいずれかにしてください。
refusal-bad-field = { $field }: { $problem }。
refusal-hello-first = type: 最初にhelloを送ってください。
refusal-hello-twice = type: この接続ではhelloを送信済みです。
refusal-hello-late = type: { $seconds }秒以内にhelloを送ってください。

hint-none-left = 有効な手はもうありません。
hint-none-in-sight = 有効な手が見当たりません。
hint-cannot-be-won = このゲームはもうクリアできません。
hint-see-stock = 山札をめくって、中身を確かめましょう。
hint-see-stock-first = まず山札をひと通り見ましょう。{ CARD($card) }を出すと、めくれるカードが変わります。
hint-draw-until = { CARD($card) }が出るまでめくりましょう。
hint-deal-row = 山札から配りましょう。場札がよくなる手は見当たりません。
hint-goes-up = { CARD($card) }を組札に出せます。
hint-goes-up-safely = { CARD($card) }を組札に出せます。もう残しておく必要はありません。
hint-goes-up-for-want-of-better = { CARD($card) }を組札に出せます。ほかによい手は見当たりません。
hint-goes-up-from-reserve = 予備札の{ CARD($card) }を組札に出せます。
hint-goes-up-from-waste = 捨て札の{ CARD($card) }を組札に出せます。
hint-turns-card = { CARD($card) }を動かすと、裏向きのカードが開きます。
hint-leads-to-turning = { CARD($card) }を出すと、裏向きのカードを開く手につながります。
hint-out-of-waste = { CARD($card) }を捨て札から出せます。
hint-out-of-reserve = { CARD($card) }を予備札から出せます。
hint-take-back = { CARD($card) }を戻すと、{ CARD($other) }の置き場所ができます。
hint-frees-card = { CARD($card) }を動かすと、{ CARD($other) }を組札に出せます。
hint-frees-card-beneath = { CARD($card) }を動かすと、その下のカードを組札に出せます。
hint-helps-to-free = { CARD($card) }を動かすと、{ CARD($other) }を取り出しやすくなります。
hint-frees-cell = { CARD($card) }を出すと、セルが空きます。
hint-clears-column = { CARD($card) }を動かすと、列が空きます。
hint-clears-column-for = { CARD($card) }を動かすと、{ CARD($other) }を置ける列が空きます。
hint-makes-way = { CARD($card) }を動かすと、もっとよい手につながります。
hint-tidies = { CARD($card) }を動かすと、場札を整理できます。
hint-makes-room = { CARD($card) }を動かすと、{ CARD($other) }の置き場所を作りやすくなります。
hint-fills-space-to-deal = { CARD($card) }で空いた列を埋めると、山札から配れます。
hint-fills-space = { CARD($card) }で空いた列を埋めると、その下のカードが使えます。
hint-joins-suit = { CARD($card) }を動かすと、同じスートがつながります。
hint-puts-in-order = { CARD($card) }を動かすと、順番にそろったカードが増えます。
hint-leaves-alone = { CARD($card) }は1枚で取れます。
hint-makes-thirteen = { CARD($card) }と{ CARD($other) }で13になります。

losing-draw = 山札をめくった
losing-turnover = 捨て札を山札に戻した
losing-move =
    { CARD($card) }を{ $source ->
        [waste] 捨て札
        [cell] セル
        [foundation] 組札
       *[column] 場札
    }から{ $target ->
        [cell] セル
        [foundation] 組札
       *[column]
            { $source ->
                [column] 別の列
               *[other] 場札
            }
    }へ動かした
