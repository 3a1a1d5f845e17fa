race-review = Analyse
race-review-title = Rennanalyse
race-review-close = Analyse schließen
race-review-loading = Das Rennen wird analysiert …
race-review-again = Erneut versuchen
race-review-player = Spieler

race-review-milliseconds = { $count } ms
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

race-review-moments = Was am meisten gekostet hat
race-review-faultless = Die Analyse hat keinen verpassten Zug gefunden.
race-review-dismiss = Diesen Zug ausblenden
race-review-show = Auf dem Tisch zeigen
race-review-per-minute = Züge pro Minute
race-review-contests-won = Duelle gewonnen
race-review-missed = Züge verpasst
race-review-pace = Tempo
race-review-pace-summary = Züge pro Minute im Lauf des Rennens: von { $lowest } bis { $highest }.
race-review-contests = Duelle ({ $count })
race-review-foundation-plays = Züge auf Zielstapel ({ $count })
race-review-drawn-past = Nützliche Karten überblättert ({ $count })
race-review-listed = Nur die ersten { $count } sind aufgeführt.
race-review-missed-label = verpasst
race-review-method-untimed = Ohne Uhr gilt ein Zug nur als verpasst, wenn er durch Ziehen verloren geht. Es zählen nur Karten, die zu sehen waren.
race-review-method = Ein Zug gilt als verpasst, wenn er durch Ziehen verloren geht oder fünf Sekunden lang möglich ist, ohne dass es anders vorangeht. Es zählen nur Karten, die zu sehen waren.

race-review-gain =
    { $gain ->
        [foundation] { CARD($card, form: "Nom") } konnte auf den Zielstapel.
        [reserve] { CARD($card, form: "Nom") } konnte die Reserve verlassen.
        [turn] Ein Zug mit { CARD($card, form: "dat") } konnte eine Karte aufdecken.
       *[other] { CARD($card, form: "Nom") } war spielbar.
    }
race-review-gain-place = { CARD($card, form: "Nom") } konnte Platz für { CARD($other, form: "acc") } schaffen.
race-review-ending =
    { $ending ->
        [played] Der Zug kam nach { $time }.
        [taken] Nach { $time } hat { $name } den Platz belegt.
        [drawn_past] Nach { $time } wurde die Karte überblättert.
        [left] Der Zug war { $time } später noch möglich, als das Rennen für diese Person endete.
       *[other] Nach { $time } war die Chance vorbei.
    }

race-review-won-by = Mit { CARD($card, form: "dat") } um { $time } schneller als { $name }.
race-review-won = Mit { CARD($card, form: "dat") } schneller als { $name }. Der gegnerische Zug war seit { $time } möglich.
race-review-lost-by = { $name } war mit { CARD($card, form: "dat") } um { $time } schneller.
race-review-lost = { $name } war mit { CARD($card, form: "dat") } schneller. Der Zug war seit { $time } möglich.

trend-title = Tempo und verpasste Züge
trend-loading = Deine letzten Rennen werden analysiert …
trend-none = Noch kein Rennen für das Diagramm. Es zählen Rennen mit Uhr, in denen du fünf Züge gemacht hast.
trend-races =
    { $count ->
        [one] Aus der Analyse deines letzten Rennens.
       *[other] Aus den Analysen deiner letzten { $count } Rennen.
    }
trend-summary = Von { $lowest } bis { $highest }, im letzten Rennen { $latest }.
