### The pages around the table, and words that any screen may use. Messages may use those of the other files.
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
# The title of a tab in the background, while something waits for the player.
tab-news = ● { $news }

## Separators and figures

between-facts = { " · " }
between-items = { ", " }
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
rating-provisional-note = A question mark means that a rating is provisional: it takes five rated games, against at least three people, to settle.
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
field-name-kept = { $why } You are { $name }.
field-deal = Deal number
field-deal-placeholder = Shuffled
field-deal-range = A deal is a number from 1 to { $last }.
pages = Pages
play-quick-match = Play a quick match
play-solo = Play solo

## Problems

problem-title = Nothing on this table
problem-back = Back to the start
problem-no-such-page = There is no page at this address. Check it for a typing mistake.
problem-not-fetched = This page could not be fetched. Check your connection, then reload.
problem-unreachable = The server cannot be reached. Check your connection, and try again.
problem-page-too-old = This game needs a newer version of the page. Reload to get it.
# $option, $allowed and $typed are as they are written in an address.
problem-link-value = In a link, “{ $option }” can be { $allowed }, not “{ $typed }”.
problem-link-option = { game-name } has no option “{ $option }”.

## Coming back to an address that starts something

offer-quick = You are not in the queue.
offer-quick-start = Look for an opponent
offer-solo = The cards have not been dealt.
offer-solo-start = Deal

## The connection

connection-entering = Connecting…
connection-offline = No connection. Trying again…
connection-retrying = The server is busy. Trying again…
connection-replaced = You are playing this game in another tab, or on another device.
connection-play-here = Play here

## Settings

settings-language = Language
settings-language-auto = The browser’s
settings-language-later = The language changes when the page reloads. It does so by itself once that interrupts nothing.
settings-language-now = Reload now
settings-language-offline = Another language cannot be fetched without a connection. Try again when you are online.
settings-theme = Theme
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-suits = Suits
settings-suits-two = Two colours
settings-suits-four = Four colours
settings-deck = Cards
settings-deck-classic = Classic
settings-deck-large = Large print
settings-hand = Hand
settings-hand-left = Left
settings-hand-right = Right
settings-sound = Sound
settings-sound-on = On
settings-sound-off = Off
settings-reactions = Reactions
settings-reactions-on = Shown
settings-reactions-off = Muted
settings-name-note = Your name is the same on all your devices. An open game shows the new one once you come back to it.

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

## Home

home-tagline = Two decks, shared foundations, no turns.
home-goal = The first to play all 52 cards wins.
home-play-now = Play now
home-people = Your people
home-solo = Solo
home-your-turn = Your turn
home-daily-detail = The same deal for everyone.
home-sequel-match = Back to your match
home-sequel-rematch = A rematch is on offer
home-sequel-round = Round { $round } is next
home-sequel-asked =
    { $count ->
        [one] { $names } is waiting for you
       *[other] { $names } are waiting for you
    }
home-unfinished = Unfinished games
home-more = +{ $count }
home-unfinished-more-label =
    { $count ->
        [one] +{ $count } unfinished game
       *[other] +{ $count } unfinished games
    }
home-quick-detail = Race someone near your level. Rated.
home-friend = Race a friend
home-friend-detail = Send a link. Nobody signs up.
home-winnable = Winnable deals
home-more-games = More solo games
home-nerts = Nerts, for 2{ "\u2011" }6{ "\u00A0" }players
home-more-ways = Turns, or 3{ "\u2011" }4{ "\u00A0" }players
home-new-group = Club or tournament
home-tournament = Your tournament
home-tournament-detail = A game night from one QR code
tournament-new = Hold a tournament
home-options = Solo options
home-options-note = Usual passes are unlimited, but Vegas allows one when you draw one card and three when you draw three. Only standard scoring can be timed. A deal number is dealt whether or not it can be won.
home-options-done = Done
home-code = Room code or link
home-code-placeholder = Or a club’s, or a tournament’s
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
opponents-players = Players
opponents-one-round = One round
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
quick-others =
    { $count ->
        [0] Nobody else is searching for draw { $draw }.
        [one] { $count } other player is searching for draw { $draw }.
       *[other] { $count } other players are searching for draw { $draw }.
    }
quick-replaced = You started another search in a different tab or on another device, so this one has stopped.
quick-racing = You already have a quick match. You can search again when it is over.
quick-return = Back to your race
quick-try-again = Search again
quick-bot-offer = No opponent yet. Keep waiting, or play now, unrated.
quick-cancel = Cancel

## More games

more-title = More games
more-play = Play { game-name }
more-which = Which game?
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
daily-players =
    { $count ->
        [one] One player is on the list.
       *[other] { $count } players are on the list.
    }
daily-own-place = You are in place { $place } of { $count }.
daily-best-note = Only first attempts, begun on the day and won with no help in any game, are listed. Times run from the first move to the last, pauses included.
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
best-skip = Next
best-stay = Stay here

## The leaderboard

leaders-title = Leaderboard
leaders-none = Nobody is rated yet
leaders-none-detail = One rated quick match puts you on this list.
leaders-rank = Rank
leaders-player = Player
leaders-rating = Rating
leaders-games = Games
leaders-you = { $name } (you)
leaders-note = Only quick matches are rated. { rating-provisional-note } Provisional ratings come last.
leaders-own-place = You are number { $place } of { $count }.
leaders-count =
    { $count ->
        [one] { $count } player has a rating.
       *[other] { $count } players have a rating.
    }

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
stats-rating-chart = Rating after each rated race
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
data-unsaved = This browser blocks site data, so the secret lasts only as long as this tab. Keep the private link to come back.
data-other-device = Use on another device
data-link-title = Keep this link
data-link-detail = It brings back your name, games and rating if this browser forgets them. Open it on another device, and both share them.
data-link = Private link
data-link-warning = Keep it to yourself: whoever has it can play as you and delete your games.
data-link-unknown = This server does not know that private link. Was all of it copied?
data-switch-question = Play as { $name } here?
data-switch-detail = This browser has a player already. Their games can then be reached only by their own private link.
data-switch-yes = Switch player
data-switch-no = Stay as I am
data-export = Export
data-delete = Delete
data-delete-question = Delete your games, rating and name?
data-delete-detail = Your solo games go, finished or not, with their replays. So do your history, statistics, daily results and rating, on all your devices. This cannot be undone.
data-delete-clubs = You leave every club, and your standing in each is erased.
data-delete-others = Your opponents keep their games, with “Anonymous” in your seat. You get a new guest name.
data-delete-limits = A daily attempt stays used, and recent races still count towards the three a day that are rated against one opponent.
data-delete-yes = Delete for good
data-delete-no = Keep them
reminder-label = Reminder
reminder-detail = Save your private link, in case this browser forgets you.
reminder-show = Show link
reminder-dismiss = Dismiss the reminder

## My games

games-title = My games
games-count =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
games-count-over = More than { $count } finished games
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
