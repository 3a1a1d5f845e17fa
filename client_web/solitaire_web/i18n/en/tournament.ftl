### Tournaments. It is loaded with their pages, with a club's, and with any game against others.

tournament-title = Tournament
tournament-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
tournament-size =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-cards =
    { $count ->
        [one] { $count } card up
       *[other] { $count } cards up
    }
tournament-place = Place { $place } of { $size }
tournament-removed-player = A removed player

## The clock. Each stands after the time, as in "12:05 left".

tournament-left = left
tournament-not-started = not started
tournament-last-games =
    { $count ->
        [0] counting
        [one] last game
       *[other] last { $count } games
    }
tournament-finished = Finished

## Holding one

tournament-about = Everyone scans one code, and is paired again and again until the time is up.
tournament-name = Name of the tournament
tournament-name-placeholder = Friday game night
tournament-length = Minutes
tournament-new-note = You start it when everyone is there, and need not play. It takes 500 players, or about 250 on one network.
tournament-for-club = Your club lists it and keeps its winner. Anyone with its link can play.
tournament-make = Make the tournament
tournament-yours = Your tournaments
tournament-open = Open
tournament-open-named = Open { $name }
tournament-of-club = Tournaments
tournament-in-club =
    { $phase ->
        [waiting] Waiting for the start
       *[other] Being played now
    }

## The player's part

tournament-own = Your part
tournament-own-new =
    { $phase ->
        [waiting] Give your name, and join. Your first game comes when the organiser starts.
       *[other] It has started, and you can still join. Give your name.
    }
tournament-own-organiser = You need not play. If you want to, give your name and join.
tournament-own-waiting =
    { $awaits ->
        [start] You are in. Waiting for the organiser to start.
        [new_rival] Only a recent rival is free, so you wait up to a minute for another.
       *[other] Waiting for a rival to be free. You are paired next.
    } Keep this page open.
tournament-own-playing = You are in a game.
tournament-own-between = Ask for your next game when you are ready.
tournament-own-out = You are sitting out, and keep your points.
tournament-own-missed = You did not turn up for a game, so you are sitting out.
tournament-own-time-up = Time is up. The games in progress still count.
tournament-own-ended = The organiser has ended it. The games in progress still count.
tournament-own-unplayed = It ended with no games played.
tournament-own-over = The standings and the replays are kept here until { $date }.
tournament-join = Join
tournament-join-too = Play too
tournament-next = Next game
tournament-sit-out = Sit out
tournament-return = Play again
tournament-to-game = Go to your game
tournament-game-on = Your game is starting
tournament-leave-question = Leave this game?
tournament-leave-detail = It goes on without you. If you are away for a minute, your rival can claim the win.

## The organiser's part

tournament-organiser = Organiser
tournament-organiser-note =
    { $phase ->
        [waiting] Put the wall on a projector: it shows the QR code. To run this from another device, keep the private link.
        [playing] The clock runs even if you close this page. To remove a player, press their name in the standings.
        [late] The podium comes when the last game ends. If you cannot wait, stop the games.
       *[other] To take a player out of the standings, press their name there.
    }
tournament-start = Start the tournament
tournament-open-wall = Open the wall
tournament-add-time = Add { $count } minutes
tournament-bots-about = A bot plays whoever has no other rival, and never another bot. It stands in the standings, with a label.
tournament-end = End it
tournament-end-question = End the tournament now?
tournament-end-detail =
    { $phase ->
        [waiting] It has not started, so it ends with no games.
       *[other] Nobody is paired any more. The games in progress are played out and count, unless you then stop them.
    }
tournament-stop = Stop the games
tournament-stop-question = Stop the last games now?
tournament-stop-detail = Each goes to whoever has the higher score, and counts.
tournament-no = Cancel
tournament-private = Private link
tournament-private-about = Whoever opens this link can run the tournament, on any device. Keep it off the projector.
tournament-private-field = The organiser's link
tournament-remove = Remove
tournament-remove-question = Remove { $name }?
tournament-remove-detail = They leave the standings, and lose the game that they are in. Their rivals keep their points.
tournament-readmit = Let back in

## Standings and games

tournament-standings = Standings
tournament-nobody = Nobody has joined yet.
tournament-status-playing = playing
tournament-status-sitting-out = sitting out
tournament-scoring = A win is 2 points, and a shared one 1. Ties go to more wins, and then to more cards played up.
tournament-column-points = Points
tournament-column-cards = Cards up
tournament-column-bot = Bot
tournament-download = Download as CSV
tournament-live = Games in progress
tournament-watch = Watch
tournament-stop-watching = Stop watching
tournament-more-games = And { $count } more.
tournament-results = Finished games
tournament-no-results = No games yet.
tournament-later = Later
tournament-earlier = Earlier
tournament-won = { $name } won
tournament-shared = A shared win
tournament-absent = { $name } did not turn up.
tournament-podium = Podium
tournament-and-more = and { $count } more
tournament-and-others = and others
tournament-link = Link to the tournament
tournament-invite-message = Play in our solitaire tournament.
tournament-share = Share the results

## The wall

tournament-wall = The wall
tournament-wall-join = Scan to play
tournament-wall-results = Scan for results
tournament-wall-quiet = The next game starts as soon as two players are free.
tournament-running =
    { $count ->
        [0] No game in progress
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
tournament-no-winner = Nobody scored.
tournament-full-screen = Full screen
