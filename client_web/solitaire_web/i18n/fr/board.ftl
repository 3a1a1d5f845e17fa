## The board

board-label = Table de jeu
board-nowhere-to-go = { CARD($card, form: "The") } ne peut aller nulle part.
board-picked-up = Vous prenez { CARD($card, form: "the") }.
board-nothing-to-pick-up = Rien à prendre dans la { $pile }.
board-put-back = Carte reposée.

## Piles, for a screen reader

pile-numbered = { pile-kind } { $number }
pile-of-suit = fondation { $number } à { suit-name }
pile-drawn-card = carte piochée
pile-in-pyramid = rangée { $row }, position { $place }
pile-of-rival = { $pile } de { $name }
pile-described = { $pile } : { $contents }
pile-described-sentence = { pile-described }.
pile-empty = vide
pile-empty-starts = vide, commence par { rank-with-article }
pile-covered = { CARD($card) }, carte couverte
pile-face-down = { $count } face cachée
pile-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
pile-deals =
    { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
pile-passes-left =
    { $count ->
        [one] encore { $count } passage
       *[other] encore { $count } passages
    }
pile-last-pass = dernier passage
pile-no-passes = plus de passage

## What a screen reader is told of the play

announce-dealt = Les cartes sont distribuées.
announce-moved = { CARD($card, form: "The") } va sur la { $pile }.
announce-drew = Carte piochée : { CARD($card) }.
announce-dealt-to = La { $pile } reçoit { CARD($card, form: "the") }.
announce-turned-up = Carte retournée : { CARD($card) }.
announce-turned-over = Défausse retournée.
announce-uncovered = Carte découverte : { CARD($card) }.
announce-paired = Paire : { CARD($card) } et { CARD($other) }.
announce-suit = Couleur complète à { suit-name }.
announce-undone = Coup annulé.
announce-rival-played = { $name } a joué { CARD($card, form: "the") }.
announce-score = Score : { $score }.
announce-scores = { $scores }.
name-and-score = { $name } { $score }
announce-over = Partie terminée.
announce-tie = Partie terminée : égalité entre { $names }.
announce-you-won = Partie terminée : vous avez gagné.
announce-won = Partie terminée : { $name } a gagné.

## The list of keys

keys-title = Touches
key-space = Espace
key-arrows = Flèches
key-enter = Entrée
key-escape = Échap
key-undo =
    { $system ->
        [apple] ⌘Z
       *[other] Ctrl+Z
    }
key-redo =
    { $system ->
        [apple] ⇧⌘Z
       *[other] Ctrl+Y
    }
keys-range = { $first } à { $last }
keys-draw = Piocher
keys-twice = Deux fois : envoyer à la meilleure place
keys-column = Prendre dans une colonne, ou y poser. { keys-twice }
keys-pyramid = Prendre la carte libre à cette position dans sa rangée, ou faire la paire avec elle. { keys-twice }
keys-cell = Prendre dans une cellule, ou y poser. { keys-twice }
keys-reserve = Prendre dans la réserve. { keys-twice }
keys-drawn-card = Prendre la carte piochée, ou faire la paire avec elle. { keys-twice }
keys-waste = Prendre dans la défausse. { keys-twice }
keys-enter = Prendre ou poser. { keys-twice }
keys-any-pile = Touche d’une pile
keys-send-at-once = Envoyer sa carte du dessus sur une fondation. Si aucune ne l’accepte, ou si vous tenez une carte, la touche agit comme ci-dessous
keys-foundation = Envoyer la carte sur une fondation
keys-arrows = Aller de carte en carte
keys-put-back = Reposer la carte
keys-read-out = Lire la table à voix haute
keys-leave-full-screen = Quitter le plein écran
label-with-keys = { $label } ({ $keys })
