### The pictured rules and the practice board. See site.ftl for the usual variables.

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
practice-play = Play a game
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

## How to play: House rules

learn-house-title = House rules
learn-house-lead = For games among friends. Whoever opens the room chooses them under “Change the game”, before the deal.
learn-house-head-start-title = A head start
learn-house-head-start = A slower player’s score starts at up to 40, and the first to 52 points wins. About 7 evens out a player who is half as fast.
learn-house-match-title = A match
learn-house-match = Play rounds until someone has so many wins, or until a round ends with someone at so many points. A tie at the top plays on.
learn-house-shift-title = The shift
learn-house-shift = In draw three, when nobody can go on, each waste is turned over and the top card of each stock goes to its bottom, so other cards come up. Three shifts with no progress end the game.
learn-house-no-clock-title = No clock
learn-house-no-clock = Nothing runs out, and nobody loses by being away. Close the tab, and come back by the same link.
learn-house-pause-title = A pause
learn-house-pause = Any player of an unrated game may pause it. The cards are covered, and play goes on when everyone who is there agrees.
learn-house-turns-title = Taking turns
learn-house-turns = Two can take turns instead of racing: play what you can, then draw. With no clock, a move a day is fine.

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

## How to play: Nerts

learn-nerts-lead = A short, fierce race for two to six, also called Pounce or Racing Demon. Cards build as in Klondike, but you have only 13 to get rid of.
learn-nerts-deal-title = A reserve and four columns
learn-nerts-deal = Everyone has a deck of their own. Your stock has 35 cards. Beside it lies your reserve of 13, with the top one face up, and then come four columns of one card.
learn-nerts-deal-picture = The stock, the reserve, and four columns of one card
learn-nerts-reserve-title = Empty the reserve
learn-nerts-reserve = Play its top card to a foundation, or onto a column: one rank lower and the other colour. The next card turns up. Always look here first.
learn-nerts-reserve-picture = A red 7 goes from the reserve onto a black 8, and a 2 turns up
learn-nerts-spaces-title = Any card fills a gap
learn-nerts-spaces = An empty column takes any card, not only a king, and nothing goes there by itself. Move one column onto another, and give the gap to your reserve.
learn-nerts-spaces-picture = A 5 goes from the reserve into an empty column
learn-nerts-foundations-title = Everyone plays at once
learn-nerts-foundations = Any ace starts a foundation, and anyone may build on it. The first card to arrive stays. Tap a card, or press its pile’s key, and it goes to any foundation that takes it.
learn-nerts-foundations-picture = Four foundations, with cards of four players on top
learn-nerts-draw-title = Draw by threes
learn-nerts-draw = Go through your stock as often as you like. When everyone is stuck, the stocks shift by a card, so that others come up. Three shifts in a row without progress end the round.
learn-nerts-score-title = Go out, and count
learn-nerts-score = The round ends when a reserve is empty. Each of your cards on the foundations scores 1, and each left in your reserve costs 2, so you start at −26. The highest score wins, whoever went out. A match is usually to 100.
learn-nerts-score-picture = Five cards up and two left in the reserve score 1
caption-five-up = 5 up: +5
caption-two-left = 2 left: −4
practice-nerts-lead = Four short lessons. Your opponent waits for you here.
lesson-reserve-task = The pile with the count is your reserve. Tap its ace, and then the card that turns up.
lesson-reserve-praise = Two cards up and two fewer in the reserve are worth 6 points.
lesson-space-task = The queen on your reserve has no place. Move the 8 onto the 9, fill the gap with her, and play the card that turns up.
lesson-space-praise = Every gap takes a card off your reserve.
lesson-threes-task = Your 5 needs the 4 of diamonds. Draw until it comes up, and play both on your opponent’s foundation.
lesson-threes-praise = Your cards count for you, on anyone’s foundation.
lesson-out-task = Two cards are left in your reserve. Play them both.
lesson-out-praise = Nerts! You score 5 for your cards up. Your opponent has 1 up and 9 left, which makes −17.
