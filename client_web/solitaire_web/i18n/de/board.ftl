board-label = Kartentisch
board-nowhere-to-go = { CARD($card, form: "Nom") } passt nirgends.
board-picked-up = { CARD($card) } aufgenommen.
board-nothing-to-pick-up = { $pile }: nichts aufzunehmen.
board-put-back = Zurückgelegt.

pile-numbered = { pile-kind } { $number }
pile-of-suit = { suit-name }-Zielstapel { $number }
pile-drawn-card = gezogene Karte
pile-in-pyramid = Reihe { $row }, Platz { $place }
pile-of-rival = { $pile } von { $name }
pile-described = { $pile }: { $contents }
pile-described-sentence = { pile-described }.
pile-empty = leer
pile-empty-starts = leer, braucht zuerst { rank-with-article }
pile-covered = { CARD($card) }, nicht frei
pile-face-down = { $count } verdeckt
pile-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
pile-deals =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
pile-passes-left =
    { $count ->
        [one] noch { $count } Mal
       *[other] noch { $count } Mal
    }
pile-last-pass = letztes Mal
pile-no-passes = Ende

announce-dealt = Die Karten sind gegeben.
announce-moved = { CARD($card) } auf { $pile } gelegt.
announce-drew = { CARD($card) } gezogen.
announce-dealt-to = { CARD($card) } auf { $pile } ausgeteilt.
announce-turned-up = { CARD($card) } aufgedeckt.
announce-turned-over = Ablage umgedreht.
announce-uncovered = { CARD($card) } liegt frei.
announce-paired = Paar aus { CARD($card) } und { CARD($other) } entfernt.
announce-suit = Eine Folge in { suit-name } ist vollständig.
announce-undone = Zurückgenommen.
announce-rival-played = { $name } hat { CARD($card, form: "acc") } gespielt.
announce-score = Punktestand { $score }.
announce-scores = { $scores }.
name-and-score = { $name } { $score }
announce-over = Partie beendet.
announce-tie = Partie beendet: Unentschieden zwischen { $names }.
announce-you-won = Partie beendet: Du hast gewonnen.
announce-won = Partie beendet: { $name } hat gewonnen.

keys-title = Tasten
key-space = Leertaste
key-arrows = Pfeiltasten
key-enter = Enter
key-escape = Esc
key-undo =
    { $system ->
        [apple] ⌘Z
       *[other] Strg+Z
    }
key-redo =
    { $system ->
        [apple] ⇧⌘Z
       *[other] Strg+Y
    }
keys-range = { $first } bis { $last }
keys-draw = Ziehen
keys-twice = Zweimal: an den besten Platz legen
keys-column = Von einer Spalte aufnehmen oder dort anlegen. { keys-twice }
keys-pyramid = Die freie Karte an dieser Stelle ihrer Reihe aufnehmen oder mit ihr ein Paar bilden. { keys-twice }
keys-cell = Aus einer Zelle aufnehmen oder hineinlegen. { keys-twice }
keys-reserve = Von der Reserve aufnehmen. { keys-twice }
keys-drawn-card = Die gezogene Karte aufnehmen oder mit ihr ein Paar bilden. { keys-twice }
keys-waste = Von der Ablage aufnehmen. { keys-twice }
keys-enter = Aufnehmen oder hinlegen. { keys-twice }
keys-any-pile = Taste eines Stapels
keys-send-at-once = Seine oberste Karte auf einen Zielstapel legen. Passt sie auf keinen oder hältst du eine Karte, wirkt die Taste wie unten
keys-foundation = Die Karte auf einen Zielstapel legen
keys-arrows = Von Karte zu Karte gehen
keys-put-back = Die Karte zurücklegen
keys-read-out = Den Tisch vorlesen
keys-leave-full-screen = Vollbild verlassen
label-with-keys = { $label } ({ $keys })
