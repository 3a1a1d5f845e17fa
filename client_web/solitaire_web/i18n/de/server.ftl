### Model-made translation. Its words: Ass, Bube, Dame, König; Kreuz, Karo, Herz, Pik; Talon (stock), Ablage (waste), Spalte,
### Zielstapel (foundation), Zelle, Reserve, Blatt (deal), 1/3 ziehen, Durchgang (pass), Folge (run), Partie (game), Rennen,
### Abwechselnd (turns), Platz (seat), Revanche, Match, Runde, Vorsprung (head start), Verschiebung (shift), feststecken (stuck),
### Tipp (hint), Löser, mit Hilfe (assisted), Wertung (rating), Zählweise (scoring), Schnellpartie, Blatt des Tages, Analyse (review),
### Replay, Club, Clubleitung (founder), Turnier, Turnierleitung, Tafel (wall); Klondike, Spider, FreeCell, Pyramide, Canfield, Nerts.
### CARD's forms, each with its article: "Nom" (begins a sentence), "nom", "acc", "dat". `rank-with-article` is accusative.

rank-name =
    { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
rank-name-declined =
    { $rank ->
        [11] Buben
       *[other] { rank-name }
    }
rank-with-article =
    { $rank ->
        [1] ein
        [11] einen
        [13] einen
       *[other] eine
    } { rank-name-declined }
suit-name =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
card-name =
    { $form ->
        [Nom] { card-nominative-first }
        [nom] { card-nominative }
        [acc] { card-accusative }
        [dat] { card-dative }
       *[plain] { suit-name }-{ rank-name }
    }
card-nominative-first =
    { $rank ->
        [1] Das
        [11] Der
        [13] Der
       *[other] Die
    } { suit-name }-{ rank-name }
card-nominative =
    { $rank ->
        [1] das
        [11] der
        [13] der
       *[other] die
    } { suit-name }-{ rank-name }
card-accusative =
    { $rank ->
        [1] das
        [11] den
        [13] den
       *[other] die
    } { suit-name }-{ rank-name-declined }
card-dative =
    { $rank ->
        [1] dem
        [11] dem
        [13] dem
       *[other] der
    } { suit-name }-{ rank-name-declined }
pile-kind =
    { $kind ->
        [stock] Talon
        [waste] Ablage
        [column] Spalte
        [foundation] Zielstapel
        [cell] Zelle
        [reserve] Reserve
        [pyramid] Pyramide
        [hand] Hand
       *[other] Stapel
    }
pile-kind-from =
    { $kind ->
        [stock] Vom Talon
        [waste] Von der Ablage
        [column] Aus einer Spalte
        [foundation] Von einem Zielstapel
        [cell] Aus einer Zelle
        [reserve] Von der Reserve
        [pyramid] Aus der Pyramide
        [hand] Aus der Hand
       *[other] Von diesem Stapel
    }
pile-kind-onto =
    { $kind ->
        [stock] Auf den Talon
        [waste] Auf die Ablage
        [column] Auf eine Spalte
        [foundation] Auf einen Zielstapel
        [cell] In eine Zelle
        [reserve] Auf die Reserve
        [pyramid] Auf die Pyramide
        [hand] Auf die Hand
       *[other] Auf diesen Stapel
    }
pile-kind-empty =
    { $kind ->
        [stock] Ein leerer
        [foundation] Ein leerer
        [waste] Eine leere
        [column] Eine leere
        [cell] Eine leere
        [reserve] Eine leere
        [pyramid] Eine leere
        [hand] Eine leere
       *[other] Ein leerer
    } { pile-kind }
game-name =
    { $game ->
        [klondike] Klondike
        [spider] Spider
        [freecell] FreeCell
        [pyramid] Pyramide
        [canfield] Canfield
        [nerts] Nerts
       *[other] { $game }
    }

bot-name =
    { $level ->
        [easy] Bot Leicht
        [medium] Bot Mittel
       *[hard] Bot Schwer
    }
bot-name-numbered = { bot-name } { $number }
guest-name = { guest-name-quality } { guest-name-animal }
guest-name-quality =
    { $quality ->
        [Amber] Roter
        [Bold] Kühner
        [Brisk] Flotter
        [Calm] Ruhiger
        [Clever] Kluger
        [Daring] Mutiger
        [Eager] Emsiger
        [Gentle] Sanfter
        [Jolly] Froher
        [Keen] Wacher
        [Lucky] Stolzer
        [Merry] Kecker
        [Nimble] Flinker
        [Quiet] Stiller
        [Sly] Frecher
       *[Swift] Rascher
    }
guest-name-animal =
    { $animal ->
        [Badger] Dachs
        [Crane] Storch
        [Finch] Fink
        [Fox] Fuchs
        [Gecko] Gecko
        [Hare] Hase
        [Heron] Reiher
        [Ibex] Hirsch
        [Lynx] Luchs
        [Marten] Marder
        [Newt] Biber
        [Otter] Otter
        [Owl] Uhu
        [Puffin] Falke
        [Seal] Delfin
       *[Wren] Spatz
    }
anonymous-name = Anonym
anonymous-tournament = Turnier
club-default-name =
    { $count ->
        [1] Club von { $first }
        [2] { $first } und { $second }
        [3] { $first }, { $second } und noch jemand
       *[other] { $first }, { $second } und { $others } weitere
    }

refusal-no-such-pile = Diesen Stapel gibt es an diesem Tisch nicht.
refusal-others-pile = Dieser Stapel gehört jemand anderem.
refusal-covered = Diese Karte liegt noch nicht frei.
refusal-not-face-up = { CARD($card, form: "Nom") } liegt nicht offen auf diesem Stapel.
refusal-no-take-back = { pile-kind-from } kommt in diesem Spiel keine Karte zurück.
refusal-only-top = { pile-kind-from } kannst du nur die oberste Karte spielen.
refusal-not-a-run = Karten lassen sich nur als Folge zusammen bewegen.
refusal-not-a-suited-run = Karten lassen sich nur als Folge in einer Farbe zusammen bewegen.

refusal-already-there = Die Karte liegt schon dort.
refusal-between-foundations = Eine Karte kann den Zielstapel nicht wechseln.
refusal-one-at-a-time = { pile-kind-onto } kommen Karten nur einzeln.
refusal-too-few-spaces =
    { $count ->
        [one] Das ist { $count } Karte, und die leeren Zellen und Spalten reichen für { $most }.
       *[other] Das sind { $count } Karten, und die leeren Zellen und Spalten reichen für { $most }.
    }
refusal-no-card-there = Dort liegt keine Karte.
refusal-wrong-start = { pile-kind-empty } nimmt nur { rank-with-article } auf.
refusal-cell-full = In eine Zelle passt nur eine Karte.
refusal-suit-leaves-by-itself = Eine vollständige Farbe, vom König bis zum Ass, verlässt den Tisch von selbst.
refusal-takes-no-cards = { pile-kind-onto } kannst du keine Karten legen.
refusal-only-king-alone = Nur ein König geht allein. Andere Karten gehen in Paaren, die 13 ergeben.
refusal-king-leaves-alone = Ein König geht allein.
refusal-king-needs-space = Ein König kann nur in eine leere Spalte.
refusal-needs-empty-foundation = Für { rank-with-article } brauchst du einen leeren Zielstapel.
refusal-needs-colour = { CARD($card, form: "Nom") } passt nur auf { refusal-needs-colour-rank } { rank-name-declined }.
refusal-needs-colour-rank =
    { $colour ->
        [red]
            { $rank ->
                [1] ein rotes
                [11] einen roten
                [13] einen roten
               *[other] eine rote
            }
       *[black]
            { $rank ->
                [1] ein schwarzes
                [11] einen schwarzen
                [13] einen schwarzen
               *[other] eine schwarze
            }
    }
refusal-needs-rank = { CARD($card, form: "Nom") } passt nur auf { rank-with-article }.
refusal-needs-card = { CARD($card, form: "Nom") } passt nur auf { card-accusative }.
refusal-needs-thirteen = { CARD($card, form: "Nom") } braucht { rank-with-article }, um auf 13 zu kommen.
refusal-beaten = { $name } war mit { CARD($card, form: "dat") } schneller.

refusal-no-stock = Dieses Spiel hat keinen Talon.
refusal-nothing-to-draw = Es gibt keine Karten mehr zu ziehen.
refusal-last-pass = Das war der letzte Durchgang durch den Talon.
refusal-deal-needs-columns = Der Talon teilt erst aus, wenn in jeder Spalte eine Karte liegt.

refusal-not-started = Die Partie hat noch nicht begonnen.
refusal-already-started = Die Partie hat schon begonnen.
refusal-game-over = Die Partie ist vorbei.
refusal-resigned = Du hast diese Partie aufgegeben.
refusal-not-your-turn = Du bist nicht dran.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen.
refusal-nothing-to-redo = Es gibt nichts zu wiederholen.
refusal-out-of-step = Das galt einer anderen Stellung: Die Partie hat sich inzwischen geändert.
refusal-win-not-certain = Der Sieg steht noch nicht fest.
refusal-no-solo-claim = In einer Solopartie kannst du gegen niemanden den Sieg beanspruchen.
refusal-no-race-hint = Im Rennen gibt es keine Tipps.
refusal-no-race-finish = Im Rennen spielst du jede Karte selbst.
refusal-no-race-undo = Im Rennen lassen sich Züge weder zurücknehmen noch wiederholen.
refusal-no-race-away = Nur in einer Solopartie hält die Uhr an, während du weg bist.
refusal-no-claim-from-bots = Gegen dich spielen nur Bots, und die gehen nicht weg.
refusal-claim-too-soon = Du kannst den Sieg beanspruchen, sobald { $name } eine Minute lang weg ist.
refusal-too-many-moves = Eine Partie erlaubt höchstens { $most } Züge pro Person. Aufgeben kannst du noch.
refusal-duplicate = Dieser Platz hat die Befehle bis { NUMBER($id, useGrouping: 0) } schon ausgeführt.
refusal-reaction-too-soon = Bitte eine Reaktion nach der anderen.
refusal-always-listed = Eine Schnellpartie ist immer öffentlich gelistet.
refusal-search-replaced = Du hast in einem anderen Tab oder auf einem anderen Gerät eine neue Suche gestartet. Diese ist deshalb beendet.
refusal-already-racing =
    { $seat ->
        [waiting] Du hast schon eine Schnellpartie, in Raum { $room }, und dein Platz wartet auf dich.
       *[taken] Du hast schon eine Schnellpartie, in Raum { $room }. Danach kannst du wieder suchen.
    }
refusal-only-creator-lists = Nur wer diesen Raum erstellt hat, kann ihn öffentlich listen.
refusal-only-creator-adds-bots = Nur wer diesen Raum erstellt hat, kann einem Bot einen Platz geben.
refusal-only-host = Nur wer diesen Raum erstellt hat, kann ihn ändern.
refusal-room-changed = Der Raum wurde gerade geändert. Sieh es dir an und melde dich noch einmal bereit.
refusal-too-many-changes = Dieser Raum wurde zu oft geändert. Spiel so, wie er ist, oder erstelle einen neuen.
refusal-match-begun = Das Match hat begonnen, deshalb bleiben Regeln und Spieler, wie sie sind.
refusal-not-a-guest = Diese Person hat in diesem Raum keinen Gastplatz.
refusal-no-pause = Gewertete Partien und Turnierpartien lassen sich nicht pausieren.
refusal-paused = Die Partie ist pausiert.
refusal-not-paused = Die Partie ist nicht pausiert.
refusal-no-clock-claim = In einer Partie ohne Uhr lässt sich der Sieg nicht beanspruchen.
refusal-no-free-seat = Es ist kein Platz frei.
refusal-no-solo-rematch = In einer Solopartie gibt es keine Revanche. Nimm ein neues Blatt.
refusal-rematch-too-soon = Diese Partie ist noch nicht vorbei.
refusal-not-away = Nur wer weg ist, kann bei der Revanche ausgelassen werden.
refusal-too-few-for-rematch = Dann bleiben zu wenige für eine Revanche.
refusal-called-off = Diese Partie wurde abgesagt.
refusal-deleted = Du hast diese Partie gelöscht.
refusal-rematch-begun = Die Revanche hat schon begonnen, in Raum { $room }.

refusal-empty-name = Ein Name braucht einen Buchstaben, eine Ziffer oder ein sichtbares Zeichen.
refusal-forbidden-name = Dieser Name enthält ein Wort, das hier nicht erlaubt ist.
refusal-reserved-name = Mit diesem Namen könnte man dich für einen Bot oder den Betreiber halten.
refusal-name-locked = Der Betreiber der Seite hat deinen Namen festgelegt. Du kannst ihn nicht ändern.
refusal-hidden = Der Betreiber der Seite hat dich von den öffentlichen Listen genommen.
refusal-banned = Der Betreiber der Seite hat dich gesperrt. Solo und mit Freunden kannst du weiter spielen.
refusal-program-seeks = Ein Bot kann keine Schnellpartie spielen.
refusal-nobody-to-report = Die Person, die du melden willst, gibt es nicht.
refusal-too-many-reports = Es warten schon zu viele Meldungen darauf, gelesen zu werden.
refusal-no-such-page = Diese Seite gibt es nicht.
refusal-not-a-code = Ein Raumcode hat { $length } Buchstaben und Ziffern, aber nie 0, 1, I, L oder O.
refusal-no-such-room = Den Raum { $room } gibt es nicht. Prüfe den Code; alte Partien verfallen auch.
refusal-seats-taken = Alle Plätze in diesem Raum sind besetzt. Du kannst aber zuschauen.
refusal-removed = Die Person, die diesen Raum erstellt hat, hat dir den Platz entzogen. Du kannst aber zuschauen.
refusal-log-full = Das Protokoll dieser Partie ist voll. Du kannst aber zuschauen.
refusal-too-many-spectators = Dieser Raum hat schon { $most } Zuschauer.
refusal-spectating = Bei dieser Partie schaust du nur zu.
refusal-not-in-a-room = Erstelle oder betritt zuerst einen Raum.
refusal-replaced = Du spielst diese Partie jetzt in einem anderen Tab oder auf einem anderen Gerät.
refusal-never-dealt = In dieser Partie wurden nie Karten gegeben.
refusal-review-races-only = Eine Analyse gibt es nur für Rennen.
refusal-replay-too-soon = Diese Partie ist noch nicht vorbei. Du kannst aber zuschauen.
refusal-needs-newer-client = Diese Partie nutzt etwas, das Protokoll { $protocol } nicht beschreiben kann. Lade die Seite neu oder aktualisiere dein Programm.

refusal-no-such-club = Diesen Club gibt es nicht. Prüfe den Link: Vielleicht hat die Clubleitung ihn geändert, oder der Club wurde aufgelöst.
refusal-not-a-club-code = Ein Clubcode hat { $length } Buchstaben und Ziffern, aber nie 0, 1, I, L oder O.
refusal-code-is-a-club = { $code } ist der Code eines Clubs, nicht eines Raums.
refusal-not-a-member = Das können nur Mitglieder dieses Clubs.
refusal-only-founder = Das kann nur die Clubleitung.
refusal-no-such-member = Diese Person ist kein Mitglied dieses Clubs.
refusal-remove-self = Du kannst dich nicht selbst entfernen. Verlass stattdessen den Club.
refusal-club-full = Dieser Club ist voll: Er hat { $most } Mitglieder.
refusal-too-many-clubs = Du bist in { $most } Clubs, mehr geht nicht. Verlass zuerst einen davon.
refusal-long-club-name = Ein Clubname darf höchstens { $most } Zeichen haben.
refusal-club-of-others-game = Nur wer mitgespielt hat, kann aus dieser Partie einen Club machen.
refusal-club-too-soon = Du kannst aus dieser Partie einen Club machen, sobald sie vorbei ist.
refusal-club-made-without-you = Aus dieser Partie ist schon ein Club entstanden, und du bist nicht dabei. Frag ein Mitglied nach dem Link.
refusal-clubs-need-protocol-2 = Clubs brauchen Protokoll 2. Lade die Seite neu oder aktualisiere dein Programm.

refusal-no-such-tournament = Dieses Turnier gibt es nicht. Prüfe den Code; vielleicht ist es auch nicht mehr gespeichert.
refusal-not-a-tournament-code = Ein Turniercode hat { $length } Buchstaben und Ziffern, aber nie 0, 1, I, L oder O.
refusal-code-is-a-tournament = { $code } ist der Code eines Turniers, nicht eines Raums.
refusal-long-tournament-name = Ein Turniername darf höchstens { $most } Zeichen haben.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze. Du kannst aber zuschauen.
refusal-tournament-bots = Ein Turnier kann höchstens { $most } Bots haben.
refusal-tournament-organisers = Dieses Turnier leiten schon { $most } Personen, mehr geht nicht.
refusal-tournament-requests = Du hast in diesem Turnier { $most } Partien angefordert, mehr geht nicht.
refusal-tournament-revisions = Dieses Turnier wurde zu oft geändert. Es lässt sich aber noch spielen und beenden.
refusal-tournament-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-tournament-not-in = Du nimmst an diesem Turnier nicht teil.
refusal-tournament-no-such-player = Diese Person nimmt an diesem Turnier nicht teil.
refusal-tournament-only-organiser = Das kann nur die Turnierleitung.
refusal-tournament-key = Das ist nicht der private Link dieses Turniers. Prüfe, ob er vollständig kopiert wurde.
refusal-tournament-less-time = Das Turnier ist auf { $minutes } Minuten angesetzt und lässt sich jetzt nur noch verlängern.
refusal-tournament-over = Dieses Turnier ist vorbei.
refusal-tournament-no-rematch = Im Turnier gibt es keine Revanche. Fordere stattdessen deine nächste Partie an.
refusal-tournament-not-listed = Bei Turnierpartien schaut man über die Seite des Turniers zu.
refusal-tournaments-need-protocol-2 = Turniere brauchen Protokoll 2. Lade die Seite neu oder aktualisiere dein Programm.

refusal-option-seats = Solo gibt es einen Platz, abwechselnd zwei, im Rennen zwei bis vier und bei Nerts bis zu sechs.
refusal-option-seats-taken = { $count } Plätze sind besetzt. Mach zuerst einen frei.
refusal-option-tournament-clock = Turnierpartien brauchen eine Uhr.
refusal-option-not-solo = Aus einer Partie für mehrere kann keine Solopartie werden.
refusal-option-needs-rivals = Das geht nur im Rennen oder beim abwechselnden Spiel.
refusal-option-handicap = Gib für jeden der { $count } Plätze einen Vorsprung an.
refusal-option-shift = Die Verschiebung gibt es nur, wenn drei Karten gezogen werden.
refusal-option-bot-level = Gib an, wie stark die Bots sind.
refusal-option-too-many-bots = Ein Platz gehört dir, also bleiben zu wenige.
refusal-option-solo-only = { game-name } spielt man solo.
refusal-option-race-only = { game-name } spielt man nur als Rennen.
refusal-option-older-client = { $name } nutzt eine ältere Seite oder ein älteres Programm und kann damit { game-name } nicht spielen.
refusal-option-not-in-game = So lässt sich { game-name } nicht spielen.
refusal-option-last-deal = Das letzte Blatt bei { game-name } hat die Nummer { $last }.
refusal-option-timed = Die Zeit kann nur bei der Zählweise Standard mitzählen.
refusal-option-take-back = Von einem gemeinsamen Zielstapel kommt keine Karte zurück.
refusal-option-race-scoring = Die Zählweise eines Rennens lässt sich nicht ändern.
refusal-option-no-solver = Der Löser sucht Blätter nur für Solo-Klondike aus.
refusal-option-deal-is-chosen = Damit steht das Blatt schon fest. Lass also die Blattnummer weg.
refusal-option-daily-rules = Das Blatt des Tages spielen alle nach den üblichen Regeln. Wähle nur, wie viele Karten du ziehst.
refusal-option-daily-range = daily: muss zwischen { $first } und { $last } liegen, in UTC.

refusal-no-solver = Der Löser hilft nur bei Solo-Klondike und FreeCell.
refusal-solver-at-work = Der Löser arbeitet noch an deiner letzten Frage.
refusal-solver-busy = Der Löser ist beschäftigt. Versuch es gleich noch einmal.
refusal-solver-gave-up = Hier hat der Löser aufgegeben. Versuch es noch einmal.
refusal-no-winnable-deal = Der Löser ist zu beschäftigt, um ein lösbares Blatt zu finden. Versuch es gleich noch einmal.

refusal-too-many-commands = Das sind zu viele Befehle auf einmal. Etwas langsamer, bitte.
refusal-too-many-from-address =
    Von deiner Adresse gab es zu viele { $things ->
        [rooms] neue Räume
        [clubs] neue Clubs
        [tournaments] neue Turniere
        [identities] neue Spieler
        [wrong_codes] falsche Raumcodes
        [advice] Anfragen nach Tipps und Analysen
        [solving] Fragen an den Löser
       *[other] { $things }
    }. Versuch es in einer Minute noch einmal.
refusal-store-unavailable = Der Server erreicht gerade seinen Speicher nicht. Versuch es gleich noch einmal.
refusal-unreadable = Das wurde von einer neueren Version des Servers gespeichert oder ist beschädigt.

refusal-binary-frame = Sende JSON in Text-Frames, nicht in binären.
refusal-bad-json = { $problem }.
refusal-not-an-object = Ein Frame muss genau ein JSON-Objekt enthalten.
refusal-no-type = type: Pflichtfeld.
refusal-unknown-type = type: muss einer dieser Werte sein: { $types }.
refusal-bad-field = { $field }: { $problem }.
refusal-hello-first = type: sende zuerst hello.
refusal-hello-twice = type: diese Verbindung hat hello schon gesendet.
refusal-hello-late = type: sende hello innerhalb von { $seconds } Sekunden.

hint-none-left = Es gibt keinen sinnvollen Zug mehr.
hint-none-in-sight = Kein sinnvoller Zug in Sicht.
hint-cannot-be-won = Diese Partie ist nicht mehr zu gewinnen.
hint-see-stock = Zieh, um zu sehen, was im Talon liegt.
hint-see-stock-first = Sieh dir erst den ganzen Talon an: Wenn du { CARD($card, form: "acc") } spielst, kommen andere Karten.
hint-draw-until = Zieh, bis { CARD($card, form: "nom") } kommt.
hint-deal-row = Teile eine neue Reihe aus: Es ist kein Zug in Sicht, der die Spalten verbessert.
hint-goes-up = { CARD($card, form: "Nom") } kann auf den Zielstapel.
hint-goes-up-safely = { CARD($card, form: "Nom") } kann auf den Zielstapel und wird sonst nicht mehr gebraucht.
hint-goes-up-for-want-of-better = { CARD($card, form: "Nom") } kann auf den Zielstapel, und nichts Besseres ist in Sicht.
hint-goes-up-from-reserve = { CARD($card, form: "Nom") } kann von der Reserve auf den Zielstapel.
hint-goes-up-from-waste = { CARD($card, form: "Nom") } kann von der Ablage auf den Zielstapel.
hint-turns-card = Bewege { CARD($card, form: "acc") }: Das deckt eine Karte auf.
hint-leads-to-turning = Spiel { CARD($card, form: "acc") }: Danach lässt sich eine Karte aufdecken.
hint-out-of-waste = So bekommst du { CARD($card, form: "acc") } aus der Ablage.
hint-out-of-reserve = So bekommst du { CARD($card, form: "acc") } aus der Reserve.
hint-take-back = Hol { CARD($card, form: "acc") } zurück: Dann hat { CARD($other, form: "nom") } einen Platz.
hint-frees-card = Bewege { CARD($card, form: "acc") }: Dann kann { CARD($other, form: "nom") } auf den Zielstapel.
hint-frees-card-beneath = Bewege { CARD($card, form: "acc") }: Dann kann die Karte darunter auf den Zielstapel.
hint-helps-to-free = Bewege { CARD($card, form: "acc") }: Das hilft, { CARD($other, form: "acc") } freizulegen.
hint-frees-cell = Spiel { CARD($card, form: "acc") }: Das macht eine Zelle frei.
hint-clears-column = Bewege { CARD($card, form: "acc") }: Das macht eine Spalte frei.
hint-clears-column-for = Bewege { CARD($card, form: "acc") }: Das macht eine Spalte für { CARD($other, form: "acc") } frei.
hint-makes-way = Bewege { CARD($card, form: "acc") }: Das macht den Weg für einen besseren Zug frei.
hint-tidies = Bewege { CARD($card, form: "acc") }: Das räumt die Spalten auf.
hint-makes-room = Bewege { CARD($card, form: "acc") }: Das hilft, Platz für { CARD($other, form: "acc") } zu schaffen.
hint-fills-space-to-deal = Leg { CARD($card, form: "acc") } in die Lücke, damit der Talon austeilen kann.
hint-fills-space = Leg { CARD($card, form: "acc") } in die Lücke: Dann liegt die Karte darunter frei.
hint-joins-suit = Bewege { CARD($card, form: "acc") }: Das verbindet Karten einer Farbe.
hint-puts-in-order = Bewege { CARD($card, form: "acc") }: Dann liegen mehr Karten in Folge.
hint-leaves-alone = { CARD($card, form: "Nom") } geht allein.
hint-makes-thirteen = { CARD($card, form: "Nom") } und { CARD($other, form: "nom") } ergeben 13.

losing-draw = beim Ziehen vom Talon
losing-turnover = beim Umdrehen der Ablage
losing-move =
    als { CARD($card, form: "nom") } { $source ->
        [waste] von der Ablage
        [cell] aus einer Zelle
        [foundation] von einem Zielstapel
       *[column] aus einer Spalte
    } { $target ->
        [cell] in eine Zelle
        [foundation] auf einen Zielstapel
       *[column]
            { $source ->
                [column] in eine andere
               *[other] in eine Spalte
            }
    } gelegt wurde
