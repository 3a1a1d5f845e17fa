### Clubs: on Home, on their own page, and in a room.

## People and games

club-guest = A guest
# One of several members with the same name. $number is their place in the order of joining.
club-program = { $name } (bot)
club-namesake = { $name } ({ $number })
# The end of a list of names.
club-others = { $count } others
club-size =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club-here =
    { $count ->
        [one] { $names } is here
       *[other] { $names } are here
    }
club-your-turn = Your turn
club-turn-of = { $name }’s turn
club-game-free =
    { $count ->
        [one] Waiting for a player
       *[other] Waiting for { $count } players
    }
club-game-starting = About to start
club-game-playing = Playing now
club-game-rematch = Over, with a rematch on offer
club-game-between-rounds = Between rounds of a match

## Calls

club-call-turn = Your turn against { $names }
club-call-seat =
    { $count ->
        [one] { $names } is waiting to play
       *[other] { $names } are waiting to play
    }
club-call-round =
    { $count ->
        [one] { $names } is ready for the next round
       *[other] { $names } are ready for the next round
    }
club-call-rematch =
    { $count ->
        [one] { $names } wants a rematch
       *[other] { $names } want a rematch
    }
club-call-dismiss = Not now
club-answer-seat = Join the game
club-answer-turn = Take your turn

## On Home

club-pitch = A club keeps one link and the score for people who play often.
club-yours = Your clubs
club-more =
    { $count ->
        [one] +{ $count } club
       *[other] +{ $count } clubs
    }
club-new = New club
club-new-about = One lasting link for up to 100 people, with standings and your own rules. Nobody signs up.
club-new-make = Make the club
club-name = Name of the club
club-name-note = A club’s name has up to 40 characters. Without one, it goes by its members’ names.

## The club's page

club-title = Club
club-closed = This club has ended, or has changed its link. Ask a member for the new one.
club-played =
    { $count ->
        [0] No games yet
        [one] { $count } game played
       *[other] { $count } games played
    }
club-member = Member
club-show-all = Show all { $count }
club-show-fewer = Show fewer
club-invite = Invite people
club-invite-about = Anyone with this link can see the club and join it. It is also your way back.
club-link = Link to the club
club-invite-message = Join our club at Double Solitaire
club-join = Join the club
club-join-elsewhere = Already a member on another device? Open your private link here instead: it is in Statistics there.
club-join-about = You are not a member. Join, to play here and be in the standings.

## The next game

club-next = Next game
club-nobody-here = Nobody else is here just now
club-start = Start a game
club-start-about = Members who are here are called to the game that you start.
club-start-alone = You are the only member so far. Send the club’s link to your people.
club-start-another = Start another game
club-own-game = You have a seat in a game.
club-own-game-back = Back to your game
club-games = In progress
club-game-join = Join
club-game-back = Go back
club-game-continue = Continue
club-game-watch = Watch
club-rules = The club’s rules
club-rules-change = Change the rules
club-rules-note = They apply to everyone’s next games. Head starts are set in the waiting room, and the club remembers the last ones.
club-rules-save = Save
club-adjusts = Self-adjusting head starts
club-adjusts-detail = After each game the winner’s falls and the others’ rise, so that results tend to even out.

## Standings and results

club-standings = Standings
club-standings-note = Only members are counted, and only outright wins.
club-namesakes-note = Members with the same name are numbered in the order in which they joined.
club-member-here = Here now
club-founder = Founder
club-matches-won =
    { $count ->
        [one] { $count } match won
       *[other] { $count } matches won
    }
club-head-start = Head start { $count }
club-compare = Head to head
club-rival = Against
club-compare-never = These two have not played each other yet.
club-compare-level =
    { $count ->
        [one] Level after { $count } game.
       *[other] Level after { $count } games.
    }
club-compare-lead =
    { $count ->
        [one] { $name } leads by { $lead } after { $count } game.
       *[other] { $name } leads by { $lead } after { $count } games.
    }
# On one half of the chart.
club-compare-ahead = { $name } ahead
club-recent = Recent games
club-won =
    { $count ->
        [one] { $names } won
       *[other] { $names } tied
    }
club-won-match = { $names } won the match
club-no-winner = Nobody won
club-score = { $name }: { $score }
# With a head start of $start.
club-score-from = { $name }: { $score } (head start { $start })
club-given-up = Given up
club-round = Round { $count }

## Leaving, and the founder's tools

club-manage = Manage
club-cancel = Cancel
club-founder-is = { $name } is the founder, and can rename the club, remove members and change its link.
club-rename = Rename
club-renamed = The name is saved.
club-remove = Remove
club-remove-question = Remove { $name }?
club-remove-detail =
    { $count ->
        [0] They have played no game here.
        [one] They leave the standings. Their { $count } game is kept in case they come back.
       *[other] They leave the standings. Their { $count } games are kept in case they come back.
    }
club-remove-link = They can join again by the link, unless you change it.
club-removed = { $name } is removed. To keep them out, change the link.
club-hand-over = Make founder
club-hand-over-question = Hand the club over to { $name }?
club-hand-over-detail = You stay a member. Only the new founder can hand it back.
club-handed-over = { $name } is now the founder.
club-new-link = Change the link
club-new-link-question = Change the club’s link?
club-new-link-detail = The old link will work only for those who are members. This cannot be undone.
club-new-link-done = The club has a new link.
club-leave = Leave the club
club-leave-question = Leave { $name }?
club-leave-detail = You leave its standings, and need its link to come back. Your record is kept in case you do.
club-leave-founder = The member who joined earliest becomes the founder.
club-leave-last = You are the last member, so the club ends, with all its results. This cannot be undone.
club-leave-no = Stay

## In a room

club-make = Make a club
club-made = This table is now a club, and you are a member.
club-go = Go to the club
club-back = Back to the club
club-room-called =
    { $count ->
        [one] { $names } has been called to this game.
       *[other] { $names } have been called to this game.
    }
club-room-nobody = No other member is free just now. Whoever opens the club is called to this game.
club-room-counts = This game counts for the club “{ $name }”.
club-room-outsider = This is a club’s game. You are not a member, so you are not in its standings.
