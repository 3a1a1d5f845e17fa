club-guest = Gast
club-program = { $name } (Bot)
club-namesake = { $name } ({ $number })
club-others = { $count } weitere
club-size =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
club-here =
    { $count ->
        [one] { $names } ist da
       *[other] { $names } sind da
    }
club-your-turn = Du bist dran
club-turn-of = { $name } ist dran
club-game-free =
    { $count ->
        [one] Eine Person fehlt noch
       *[other] { $count } Personen fehlen noch
    }
club-game-starting = Beginnt gleich
club-game-playing = Läuft gerade
club-game-rematch = Vorbei, Revanche angeboten
club-game-between-rounds = Zwischen zwei Runden eines Matches

club-call-turn = Du bist dran gegen { $names }
club-call-seat =
    { $count ->
        [one] { $names } möchte spielen
       *[other] { $names } möchten spielen
    }
club-call-round =
    { $count ->
        [one] { $names } ist bereit für die nächste Runde
       *[other] { $names } sind bereit für die nächste Runde
    }
club-call-rematch =
    { $count ->
        [one] { $names } möchte eine Revanche
       *[other] { $names } möchten eine Revanche
    }
club-call-dismiss = Jetzt nicht
club-answer-seat = Mitspielen
club-answer-turn = Zur Partie

club-pitch = Für alle, die oft spielen: Ein Club hat einen festen Link und merkt sich den Stand.
club-yours = Deine Clubs
club-more =
    { $count ->
        [one] +{ $count } Club
       *[other] +{ $count } Clubs
    }
club-new = Neuer Club
club-new-about = Ein fester Link für bis zu 100 Leute, mit Tabelle und euren eigenen Regeln. Ohne Anmeldung.
club-new-make = Club gründen
club-name = Name des Clubs
club-name-note = Ein Clubname hat bis zu 40 Zeichen. Ohne Namen heißt der Club nach seinen Mitgliedern.

club-title = Club
club-closed = Dieser Club wurde aufgelöst oder hat seinen Link geändert. Frag ein Mitglied nach dem neuen.
club-played =
    { $count ->
        [0] Noch keine Partien
        [one] { $count } Partie gespielt
       *[other] { $count } Partien gespielt
    }
club-member = Mitglied
club-show-all = Alle { $count } zeigen
club-show-fewer = Weniger zeigen
club-invite = Leute einladen
club-invite-about = Wer diesen Link hat, kann den Club sehen und ihm beitreten. Auch du kommst damit zurück.
club-link = Link zum Club
club-invite-message = Komm in unseren Club bei Double Solitaire
club-join = Club beitreten
club-join-elsewhere = Schon Mitglied auf einem anderen Gerät? Dann öffne hier deinen privaten Link. Du findest ihn dort unter „Statistik“.
club-join-about = Du bist kein Mitglied. Tritt bei, um hier zu spielen und in die Tabelle zu kommen.

club-next = Nächste Partie
club-nobody-here = Gerade ist sonst niemand da
club-start = Partie starten
club-start-about = Mitglieder, die da sind, werden zu deiner Partie gerufen.
club-start-alone = Du bist bisher das einzige Mitglied. Schick deinen Leuten den Link zum Club.
club-start-another = Weitere Partie starten
club-own-game = Du hast einen Platz in einer Partie.
club-own-game-back = Zurück zur Partie
club-games = Laufende Partien
club-game-join = Mitspielen
club-game-back = Zurück
club-game-continue = Weiter
club-game-watch = Zuschauen
club-rules = Die Clubregeln
club-rules-change = Regeln ändern
club-rules-note = Sie gelten für die nächsten Partien aller Mitglieder. Vorsprünge werden im Warteraum festgelegt, und der Club merkt sich die letzten.
club-rules-save = Speichern
club-adjusts = Automatischer Vorsprung
club-adjusts-detail = Nach jeder Partie sinkt der Vorsprung des Siegers, und bei den anderen steigt er. So gleichen sich die Ergebnisse mit der Zeit aus.

club-standings = Tabelle
club-standings-note = Es zählen nur Mitglieder und nur alleinige Siege.
club-namesakes-note = Mitglieder mit gleichem Namen sind in der Reihenfolge ihres Beitritts nummeriert.
club-member-here = Gerade da
club-founder = Clubleitung
club-matches-won =
    { $count ->
        [one] { $count } Match gewonnen
       *[other] { $count } Matches gewonnen
    }
club-head-start = Vorsprung { $count }
club-compare = Direkter Vergleich
club-rival = Gegen
club-compare-never = Die beiden haben noch nicht gegeneinander gespielt.
club-compare-level =
    { $count ->
        [one] Gleichstand nach { $count } Partie.
       *[other] Gleichstand nach { $count } Partien.
    }
club-compare-lead =
    { $count ->
        [one] { $name } liegt nach { $count } Partie um { $lead } vorn.
       *[other] { $name } liegt nach { $count } Partien um { $lead } vorn.
    }
club-compare-ahead = { $name } vorn
club-recent = Letzte Partien
club-won =
    { $count ->
        [one] { $names } hat gewonnen
       *[other] { $names } teilen sich den Sieg
    }
club-won-match = Das Match ging an { $names }
club-no-winner = Niemand hat gewonnen
club-score = { $name }: { $score }
club-score-from = { $name }: { $score } (Vorsprung { $start })
club-given-up = Aufgegeben
club-round = Runde { $count }

club-manage = Verwalten
club-cancel = Abbrechen
club-founder-is = { $name } leitet den Club und kann ihn umbenennen, Mitglieder entfernen und den Link ändern.
club-rename = Umbenennen
club-renamed = Der Name ist gespeichert.
club-remove = Entfernen
club-remove-question = { $name } entfernen?
club-remove-detail =
    { $count ->
        [0] Das Mitglied hat hier noch keine Partie gespielt.
        [one] Das Mitglied verlässt die Tabelle. { $count } Partie bleibt gespeichert, falls es zurückkommt.
       *[other] Das Mitglied verlässt die Tabelle. Seine { $count } Partien bleiben gespeichert, falls es zurückkommt.
    }
club-remove-link = Über den Link kann es wieder beitreten, solange du ihn nicht änderst.
club-removed = { $name } wurde entfernt. Ändere den Link, damit das so bleibt.
club-hand-over = Leitung übergeben
club-hand-over-question = Den Club an { $name } übergeben?
club-hand-over-detail = Du bleibst Mitglied. Nur die neue Clubleitung kann ihn dir zurückgeben.
club-handed-over = { $name } leitet jetzt den Club.
club-new-link = Link ändern
club-new-link-question = Den Link des Clubs ändern?
club-new-link-detail = Der alte Link funktioniert dann nur noch für Mitglieder. Das lässt sich nicht rückgängig machen.
club-new-link-done = Der Club hat einen neuen Link.
club-leave = Club verlassen
club-leave-question = „{ $name }“ verlassen?
club-leave-detail = Du verlässt die Tabelle und brauchst den Link, um zurückzukommen. Deine Ergebnisse bleiben dafür gespeichert.
club-leave-founder = Wer am längsten dabei ist, übernimmt die Clubleitung.
club-leave-last = Du bist das letzte Mitglied, also wird der Club mit allen Ergebnissen gelöscht. Das lässt sich nicht rückgängig machen.
club-leave-no = Bleiben

club-make = Club gründen
club-made = Dieser Tisch ist jetzt ein Club, und du bist Mitglied.
club-go = Zum Club
club-back = Zurück zum Club
club-room-called =
    { $count ->
        [one] { $names } wurde zu dieser Partie gerufen.
       *[other] { $names } wurden zu dieser Partie gerufen.
    }
club-room-nobody = Gerade ist kein anderes Mitglied frei. Wer den Club öffnet, wird zu dieser Partie gerufen.
club-room-counts = Diese Partie zählt für den Club „{ $name }“.
club-room-outsider = Das ist eine Clubpartie. Du bist kein Mitglied und stehst deshalb nicht in der Tabelle.
