site-name = Double Solitaire
site-short-name = Solitaire
site-description = Spiel Klondike mit Freunden um die Wette, auf gemeinsamen Zielstapeln. Oder spiel solo oder schau zu.
site-needs-javascript = Double Solitaire braucht JavaScript.
site-navigation = Navigation
site-home = Startseite
site-play = Spielen
site-watch = Live
site-leaders = Rangliste
site-learn = Lernen
site-statistics = Statistik
site-settings = Optionen
tab-news = ● { $news }

between-facts = { " · " }
between-items = { ", " }
between-sentences = { " " }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count } von { $total }
page-of = Seite { $page } von { $pages }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
spectator-count = { $count } Zuschauer
rating-provisional = { $rating }?
rating-provisional-note = Ein Fragezeichen heißt, dass die Wertung vorläufig ist: Fest wird sie nach fünf gewerteten Partien gegen mindestens drei Personen.
rating-gain = +{ $points }
rating-loss = −{ $points }

dialog-close = Schließen
dialog-keep-playing = Weiterspielen
field-copy = Kopieren
field-copied = Kopiert
field-share = Teilen
field-name = Dein Name
field-name-placeholder = Optional
field-name-kept = { $why } Du heißt { $name }.
field-deal = Blattnummer
field-deal-placeholder = Zufällig
field-deal-range = Die Blattnummer ist eine Zahl von 1 bis { $last }.
pages = Seiten
play-quick-match = Schnellpartie spielen
play-solo = Solo spielen

problem-title = Auf diesem Tisch liegt nichts
problem-back = Zur Startseite
problem-no-such-page = Unter dieser Adresse gibt es keine Seite. Hast du dich vertippt?
problem-not-fetched = Diese Seite ließ sich nicht laden. Prüfe deine Verbindung und lade sie neu.
problem-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
problem-page-too-old = Diese Partie braucht eine neuere Version der Seite. Lade sie dafür neu.
problem-link-value = In einem Link kann „{ $option }“ nur { $allowed } sein, nicht „{ $typed }“.
problem-link-option = { game-name } hat keine Option „{ $option }“.

offer-quick = Du bist nicht in der Warteschlange.
offer-quick-start = Gegner suchen
offer-solo = Die Karten sind noch nicht gegeben.
offer-solo-start = Karten geben

connection-entering = Verbinden …
connection-offline = Keine Verbindung. Neuer Versuch …
connection-retrying = Der Server ist ausgelastet. Neuer Versuch …
connection-replaced = Du spielst diese Partie in einem anderen Tab oder auf einem anderen Gerät.
connection-play-here = Hier spielen

settings-language = Sprache
settings-language-auto = Wie im Browser
settings-language-later = Die Sprache wechselt, wenn die Seite neu lädt. Das geschieht von selbst, sobald es nichts unterbricht.
settings-language-now = Jetzt neu laden
settings-language-offline = Ohne Verbindung lässt sich keine andere Sprache laden. Versuche es wieder, wenn du online bist.
settings-theme = Design
settings-theme-auto = Auto
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-suits = Farben
settings-suits-two = Zweifarbig
settings-suits-four = Vierfarbig
settings-deck = Karten
settings-deck-classic = Klassisch
settings-deck-large = Großdruck
settings-hand = Hand
settings-hand-left = Links
settings-hand-right = Rechts
settings-sound = Ton
settings-sound-on = An
settings-sound-off = Aus
settings-reactions = Reaktionen
settings-reactions-on = An
settings-reactions-off = Aus
settings-name-note = Dein Name ist auf all deinen Geräten derselbe. Eine offene Partie zeigt den neuen, sobald du zu ihr zurückkehrst.

option-draw = Ziehen
option-draw-1 = 1 Karte
option-draw-3 = 3 Karten
option-winnable = Blätter
option-winnable-no = Alle
option-winnable-yes = Nur lösbare
option-scoring = Zählweise
option-scoring-standard = Standard
option-scoring-vegas = Vegas
option-scoring-none = Keine
option-passes = Durchgänge
option-passes-usual = Üblich
option-passes-unlimited = Beliebig
option-passes-3 = Drei
option-passes-1 = Einer
option-take-back = Karten vom Zielstapel zurück
option-take-back-yes = Erlaubt
option-take-back-no = Nie
option-timed = Zeit zählt für die Punkte
option-timed-no = Nein
option-timed-yes = Ja
option-suits = Farben
option-suits-1 = Eine
option-suits-2 = Zwei
option-suits-4 = Vier
option-strict = Variante
option-strict-no = Üblich
option-strict-yes = Streng

game-klondike = { game-name }, { $draw } ziehen
game-spider =
    { $suits ->
        [one] { game-name }, { $suits } Farbe
       *[other] { game-name }, { $suits } Farben
    }
game-pyramid-strict = { game-name }, streng
game-draw = { $draw } ziehen
game-unknown = Eine neuere Spielart
deal-number = #{ $deal }
deal-numbered = Blatt #{ $deal }
deal-friendly = Ungewertet, Blatt #{ $deal }
daily-deal-of = Blatt des Tages, { $day }
rules-standard = Standard-Zählweise
rules-timed = Zählweise mit Zeit
rules-vegas = Vegas-Zählweise
rules-no-score = Ohne Punkte
rules-passes =
    { $count ->
        [one] { $count } Durchgang
       *[other] { $count } Durchgänge
    }
rules-no-take-back = keine Karten zurück
label-assisted = mit Hilfe
label-bot = Bot
free-seat = Freier Platz
you = Du

home-tagline = Zwei Decks, gemeinsame Zielstapel, beide zugleich.
home-goal = Wer zuerst alle 52 Karten los ist, gewinnt.
home-play-now = Sofort spielen
home-people = Deine Leute
home-solo = Solo
home-your-turn = Du bist dran
home-daily-detail = Dasselbe Blatt für alle.
home-sequel-match = Zurück zu deinem Match
home-sequel-rematch = Eine Revanche ist angeboten
home-sequel-round = Als Nächstes: Runde { $round }
home-sequel-asked =
    { $count ->
        [one] { $names } wartet auf dich
       *[other] { $names } warten auf dich
    }
home-unfinished = Offene Partien
home-more = +{ $count }
home-unfinished-more-label =
    { $count ->
        [one] +{ $count } offene Partie
       *[other] +{ $count } offene Partien
    }
home-quick-detail = Gegen jemanden deiner Stärke. Gewertet.
home-friend = Gegen Freunde
home-friend-detail = Schick einen Link. Ohne Anmeldung.
home-winnable = Lösbare Blätter
home-more-games = Mehr Solospiele
home-nerts = Nerts, für 2{ "\u2011" }6{ "\u00A0" }Spieler
home-more-ways = Abwechselnd oder 3{ "\u2011" }4{ "\u00A0" }Spieler
home-new-group = Club oder Turnier
home-tournament = Dein Turnier
home-tournament-detail = Ein Spieleabend mit einem QR-Code
tournament-new = Turnier ausrichten
home-options = Solo-Optionen
home-options-note = Üblich sind beliebig viele Durchgänge. Vegas erlaubt aber nur einen, wenn du eine Karte ziehst, und drei, wenn du drei ziehst. Die Zeit kann nur bei Standard mitzählen. Mit einer Blattnummer bekommst du genau dieses Blatt, ob lösbar oder nicht.
home-options-done = Fertig
home-code = Raumcode oder Link
home-code-placeholder = Auch von Club oder Turnier
home-join = Spielen oder zuschauen

replace-question = Deine offene Partie aufgeben?
replace-detail = Du hast bei Blatt #{ $deal } schon { move-count } gemacht. Die Partie zählt dann als Niederlage.
replace-yes = Aufgeben
replace-no = Behalten

bot-race = Gegen einen Bot
bot-easy = Leicht
bot-medium = Mittel
bot-hard = Schwer
opponents-title = Mehr Spielarten
opponents-game = Spiel
opponents-players = Spieler
opponents-one-round = Eine Runde
opponents-bots = Bots
opponents-no-bots = Keine
opponents-level = Stufe
opponents-turns = Keine Eile: Spiel, was geht, und zieh dann eine Karte, um abzugeben.
opponents-race =
    { $count ->
        [3] Drei Decks zugleich, auf { $foundations } Zielstapeln.
        [4] Vier Decks zugleich, auf { $foundations } Zielstapeln.
       *[other] { $count } Decks zugleich, auf { $foundations } Zielstapeln.
    }
opponents-link =
    { $count ->
        [one] Du bekommst einen Link für { $count } Person.
       *[other] Du bekommst einen Link für { $count } Personen.
    }
opponents-start = Starten

quick-title = Schnellpartie
quick-rated = Gewertet
quick-looking = Gegner wird gesucht …
quick-looking-again = Dein Gegner ist nicht erschienen. Die Suche geht weiter …
quick-others =
    { $count ->
        [0] Niemand sonst sucht eine Partie mit „{ $draw } ziehen“.
        [one] { $count } weitere Person sucht eine Partie mit „{ $draw } ziehen“.
       *[other] { $count } weitere Personen suchen eine Partie mit „{ $draw } ziehen“.
    }
quick-replaced = Du hast in einem anderen Tab oder auf einem anderen Gerät eine neue Suche gestartet. Diese ist deshalb beendet.
quick-racing = Du hast schon eine Schnellpartie. Danach kannst du wieder suchen.
quick-return = Zurück zum Rennen
quick-try-again = Erneut suchen
quick-bot-offer = Noch kein Gegner. Warte weiter oder spiel sofort, ungewertet.
quick-cancel = Abbrechen

more-title = Mehr Spiele
more-play = { game-name } spielen
more-which = Welches Spiel?
more-rules = Regeln
more-rules-of = Regeln für { game-name }
more-continue = Weiter · { move-count }

daily-title = Blatt des Tages
daily-about = Jeden Tag ein lösbares Blatt, für alle dasselbe.
daily-next = Das nächste kommt in { $time }.
daily-calendar = Kalender
daily-previous-month = Voriger Monat
daily-next-month = Nächster Monat
daily-day = Tag
daily-chosen-day = Der gewählte Tag
daily-streak = Serie
daily-days-won = Tage gewonnen
daily-play-today = Heutiges Blatt spielen
daily-play = Dieses Blatt spielen
daily-play-again = Nochmal spielen
daily-continue = Weiterspielen
daily-moves-in = { move-count } gespielt
daily-best = Beste Versuche
daily-nobody-yet = Noch steht niemand auf der Liste.
daily-nobody = Niemand hat es auf die Liste geschafft.
daily-players =
    { $count ->
        [one] Eine Person steht auf der Liste.
       *[other] { $count } Personen stehen auf der Liste.
    }
daily-own-place = Du bist auf Platz { $place } von { $count }.
daily-best-note = Auf die Liste kommen nur erste Versuche, die am Tag selbst begonnen und ohne Hilfe gewonnen wurden, auch ohne Hilfe in einer anderen Partie. Die Zeit läuft vom ersten bis zum letzten Zug, Pausen inbegriffen.
daily-today = heute
daily-won = gewonnen
daily-begun = begonnen

watch-best = Beste Partie ansehen
watch-none = Gerade keine Partien
watch-none-detail = Hier erscheinen Schnellpartien, sobald sie beginnen, und alle Partien, die jemand öffentlich listet.
watch-previous = Zurück
watch-next = Weiter
best-title = Die beste Partie
best-looking = Partie wird gesucht …
best-none = Gerade spielt niemand. Die nächste Partie erscheint hier von selbst.
best-next = Nächste Partie in { $seconds } s.
best-skip = Nächste
best-stay = Hierbleiben

leaders-title = Rangliste
leaders-none = Noch hat niemand eine Wertung
leaders-none-detail = Eine gewertete Schnellpartie bringt dich auf diese Liste.
leaders-rank = Platz
leaders-player = Spieler
leaders-rating = Wertung
leaders-games = Partien
leaders-you = { $name } (du)
leaders-note = Nur Schnellpartien werden gewertet. { rating-provisional-note } Vorläufige Wertungen stehen am Ende.
leaders-own-place = Du bist auf Platz { $place } von { $count }.
leaders-count =
    { $count ->
        [one] { $count } Person hat eine Wertung.
       *[other] { $count } Personen haben eine Wertung.
    }

stats-loading = Deine Partien werden geladen …
stats-whose = Die Partien von { $name }
stats-my-games = Meine Partien und Replays
stats-none = Noch keine Partien
stats-none-detail = Beende eine Partie, dann siehst du hier deine Siege, Serien und Bestzeiten.
stats-played = Partien
stats-won-assisted = Siege ({ $count } mit Hilfe)
stats-win-rate = Siegquote
stats-streak = Serie
stats-best-streak = Beste Serie
stats-best-time = Bestzeit
stats-best-time-unassisted = Bestzeit (ohne Hilfe)
stats-best-score = Meiste Punkte
stats-best-score-unassisted = Punkterekord (ohne Hilfe)
stats-vegas-total = Vegas-Bilanz
stats-recent = Spielzeit der letzten Partien
stats-recent-summary =
    { $count ->
        [one] Zuletzt { $won } von { $count } Partie gewonnen.
       *[other] { $won } der letzten { $count } Partien gewonnen.
    }
stats-earlier = früher
stats-latest = zuletzt
stats-play-again = Dieses Blatt nochmal spielen
stats-races = Rennen
stats-rating = Wertung
stats-won-people = Siege gegen Menschen
stats-won-bots = Siege gegen Bots
stats-no-rating = Spiel eine Schnellpartie, um eine Wertung zu bekommen.
stats-rating-chart = Wertung nach jedem gewerteten Rennen
stats-rating-summary =
    { $count ->
        [one] Zwischen { $lowest } und { $highest } in { $count } Partie, jetzt { $rating }.
       *[other] Zwischen { $lowest } und { $highest } in { $count } Partien, jetzt { $rating }.
    }
outcome-won = Gewonnen
outcome-won-assisted = Gewonnen, mit Hilfe
outcome-tied = Remis
outcome-lost = Verloren
stats-won = Siege

data-title = Deine Daten
data-about = Es gibt kein Konto. Der Server speichert deine Partien unter einem geheimen Schlüssel, den dieser Browser aufbewahrt.
data-unsaved = Dieser Browser blockiert Websitedaten, deshalb hält der Schlüssel nur so lange wie dieser Tab. Speichere den privaten Link, um zurückzukommen.
data-other-device = Auf anderem Gerät nutzen
data-link-title = Heb diesen Link auf
data-link-detail = Er bringt deinen Namen, deine Partien und deine Wertung zurück, falls dieser Browser sie vergisst. Öffne ihn auf einem anderen Gerät, dann hast du sie auf beiden.
data-link = Privater Link
data-link-warning = Behalte ihn für dich: Wer ihn hat, kann unter deinem Namen spielen und deine Partien löschen.
data-link-unknown = Dieser Server kennt diesen privaten Link nicht. Wurde er vollständig kopiert?
data-switch-question = Hier als { $name } spielen?
data-switch-detail = In diesem Browser spielt schon jemand. Die Partien dieser Person sind danach nur noch über ihren eigenen privaten Link erreichbar.
data-switch-yes = Spieler wechseln
data-switch-no = Nicht wechseln
data-export = Exportieren
data-delete = Löschen
data-delete-question = Deine Partien, deine Wertung und deinen Namen löschen?
data-delete-detail = Deine Solopartien, ob beendet oder nicht, werden samt Replays gelöscht. Ebenso Verlauf, Statistik, Tagesergebnisse und Wertung, auf all deinen Geräten. Das lässt sich nicht rückgängig machen.
data-delete-clubs = Du verlässt alle Clubs, und dein Tabellenstand wird in jedem gelöscht.
data-delete-others = Deine Gegner behalten ihre Partien, mit „Anonym“ auf deinem Platz. Du bekommst einen neuen Gastnamen.
data-delete-limits = Ein Versuch beim Blatt des Tages bleibt verbraucht, und die letzten Rennen zählen weiter zu den dreien, die pro Tag gegen denselben Gegner gewertet werden.
data-delete-yes = Endgültig löschen
data-delete-no = Behalten
reminder-label = Erinnerung
reminder-detail = Speichere deinen privaten Link, falls dieser Browser dich vergisst.
reminder-show = Link zeigen
reminder-dismiss = Erinnerung schließen

games-title = Meine Partien
games-count =
    { $count ->
        [one] { $count } beendete Partie
       *[other] { $count } beendete Partien
    }
games-count-over = Mehr als { $count } beendete Partien
games-none = Jede Partie, die du beendest, erscheint hier mit ihrem Replay.
games-play = Partie spielen
games-newer = Neuere
games-older = Ältere
games-solo-assisted = Solo (mit Hilfe)
games-against = Gegen { $names }
games-against-bots = Gegen { $names } (Bot)
games-rating = Wertung { $change }
games-replay = Replay
games-replay-of = Replay der Partie { $room }
