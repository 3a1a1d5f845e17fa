### What the server has a key for: refusals, errors and hints. The page words them from this file, also when it
### finds a refusal by itself, and the server takes the English `message` from it.
###
### $card, and any other card, is a code such as TH0. CARD($card) gives `card-name`, with that card's $rank and $suit.
### A language that inflects may ask for a form, as in CARD($card, form: "dative"). $form is "plain" otherwise.
### $rank runs from 1, the ace, to 13, the king. $suit is C, D, H or S. $kind is a kind of pile, as in `pile-kind`.

## Cards, piles and games

rank-name =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    }
rank-with-article =
    { $rank ->
        [1] an { rank-name }
        [8] an { rank-name }
       *[other] a { rank-name }
    }
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card-name = { rank-name } of { suit-name }
pile-kind =
    { $kind ->
        [stock] stock
        [waste] waste
        [column] column
        [foundation] foundation
        [cell] cell
        [reserve] reserve
        [pyramid] pyramid
        [hand] hand
       *[other] pile
    }
game-name =
    { $game ->
        [klondike] Klondike
        [spider] Spider
        [freecell] FreeCell
        [pyramid] Pyramid
        [canfield] Canfield
        [nerts] Nerts
       *[other] { $game }
    }

## The names that the server gives

bot-name =
    { $level ->
        [easy] Easy bot
        [medium] Medium bot
       *[hard] Hard bot
    }
# Where several bots sit at one table.
bot-name-numbered = { bot-name } { $number }
# A player who gives no name gets one English word from each list in guest-words.js. Other languages select on them.
guest-name = { $quality } { $animal }
# The seat of a player who has deleted their games.
anonymous-name = Anonymous
anonymous-tournament = Tournament
# A club that has been given no name. $count is how many members it has, and $others is two fewer.
club-default-name =
    { $count ->
        [1] { $first }’s club
        [2] { $first } and { $second }
       *[other] { $first }, { $second } and { $others } more
    }

## Picking cards up

refusal-no-such-pile = This table has no such pile.
refusal-others-pile = That pile belongs to another player.
refusal-covered = That card is still covered.
refusal-not-face-up = The { CARD($card) } is not face up on that pile.
refusal-no-take-back = Cards do not come back from a { pile-kind } in this game.
refusal-only-top = Only the top card of the { pile-kind } can be played.
refusal-not-a-run = Cards move together only if they form a run.
refusal-not-a-suited-run = Cards move together only if they form a run in one suit.

## Putting cards down. With $card, $rank is the rank that the card has to lie on.

refusal-already-there = The card is already there.
refusal-between-foundations = A card cannot move between foundations.
refusal-one-at-a-time = Cards go to a { pile-kind } one at a time.
refusal-too-few-spaces =
    { $count ->
        [one] That is { $count } card, and the empty cells and columns allow { $most }.
       *[other] That is { $count } cards, and the empty cells and columns allow { $most }.
    }
refusal-no-card-there = There is no card there.
refusal-wrong-start = Only { rank-with-article } can start an empty { pile-kind }.
refusal-cell-full = A cell holds one card.
refusal-suit-leaves-by-itself = A whole suit leaves by itself, from king to ace.
refusal-takes-no-cards = Cards cannot be put on the { pile-kind }.
refusal-only-king-alone = Only a king leaves alone. Other cards leave in pairs that make 13.
refusal-king-leaves-alone = A king leaves alone.
refusal-king-needs-space = A king can only go to an empty column.
refusal-needs-empty-foundation =
    { $rank ->
        [1] An { rank-name } needs an empty foundation.
        [8] An { rank-name } needs an empty foundation.
       *[other] A { rank-name } needs an empty foundation.
    }
refusal-needs-colour =
    { $colour ->
        [red] The { CARD($card) } needs a red { rank-name }.
       *[black] The { CARD($card) } needs a black { rank-name }.
    }
refusal-needs-rank = The { CARD($card) } needs { rank-with-article }.
refusal-needs-card = The { CARD($card) } needs the { card-name }.
refusal-needs-thirteen = The { CARD($card) } needs { rank-with-article } to make 13.
refusal-beaten = { $name } got there first with the { CARD($card) }.

## Drawing

refusal-no-stock = This game has no stock.
refusal-nothing-to-draw = There are no cards left to draw.
refusal-last-pass = That was the last pass through the stock.
refusal-deal-needs-columns = Every column needs a card before the stock can deal.

## Commands that the game or its mode does not allow

refusal-not-started = The game has not started yet.
refusal-already-started = The game has already started.
refusal-game-over = The game is over.
refusal-resigned = You have resigned from this game.
refusal-not-your-turn = It is not your turn.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-out-of-step = That was meant for another position: the game has changed since.
refusal-win-not-certain = The win is not certain yet.
refusal-no-solo-claim = There is nobody to claim a solo game from.
refusal-no-race-hint = There are no hints in a race.
refusal-no-race-finish = In a race, you play every card yourself.
refusal-no-race-undo = There is no undo or redo in a race.
refusal-no-race-away = Only a solo game's clock stops while you are away.
refusal-no-claim-from-bots = Only bots are racing against you, and they do not leave.
refusal-claim-too-soon = You can claim the game once { $name } has been away for a minute.
refusal-too-many-moves = A game has room for { $most } moves by each player. You can still resign.
refusal-duplicate = This seat has already applied commands up to { NUMBER($id, useGrouping: 0) }.
refusal-reaction-too-soon = One reaction at a time, please.
refusal-always-listed = A quick match is always listed.
refusal-search-replaced = You started another search, in a different tab or on another device, so this one has stopped.
refusal-already-racing =
    { $seat ->
        [waiting] You already have a quick match, in room { $room }, and your seat is waiting.
       *[taken] You already have a quick match, in room { $room }. You can search again when it is over.
    }
refusal-only-creator-lists = Only the player who made this room can list it.
refusal-only-creator-adds-bots = Only the player who made this room can give a seat to a bot.
refusal-only-host = Only the player who made this room can change it.
refusal-room-changed = The room has just been changed. Have a look, and say again that you are ready.
refusal-too-many-changes = This room has been changed too often. Play it as it is, or make a new one.
refusal-match-begun = The match has begun, so its rules and players stay as they are.
refusal-not-a-guest = That player has no guest's seat in this room.
refusal-no-pause = A rated game or a tournament's cannot be paused.
refusal-paused = The game is paused.
refusal-not-paused = The game is not paused.
refusal-no-clock-claim = A game with no clock cannot be claimed.
refusal-no-free-seat = No seat is free.
refusal-no-solo-rematch = A solo game has no rematch. Start a new deal instead.
refusal-rematch-too-soon = This game is not over yet.
refusal-not-away = Only a player who is away can be left out of the rematch.
refusal-too-few-for-rematch = That leaves too few players for a rematch.
refusal-called-off = This game was called off.
refusal-deleted = You have deleted this game.
refusal-rematch-begun = The rematch has already begun, in room { $room }.

## Rooms, seats and replays

refusal-empty-name = A name needs a letter, a digit or a symbol that can be seen.
refusal-forbidden-name = That name has a word that is not allowed here.
refusal-reserved-name = That name could be taken for a bot or the host.
refusal-name-locked = The site's host has set your name, so you cannot change it.
refusal-hidden = The site's host has taken you off the public lists.
refusal-banned = The site's host has banned you. You can still play solo and with friends.
refusal-program-seeks = A bot cannot play a quick match.
refusal-nobody-to-report = There is no such player to report.
refusal-too-many-reports = Too many reports are waiting to be read already.
refusal-no-such-page = There is no such page.
refusal-not-a-code = A room code has { $length } letters and digits, and never 0, 1, I, L or O.
refusal-no-such-room = There is no room { $room }. Check the code; old games also expire.
refusal-seats-taken = Every seat in this room is taken. You can still watch.
refusal-removed = The player who made this room has taken your seat away. You can still watch.
refusal-log-full = This game's log is full. You can still watch.
refusal-too-many-spectators = This room already has { $most } spectators.
refusal-spectating = You are watching this game, not playing in it.
refusal-not-in-a-room = Create or join a room first.
refusal-replaced = You are now playing this game in another tab, or on another device.
refusal-never-dealt = This game was never dealt.
refusal-review-races-only = Only a race has a review.
refusal-replay-too-soon = This game is not over yet. You can watch it instead.
refusal-needs-newer-client = This game uses something that protocol { $protocol } cannot describe. Reload the page, or update your client.

## Clubs

refusal-no-such-club = There is no such club. Check the link: its founder may have changed it, or the club may have ended.
refusal-not-a-club-code = A club's code has { $length } letters and digits, and never 0, 1, I, L or O.
refusal-code-is-a-club = { $code } is the code of a club, not of a room.
refusal-not-a-member = Only a member of this club can do that.
refusal-only-founder = Only the club's founder can do that.
refusal-no-such-member = That player is not a member of this club.
refusal-remove-self = You cannot remove yourself. Leave the club instead.
refusal-club-full = This club is full: it has { $most } members.
refusal-too-many-clubs = You are in { $most } clubs, which is the most. Leave one first.
refusal-long-club-name = A club's name can have { $most } characters at most.
refusal-club-of-others-game = Only a player of this game can make a club of it.
refusal-club-too-soon = You can make a club of this game once it is over.
refusal-club-made-without-you = A club has been made of this game, and you are not in it. Ask a member for its link.
refusal-clubs-need-protocol-2 = Clubs need protocol 2. Reload the page, or update your client.

## Tournaments

refusal-no-such-tournament = There is no such tournament. Check the code, or it may no longer be kept.
refusal-not-a-tournament-code = A tournament's code has { $length } letters and digits, and never 0, 1, I, L or O.
refusal-code-is-a-tournament = { $code } is the code of a tournament, not of a room.
refusal-long-tournament-name = A tournament's name can have { $most } characters at most.
refusal-tournament-full = This tournament is full: it takes { $most } players. You can still watch.
refusal-tournament-bots = A tournament can have { $most } bots at most.
refusal-tournament-organisers = This tournament has { $most } organisers, which is the most.
refusal-tournament-requests = You have asked for { $most } games in this tournament, which is the most.
refusal-tournament-revisions = This tournament has been changed too many times. It can still be played and ended.
refusal-tournament-removed = The organiser has removed you from this tournament.
refusal-tournament-not-in = You have not joined this tournament.
refusal-tournament-no-such-player = That player is not in this tournament.
refusal-tournament-only-organiser = Only an organiser of this tournament can do that.
refusal-tournament-key = That is not this tournament's private link. Check that all of it was copied.
refusal-tournament-less-time = The tournament is set to { $minutes } minutes, and time can only be added now.
refusal-tournament-over = This tournament is over.
refusal-tournament-no-rematch = A tournament has no rematch. Ask for your next game instead.
refusal-tournament-not-listed = A tournament's games are watched from its own page.
refusal-tournaments-need-protocol-2 = Tournaments need protocol 2. Reload the page, or update your client.

## Options of a new room. A program also gets the name of the option, as $field.

refusal-option-seats = Solo has one seat, turns two, and a race two to four, or at Nerts up to six.
refusal-option-seats-taken = { $count } seats are taken, so free one first.
refusal-option-tournament-clock = A tournament's games need a clock.
refusal-option-not-solo = A game for several players cannot become a solo game.
refusal-option-needs-rivals = That is only for a race or a game of turns.
refusal-option-handicap = Give a head start for each of the { $count } seats.
refusal-option-shift = The shift is for draw three.
refusal-option-bot-level = Say how strong the bots are.
refusal-option-too-many-bots = One seat is yours, which leaves too few.
refusal-option-solo-only = { game-name } is played solo.
refusal-option-race-only = { game-name } is played only as a race.
refusal-option-older-client = { $name } cannot play { game-name } with their older page or program.
refusal-option-not-in-game = { game-name } cannot be played that way.
refusal-option-last-deal = The last deal of { game-name } is { $last }.
refusal-option-timed = Only standard scoring can be timed.
refusal-option-take-back = No card comes back from a shared foundation.
refusal-option-race-scoring = The scoring of a race cannot be changed.
refusal-option-no-solver = The solver finds deals for solo Klondike only.
refusal-option-deal-is-chosen = It chooses the deal, so leave the deal number out.
refusal-option-daily-rules = Everyone plays the daily deal by the usual rules, so choose only the draw.
# $first and $last are days in UTC, written as a program must write them: 2030-01-31.
refusal-option-daily-range = daily: must be from { $first } to { $last }, in UTC.

## The solver

refusal-no-solver = The solver helps only in solo Klondike and FreeCell.
refusal-solver-at-work = The solver is still working on your last question.
refusal-solver-busy = The solver is busy. Try again in a moment.
refusal-solver-gave-up = The solver gave up on that. Try again.
refusal-no-winnable-deal = The solver is too busy to find a winnable deal. Try again in a moment.

## Limits and storage

refusal-too-many-commands = That is too many commands at once. Slow down.
refusal-too-many-from-address =
    There have been too many { $things ->
        [rooms] new rooms
        [clubs] new clubs
        [tournaments] new tournaments
        [identities] new players
        [wrong_codes] wrong room codes
        [advice] hints and reviews
        [solving] questions for the solver
       *[other] { $things }
    } from your address. Try again in a minute.
refusal-store-unavailable = The server cannot reach its storage just now. Try again in a moment.
refusal-unreadable = This was stored by a newer version of the server, or is damaged.

## Faults of a program. $field is a field of the protocol, and $problem the validator's English account of it.

refusal-binary-frame = Send JSON in text frames, not binary ones.
refusal-bad-json = { $problem }.
refusal-not-an-object = A frame must hold one JSON object.
refusal-no-type = type: Field required.
refusal-unknown-type = type: must be one of { $types }.
refusal-bad-field = { $field }: { $problem }.
refusal-hello-first = type: say hello first.
refusal-hello-twice = type: this connection has already said hello.
refusal-hello-late = type: say hello within { $seconds } seconds.

## Hints. $card is the card to move, and $other the card that it helps.

hint-none-left = No useful move is left.
hint-none-in-sight = No useful move is in sight.
hint-cannot-be-won = This game can no longer be won.
hint-see-stock = Draw, to see what the stock holds.
hint-see-stock-first = See the whole stock first: playing the { CARD($card) } changes which cards come up.
hint-draw-until = Draw until the { CARD($card) } comes up.
hint-deal-row = Deal a new row: no move in sight improves the columns.
hint-goes-up = The { CARD($card) } can go up.
hint-goes-up-safely = The { CARD($card) } can go up: nothing needs it any more.
hint-goes-up-for-want-of-better = The { CARD($card) } can go up, and nothing better is in sight.
hint-goes-up-from-reserve = The { CARD($card) } can go up from the reserve.
hint-goes-up-from-waste = The { CARD($card) } can go up from the waste.
hint-turns-card = Moving the { CARD($card) } turns a hidden card.
hint-leads-to-turning = Playing the { CARD($card) } leads to turning a hidden card.
hint-out-of-waste = Playing the { CARD($card) } gets it out of the waste.
hint-out-of-reserve = Playing the { CARD($card) } gets it out of the reserve.
hint-take-back = Taking back the { CARD($card) } gives the { CARD($other) } a place.
hint-frees-card = Moving the { CARD($card) } frees the { CARD($other) } to go up.
hint-frees-card-beneath = Moving the { CARD($card) } frees the card beneath to go up.
hint-helps-to-free = Moving the { CARD($card) } helps to free the { CARD($other) }.
hint-frees-cell = Playing the { CARD($card) } frees a cell.
hint-clears-column = Moving the { CARD($card) } clears a column.
hint-clears-column-for = Moving the { CARD($card) } clears a column for the { CARD($other) }.
hint-makes-way = Moving the { CARD($card) } makes way for a better move.
hint-tidies = Moving the { CARD($card) } tidies the columns.
hint-makes-room = Moving the { CARD($card) } helps to make room for the { CARD($other) }.
hint-fills-space-to-deal = Moving the { CARD($card) } fills a space, so that the stock can deal.
hint-fills-space = Moving the { CARD($card) } fills a space, and uncovers the card beneath.
hint-joins-suit = Moving the { CARD($card) } joins cards of one suit.
hint-puts-in-order = Moving the { CARD($card) } puts more cards in order.
hint-leaves-alone = The { CARD($card) } leaves alone.
hint-makes-thirteen = The { CARD($card) } and the { CARD($other) } make 13.

## The move that lost a game. Each completes "It was lost at move 12, by …".

losing-draw = drawing from the stock
losing-turnover = turning the waste over
# $source and $target are kinds of pile.
losing-move =
    moving the { CARD($card) } from { $source ->
        [waste] the waste
        [cell] a cell
        [foundation] a foundation
       *[column] a column
    } to { $target ->
        [cell] a cell
        [foundation] a foundation
       *[column]
            { $source ->
                [column] another column
               *[other] a column
            }
    }
