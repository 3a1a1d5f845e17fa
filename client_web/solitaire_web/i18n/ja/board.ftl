board-label = カードテーブル
board-nowhere-to-go = { CARD($card) }を置ける場所はありません。
board-picked-up = { CARD($card) }を持ちました。
board-nothing-to-pick-up = { $pile }に持てるカードはありません。
board-put-back = 元の場所に戻しました。

pile-numbered =
    { $kind ->
        [column] 場札{ $number }列目
       *[other] { pile-kind }{ $number }
    }
pile-of-suit = { suit-name }の組札{ $number }
pile-drawn-card = めくったカード
pile-in-pyramid = { $row }段目の{ $place }枚目
pile-of-rival = { $name }の{ $pile }
pile-described = { $pile }：{ $contents }
pile-described-sentence = { pile-described }。
pile-empty = 空き
pile-empty-starts = 空き、最初に置くのは{ rank-name }
pile-covered = { CARD($card) }、上にカードあり
pile-face-down = 裏向き{ $count }枚
pile-cards = { $count }枚
pile-deals = あと{ $count }回
pile-passes-left = あと{ $count }周
pile-last-pass = 最終周
pile-no-passes = 残り0周

announce-dealt = カードが配られました。
announce-moved = { CARD($card) }を{ $pile }へ動かしました。
announce-drew = { CARD($card) }をめくりました。
announce-dealt-to = { CARD($card) }を{ $pile }に配りました。
announce-turned-up = { CARD($card) }が表になりました。
announce-turned-over = 捨て札を山札に戻しました。
announce-uncovered = { CARD($card) }が使えるようになりました。
announce-paired = { CARD($card) }と{ CARD($other) }をペアにしました。
announce-suit = { suit-name }が1組そろいました。
announce-undone = 1手戻しました。
announce-rival-played = { $name }が{ CARD($card) }を出しました。
announce-score = スコアは{ $score }です。
announce-scores = { $scores }。
name-and-score = { $name }（{ $score }）
announce-over = ゲーム終了です。
announce-tie = ゲーム終了。{ $names }の引き分けです。
announce-you-won = ゲーム終了。あなたの勝ちです。
announce-won = ゲーム終了。{ $name }の勝ちです。

keys-title = キー操作
key-space = Space
key-arrows = 矢印
key-enter = Enter
key-escape = Esc
key-undo =
    { $system ->
        [apple] ⌘Z
       *[other] Ctrl+Z
    }
key-redo =
    { $system ->
        [apple] ⇧⌘Z
       *[other] Ctrl+Y
    }
keys-range = { $first }〜{ $last }
keys-draw = めくる
keys-twice = 2回押すと最適な場所へ
keys-column = 列のカードを持つ、または列に置く。{ keys-twice }
keys-pyramid = 段のその位置にある使えるカードを持つ、またはペアにする。{ keys-twice }
keys-cell = セルのカードを持つ、またはセルに置く。{ keys-twice }
keys-reserve = 予備札を持つ。{ keys-twice }
keys-drawn-card = めくったカードを持つ、またはペアにする。{ keys-twice }
keys-waste = 捨て札を持つ。{ keys-twice }
keys-enter = 持つ、または置く。{ keys-twice }
keys-any-pile = 各置き場のキー
keys-send-at-once = 一番上のカードを組札に出す。出せないときやカードを持っているときは、下記の動作
keys-foundation = カードを組札に出す
keys-arrows = カード間を移動
keys-put-back = カードを元の場所に戻す
keys-read-out = テーブルを読み上げる
keys-leave-full-screen = 全画面を終了
label-with-keys = { $label }（{ $keys }）
