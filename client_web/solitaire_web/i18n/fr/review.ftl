race-review = Analyse
race-review-title = Analyse de la course
race-review-close = Fermer l’analyse
race-review-loading = Analyse de la course…
race-review-again = Réessayer
race-review-player = Joueur

## A length of time

race-review-milliseconds = { $count } ms
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## The parts of one player's review

race-review-moments = Ce qui a coûté le plus
race-review-faultless = L’analyse n’a trouvé aucun coup manqué.
race-review-dismiss = Masquer ce coup
race-review-show = Le voir sur la table
race-review-per-minute = Coups par minute
race-review-contests-won = Duels gagnés
race-review-missed = Coups manqués
race-review-pace = Rythme
race-review-pace-summary = Coups par minute au fil de la course : de { $lowest } à { $highest }.
race-review-contests = Duels ({ $count })
race-review-foundation-plays = Coups sur les fondations ({ $count })
race-review-drawn-past = Cartes utiles passées en piochant ({ $count })
race-review-listed = La liste s’arrête aux { $count } premiers éléments.
race-review-missed-label = manqué
race-review-method-untimed = Sans chrono, un coup n’est manqué que s’il est perdu en piochant. Seules les cartes visibles comptent.
race-review-method = Un coup est manqué s’il est perdu en piochant, ou s’il reste possible cinq secondes sans autre progrès. Seules les cartes visibles comptent.

## A play is told in two sentences: what could be done, and what became of it

race-review-gain =
    { $gain ->
        [foundation] { CARD($card, form: "The") } pouvait monter.
        [reserve] { CARD($card, form: "The") } pouvait quitter la réserve.
        [turn] Déplacer { CARD($card, form: "the") } aurait retourné une carte cachée.
       *[other] { CARD($card, form: "The") } était jouable.
    }
race-review-gain-place = { CARD($card, form: "The") } pouvait offrir une place { CARD($other, form: "to") }.
race-review-ending =
    { $ending ->
        [played] Le coup a été joué après { $time }.
        [taken] Après { $time }, { $name } a pris la place.
        [drawn_past] Le coup a été perdu en piochant, après { $time }.
        [left] Le coup était encore possible { $time } plus tard, quand le joueur a fini sa course.
       *[other] L’occasion a disparu après { $time }.
    }

## A contest

race-review-won-by = Duel gagné de { $time } contre { $name } pour { CARD($card, form: "the") }.
race-review-won = Duel gagné contre { $name } pour { CARD($card, form: "the") }. Son coup était possible depuis { $time }.
race-review-lost-by = Duel perdu de { $time } contre { $name } pour { CARD($card, form: "the") }.
race-review-lost = Duel perdu contre { $name } pour { CARD($card, form: "the") }. Le coup était possible depuis { $time }.

## In the statistics

trend-title = Rythme et coups manqués
trend-loading = Analyse de vos dernières courses…
trend-none = Aucune course à afficher pour l’instant. Une course compte si elle a un chrono et que vous y avez joué cinq coups.
trend-races =
    { $count ->
        [one] D’après l’analyse de votre dernière course.
       *[other] D’après l’analyse de vos { $count } dernières courses.
    }
trend-summary = De { $lowest } à { $highest }, et { $latest } à la dernière course.
