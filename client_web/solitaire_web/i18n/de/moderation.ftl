report-player = Spieler melden
report-title = Etwas melden
report-about = Die Meldung geht an den Betreiber dieser Seite. Die gemeldete Person erfährt nichts davon.
report-who = Wen
report-choose = Auswählen …
report-whole-game = Die ganze Partie
report-placed = { $place }. { $name }
report-reason = Grund
report-reason-name = Anstößiger Name
report-reason-cheating = Betrug
report-reason-stalling = Zeitschinden oder Stören der Partie
report-reason-other = Etwas anderes
report-send = Meldung senden
report-sent = Danke. Deine Meldung wurde gesendet.
report-done = Fertig

unranked =
    { $why ->
        [banned] Der Betreiber der Seite hat dich gesperrt, deshalb stehst du auf keiner öffentlichen Liste.
        [program] Du hast dich als Bot angemeldet, deshalb stehst du in keiner Rangliste.
       *[hidden] { refusal-hidden }
    }
