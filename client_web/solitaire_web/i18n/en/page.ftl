### What the page says, apart from refusals and hints, which are in server.ftl. Messages here may use those there.
###
### $card is a code for CARD(). $name is a player's name, and $names a list of them. $count chooses the plural.
### A $deal, $rating or $score, and a $day or $time, is written out already.

## The site. The first four are also in index.html and the manifest.

site-name = Double Solitaire
site-short-name = Solitaire
site-description = Race a friend at Klondike on shared foundations, play solo, or watch.
site-needs-javascript = Double Solitaire needs JavaScript.
site-navigation = Site
site-home = Home
site-play = Play
site-watch = Watch
site-leaders = Leaders
site-learn = Learn
site-statistics = Statistics
site-settings = Settings

## Separators and figures

between-facts = { " · " }
between-sentences = { " " }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count } of { $total }
page-of = Page { $page } of { $pages }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
spectator-count = { $count } watching
rating-provisional = { $rating }?
rating-provisional-note = A question mark means fewer than five rated games.
rating-gain = +{ $points }
rating-loss = −{ $points }

## Dialogs and fields

dialog-close = Close
dialog-keep-playing = Keep playing
field-copy = Copy
field-copied = Copied
field-share = Share
field-name = Your name
field-name-placeholder = Optional
field-deal = Deal number
field-deal-placeholder = Shuffled
field-deal-range = A deal is a number from 1 to { $last }.
pages = Pages
play-quick-match = Play a quick match
play-solo = Play solo

## Problems

problem-title = Nothing on this table
problem-back = Back to the start
problem-not-fetched = This page could not be fetched. Check your connection, then reload.
problem-unreachable = The server cannot be reached. Check your connection, and try again.
problem-page-too-old = This game needs a newer version of the page. Reload to get it.
# $option, $allowed and $typed are as they are written in an address.
problem-link-value = In a link, “{ $option }” can be { $allowed }, not “{ $typed }”.
problem-link-option = { game-name } has no option “{ $option }”.

## The connection

connection-entering = Connecting…
connection-offline = No connection. Trying again…
connection-retrying = The server is busy. Trying again…
connection-replaced = You are playing this game in another tab.
connection-play-here = Play here

## Settings

settings-theme = Theme
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-suits = Suits
settings-suits-two = Two colours
settings-suits-four = Four colours
settings-hand = Hand
settings-hand-left = Left
settings-hand-right = Right
settings-sound = Sound
settings-sound-on = On
settings-sound-off = Off
settings-reactions = Reactions
settings-reactions-on = Shown
settings-reactions-off = Muted
settings-name-note = A new name shows from your next game on.

## Solo options

option-draw = Draw
option-draw-1 = One card
option-draw-3 = Three cards
option-winnable = Deals
option-winnable-no = Any
option-winnable-yes = Winnable only
option-scoring = Scoring
option-scoring-standard = Standard
option-scoring-vegas = Vegas
option-scoring-none = None
option-passes = Passes
option-passes-usual = Usual
option-passes-unlimited = Any
option-passes-3 = Three
option-passes-1 = One
option-take-back = Cards back from foundations
option-take-back-yes = Allowed
option-take-back-no = Never
option-timed = Time counts in the score
option-timed-no = No
option-timed-yes = Yes
option-suits = Suits
option-suits-1 = One
option-suits-2 = Two
option-suits-4 = Four
option-strict = Version
option-strict-no = Usual
option-strict-yes = Strict

## Games, rules and players in a few words

game-klondike = { game-name }, draw { $draw }
game-spider =
    { $suits ->
        [one] { game-name }, { $suits } suit
       *[other] { game-name }, { $suits } suits
    }
game-pyramid-strict = { game-name }, strict
# Klondike, by how many cards are drawn at a time.
game-draw = Draw { $draw }
game-unknown = A newer kind of game
deal-number = #{ $deal }
deal-numbered = Deal #{ $deal }
deal-friendly = Friendly, deal #{ $deal }
daily-deal-of = Daily deal, { $day }
rules-standard = Standard scoring
rules-timed = Timed scoring
rules-vegas = Vegas scoring
rules-no-score = No score
rules-passes =
    { $count ->
        [one] { $count } pass
       *[other] { $count } passes
    }
rules-no-take-back = no cards back
label-assisted = assisted
label-bot = bot
free-seat = Free seat
# The player, at the start of a list of names.
you = You

## The board

board-label = Card table
board-nowhere-to-go = The { CARD($card) } has nowhere to go.
board-picked-up = Picked up { CARD($card) }.
board-nothing-to-pick-up = Nothing to pick up in { $pile }.
board-put-back = Put back.

## Piles, for a screen reader. $pile is a pile's name, from the first four messages.

pile-numbered = { pile-kind } { $number }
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
announce-tie = Game over: a tie.
announce-you-won = Game over: you won.
announce-won = Game over: { $name } won.

## The list of keys

keys-title = Keys
key-space = Space
key-arrows = Arrows
key-enter = Enter
key-escape = Esc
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
keys-foundation = Send the card to a foundation
keys-arrows = Go from card to card
keys-put-back = Put the card back
keys-read-out = Read out the table
keys-leave-full-screen = Leave full screen
# A button's tooltip.
label-with-keys = { $label } ({ $keys })

## Home

home-tagline = Two decks, shared foundations, no turns.
home-goal = The first to play all 52 cards wins.
home-quick-detail = Race whoever is waiting. Rated.
home-friend = Race a friend
home-friend-detail = Send a link. Nobody signs up.
home-winnable = Winnable deals
home-more-games = More solo games
home-more-ways = Turns, or 3{ "\u2011" }4{ "\u00A0" }players
home-options = Solo options
home-options-note = Usual passes are unlimited, but Vegas allows one when you draw one card and three when you draw three. Only standard scoring can be timed. A deal number is dealt whether or not it can be won.
home-options-done = Done
home-code = Room code or link
home-join = Join or watch

## Starting a solo game in place of an unfinished one

replace-question = Give up your unfinished game?
replace-detail = You are { move-count } into deal #{ $deal }. It will count as a loss.
replace-yes = Give up
replace-no = Keep it

## Choosing opponents

bot-race = Race a bot
bot-easy = Easy
bot-medium = Medium
bot-hard = Hard
opponents-title = More ways to play
opponents-game = Game
opponents-bots = Bots
opponents-no-bots = None
opponents-level = Their level
opponents-turns = No hurry: play what you can, then draw to end your turn.
opponents-race =
    { $count ->
        [3] Three decks at once, on { $foundations } foundations.
        [4] Four decks at once, on { $foundations } foundations.
       *[other] { $count } decks at once, on { $foundations } foundations.
    }
opponents-link =
    { $count ->
        [one] You get a link for { $count } friend.
       *[other] You get a link for { $count } friends.
    }
opponents-start = Start

## Quick match

quick-title = Quick match
quick-rated = Rated
quick-looking = Looking for an opponent…
quick-looking-again = Your opponent did not turn up. Looking for another…
quick-bot-offer = Nobody yet. Keep waiting, or play now, unrated.
quick-cancel = Cancel

## More games

more-title = More games
more-play = Play { game-name }
more-rules = Rules
more-rules-of = Rules of { game-name }
more-continue = Continue · { move-count }

## The daily deal

daily-title = Daily deal
daily-about = One winnable deal a day, the same for everyone.
daily-next = The next comes in { $time }.
daily-calendar = Calendar
daily-previous-month = Previous month
daily-next-month = Next month
daily-day = Day
daily-chosen-day = The chosen day
daily-streak = Streak
daily-days-won = Days won
daily-play-today = Play today’s deal
daily-play = Play this deal
daily-play-again = Play again
daily-continue = Continue
daily-moves-in = { move-count } in
daily-best = Best attempts
daily-nobody-yet = Nobody is on the list yet.
daily-nobody = Nobody made the list.
daily-best-note = Only first attempts, begun on the day and won unassisted, are listed.
# This and the next two mark a day.
daily-today = today
daily-won = won
daily-begun = begun

## Watching

watch-best = Watch the best game
watch-none = No games just now
watch-none-detail = Quick matches show here as they start, and so do games that their players list.
watch-previous = Previous
watch-next = Next
best-title = The best game
best-looking = Looking for a game…
best-none = Nobody is playing just now. The next game will show here by itself.
best-next = Next game in { $seconds } s.
best-stay = Stay here

## The leaderboard

leaders-title = Leaderboard
leaders-none = Nobody is rated yet
leaders-none-detail = One quick match puts you on this list.
leaders-rank = Rank
leaders-player = Player
leaders-rating = Rating
leaders-games = Games
leaders-you = { $name } (you)
leaders-note = Only quick matches are rated. { rating-provisional-note } Those ratings come last.

## Statistics

stats-loading = Looking up your games…
stats-whose = The games of { $name }
stats-my-games = My games and replays
stats-none = No games yet
stats-none-detail = Finish a game, and your wins, streaks and best times show here.
stats-played = Played
stats-won-assisted = Won ({ $count } assisted)
stats-win-rate = Win rate
stats-streak = Streak
stats-best-streak = Best streak
stats-best-time = Best time
stats-best-time-unassisted = Best time (unassisted)
stats-best-score = Best score
stats-best-score-unassisted = Best score (unassisted)
stats-vegas-total = Vegas total
stats-recent = Time played in recent games
stats-recent-summary =
    { $count ->
        [one] { $won } won of the last { $count } game.
       *[other] { $won } won of the last { $count } games.
    }
stats-earlier = earlier
stats-latest = latest
stats-play-again = Play this deal again
stats-races = Races
stats-rating = Rating
stats-won-people = Won against people
stats-won-bots = Won against bots
stats-no-rating = Play a quick match to get a rating.
stats-rating-chart = Rating after each quick match
stats-rating-summary =
    { $count ->
        [one] Between { $lowest } and { $highest } over { $count } game, and now { $rating }.
       *[other] Between { $lowest } and { $highest } over { $count } games, and now { $rating }.
    }
outcome-won = Won
outcome-won-assisted = Won, assisted
outcome-tied = Tied
outcome-lost = Lost
# Under the number of games won.
stats-won = Won

## The player's own data

data-title = Your record
data-about = There is no account. The server keeps your games under a secret that this browser holds.
data-other-device = Use on another device
data-other-device-detail = Open this link there, and both devices share your name and your games.
data-link = Private link
data-link-warning = Keep it to yourself: whoever has it can play as you and delete your games.
data-link-unknown = This server does not know that private link. Was all of it copied?
data-switch-question = Play as { $name } here?
data-switch-detail = This browser has a player already. Their games can then be reached only by their own private link.
data-switch-yes = Switch player
data-switch-no = Stay as I am
data-export = Export
data-delete = Delete
data-delete-question = Delete your games?
data-delete-detail = Every finished game, streak and best goes, on all your devices. This cannot be undone.
data-delete-yes = Delete for good
data-delete-no = Keep them

## My games

games-title = My games
games-count =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
games-none = Each game that you finish shows here, with its replay.
games-play = Play a game
games-newer = Newer
games-older = Older
games-solo-assisted = Solo (assisted)
games-against = Against { $names }
games-against-bots = Against { $names } (bot)
# $change is rating-gain or rating-loss.
games-rating = rating { $change }
games-replay = Replay
games-replay-of = Replay of game { $room }

## Replays

# $players is one name, or several joined by replay-against.
replay-title = Replay: { $players }
replay-against = { $names } against { $name }
replay-missing = The server sent no replay.
replay-watch-live = Watch at the table
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
replay-speed = Speed
replay-speed-times = { $speed }×
replay-step = Step
replay-step-count = { $step } / { $last }
replay-step-value = { $step } of { $last }, at { $time }
# $standings is a list of chart-standing.
replay-chart-scores = Scores, step by step: { $standings }.
replay-chart-cards = Cards on the foundations, step by step: { $standings }.
chart-standing = { $name } reached { $score }
replay-bot =
    { $level ->
        [easy] easy bot
        [medium] medium bot
        [hard] hard bot
       *[other] bot
    }
replay-rated = rated { $rating }
# The headline and the explanation of the result.
replay-outcome = { $headline }. { $explanation }
replay-hidden = Hidden cards
replay-hidden-tooltip = Show the hidden cards
replay-hidden-legend = Striped cards were face down.
replay-hidden-card = face down in the game
replay-won = won
replay-details = Share and verify
replay-game = Game { $room }
replay-link = Link to this replay
replay-download = Download
replay-share = Watch this game of Double Solitaire
replay-verify = To check the deal and every move in the file, run { $command }
replay-play-deal = Play this deal
replay-seed-hash = Hash of the seeds, shown before the deal
replay-seed = { $name }’s seed

## Modes

mode-solo = Solo
mode-solo-continue = Continue your game
mode-race = Race
mode-race-rated = Rated race
mode-race-of = Race of { $count }
mode-race-continue = Back to your race
mode-race-new = New race
mode-turns = Turns
mode-turns-continue = Back to your game of turns
mode-turns-new = New game

## Turns

turn-yours = Your turn
turn-theirs = Their turn
turn-of = { $name }’s turn
turn-time-left = { $time } left
turn-first = Your turn. It ends when you draw.
turn-announce-yours = Your turn.
turn-announce = { $name }’s turn.
turn-hurry = Your turn ends in { $seconds } s.
turn-you-timed-out = Your time ran out. Twice in a row loses the game.
turn-timed-out = { $name }’s time ran out.
turn-end = End turn

## A name plate, under the name

plate-you = you
plate-online = online
plate-offline = offline
plate-out-of-reach = out of reach
plate-away = away
plate-away-left = away · { $seconds } s left
plate-blocked = no moves
plate-meter = Cards played by { $name }
plate-waiting = waiting
plate-ready = ready
plate-stuck = stuck
plate-resigned = resigned

## The bar above the table

room-title = At the table
scoreboard-friendly = Friendly
scoreboard-score = Score
scoreboard-vegas = Vegas
# Under the number.
scoreboard-moves =
    { $count ->
        [one] Move
       *[other] Moves
    }
scoreboard-daily = Daily · { $day }
scoreboard-share-deal = Share deal #{ $deal }
share-deal-detail = Whoever opens this link gets the same cards under the same rules.
share-deal-link = Link to this deal
share-deal-message = Can you win this deal?

## Reactions

reaction-command = React
reaction-title = Say something
reaction-hello = Hello!
reaction-good-luck = Good luck!
reaction-well-played = Well played!
reaction-oops = Oops!
reaction-wow = Wow!
reaction-thanks = Thanks!
reaction-announce = { $name }: { $reaction }

## Tips in a player's first games

tip-label = Tip
tip-tap = Tap a card to send it to its best place, or drag it.
tip-pairs = Tap two free cards that make 13. A king goes alone.
tip-cells = Each cell holds one card. Empty cells let longer runs move.
tip-shared = The foundations are shared: build on anyone’s ace.
tip-stock = Out of moves? Tap the stock, or press Space, to draw.
tip-stuck = If everyone says “I’m stuck”, the highest score wins.
tip-undo = Undo as often as you like. The win is then marked as assisted.

## Notices about the other players

notice-stall = Nobody is making progress. The race ends in { $seconds } s.
notice-rival-left = Your opponent has left.
notice-all-left = Everyone else has left.
notice-claim = Claim the win
notice-you-resigned = You have resigned. The others play on.
notice-resigned = { $name } resigned.
notice-you-are-stuck = You are stuck. The game ends when everyone is.
notice-stuck = { $name } is stuck. Are you?
notice-unstuck = A card has gone up. Play on, or say that you are still stuck.

## Commands at the table

command-finish = Finish
command-undo = Undo
command-redo = Redo
command-rules = Rules
command-restart = Restart
command-new-deal = New deal
command-stuck = I’m stuck
command-resign = Resign
command-result = Result
command-full-screen = Full screen
command-keys = List the keys
resign-question = Resign this game?
resign-detail = It counts as a loss.
redeal-restart-question = Start this deal again?
redeal-restart = Start again
redeal-give-up-question = Give up this deal?
redeal-give-up = Give up
redeal-detail = The game so far counts as a loss.
redeal-review = Give up and see the review
redeal-stay = Give up and stay

## Hints

advice-hint = Hint
advice-hint-question = Take a hint?
advice-hint-detail = A hint points out a useful move.
advice-hint-yes = Show the hint
advice-assisted = Asking marks this game as assisted.
advice-assisted-daily = Asking marks this game as assisted, which keeps it off the day’s best attempts.
advice-no-moves = There are no useful moves left.
# $source and $target are names of piles.
advice-move = Move the { CARD($card) } from { $source } to { $target }.
advice-move-up = Move the { CARD($card) } from { $source } to a foundation.
advice-dismiss = Dismiss

## The solver

solver-command = Can I win?
solver-question = Can I still win?
solver-detail = The solver sees the face-down cards, and can show you a way to win.
solver-ask = Ask the solver
solver-ask-again = Ask again
solver-looking = Looking for a way to win…
solver-winnable = Yes, you can still win.
solver-unwinnable = No, you cannot win from here.
solver-unknown = The solver could not tell.
solver-was-winnable = When you asked, you could still win.
solver-was-unwinnable = When you asked, you could no longer win.
solver-was-unknown = The solver could not tell whether you could win when you asked.
solver-never-winnable = No. This deal could never be won.
solver-last-winnable = You could win { move-count } ago.
solver-show = Show me
solver-showing = Playing a way to win.
solver-go-back = Go back there
solver-going-back = Going back…
solver-stop = Stop

## The review of a lost game

review-looking = Looking back over the game…
review-again = Review again
review-still-winnable = This deal could be won, even from where you stopped.
review-unwinnable = This deal could not be won, however you played.
review-unknown = The solver could not tell whether this deal could be won.
# $how is one of the losing-… messages of server.ftl.
review-lost-at = This deal could be won. It was lost at move { $move }, by { $how }.
review-lost-after = This deal could be won, and still could after move { $move }. The solver could not tell whether a later move lost it, or which.
review-lost-somewhere = This deal could be won. The solver could not tell whether a later move lost it, or which.

## Before the deal

waiting-room = Room { $room }
waiting-matched = Opponent found
waiting-seat-free = A seat is free. Take it, or stay and watch.
waiting-send-link =
    { $count ->
        [1] Send this link to a friend.
       *[other] Send this link to { $count } friends.
    }
waiting-all-here = Everyone is here. The cards are dealt when all are ready.
waiting-for = Waiting for { $names } to get ready.
waiting-take-seat = Take the seat
waiting-ready = Ready
seed-hash-label = Seed hash
seed-hash-tooltip = The cards are shuffled already. Keep this, and the replay can show that they did not change.

## Inviting players and spectators

invite-link = Invite link
invite-message = Race me at Double Solitaire
invite-qr = QR code
invite-qr-title = Scan to join
invite-qr-picture = QR code of the invitation
invite-localhost = You are on localhost, so the link has your network address. It works on the same network.
invite-only-here = This link works only on this computer. To let a friend in, restart the server with { $command } or { $flag }.
spectators-invite = Invite spectators
spectators-detail = They see the same cards as the players, and cannot touch them.
spectators-link = Link to watch
spectators-message = Watch me play Double Solitaire
spectators-list = List this game on the Watch page

## The result. With $names come their $count, and $you: "yes" if the player is among them, or else "no".

result-over = Game over
result-tie = It’s a tie
result-some-tie = { $names } tie
result-you-win = You win!
result-wins = { $name } wins
result-out = { $names } played all 52 cards.
result-out-spider = { $names } completed all eight suits.
result-out-pyramid = { $names } cleared the pyramid.
result-out-pyramid-strict = { $names } removed all 52 cards.
result-blocked = Nobody could go on, so the highest score wins.
result-stalled = Nobody made progress for two minutes, so the highest score wins.
result-only-bots = Only bots were left, so the highest score wins.
result-resigned = { $names } resigned.
result-abandoned = { $names } left the game.
result-timed-out = { $names } did not play in time.
result-called-off = Not everyone was ready in time, so the race was called off.
result-given-up = This deal was given up.
result-time = Time
result-moves = Moves
# $standings is a list of chart-standing.
result-chart = Scores over { $time }: { $standings }.
result-rating-pending = Working out your rating…
result-rating-unknown = Your new rating is under Statistics.
# $change is rating-gain or rating-loss.
result-rating = Your rating: { $rating } ({ $change })
result-try-again = Try again
result-try-deal = Try this deal
result-watch-next = Watch the next game
result-replay = Watch the replay
result-close = See the table

## The rematch

rematch-offer = Rematch
rematch-accept = Accept rematch
rematch-withdraw = Withdraw offer
rematch-go = Go to the rematch
rematch-new-opponent = New opponent
# $wins lists name-and-score for two players, and rematch-wins-of-one for more.
rematch-wins = Wins: { $wins }
rematch-wins-of-one = { $name } ({ $score })
rematch-wanted = { $names } would like a rematch.
rematch-offered = Rematch offered. Waiting for an answer.
rematch-gone = { $name } is no longer here.
rematch-happened = There was a rematch.
rematch-will-follow = If there is a rematch, you will follow it.
rematch-unrated = A rematch is not rated.

## How to play

learn-title = How to play
learn-title-of = How to play { game-name }
learn-contents = On this page
learn-games = Games
learn-rules = The rules
learn-more-lead = Each has its own page of rules.
practice-title = Practice
practice-lead = Try it here. Nothing is timed or counted.
practice-step = Lesson { $number } of { $total }
practice-reset = Reset
practice-next = Next lesson
practice-first = First lesson
practice-well-played = Well played.
practice-opponent = Your opponent

## How to play: Klondike. A …-picture says what its picture shows.

learn-klondike-title = Klondike
learn-klondike-lead = The classic solitaire. Uncover your cards and send all 52 to the foundations.
learn-klondike-deal-title = The deal
learn-klondike-deal = Seven columns hold one to seven cards, with the top card face up. The other 24 cards are your stock.
learn-klondike-deal-picture = Seven columns, each one card longer than the last
learn-klondike-foundations-title = Foundations go up by suit
learn-klondike-foundations = An ace starts a foundation. Follow it with the 2 of the same suit, then the 3, and so on to the king.
learn-klondike-foundations-picture = The ace, 2 and 3 of hearts, leading to the king
learn-klondike-columns-title = Columns go down, red on black
learn-klondike-columns = Put a card on one that is a rank higher and of the other colour. The cards on top of it come along, and the card that you uncover turns up.
learn-klondike-columns-picture = A red 8, with a black 7 on it, moves onto a black 9 and uncovers an ace
learn-klondike-gaps-title = Only a king fills a gap
learn-klondike-gaps = An empty column takes a king, alone or with the cards that lie on it.
learn-klondike-gaps-picture = A king and queen move into an empty column
learn-klondike-draw-title = Draw for more
learn-klondike-draw = Press the stock to turn one card, or three, onto the waste. Only the top one can be played. When the stock runs out, press again to turn the waste over.
learn-klondike-draw-picture = The stock, and three drawn cards on the waste
learn-klondike-input-title = Tap or drag
learn-klondike-input = Tap a card to send it to its best place, or drag it where you want it. Playing alone, you can undo as much as you like, though the game is then marked as assisted.
learn-klondike-input-picture = The 2 of spades goes onto the ace of spades

## How to play: Double solitaire

learn-race-title = Double solitaire
learn-race-lead = Klondike as a race. Nobody takes turns, and nothing can be undone.
learn-race-decks-title = A deck each
learn-race-decks = Your columns, stock and waste are yours alone. Each deck has its own colour and emblem.
learn-race-decks-picture = A blue deck with a star, and an orange deck with a moon
learn-race-foundations-title = Foundations for everyone
learn-race-foundations = Anyone may build on any of the eight foundations. Each of your cards there scores a point, and its frame shows that it is yours.
learn-race-foundations-picture = Four foundations, topped by cards from both decks
learn-race-contests-title = First come, first served
learn-race-contests = When you both go for one place, the quicker card stays. The other goes to another foundation if it fits, or comes back.
learn-race-contests-picture = Both players hold the 6 of hearts, and only one 5 of hearts waits
learn-race-end-title = How it ends
learn-race-end = Play all 52 of your cards and you win at once. If you are both stuck, or two minutes pass without progress, the higher score wins. Equal scores share the win.
learn-race-end-picture = Four kings from one deck, on the foundations

## How to play: Play better

learn-strategy-title = Play better
learn-strategy-lead = Six habits, for playing alone and for racing.
learn-strategy-dig-title = Dig first
learn-strategy-dig = Prefer a move that turns up a card. Given two, dig where more cards are hidden.
learn-strategy-landing-title = Keep a landing place
learn-strategy-landing = Aces and 2s can always go up. A red 5 may still be needed to hold a black 4, so alone, let it wait.
learn-strategy-king-title = Have a king ready
learn-strategy-king = An empty column is no use without one. Choose the king whose colour suits the queen and jack that you need to move.
learn-strategy-threes-title = Count in threes
learn-strategy-threes = In draw three, the same cards come round until you play one. Taking a card changes what you see after it on the next pass.
learn-strategy-across-title = In a race, look across
learn-strategy-across = Your 6 opens a place for their 7. If you hold the 7 too, play both in one breath.
learn-strategy-contests-title = Take contested places
learn-strategy-contests = If you both show the same card, play yours now. A card that only you can play will wait a moment.

## How to play: The odds

learn-odds-title = The odds
learn-odds-lead = Not every deal can be won. These figures are for a player who knows where every card lies, so expect to win fewer (Blake and Gent, arXiv 1906.12314).
learn-odds-one-title = Draw one: 90.5%
learn-odds-one = About one deal in ten is lost however well you play.
learn-odds-three-title = Draw three: 81.9%
learn-odds-three = Nearly one deal in five is lost however well you play.

## How to play: Spider

learn-spider-lead = Sort 104 cards into eight suits, from king to ace. Gentle with one suit, fierce with four.
learn-spider-emblem = Runs of spades
learn-spider-columns-title = Down in any suit
learn-spider-columns = Ten columns hold 54 of the 104 cards. Put a card on any card that is one rank higher. Anything may fill an empty column.
learn-spider-columns-picture = The 7 of hearts moves onto the 8 of spades and uncovers a queen
learn-spider-runs-title = Only one suit moves together
learn-spider-runs = A run moves as one only if it is all of one suit. So the fewer suits you play with, the easier the game.
learn-spider-runs-picture = A run of spades, and a run that a heart breaks
learn-spider-stock-title = The stock deals a row
learn-spider-stock = Press the stock to put one card on every column. It can do so five times, but not while a column is empty.
learn-spider-stock-picture = The stock puts a card on each of three columns
learn-spider-suits-title = A whole suit leaves
learn-spider-suits = A run from king to ace in one suit leaves the table by itself. Complete eight to win.
learn-spider-suits-picture = Spades from the king down to the ace

## How to play: FreeCell

learn-freecell-lead = Every card is face up and nearly every deal can be won. Plan ahead, with four cells to park in.
learn-freecell-emblem = An empty cell and three open columns
learn-freecell-columns-title = Columns go down, red on black
learn-freecell-columns = All 52 cards lie face up in eight columns. Put a card on one that is a rank higher and of the other colour. Anything may fill an empty column.
learn-freecell-columns-picture = A red 6 moves onto a black 7 and frees an ace
learn-freecell-cells-title = Four cells hold a card each
learn-freecell-cells = Park any free card in a cell, and play it from there when it has a place.
learn-freecell-cells-picture = A king moves to an empty cell and frees an ace
learn-freecell-space-title = Space lets a run move
learn-freecell-space = You can move one card more than there are empty cells. Each empty column doubles that, unless the run is going there.
learn-freecell-space-picture = Two empty cells let a run of three cards move
learn-freecell-foundations-title = Foundations go up by suit
learn-freecell-foundations = Build each suit from ace to king. The deals have Microsoft’s numbers, and all but eight of the first million can be won.
learn-freecell-foundations-picture = The ace, 2 and 3 of clubs, leading to the king

## How to play: Pyramid

learn-pyramid-lead = Take the pyramid apart in pairs that make 13. Quick to learn and quick to play.
learn-pyramid-emblem = A small pyramid
learn-pyramid-pairs-title = Pair cards that make 13
learn-pyramid-pairs = Tap one card and then the other, and both leave. An ace counts 1, a jack 11 and a queen 12. A king leaves alone.
learn-pyramid-pairs-picture = An 8 with a 5, a queen with an ace, and a king alone
learn-pyramid-free-title = Only free cards pair
learn-pyramid-free = The pyramid has 28 cards in seven rows. A card is free once both of the cards that lie on it have gone.
learn-pyramid-free-picture = A small pyramid, of which only the bottom row is free
learn-pyramid-draw-title = Draw for a partner
learn-pyramid-draw = The stock turns one card at a time. That card and the top of the waste are both free, and can pair with each other.
learn-pyramid-draw-picture = The stock, a drawn 10, and a 3 on the waste
learn-pyramid-win-title = Clear the pyramid
learn-pyramid-win = You have three passes through the stock, and win when the peak goes. Strict rules allow one pass, and all 52 cards must go.
learn-pyramid-win-picture = The last card of the pyramid, a jack, pairs with a drawn 2

## How to play: Canfield

learn-canfield-lead = Four columns, a reserve of 13, and foundations that start wherever the deal says.
learn-canfield-emblem = A reserve and three columns
learn-canfield-base-title = The deal sets the base
learn-canfield-base = One card is dealt to a foundation, and the other three start with the same rank. Build each up by suit, from the king on to the ace, until all 52 cards are there.
learn-canfield-base-picture = A foundation that starts with the queen of hearts, and goes on to the king, ace and 2
learn-canfield-columns-title = Columns go down, red on black
learn-canfield-columns = There are four columns, and they go round the corner too: a king lies on an ace. Any run can move.
learn-canfield-columns-picture = A black king and red queen move onto a red ace
learn-canfield-reserve-title = The reserve fills the spaces
learn-canfield-reserve = You can play the top one of its 13 cards, and it fills an empty column by itself. Once the reserve is gone, any card may fill one.
learn-canfield-reserve-picture = The top card of the reserve moves to an empty column
learn-canfield-draw-title = Draw by threes
learn-canfield-draw = Press the stock to turn three cards, of which the top one can be played. Go through it as often as you like.
learn-canfield-draw-picture = The stock, and three drawn cards on the waste

## Captions under the piles in those pictures

caption-start = Start
caption-finish = Finish
caption-stock = Stock
caption-waste = Waste
caption-tap = Tap
caption-foundation = Foundation
caption-one-player = One player
caption-the-other = The other
caption-yours = Yours
caption-one-place = One place
caption-theirs = Theirs
caption-all-three-move = All three move
caption-only-the-7 = Only the 7
caption-from-the-king = From the king
caption-to-the-ace = to the ace
caption-cell = Cell
caption-three-move = Three move
caption-eight-and-five = 8 + 5
caption-queen-and-ace = 12 + 1
caption-king = 13
caption-drawn = Drawn
caption-peak = Peak
caption-base = Base
caption-round-the-corner = Round the corner
caption-reserve = Reserve

## The practice board's lessons

lesson-foundation-task = Tap the ace to start a foundation. Then send up the 2 and the 3.
lesson-foundation-praise = That is the whole aim: every suit, from ace to king.
lesson-uncover-task = An ace is hidden under the red 8. Drag the 8 onto a black 9, and play the ace.
lesson-uncover-praise = The 7 came along, and the hidden card turned up by itself.
lesson-king-task = Move the king to an empty column, and dig out the ace beneath it.
lesson-king-praise = Only a king can start a column, so empty one when you have a king to move.
lesson-draw-task = Nothing moves here. Press the stock until you find the ace of clubs, then play it and the 2.
lesson-draw-praise = When the columns have nothing to offer, draw.
lesson-race-task = Now a race. Your opponent has built spades up to the 2. Get your 3 and 4 there first.
lesson-race-praise = Two points for you, on a pile that they started. You are ready to race.
