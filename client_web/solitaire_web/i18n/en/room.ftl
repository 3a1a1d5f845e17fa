### What surrounds the board in a room or a replay. See site.ftl for the usual variables.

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
replay-step-untimed = { $step } of { $last }
replay-shift = Shift { $count } of 3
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
replay-tied = tied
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
plate-meter-with-head-start = Score of { $name }
plate-score-with-head-start = { $score }, with a head start of { $count }
plate-meter-reserve = Reserve of { $name }
# On the table: beside a rival's name, and on one's own reserve.
label-to-go = { $count } left
plate-head-start = +{ $count }
plate-head-start-label = Head start of { $count }
plate-milliseconds = { $milliseconds } ms
plate-seconds = { $seconds } s
# $time is one of the two above.
plate-slow = Slow connection: { $time } to the server and back
plate-waiting = waiting
plate-ready = ready
plate-stuck = stuck
fate-resigned = resigned
fate-left = left
fate-timed-out = out of time

## The bar above the table

room-title = At the table
scoreboard-friendly = Friendly
# In place of the time.
scoreboard-no-clock = ∞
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
tip-reserve = The pile with the count is your reserve. Play it first, and empty it.
tip-spaces = Any card fills an empty column. Give it to your reserve.
tip-shared = The foundations are shared: build on anyone’s ace.
tip-stock = Out of moves? Tap the stock, or press Space, to draw.
tip-stuck = If everyone says “I’m stuck”, the highest score wins.
tip-shift = If everyone says “I’m stuck”, the stocks shift and other cards come up.
tip-undo = Undo as often as you like. The win is then marked as assisted.

## Notices about the other players

notice-own-game = You are watching your own game.
notice-stall = Nobody is making progress. The race ends in { $seconds } s.
notice-rival-left = Your opponent has left.
notice-left =
    { $count ->
        [one] { $names } has left.
       *[other] { $names } have left.
    }
notice-not-waited-for = { $name } has left, and is not waited for.
notice-back = { $name } is back.
notice-went-on = The others went on without you, so you are watching.
notice-forfeit = { $name } is away. You win in { $seconds } s, unless they come back.
notice-claim = Claim the win
notice-you-resigned = You have resigned. The others play on.
notice-resigned = { $name } resigned.
notice-you-are-stuck = You are stuck. The game ends when everyone is.
notice-you-await-shift = You are stuck. When everyone is, the stocks shift, up to three times.
notice-stuck = { $name } is stuck. Are you?
notice-unstuck = A card has gone up. Play on, or say that you are still stuck.

## House rules in play

notice-no-clock = There is no clock. You can close this tab, and come back by the same link.
notice-shift =
    { $count ->
        [3] Shift 3 of 3: draw again, and other cards come up. If nobody makes progress now, the game ends.
       *[other] Shift { $count } of 3: nobody could go on. Draw again, and other cards come up.
    }
# $list is a list of head-start-of.
head-starts =
    { $count ->
        [one] Head start: { $list }.
       *[other] Head starts: { $list }.
    }
head-start-of = { $name } +{ $count }
head-starts-adjust = Head starts adjust themselves: a winner gives each rival a point.

## Nerts

nerts-call = Nerts!
nerts-in-brief = Empty your reserve of 13. A card on a foundation scores 1, and one in the reserve costs 2, so you start at −26.
going-out = { $name } has emptied the reserve
going-out-you = You have emptied your reserve

## A pause

pause-command = Pause
pause-title = Paused
pause-by = { $name } paused the game.
pause-by-you = You paused the game.
pause-rule = It goes on when everyone here is ready.
pause-agreed =
    { $count ->
        [one] { $names } is ready to go on.
       *[other] { $names } are ready to go on.
    }
pause-away =
    { $count ->
        [one] { $names } is away, so it can go on without them.
       *[other] { $names } are away, so it can go on without them.
    }
pause-ending = It is about to go on.
pause-go-on = Go on
pause-not-yet = Not yet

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
command-report = Report
command-keys = List the keys
resign-question = Resign this game?
resign-detail = It counts as a loss.
resign-round-question = Resign this round?
resign-round-detail =
    { $goal ->
        [points] You give up this round only, and not the whole match. You get no more points for it than its winner.
       *[wins] You give up this round only, and not the whole match.
    }
resign-reserves = The cards left in every reserve still count against their players.
leave-question = Leave this rated race?
leave-detail = It goes on without you. If you are away for a minute, you lose.
leave-yes = Leave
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
advice-assisted-daily = Asking marks this game as assisted, and forfeits your place on the day’s list.
advice-no-moves = There are no useful moves left.
# $source and $target are names of piles.
advice-move = Move the { CARD($card) } from { $source } to { $target }.
advice-move-up = Move the { CARD($card) } from { $source } to a foundation.
advice-dismiss = Dismiss

## The solver

solver-command = Can I win?
solver-question = Can I still win?
solver-detail = The solver sees every card, and can show you a way to win.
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

## A place on the daily list

place-elsewhere = These are the daily deal’s cards. Playing or taking help here forfeits your place on the day’s list.
place-undo-question = Undo, and forfeit your place?
place-undo = An undo marks this game as assisted, and forfeits your place on the day’s list.
place-undo-yes = Undo anyway
place-redeal = It also forfeits your place on the day’s list, which takes only first attempts.
place-review = You can still win a place on the day’s list. Seeing this game’s review or replay forfeits it.
place-review-anyway = Review anyway
place-listed = Place { $place } of { $count } on the day’s list, with { $time } from first move to last.
place-unlisted = This win is not on the day’s list.
place-not-daily = Not on the day’s list: this game was started by its number, and not as the daily deal.
place-late = Not on the day’s list: the first move was made after the deal’s day had ended.
place-already-listed = Not on the day’s list: it has your earlier win.
place-assisted = Not on the day’s list: you used an undo, a hint or the solver.
place-played-elsewhere = Not on the day’s list: you have also played this deal in another game.
place-helped-elsewhere = Not on the day’s list: you had a hint, the solver or a replay of this deal in another game.
place-damaged = Not on the day’s list: the server cannot read its record of your attempt.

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
waiting-to-come = Waiting for { $names } to come to the table.
waiting-away =
    { $count ->
        [one] { $names } is away.
       *[other] { $names } are away.
    }
waiting-seat-kept = A guest’s seat is kept for a minute.
waiting-seat-freed =
    { $count ->
        [one] { $names } was away for a minute, so that seat is free again.
       *[other] { $names } were away for a minute, so their seats are free again.
    }
waiting-seat-lost = You were away for a minute, so your seat was given up.
waiting-ready-lost = You were away for a minute, so say again that you are ready.
waiting-ready-withdrawn = The game has changed, so say again that you are ready.
waiting-removed = The host has removed you from your seat. You can stay and watch.
waiting-deals-itself = The cards are dealt once all have said that they are ready, here or not.
waiting-short-handed = Play with just { $count }
terms-how-to-play = How to play
terms-shift = The shift: when nobody can go on, other cards come up in each stock.
terms-no-clock = No clock: once you are ready, you can close this tab, and come back by the same link.
waiting-add-bot = Add a bot
waiting-bot-title = Give a seat to a bot
waiting-take-seat = Take the seat
waiting-ready = Ready
seed-hash-label = Seed hash
seed-hash-tooltip = The cards are shuffled already. Keep this, and the replay can show that they did not change.

## What a game against others is played by

setup-open = Change the game
setup-title = Change the game
setup-save = Save
setup-game = Game
setup-seats = Seats
setup-match = Match
setup-single = Single game
setup-to-wins = To wins
setup-to-points = To points
setup-games = Games
setup-wins = Wins needed
setup-points = Points needed
setup-shift = The shift
setup-shift-detail = With three cards: when nobody can go on, each stock moves on by a card.
setup-no-clock = No clock
setup-no-clock-detail = No time limits. Leave, and come back days later.
setup-head-starts = Players and head starts
setup-head-start-detail = A score starts at its head start, and the first to 52 wins. About 7 evens out a player who is half as fast.
setup-head-start-nerts = A head start is added to the score of each round. About 14 evens out a player who is half as fast.
setup-head-start-of = Head start for { $name }
setup-remove = Remove { $name }
setup-remove-question = Remove { $name }?
setup-remove-detail = They can watch, but cannot take a seat in this room again.
setup-remove-yes = Remove
setup-remove-no = Let them stay
rules-shift = With the shift
rules-no-clock = No clock
rules-match-wins =
    { $count ->
        [one] First to { $count } win
       *[other] First to { $count } wins
    }
rules-match-points =
    { $count ->
        [one] To { $count } point
       *[other] To { $count } points
    }
# The buttons beside a number, whose name is $label.
field-less = Lower: { $label }
field-more = Raise: { $label }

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
result-out-on-points = { $names } reached 52 points first.
result-out-nerts = Nerts! { $names } emptied the reserve.
result-out-spider = { $names } completed all eight suits.
result-out-pyramid = { $names } cleared the pyramid.
result-out-pyramid-strict = { $names } removed all 52 cards.
# $among is "rest" after a sentence about players who resigned or left, and otherwise "all".
result-out-not-alone =
    { $among ->
        [rest] Of the rest, the highest score wins, whoever went out.
       *[all] The highest score wins, whoever went out.
    }
result-blocked =
    { $among ->
        [rest] The rest could not go on, so the highest of their scores wins.
       *[all] Nobody could go on, so the highest score wins.
    }
result-shifted =
    { $among ->
        [rest] The rest could not go on, even after three shifts, so the highest of their scores wins.
       *[all] Nobody could go on, even after three shifts, so the highest score wins.
    }
result-stalled =
    { $among ->
        [rest] The rest made no progress for two minutes, so the highest of their scores wins.
       *[all] Nobody made progress for two minutes, so the highest score wins.
    }
result-only-bots = Only bots were left, so the highest of their scores wins.
result-stayed = The win goes to the player who stayed.
result-claimed = { $names } claimed the win.
result-resigned = { $names } resigned.
result-left = { $names } left the game.
result-forfeited =
    { $you ->
        [yes] You were away for a minute, and so lost the race.
       *[no] { $names } was away for a minute, and so lost the race.
    }
result-timed-out = { $names } did not play in time.
result-called-off = Not everyone was ready in time, so the race was called off.
result-absent = { $names } did not turn up in time.
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] The organiser removed you.
               *[no] The organiser removed { $names }.
            }
        [stalled] The organiser stopped the game, so the highest score wins.
       *[other] The organiser called this game off.
    }
result-given-up = This deal was given up.
result-time = Time
result-moves = Moves
# $standings is a list of chart-standing.
result-chart = Scores over { $time }: { $standings }.
result-chart-start = Deal
result-chart-end = End
# $change is rating-gain or rating-loss.
result-rating = Your rating: { $rating } ({ $change })
result-rating-of = { $name }: { $rating } ({ $change })
rating-unchanged =
    { $why ->
        [too_few_moves] Not rated: a race counts only if both players make five moves or draws.
        [same_rival] Not rated: only three races between the same two players count in 24 hours.
       *[other] Not rated.
    }
result-try-again = Try again
result-try-deal = Try this deal
result-watch-next = Watch the next game
result-replay = Watch the replay
result-review = Race review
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
rematch-waiting = Waiting for { $names }.
rematch-gone =
    { $count ->
        [one] { $names } is no longer here.
       *[other] { $names } are no longer here.
    }
rematch-without = Play without { $names }
rematch-happened = There was a rematch.
rematch-will-follow = If there is a rematch, you will follow it.
rematch-unrated = A rematch is not rated.
rematch-new-match = A rematch begins a new match.
rematch-stands = You need not stay: the game starts by itself once all have agreed.

## A match. With $names come their $count and $you, as in the result.

match-round = Round { $round }
match-wins-of =
    { $count ->
        [one] { $name }: { $count } win
       *[other] { $name }: { $count } wins
    }
match-points-of =
    { $count ->
        [one] { $name }: { $count } point
       *[other] { $name }: { $count } points
    }
match-round-won =
    { $you ->
        [yes] You win round { $round }
       *[no] { $names } wins round { $round }
    }
match-round-tied = Round { $round } is a tie
match-won =
    { $you ->
        [yes] { $names } win the match!
       *[no]
            { $count ->
                [one] { $names } wins the match
               *[other] { $names } win the match
            }
    }
match-level = The lead is shared, so the match goes on.
match-last-won = { $name } won the last round.
match-last-yours = You won the last round.
match-last-tied = The last round was a tie.
match-sheet = Score sheet
match-rounds = Round
match-wins = Wins
match-points = Points
# $totals is a list of match-wins-of or match-points-of.
match-announce = Score sheet after round { $round }: { $totals }.
sheet-player = Player
# The parts of a score at Nerts.
sheet-cards-up = Cards up
sheet-reserve = Reserve
sheet-head-start = Head start
# One who resigns or leaves gets no more points for a round than its winner.
sheet-forfeited = Lead lost
match-replay = Replay of round { $round }
round-next = Next round
round-withdraw = Not yet
round-go = Go to the next round
round-wanted =
    { $count ->
        [one] { $names } is ready for the next round.
       *[other] { $names } are ready for the next round.
    }
round-offered = You are ready. Waiting for an answer.
round-happened = The match has gone on.
round-will-follow = You will follow the next round.
