## Reporting a name or a game to whoever runs the server

report-player = Report a player
report-title = Make a report
report-about = It goes to whoever runs this site. The player is not told.
report-who = Who
report-choose = Choose…
report-whole-game = The whole game
# A player on a list, where several may have one name.
report-placed = { $place }. { $name }
report-reason = Reason
report-reason-name = Offensive or spam name
report-reason-cheating = Cheating
report-reason-stalling = Stalling, or spoiling the game
report-reason-other = Something else
report-send = Send report
report-sent = Thank you. Your report has been sent.
report-done = Done

## On a list, to a player whom it leaves out

unranked =
    { $why ->
        [banned] The site's host has banned you, so you are on no public list.
        [program] You have declared yourself a bot, so you are in no ranking.
       *[hidden] { refusal-hidden }
    }
