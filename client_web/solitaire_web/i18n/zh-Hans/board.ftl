## The board

board-label = 牌桌
board-nowhere-to-go = { CARD($card) } 没有地方可放。
board-picked-up = 已拿起{ CARD($card) }。
board-nothing-to-pick-up = { $pile }没有可拿的牌。
board-put-back = 已放回。

## Piles, for a screen reader

pile-numbered =
    { $kind ->
        [column] 第 { $number } 列
       *[other] 第 { $number } 个{ pile-kind }
    }
pile-of-suit = 第 { $number } 个{ suit-name }收牌堆
pile-drawn-card = 翻出的牌
pile-in-pyramid = 第 { $row } 行第 { $place } 张
pile-of-rival = { $name }的{ $pile }
pile-described = { $pile }：{ $contents }
pile-described-sentence = { pile-described }。
pile-empty = 空
pile-empty-starts = 空，从 { rank-with-article } 开始
pile-covered = { CARD($card) }，被压住
pile-face-down = { $count } 张暗牌
pile-cards = { $count } 张
pile-deals = 可发 { $count } 次
pile-passes-left = 还剩 { $count } 遍
pile-last-pass = 最后一遍
pile-no-passes = 不能再翻

## What a screen reader is told of the play

announce-dealt = 牌已发好。
announce-moved = 已把{ CARD($card) } 移到{ $pile }。
announce-drew = 翻出{ CARD($card) }。
announce-dealt-to = { CARD($card) } 发到了{ $pile }。
announce-turned-up = 翻开{ CARD($card) }。
announce-turned-over = 已把废牌堆翻回牌库。
announce-uncovered = 露出{ CARD($card) }。
announce-paired = { CARD($card) } 与{ CARD($other) } 已配对。
announce-suit = 完成了一组{ suit-name }。
announce-undone = 已撤销。
announce-rival-played = { $name }出了{ CARD($card) }。
announce-score = 得分 { $score }。
announce-scores = { $scores }。
name-and-score = { $name } { $score }
announce-over = 对局结束。
announce-tie = 对局结束：{ $names }打平。
announce-you-won = 对局结束：你赢了。
announce-won = 对局结束：{ $name }获胜。

## The list of keys

keys-title = 快捷键
key-space = 空格
key-arrows = 方向键
key-enter = 回车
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
keys-range = { $first } 到 { $last }
keys-draw = 翻牌
keys-twice = 按两次：移到最合适的位置
keys-column = 拿起该列的牌，或把牌放到该列。{ keys-twice }
keys-pyramid = 拿起行内该位置上未被压住的牌，或与它配对。{ keys-twice }
keys-cell = 拿起中转格的牌，或把牌放进去。{ keys-twice }
keys-reserve = 拿起储备堆的牌。{ keys-twice }
keys-drawn-card = 拿起翻出的牌，或与它配对。{ keys-twice }
keys-waste = 拿起废牌堆的牌。{ keys-twice }
keys-enter = 拿起或放下。{ keys-twice }
keys-any-pile = 牌堆对应的键
keys-send-at-once = 把顶牌移到收牌堆。如果收不了，或你正拿着牌，按键作用见下
keys-foundation = 把牌移到收牌堆
keys-arrows = 在牌之间切换
keys-put-back = 把牌放回
keys-read-out = 朗读牌桌
keys-leave-full-screen = 退出全屏
label-with-keys = { $label }（{ $keys }）
