replay-title = Replay: { $players }
replay-against = { $names } gegen { $name }
replay-missing = Der Server hat kein Replay gesendet.
replay-watch-live = Am Tisch zuschauen
replay-play = Abspielen
replay-pause = Pause
replay-back = Schritt zurück
replay-forward = Schritt vor
replay-speed = Tempo
replay-speed-times = { $speed }×
replay-step = Schritt
replay-step-count = { $step } / { $last }
replay-step-value = { $step } von { $last }, bei { $time }
replay-step-untimed = { $step } von { $last }
replay-shift = Verschiebung { $count } von 3
replay-chart-scores = Punkte, Schritt für Schritt: { $standings }.
replay-chart-cards = Karten auf den Zielstapeln, Schritt für Schritt: { $standings }.
chart-standing = { $name } kam auf { $score }
replay-bot =
    { $level ->
        [easy] leichter Bot
        [medium] mittlerer Bot
        [hard] schwerer Bot
       *[other] Bot
    }
replay-rated = { $rating }
replay-outcome = { $headline }. { $explanation }
replay-hidden = Verdeckte Karten
replay-hidden-tooltip = Die verdeckten Karten zeigen
replay-hidden-legend = Gestreifte Karten lagen verdeckt.
replay-hidden-card = in der Partie verdeckt
replay-won = gewonnen
replay-tied = remis
replay-details = Teilen und prüfen
replay-game = Partie { $room }
replay-link = Link zu diesem Replay
replay-download = Herunterladen
replay-share = Schau dir diese Partie Double Solitaire an
replay-verify = Das Blatt und jeden Zug in der Datei prüfst du mit { $command }
replay-play-deal = Dieses Blatt spielen
replay-seed-hash = Hash der Seeds, vor dem Geben gezeigt
replay-seed = Seed von { $name }

mode-solo = Solo
mode-solo-continue = Partie fortsetzen
mode-race = Rennen
mode-race-rated = Gewertetes Rennen
mode-race-of = { $count }er-Rennen
mode-race-continue = Zurück zum Rennen
mode-race-new = Neues Rennen
mode-turns = Abwechselnd
mode-turns-continue = Zurück zum abwechselnden Spiel
mode-turns-new = Neue Partie

turn-yours = Dein Zug
turn-theirs = Gegenzug
turn-of = { $name } ist dran
turn-time-left = noch { $time }
turn-first = Du bist dran, bis du vom Talon ziehst.
turn-announce-yours = Du bist dran.
turn-announce = { $name } ist dran.
turn-hurry = Du bist noch { $seconds } s dran.
turn-you-timed-out = Deine Zeit ist abgelaufen. Beim zweiten Mal in Folge verlierst du.
turn-timed-out = Die Zeit von { $name } ist abgelaufen.
turn-end = Abgeben

plate-you = du
plate-online = online
plate-offline = offline
plate-out-of-reach = unerreichbar
plate-away = weg
plate-away-left = weg · noch { $seconds } s
plate-blocked = kein Zug
plate-meter = Gespielte Karten von { $name }
plate-meter-with-head-start = Punkte von { $name }
plate-score-with-head-start = { $score }, davon { $count } Vorsprung
plate-meter-reserve = Reserve von { $name }
label-to-go = noch { $count }
plate-head-start = +{ $count }
plate-head-start-label = Vorsprung: { $count }
plate-milliseconds = { $milliseconds } ms
plate-seconds = { $seconds } s
plate-slow = Langsame Verbindung: { $time } zum Server und zurück
plate-waiting = wartet
plate-ready = bereit
plate-stuck = steckt fest
fate-resigned = aufgegeben
fate-left = gegangen
fate-timed-out = Zeit um

room-title = Am Tisch
scoreboard-friendly = Ungewertet
scoreboard-no-clock = ∞
scoreboard-score = Punkte
scoreboard-vegas = Vegas
scoreboard-moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
scoreboard-daily = { $day }
scoreboard-share-deal = Blatt #{ $deal } teilen
share-deal-detail = Wer diesen Link öffnet, bekommt dieselben Karten mit denselben Regeln.
share-deal-link = Link zu diesem Blatt
share-deal-message = Schaffst du dieses Blatt?

reaction-command = Reaktion
reaction-title = Sag etwas
reaction-hello = Hallo!
reaction-good-luck = Gut Blatt!
reaction-well-played = Gut gespielt!
reaction-oops = Hoppla!
reaction-wow = Wow!
reaction-thanks = Danke!
reaction-announce = { $name }: { $reaction }

tip-label = Hinweis
tip-tap = Tippe eine Karte an, um sie an den besten Platz zu legen, oder schieb sie selbst.
tip-pairs = Tippe zwei freie Karten an, die 13 ergeben. Ein König geht allein.
tip-cells = In jede Zelle passt eine Karte. Mit leeren Zellen bewegst du längere Folgen.
tip-reserve = Der Stapel mit der Zahl ist deine Reserve. Spiel sie zuerst und mach sie leer.
tip-spaces = In eine leere Spalte darf jede Karte. Nutze sie für deine Reserve.
tip-shared = Die Zielstapel gehören allen: Du darfst auf jedes Ass legen.
tip-stock = Kein Zug mehr? Tippe zum Ziehen auf den Talon oder drück die Leertaste.
tip-stuck = Drücken alle „Stecke fest“, gewinnt, wer die meisten Punkte hat.
tip-shift = Drücken alle „Stecke fest“, verschieben sich die Talons, und andere Karten kommen.
tip-undo = Nimm Züge zurück, sooft du willst. Der Sieg gilt dann als „mit Hilfe“.

notice-own-game = Du schaust deiner eigenen Partie zu.
notice-stall = Niemand kommt voran. Das Rennen endet in { $seconds } s.
notice-rival-left = Dein Gegner ist gegangen.
notice-left =
    { $count ->
        [one] { $names } ist gegangen.
       *[other] { $names } sind gegangen.
    }
notice-not-waited-for = { $name } ist gegangen. Es wird nicht gewartet.
notice-back = { $name } ist zurück.
notice-went-on = Die anderen haben ohne dich weitergemacht, deshalb schaust du zu.
notice-forfeit = { $name } ist weg. Bleibt das so, gewinnst du in { $seconds } s.
notice-claim = Sieg beanspruchen
notice-you-resigned = Du hast aufgegeben. Die anderen spielen weiter.
notice-resigned = { $name } hat aufgegeben.
notice-you-are-stuck = Du steckst fest. Die Partie endet, wenn alle feststecken.
notice-you-await-shift = Du steckst fest. Wenn alle feststecken, verschieben sich die Talons, bis zu dreimal.
notice-stuck = { $name } steckt fest. Du auch?
notice-unstuck = Eine Karte kam auf einen Zielstapel. Spiel weiter oder sag, dass du noch feststeckst.

notice-no-clock = Es gibt keine Uhr. Du kannst diesen Tab schließen und über denselben Link zurückkommen.
notice-shift =
    { $count ->
        [3] Verschiebung 3 von 3: Zieh weiter, dann kommen andere Karten. Kommt jetzt niemand voran, endet die Partie.
       *[other] Verschiebung { $count } von 3: Niemand kam weiter. Zieh erneut, dann kommen andere Karten.
    }
head-starts =
    { $count ->
        [one] Vorsprung: { $list }.
       *[other] Vorsprünge: { $list }.
    }
head-start-of = { $name } +{ $count }
head-starts-adjust = Die Vorsprünge passen sich an: Wer gewinnt, gibt jedem Gegner einen Punkt.

nerts-call = Nerts!
nerts-in-brief = Leere deine Reserve aus 13 Karten. Eine Karte auf einem Zielstapel bringt 1 Punkt, eine in der Reserve kostet 2. Du beginnst also bei −26.
going-out = { $name } hat die Reserve geleert
going-out-you = Du hast deine Reserve geleert

pause-command = Pause
pause-title = Pausiert
pause-by = { $name } hat die Partie pausiert.
pause-by-you = Du hast die Partie pausiert.
pause-rule = Es geht weiter, wenn alle Anwesenden bereit sind.
pause-agreed =
    { $count ->
        [one] { $names } ist bereit weiterzuspielen.
       *[other] { $names } sind bereit weiterzuspielen.
    }
pause-away =
    { $count ->
        [one] { $names } ist weg, es kann aber trotzdem weitergehen.
       *[other] { $names } sind weg, es kann aber trotzdem weitergehen.
    }
pause-ending = Gleich geht es weiter.
pause-go-on = Weiter
pause-not-yet = Noch nicht

command-finish = Abräumen
command-undo = Zurück
command-redo = Vor
command-rules = Regeln
command-restart = Neustart
command-new-deal = Neu geben
command-stuck = Stecke fest
command-resign = Aufgeben
command-result = Ergebnis
command-full-screen = Vollbild
command-report = Melden
command-keys = Tasten anzeigen
resign-question = Diese Partie aufgeben?
resign-detail = Sie zählt als Niederlage.
resign-round-question = Diese Runde aufgeben?
resign-round-detail =
    { $goal ->
        [points] Du gibst nur diese Runde auf, nicht das ganze Match. Du bekommst für sie höchstens so viele Punkte wie ihr Sieger.
       *[wins] Du gibst nur diese Runde auf, nicht das ganze Match.
    }
resign-reserves = Karten, die noch in der Reserve liegen, kosten alle trotzdem Punkte.
leave-question = Dieses gewertete Rennen verlassen?
leave-detail = Es läuft ohne dich weiter. Bist du eine Minute lang weg, verlierst du.
leave-yes = Verlassen
redeal-restart-question = Dieses Blatt neu starten?
redeal-restart = Neu starten
redeal-give-up-question = Dieses Blatt aufgeben?
redeal-give-up = Aufgeben
redeal-detail = Die bisherige Partie zählt als Niederlage.
redeal-review = Aufgeben und Analyse ansehen
redeal-stay = Aufgeben und bleiben

advice-hint = Tipp
advice-hint-question = Einen Tipp nehmen?
advice-hint-detail = Ein Tipp zeigt dir einen sinnvollen Zug.
advice-hint-yes = Tipp zeigen
advice-assisted = Wenn du fragst, gilt diese Partie als „mit Hilfe“.
advice-assisted-daily = Wenn du fragst, gilt diese Partie als „mit Hilfe“, und dein Platz auf der Tagesliste verfällt.
advice-no-moves = Es gibt keine sinnvollen Züge mehr.
advice-move = Leg { CARD($card, form: "acc") } ({ $source }) auf { $target }.
advice-move-up = Leg { CARD($card, form: "acc") } ({ $source }) auf einen Zielstapel.
advice-dismiss = Schließen

solver-command = Lösbar?
solver-question = Kann ich noch gewinnen?
solver-detail = Der Löser sieht jede Karte und kann dir einen Weg zum Sieg zeigen.
solver-ask = Löser fragen
solver-ask-again = Erneut fragen
solver-looking = Ein Weg zum Sieg wird gesucht …
solver-winnable = Ja, du kannst noch gewinnen.
solver-unwinnable = Nein, von hier aus kannst du nicht gewinnen.
solver-unknown = Der Löser konnte es nicht herausfinden.
solver-was-winnable = Als du gefragt hast, konntest du noch gewinnen.
solver-was-unwinnable = Als du gefragt hast, konntest du nicht mehr gewinnen.
solver-was-unknown = Der Löser konnte nicht herausfinden, ob du gewinnen konntest, als du gefragt hast.
solver-never-winnable = Nein. Dieses Blatt war nie lösbar.
solver-last-winnable =
    { $count ->
        [one] Vor { $count } Zug konntest du noch gewinnen.
       *[other] Vor { $count } Zügen konntest du noch gewinnen.
    }
solver-show = Zeig es mir
solver-showing = Ein Weg zum Sieg wird vorgespielt.
solver-go-back = Dorthin zurück
solver-going-back = Es geht zurück …
solver-stop = Stopp

review-looking = Die Partie wird analysiert …
review-again = Erneut analysieren
review-still-winnable = Dieses Blatt war lösbar, sogar noch dort, wo du aufgehört hast.
review-unwinnable = Dieses Blatt war nicht lösbar, egal, wie du gespielt hättest.
review-unknown = Der Löser konnte nicht herausfinden, ob dieses Blatt lösbar war.
review-lost-at = Dieses Blatt war lösbar. Verloren ging die Partie in Zug { $move }, { $how }.
review-lost-after = Dieses Blatt war lösbar, auch noch nach Zug { $move }. Der Löser konnte nicht herausfinden, ob ein späterer Zug den Sieg gekostet hat und welcher.
review-lost-somewhere = Dieses Blatt war lösbar. Der Löser konnte nicht herausfinden, ob ein späterer Zug den Sieg gekostet hat und welcher.

place-elsewhere = Das sind die Karten vom Blatt des Tages. Wenn du hier spielst oder Hilfe nimmst, verfällt dein Platz auf der Tagesliste.
place-undo-question = Zug zurücknehmen und auf deinen Platz verzichten?
place-undo = Nimmst du einen Zug zurück, gilt diese Partie als „mit Hilfe“, und dein Platz auf der Tagesliste verfällt.
place-undo-yes = Trotzdem zurück
place-redeal = Außerdem verfällt dein Platz auf der Tagesliste, denn dort zählt nur der erste Versuch.
place-review = Du kannst noch einen Platz auf der Tagesliste holen. Er verfällt, wenn du dir Analyse oder Replay dieser Partie ansiehst.
place-review-anyway = Trotzdem ansehen
place-listed = Platz { $place } von { $count } auf der Tagesliste, mit { $time } vom ersten bis zum letzten Zug.
place-unlisted = Dieser Sieg steht nicht auf der Tagesliste.
place-not-daily = Nicht auf der Tagesliste: Diese Partie wurde über die Blattnummer gestartet, nicht als Blatt des Tages.
place-late = Nicht auf der Tagesliste: Der erste Zug kam erst, als der Tag dieses Blatts vorbei war.
place-already-listed = Nicht auf der Tagesliste: Dort steht schon dein früherer Sieg.
place-assisted = Nicht auf der Tagesliste: Du hast einen Zug zurückgenommen oder einen Tipp oder den Löser genutzt.
place-played-elsewhere = Nicht auf der Tagesliste: Du hast dieses Blatt auch in einer anderen Partie gespielt.
place-helped-elsewhere = Nicht auf der Tagesliste: Du hast für dieses Blatt in einer anderen Partie einen Tipp, den Löser oder ein Replay genutzt.
place-damaged = Nicht auf der Tagesliste: Der Server kann seine Aufzeichnung deines Versuchs nicht lesen.

waiting-room = Raum { $room }
waiting-matched = Gegner gefunden
waiting-seat-free = Ein Platz ist frei. Nimm ihn oder schau weiter zu.
waiting-send-link =
    { $count ->
        [1] Schick diesen Link einem Freund oder einer Freundin.
       *[other] Schick diesen Link an { $count } Freunde.
    }
waiting-all-here = Alle sind da. Die Karten werden gegeben, sobald alle bereit sind.
waiting-for = Noch nicht bereit: { $names }.
waiting-to-come = Noch nicht am Tisch: { $names }.
waiting-away =
    { $count ->
        [one] { $names } ist weg.
       *[other] { $names } sind weg.
    }
waiting-seat-kept = Der Platz eines Gastes bleibt eine Minute lang reserviert.
waiting-seat-freed =
    { $count ->
        [one] { $names } war eine Minute lang weg, deshalb ist der Platz wieder frei.
       *[other] { $names } waren eine Minute lang weg, deshalb sind ihre Plätze wieder frei.
    }
waiting-seat-lost = Du warst eine Minute lang weg, deshalb wurde dein Platz freigegeben.
waiting-ready-lost = Du warst eine Minute lang weg. Melde dich noch einmal bereit.
waiting-ready-withdrawn = Das Spiel wurde geändert. Melde dich noch einmal bereit.
waiting-removed = Der Gastgeber hat dir den Platz entzogen. Du kannst bleiben und zuschauen.
waiting-deals-itself = Die Karten werden gegeben, sobald sich alle bereit gemeldet haben, ob sie da sind oder nicht.
waiting-short-handed = Mit nur { $count } Spielern spielen
terms-how-to-play = So geht’s
terms-shift = Verschiebung: Wenn niemand weiterkommt, kommen in jedem Talon andere Karten.
terms-no-clock = Ohne Uhr: Sobald du bereit bist, kannst du diesen Tab schließen und über denselben Link zurückkommen.
waiting-add-bot = Bot hinzufügen
waiting-bot-title = Einem Bot einen Platz geben
waiting-take-seat = Mitspielen
waiting-ready = Bereit
seed-hash-label = Seed-Hash
seed-hash-tooltip = Die Karten sind schon gemischt. Heb das auf, dann kann das Replay zeigen, dass sie sich nicht geändert haben.

setup-open = Spiel ändern
setup-title = Spiel ändern
setup-save = Speichern
setup-game = Spiel
setup-seats = Plätze
setup-match = Match
setup-single = Eine Partie
setup-to-wins = Auf Siege
setup-to-points = Auf Punkte
setup-games = Partien
setup-wins = Nötige Siege
setup-points = Nötige Punkte
setup-shift = Verschiebung
setup-shift-detail = Bei drei Karten: Wenn niemand weiterkommt, verschiebt sich jeder Talon um eine Karte.
setup-no-clock = Ohne Uhr
setup-no-clock-detail = Keine Zeitlimits. Geh und komm Tage später wieder.
setup-head-starts = Spieler und Vorsprünge
setup-head-start-detail = Die Punkte beginnen beim Vorsprung, und wer zuerst 52 hat, gewinnt. Etwa 7 gleichen aus, wenn jemand halb so schnell ist.
setup-head-start-nerts = Der Vorsprung kommt in jeder Runde zu den Punkten dazu. Etwa 14 gleichen aus, wenn jemand halb so schnell ist.
setup-head-start-of = Vorsprung für { $name }
setup-remove = { $name } entfernen
setup-remove-question = { $name } entfernen?
setup-remove-detail = Die Person kann zuschauen, aber in diesem Raum nicht wieder Platz nehmen.
setup-remove-yes = Entfernen
setup-remove-no = Nicht entfernen
rules-shift = Mit Verschiebung
rules-no-clock = Ohne Uhr
rules-match-wins =
    { $count ->
        [one] Auf { $count } Sieg
       *[other] Auf { $count } Siege
    }
rules-match-points =
    { $count ->
        [one] Auf { $count } Punkt
       *[other] Auf { $count } Punkte
    }
field-less = Verringern: { $label }
field-more = Erhöhen: { $label }

invite-link = Einladungslink
invite-message = Spiel Double Solitaire mit mir um die Wette
invite-qr = QR-Code
invite-qr-title = Scannen und mitspielen
invite-qr-picture = QR-Code der Einladung
invite-localhost = Du bist auf localhost, deshalb enthält der Link deine Netzwerkadresse. Er funktioniert im selben Netzwerk.
invite-only-here = Der Link gilt nur auf diesem Computer. Für andere starte den Server mit { $command } oder { $flag }.
spectators-invite = Zuschauer einladen
spectators-detail = Sie sehen dieselben Karten wie die Spieler, können sie aber nicht bewegen.
spectators-link = Link zum Zuschauen
spectators-message = Schau mir bei Double Solitaire zu
spectators-list = Diese Partie auf der Seite „Live“ listen

result-over = Partie beendet
result-tie = Unentschieden
result-some-tie = Geteilter Sieg: { $names }
result-you-win = Du gewinnst!
result-wins = { $name } gewinnt
result-names-have =
    { $you ->
        [yes]
            { $count ->
                [one] Du hast
               *[other] { $names } habt
            }
       *[no]
            { $count ->
                [one] { $names } hat
               *[other] { $names } haben
            }
    }
result-out = { result-names-have } alle 52 Karten ausgespielt.
result-out-on-points = { result-names-have } zuerst 52 Punkte erreicht.
result-out-nerts = Nerts! { result-names-have } die Reserve geleert.
result-out-spider = { result-names-have } alle acht Folgen vervollständigt.
result-out-pyramid = { result-names-have } die Pyramide abgeräumt.
result-out-pyramid-strict = { result-names-have } alle 52 Karten abgeräumt.
result-out-not-alone =
    { $among ->
        [rest] Von den Übrigen gewinnt, wer die meisten Punkte hat, egal, wer zuerst fertig war.
       *[all] Es gewinnt, wer die meisten Punkte hat, egal, wer zuerst fertig war.
    }
result-blocked =
    { $among ->
        [rest] Die Übrigen kamen nicht weiter, also gewinnt, wer von ihnen die meisten Punkte hat.
       *[all] Niemand kam weiter, also gewinnt, wer die meisten Punkte hat.
    }
result-shifted =
    { $among ->
        [rest] Die Übrigen kamen auch nach drei Verschiebungen nicht weiter, also gewinnt, wer von ihnen die meisten Punkte hat.
       *[all] Auch nach drei Verschiebungen kam niemand weiter, also gewinnt, wer die meisten Punkte hat.
    }
result-stalled =
    { $among ->
        [rest] Die Übrigen kamen zwei Minuten lang nicht voran, also gewinnt, wer von ihnen die meisten Punkte hat.
       *[all] Zwei Minuten lang kam niemand voran, also gewinnt, wer die meisten Punkte hat.
    }
result-only-bots = Es waren nur noch Bots übrig, also gewinnt der mit den meisten Punkten.
result-stayed = Es gewinnt, wer geblieben ist.
result-claimed = { result-names-have } den Sieg beansprucht.
result-resigned = { result-names-have } aufgegeben.
result-left = { result-names-have } die Partie verlassen.
result-forfeited =
    { $you ->
        [yes] Du warst eine Minute lang weg und hast deshalb das Rennen verloren.
       *[no] { $names } war eine Minute lang weg und hat deshalb das Rennen verloren.
    }
result-timed-out = { result-names-have } nicht rechtzeitig gespielt.
result-called-off = Nicht alle waren rechtzeitig bereit, deshalb wurde das Rennen abgesagt.
result-absent =
    { $you ->
        [yes]
            { $count ->
                [one] Du bist nicht rechtzeitig erschienen.
               *[other] { $names } seid nicht rechtzeitig erschienen.
            }
       *[no]
            { $count ->
                [one] { $names } ist nicht rechtzeitig erschienen.
               *[other] { $names } sind nicht rechtzeitig erschienen.
            }
    }
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] Die Turnierleitung hat dich entfernt.
               *[no] Die Turnierleitung hat { $names } entfernt.
            }
        [stalled] Die Turnierleitung hat die Partie gestoppt, also gewinnt, wer die meisten Punkte hat.
       *[other] Die Turnierleitung hat diese Partie abgesagt.
    }
result-given-up = Dieses Blatt wurde aufgegeben.
result-time = Zeit
result-moves = Züge
result-chart = Punkte im Verlauf von { $time }: { $standings }.
result-chart-start = Start
result-chart-end = Ende
result-rating = Deine Wertung: { $rating } ({ $change })
result-rating-of = { $name }: { $rating } ({ $change })
rating-unchanged =
    { $why ->
        [too_few_moves] Nicht gewertet: Ein Rennen zählt nur, wenn beide fünfmal eine Karte bewegen oder ziehen.
        [same_rival] Nicht gewertet: Zwischen denselben zwei Personen zählen nur drei Rennen in 24 Stunden.
       *[other] Nicht gewertet.
    }
result-try-again = Neuer Versuch
result-try-deal = Blatt selbst spielen
result-watch-next = Nächste Partie ansehen
result-replay = Replay ansehen
result-review = Rennanalyse
result-close = Tisch ansehen

rematch-offer = Revanche
rematch-accept = Revanche annehmen
rematch-withdraw = Zurückziehen
rematch-go = Zur Revanche
rematch-new-opponent = Neuer Gegner
rematch-wins = Siege: { $wins }
rematch-wins-of-one = { $name } ({ $score })
rematch-wanted = Ein Revanche-Angebot von { $names }.
rematch-offered = Revanche angeboten. Warte auf Antwort.
rematch-waiting = Warte auf { $names }.
rematch-gone =
    { $count ->
        [one] { $names } ist nicht mehr da.
       *[other] { $names } sind nicht mehr da.
    }
rematch-without = Ohne { $names } spielen
rematch-happened = Es gab eine Revanche.
rematch-will-follow = Gibt es eine Revanche, schaust du auch dort zu.
rematch-unrated = Eine Revanche wird nicht gewertet.
rematch-new-match = Mit einer Revanche beginnt ein neues Match.
rematch-stands = Du musst nicht bleiben: Die Partie beginnt von selbst, sobald alle zugestimmt haben.

match-round = Runde { $round }
match-wins-of =
    { $count ->
        [one] { $name }: { $count } Sieg
       *[other] { $name }: { $count } Siege
    }
match-points-of =
    { $count ->
        [one] { $name }: { $count } Punkt
       *[other] { $name }: { $count } Punkte
    }
match-round-won =
    { $you ->
        [yes] Du gewinnst Runde { $round }
       *[no] { $names } gewinnt Runde { $round }
    }
match-round-tied = Runde { $round } endet unentschieden
match-won =
    { $you ->
        [yes]
            { $count ->
                [one] Du gewinnst das Match!
               *[other] { $names } gewinnt das Match!
            }
       *[no]
            { $count ->
                [one] { $names } gewinnt das Match
               *[other] { $names } gewinnen das Match
            }
    }
match-level = An der Spitze herrscht Gleichstand, also geht das Match weiter.
match-last-won = { $name } hat die letzte Runde gewonnen.
match-last-yours = Du hast die letzte Runde gewonnen.
match-last-tied = Die letzte Runde endete unentschieden.
match-sheet = Spielstand
match-rounds = Runde
match-wins = Siege
match-points = Punkte
match-announce = Spielstand nach Runde { $round }: { $totals }.
sheet-player = Spieler
sheet-cards-up = Im Ziel
sheet-reserve = Reserve
sheet-head-start = Vorsprung
sheet-forfeited = Abzug
match-replay = Replay von Runde { $round }
round-next = Nächste Runde
round-withdraw = Noch nicht
round-go = Zur nächsten Runde
round-wanted =
    { $count ->
        [one] { $names } ist bereit für die nächste Runde.
       *[other] { $names } sind bereit für die nächste Runde.
    }
round-offered = Du bist bereit. Warte auf Antwort.
round-happened = Das Match ist weitergegangen.
round-will-follow = Du schaust auch bei der nächsten Runde zu.
