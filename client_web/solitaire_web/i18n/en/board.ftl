### The cards on the table, as a screen reader tells them, and the keys. See site.ftl for the usual variables.

## The board

board-label = Card table
board-nowhere-to-go = The { CARD($card) } has nowhere to go.
board-picked-up = Picked up { CARD($card) }.
board-nothing-to-pick-up = Nothing to pick up in { $pile }.
board-put-back = Put back.

## Piles, for a screen reader. $pile is a pile's name, from the first five messages.

pile-numbered = { pile-kind } { $number }
pile-of-suit = { suit-name } foundation { $number }
pile-drawn-card = drawn card
pile-in-pyramid = row { $row }, place { $place }
pile-of-rival = { $name }’s { $pile }
# $contents is a list of cards and of the messages below.
pile-described = { $pile }: { $contents }
pile-described-sentence = { pile-described }.
pile-empty = empty
pile-empty-starts = empty, starts with { rank-with-article }
pile-covered = { CARD($card) }, covered
pile-face-down = { $count } face down
# This and the rest are also shown on the pile, where there is little room.
pile-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pile-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
pile-passes-left =
    { $count ->
        [one] { $count } pass left
       *[other] { $count } passes left
    }
pile-last-pass = last pass
pile-no-passes = no passes left

## What a screen reader is told of the play. $pile is a pile's name.

announce-dealt = The cards are dealt.
announce-moved = Moved { CARD($card) } to { $pile }.
announce-drew = Drew { CARD($card) }.
announce-dealt-to = Dealt { CARD($card) } to { $pile }.
announce-turned-up = Turned up { CARD($card) }.
announce-turned-over = Turned the waste over.
announce-uncovered = Uncovered { CARD($card) }.
announce-paired = Paired { CARD($card) } with { CARD($other) }.
announce-suit = Completed a suit of { suit-name }.
announce-undone = Undone.
announce-rival-played = { $name } played { CARD($card) }.
announce-score = Score { $score }.
# $scores is a list of name-and-score.
announce-scores = { $scores }.
name-and-score = { $name } { $score }
announce-over = Game over.
announce-tie = Game over: a tie between { $names }.
announce-you-won = Game over: you won.
announce-won = Game over: { $name } won.

## The list of keys

keys-title = Keys
key-space = Space
key-arrows = Arrows
key-enter = Enter
key-escape = Esc
# With $system "apple", the keyboard has a Command key.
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
keys-range = { $first } to { $last }
keys-draw = Draw
keys-twice = Twice: send to the best place
keys-column = Pick up a column, or drop on it. { keys-twice }
keys-pyramid = Pick up the free card with that place in its row, or pair with it. { keys-twice }
keys-cell = Pick up a cell, or drop on it. { keys-twice }
keys-reserve = Pick up the reserve. { keys-twice }
keys-drawn-card = Pick up the drawn card, or pair with it. { keys-twice }
keys-waste = Pick up the waste. { keys-twice }
keys-enter = Pick up or drop. { keys-twice }
keys-any-pile = A pile’s key
keys-send-at-once = Send its top card to a foundation. If none takes it, or you hold a card, the key does as below
keys-foundation = Send the card to a foundation
keys-arrows = Go from card to card
keys-put-back = Put the card back
keys-read-out = Read out the table
keys-leave-full-screen = Leave full screen
# A button's tooltip.
label-with-keys = { $label } ({ $keys })
