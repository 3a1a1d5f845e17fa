tournament-title = Turnier
tournament-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
tournament-size = { $count } Spieler
tournament-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
tournament-cards =
    { $count ->
        [one] { $count } Karte im Ziel
       *[other] { $count } Karten im Ziel
    }
tournament-place = Platz { $place } von { $size }
tournament-removed-player = Entfernte Person

tournament-left = übrig
tournament-not-started = nicht gestartet
tournament-last-games =
    { $count ->
        [0] Auszählung
        [one] letzte Partie
       *[other] letzte { $count } Partien
    }
tournament-finished = Beendet

tournament-about = Alle scannen einen Code und bekommen immer neue Gegner, bis die Zeit um ist.
tournament-name = Name des Turniers
tournament-name-placeholder = Spieleabend am Freitag
tournament-length = Minuten
tournament-new-note = Du startest es, wenn alle da sind, und musst nicht mitspielen. Es bietet Platz für 500 Spieler, im selben Netzwerk für etwa 250.
tournament-for-club = Dein Club zeigt es an und hält fest, wer gewinnt. Mitspielen können alle, die den Link haben.
tournament-make = Turnier erstellen
tournament-yours = Deine Turniere
tournament-open = Öffnen
tournament-open-named = { $name } öffnen
tournament-of-club = Turniere
tournament-in-club =
    { $phase ->
        [waiting] Wartet auf den Start
       *[other] Läuft gerade
    }

tournament-own = Deine Teilnahme
tournament-own-new =
    { $phase ->
        [waiting] Gib deinen Namen ein und mach mit. Deine erste Partie kommt, sobald die Turnierleitung startet.
       *[other] Das Turnier läuft, und du kannst noch einsteigen. Gib deinen Namen ein.
    }
tournament-own-organiser = Du musst nicht mitspielen. Wenn du willst, gib deinen Namen ein und mach mit.
tournament-own-waiting =
    { $awaits ->
        [start] Du bist dabei. Es geht los, sobald die Turnierleitung startet.
        [new_rival] Frei ist nur ein Gegner von eben, deshalb wartest du bis zu einer Minute auf einen anderen.
       *[other] Sobald ein Gegner frei wird, bist du an der Reihe.
    } Lass diese Seite offen.
tournament-own-playing = Du bist in einer Partie.
tournament-own-between = Fordere deine nächste Partie an, wenn du bereit bist.
tournament-own-out = Du setzt aus und behältst deine Punkte.
tournament-own-missed = Du bist zu einer Partie nicht erschienen und setzt deshalb aus.
tournament-own-time-up = Die Zeit ist um. Die laufenden Partien zählen noch.
tournament-own-ended = Die Turnierleitung hat das Turnier beendet. Die laufenden Partien zählen noch.
tournament-own-unplayed = Das Turnier endete ohne eine Partie.
tournament-own-over = Tabelle und Replays bleiben hier bis zum { $date } gespeichert.
tournament-join = Mitmachen
tournament-join-too = Mitspielen
tournament-next = Nächste Partie
tournament-sit-out = Aussetzen
tournament-return = Weiterspielen
tournament-to-game = Zu deiner Partie
tournament-game-on = Deine Partie beginnt
tournament-leave-question = Diese Partie verlassen?
tournament-leave-detail = Sie läuft ohne dich weiter. Bist du eine Minute lang weg, kann dein Gegner den Sieg beanspruchen.

tournament-organiser = Turnierleitung
tournament-organiser-note =
    { $phase ->
        [waiting] Zeig die Tafel per Beamer: Auf ihr steht der QR-Code. Speichere den privaten Link, um das Turnier von einem anderen Gerät aus zu leiten.
        [playing] Die Uhr läuft auch, wenn du diese Seite schließt. Um jemanden zu entfernen, tippe in der Tabelle auf den Namen.
        [late] Das Podest erscheint nach der letzten Partie. Wenn du nicht warten kannst, stoppe die Partien.
       *[other] Um jemanden aus der Tabelle zu nehmen, tippe dort auf den Namen.
    }
tournament-start = Turnier starten
tournament-open-wall = Tafel öffnen
tournament-add-time = { $count } Minuten mehr
tournament-bots-about = Ein Bot spielt gegen alle, die sonst keinen Gegner haben, aber nie gegen einen anderen Bot. In der Tabelle ist er gekennzeichnet.
tournament-end = Beenden
tournament-end-question = Das Turnier jetzt beenden?
tournament-end-detail =
    { $phase ->
        [waiting] Es hat noch nicht begonnen und endet also ohne Partien.
       *[other] Es gibt keine neuen Paarungen mehr. Die laufenden Partien werden zu Ende gespielt und zählen, sofern du sie nicht stoppst.
    }
tournament-stop = Partien stoppen
tournament-stop-question = Die letzten Partien jetzt stoppen?
tournament-stop-detail = Jede Partie zählt, und es gewinnt, wer mehr Punkte hat.
tournament-no = Abbrechen
tournament-private = Privater Link
tournament-private-about = Wer diesen Link öffnet, kann das Turnier leiten, auf jedem Gerät. Zeig ihn nicht auf dem Beamer.
tournament-private-field = Link der Turnierleitung
tournament-remove = Entfernen
tournament-remove-question = { $name } entfernen?
tournament-remove-detail = Die Person verlässt die Tabelle und verliert ihre laufende Partie. Ihre Gegner behalten ihre Punkte.
tournament-readmit = Wieder zulassen

tournament-standings = Tabelle
tournament-nobody = Noch ist niemand dabei.
tournament-status-playing = spielt
tournament-status-sitting-out = setzt aus
tournament-scoring = Ein Sieg bringt 2 Punkte, ein geteilter 1. Bei Gleichstand entscheidet die Zahl der Siege, dann die der Karten im Ziel.
tournament-column-points = Punkte
tournament-column-cards = Im Ziel
tournament-column-bot = Bot
tournament-download = Als CSV herunterladen
tournament-live = Laufende Partien
tournament-watch = Zuschauen
tournament-stop-watching = Nicht mehr zuschauen
tournament-more-games = Und { $count } weitere.
tournament-results = Beendete Partien
tournament-no-results = Noch keine Partien.
tournament-later = Später
tournament-earlier = Früher
tournament-won = { $name } hat gewonnen
tournament-shared = Geteilter Sieg
tournament-absent = { $name } ist nicht erschienen.
tournament-podium = Podest
tournament-and-more = und { $count } weitere
tournament-and-others = und weitere
tournament-link = Link zum Turnier
tournament-invite-message = Spiel bei unserem Solitär-Turnier mit.
tournament-share = Ergebnisse teilen

tournament-wall = Die Tafel
tournament-wall-join = Scannen und mitspielen
tournament-wall-results = Für Ergebnisse scannen
tournament-wall-quiet = Die nächste Partie beginnt, sobald zwei Spieler frei sind.
tournament-running =
    { $count ->
        [0] Keine Partie läuft
        [one] { $count } Partie läuft
       *[other] { $count } Partien laufen
    }
tournament-no-winner = Niemand hat gepunktet.
tournament-full-screen = Vollbild
