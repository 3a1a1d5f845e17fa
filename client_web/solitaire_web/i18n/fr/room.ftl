## Replays

replay-title = Replay : { $players }
replay-against = { $names } contre { $name }
replay-missing = Le serveur n’a pas envoyé de replay.
replay-watch-live = Regarder en direct
replay-play = Lecture
replay-pause = Pause
replay-back = Étape précédente
replay-forward = Étape suivante
replay-speed = Vitesse
replay-speed-times = ×{ $speed }
replay-step = Étape
replay-step-count = { $step } / { $last }
replay-step-value = { $step } sur { $last }, à { $time }
replay-step-untimed = { $step } sur { $last }
replay-shift = Décalage { $count } sur 3
replay-chart-scores = Scores, étape par étape : { $standings }.
replay-chart-cards = Cartes sur les fondations, étape par étape : { $standings }.
chart-standing = { $name } a atteint { $score }
replay-bot =
    { $level ->
        [easy] bot facile
        [medium] bot moyen
        [hard] bot difficile
       *[other] bot
    }
replay-rated = cote { $rating }
replay-outcome = { $headline }. { $explanation }
replay-hidden = Cartes cachées
replay-hidden-tooltip = Montrer les cartes cachées
replay-hidden-legend = Les cartes rayées étaient face cachée.
replay-hidden-card = face cachée pendant la partie
replay-won = victoire
replay-tied = égalité
replay-details = Partager et vérifier
replay-game = Partie { $room }
replay-link = Lien de ce replay
replay-download = Télécharger
replay-share = Regardez cette partie de Double Solitaire
replay-verify = Pour vérifier la donne et chaque coup du fichier, lancez { $command }
replay-play-deal = Jouer cette donne
replay-seed-hash = Empreinte des graines, affichée avant la donne
replay-seed = Graine de { $name }

## Modes

mode-solo = Solo
mode-solo-continue = Continuer votre partie
mode-race = Course
mode-race-rated = Course classée
mode-race-of = Course à { $count }
mode-race-continue = Retour à votre course
mode-race-new = Autre course
mode-turns = Tour par tour
mode-turns-continue = Retour à votre partie au tour par tour
mode-turns-new = Autre partie

## Turns

turn-yours = À vous
turn-theirs = Son tour
turn-of = À { $name } de jouer
turn-time-left = encore { $time }
turn-first = À vous de jouer. Votre tour finit quand vous piochez.
turn-announce-yours = À vous de jouer.
turn-announce = À { $name } de jouer.
turn-hurry = Votre tour finit dans { $seconds } s.
turn-you-timed-out = Votre temps est écoulé. Deux fois de suite, et la partie est perdue.
turn-timed-out = { $name } a épuisé son temps.
turn-end = Fin du tour

## A name plate, under the name

plate-you = vous
plate-online = en ligne
plate-offline = hors ligne
plate-out-of-reach = injoignable
plate-away = ailleurs
plate-away-left = ailleurs · encore { $seconds } s
plate-blocked = aucun coup
plate-meter = Cartes posées par { $name }
plate-meter-with-head-start = Score de { $name }
plate-score-with-head-start = { $score }, avec une avance de { $count }
plate-meter-reserve = Réserve de { $name }
label-to-go = reste { $count }
plate-head-start = +{ $count }
plate-head-start-label = Avance de { $count }
plate-milliseconds = { $milliseconds } ms
plate-seconds = { $seconds } s
plate-slow = Connexion lente : { $time } aller-retour jusqu’au serveur
plate-waiting = en attente
plate-ready = prêt
plate-stuck = bloque
fate-resigned = abandon
fate-left = a quitté
fate-timed-out = temps écoulé

## The bar above the table

room-title = À la table
scoreboard-friendly = Amicale
scoreboard-no-clock = ∞
scoreboard-score = Score
scoreboard-vegas = Vegas
scoreboard-moves =
    { $count ->
        [one] Coup
       *[other] Coups
    }
scoreboard-daily = Du jour · { $day }
scoreboard-share-deal = Partager la donne n° { $deal }
share-deal-detail = Ce lien donne à qui l’ouvre les mêmes cartes, avec les mêmes règles.
share-deal-link = Lien de cette donne
share-deal-message = Saurez-vous gagner cette donne ?

## Reactions

reaction-command = Réagir
reaction-title = Dire un mot
reaction-hello = Bonjour !
reaction-good-luck = Bonne chance !
reaction-well-played = Bien joué !
reaction-oops = Oups !
reaction-wow = Waouh !
reaction-thanks = Merci !
reaction-announce = { $name } : { $reaction }

## Tips in a player's first games

tip-label = Astuce
tip-tap = Touchez une carte pour l’envoyer à sa meilleure place, ou faites-la glisser.
tip-pairs = Touchez deux cartes libres qui font 13. Un roi sort seul.
tip-cells = Chaque cellule contient une carte. Les cellules vides permettent de déplacer de plus longues suites.
tip-reserve = La pile avec un compteur est votre réserve. Jouez-la en priorité, et videz-la.
tip-spaces = Une colonne vide accepte toute carte. Profitez-en pour votre réserve.
tip-shared = Les fondations sont communes : jouez sur les as de tout le monde.
tip-stock = Plus de coup ? Touchez la pioche, ou appuyez sur Espace, pour piocher.
tip-stuck = Si tout le monde dit « Je bloque », le meilleur score gagne.
tip-shift = Si tout le monde dit « Je bloque », les pioches se décalent et d’autres cartes sortent.
tip-undo = Annulez autant que vous voulez. La victoire sera alors notée « avec aide ».

## Notices about the other players

notice-own-game = Vous regardez votre propre partie.
notice-stall = Personne ne progresse. La course se termine dans { $seconds } s.
notice-rival-left = Votre adversaire a quitté la table.
notice-left =
    { $count ->
        [one] { $names } a quitté la table.
       *[other] { $names } ont quitté la table.
    }
notice-not-waited-for = { $name } a quitté la table : on ne l’attend pas.
notice-back = { $name } est de retour.
notice-went-on = Les autres ont continué sans vous : vous regardez la partie.
notice-forfeit = { $name } n’est plus là. Sauf retour de sa part, vous gagnez dans { $seconds } s.
notice-claim = Réclamer la victoire
notice-you-resigned = Vous avez abandonné. Les autres continuent.
notice-resigned = { $name } a abandonné.
notice-you-are-stuck = Vous bloquez. La partie se termine quand tout le monde bloque.
notice-you-await-shift = Vous bloquez. Quand tout le monde bloque, les pioches se décalent, trois fois au plus.
notice-stuck = { $name } bloque. Et vous ?
notice-unstuck = Une carte est montée. Continuez, ou dites que vous bloquez toujours.

## House rules in play

notice-no-clock = Il n’y a pas de chrono. Vous pouvez fermer cet onglet et revenir par le même lien.
notice-shift =
    { $count ->
        [3] Décalage 3 sur 3 : piochez, d’autres cartes vont sortir. Si personne ne progresse, la partie se termine.
       *[other] Décalage { $count } sur 3 : personne ne pouvait continuer. Piochez, d’autres cartes vont sortir.
    }
head-starts =
    { $count ->
        [one] Avance : { $list }.
       *[other] Avances : { $list }.
    }
head-start-of = { $name } +{ $count }
head-starts-adjust = Les avances s’ajustent toutes seules : le gagnant donne un point à chaque adversaire.

## Nerts

nerts-call = Nerts !
nerts-in-brief = Videz votre réserve de 13 cartes. Une carte sur une fondation rapporte 1 point, une carte en réserve en coûte 2 : vous partez donc de −26.
going-out = { $name } a vidé sa réserve
going-out-you = Vous avez vidé votre réserve

## A pause

pause-command = Pause
pause-title = En pause
pause-by = { $name } a mis la partie en pause.
pause-by-you = Vous avez mis la partie en pause.
pause-rule = Elle reprend quand tous les joueurs présents sont prêts.
pause-agreed =
    { $count ->
        [one] { $names } veut bien reprendre.
       *[other] { $names } veulent bien reprendre.
    }
pause-away =
    { $count ->
        [one] { $names } n’est pas là : la partie peut reprendre en son absence.
       *[other] { $names } ne sont pas là : la partie peut reprendre en leur absence.
    }
pause-ending = La partie va reprendre.
pause-go-on = Reprendre
pause-not-yet = Pas encore

## Commands at the table

command-finish = Finir
command-undo = Annuler
command-redo = Rétablir
command-rules = Règles
command-restart = Rejouer
command-new-deal = Autre donne
command-stuck = Je bloque
command-resign = Abandonner
command-result = Résultat
command-full-screen = Plein écran
command-report = Signaler
command-keys = Liste des touches
resign-question = Abandonner cette partie ?
resign-detail = Cela compte comme une défaite.
resign-round-question = Abandonner cette manche ?
resign-round-detail =
    { $goal ->
        [points] Vous n’abandonnez que cette manche, pas tout le match. Vous n’y marquerez pas plus de points que son gagnant.
       *[wins] Vous n’abandonnez que cette manche, pas tout le match.
    }
resign-reserves = Les cartes restées dans chaque réserve coûtent quand même des points à leur joueur.
leave-question = Quitter cette course classée ?
leave-detail = Elle continue sans vous. Après une minute d’absence, vous perdez.
leave-yes = Quitter
redeal-restart-question = Recommencer cette donne ?
redeal-restart = Recommencer
redeal-give-up-question = Abandonner cette donne ?
redeal-give-up = Abandonner
redeal-detail = La partie en cours compte comme une défaite.
redeal-review = Abandonner et voir l’analyse
redeal-stay = Abandonner et rester

## Hints

advice-hint = Indice
advice-hint-question = Demander un indice ?
advice-hint-detail = Un indice montre un coup utile.
advice-hint-yes = Voir l’indice
advice-assisted = Cette partie sera notée « avec aide ».
advice-assisted-daily = Cette partie sera notée « avec aide », et vous perdrez votre place sur la liste du jour.
advice-no-moves = Il ne reste aucun coup utile.
advice-move = Déplacez { CARD($card, form: "the") } de la { $source } vers la { $target }.
advice-move-up = Déplacez { CARD($card, form: "the") } de la { $source } vers une fondation.
advice-dismiss = Fermer

## The solver

solver-command = Gagnable ?
solver-question = Puis-je encore gagner ?
solver-detail = Le solveur voit toutes les cartes, et peut vous montrer comment gagner.
solver-ask = Demander au solveur
solver-ask-again = Redemander
solver-looking = Recherche d’une solution…
solver-winnable = Oui, vous pouvez encore gagner.
solver-unwinnable = Non, vous ne pouvez plus gagner à partir d’ici.
solver-unknown = Le solveur n’a pas pu trancher.
solver-was-winnable = Au moment de votre question, vous pouviez encore gagner.
solver-was-unwinnable = Au moment de votre question, vous ne pouviez plus gagner.
solver-was-unknown = Le solveur n’a pas pu dire si vous pouviez gagner au moment de votre question.
solver-never-winnable = Non. Cette donne n’a jamais été gagnable.
solver-last-winnable = Vous pouviez gagner il y a { move-count }.
solver-show = Montrez-moi
solver-showing = Le solveur joue une solution.
solver-go-back = Y revenir
solver-going-back = Retour en arrière…
solver-stop = Arrêter

## The review of a lost game

review-looking = Analyse de la partie…
review-again = Relancer l’analyse
review-still-winnable = Cette donne était gagnable, même au moment où vous avez arrêté.
review-unwinnable = Cette donne n’était pas gagnable, quoi que vous jouiez.
review-unknown = Le solveur n’a pas pu dire si cette donne était gagnable.
review-lost-at = Cette donne était gagnable. Vous l’avez perdue au coup { $move }, { $how }.
review-lost-after = Cette donne était gagnable, et l’était encore après le coup { $move }. Le solveur n’a pas pu dire si un coup suivant l’a fait perdre, ni lequel.
review-lost-somewhere = Cette donne était gagnable. Le solveur n’a pas pu dire si un coup l’a fait perdre, ni lequel.

## A place on the daily list

place-elsewhere = Ce sont les cartes de la donne du jour. Jouer ou demander de l’aide ici vous coûte votre place sur la liste du jour.
place-undo-question = Annuler le coup et perdre votre place ?
place-undo = Si vous annulez un coup, cette partie sera notée « avec aide », et vous perdrez votre place sur la liste du jour.
place-undo-yes = Annuler le coup
place-redeal = Vous perdez aussi votre place sur la liste du jour, qui ne retient que les premiers essais.
place-review = Vous pouvez encore gagner une place sur la liste du jour. Voir l’analyse ou le replay de cette partie vous en prive.
place-review-anyway = Voir quand même
place-listed = Rang { $place } sur { $count } dans la liste du jour, en { $time } du premier au dernier coup.
place-unlisted = Cette victoire n’est pas sur la liste du jour.
place-not-daily = Hors de la liste du jour : cette partie a été lancée par son numéro, et non comme donne du jour.
place-late = Hors de la liste du jour : le premier coup a été joué après le jour de la donne.
place-already-listed = Hors de la liste du jour : votre victoire précédente y figure déjà.
place-assisted = Hors de la liste du jour : vous avez annulé un coup, pris un indice ou consulté le solveur.
place-played-elsewhere = Hors de la liste du jour : vous avez aussi joué cette donne dans une autre partie.
place-helped-elsewhere = Hors de la liste du jour : vous avez utilisé un indice, le solveur ou un replay de cette donne dans une autre partie.
place-damaged = Hors de la liste du jour : le serveur ne peut pas lire l’enregistrement de votre essai.

## Before the deal

waiting-room = Salon { $room }
waiting-matched = Adversaire trouvé
waiting-seat-free = Une place est libre. Prenez-la, ou restez pour regarder.
waiting-send-link =
    { $count ->
        [1] Envoyez ce lien à un ami.
       *[other] Envoyez ce lien à { $count } amis.
    }
waiting-all-here = Tout le monde est là. Les cartes seront distribuées quand chacun sera prêt.
waiting-for = Pour commencer, on attend le feu vert de { $names }.
waiting-to-come = On attend { $names } à la table.
waiting-away =
    { $count ->
        [one] { $names } n’est pas là.
       *[other] { $names } ne sont pas là.
    }
waiting-seat-kept = La place d’un invité est gardée une minute.
waiting-seat-freed =
    { $count ->
        [one] { $names } a quitté la table depuis une minute : sa place est de nouveau libre.
       *[other] { $names } ont quitté la table depuis une minute : leurs places sont de nouveau libres.
    }
waiting-seat-lost = Après une minute d’absence, votre place a été libérée.
waiting-ready-lost = Votre absence a duré une minute : appuyez de nouveau sur « Prêt ».
waiting-ready-withdrawn = La partie a été modifiée : appuyez de nouveau sur « Prêt ».
waiting-removed = L’hôte vous a retiré votre place. Vous pouvez rester pour regarder.
waiting-deals-itself = Les cartes seront distribuées dès que chacun se sera dit prêt, qu’il soit là ou non.
waiting-short-handed = Jouer à { $count } seulement
terms-how-to-play = Comment jouer
terms-shift = Décalage : quand personne ne peut continuer, d’autres cartes sortent de chaque pioche.
terms-no-clock = Sans chrono : après avoir appuyé sur « Prêt », vous pouvez fermer cet onglet et revenir par le même lien.
waiting-add-bot = Ajouter un bot
waiting-bot-title = Donner une place à un bot
waiting-take-seat = Prendre la place
waiting-ready = Prêt
seed-hash-label = Empreinte des graines
seed-hash-tooltip = Les cartes sont déjà battues. Gardez ceci, et le replay pourra prouver qu’elles n’ont pas changé.

## What a game against others is played by

setup-open = Modifier la partie
setup-title = Modifier la partie
setup-save = Enregistrer
setup-game = Jeu
setup-seats = Places
setup-match = Match
setup-single = Une partie
setup-to-wins = Aux victoires
setup-to-points = Aux points
setup-games = Parties
setup-wins = Victoires requises
setup-points = Points requis
setup-shift = Décalage
setup-shift-detail = Au tirage par 3 : quand personne ne peut continuer, chaque pioche se décale d’une carte.
setup-no-clock = Sans chrono
setup-no-clock-detail = Aucune limite de temps. Partez, et revenez des jours plus tard.
setup-head-starts = Joueurs et avances
setup-head-start-detail = Chaque score part de son avance, et le premier à 52 gagne. Il faut environ 7 points pour un joueur deux fois moins rapide.
setup-head-start-nerts = L’avance s’ajoute au score de chaque manche. Il faut environ 14 points pour un joueur deux fois moins rapide.
setup-head-start-of = Avance pour { $name }
setup-remove = Retirer { $name }
setup-remove-question = Retirer { $name } ?
setup-remove-detail = Cette personne pourra regarder, mais plus prendre place dans ce salon.
setup-remove-yes = Retirer
setup-remove-no = Garder
rules-shift = Avec décalage
rules-no-clock = Sans chrono
rules-match-wins =
    { $count ->
        [one] En { $count } manche gagnante
       *[other] En { $count } manches gagnantes
    }
rules-match-points =
    { $count ->
        [one] En { $count } point
       *[other] En { $count } points
    }
field-less = Diminuer : { $label }
field-more = Augmenter : { $label }

## Inviting players and spectators

invite-link = Lien d’invitation
invite-message = Venez me défier sur Double Solitaire
invite-qr = QR code
invite-qr-title = Scannez pour jouer
invite-qr-picture = QR code de l’invitation
invite-localhost = Vous êtes sur localhost : le lien porte donc votre adresse réseau. Il fonctionne sur le même réseau.
invite-only-here = Ce lien ne fonctionne que sur cet ordinateur. Pour faire entrer un ami, relancez le serveur avec { $command } ou { $flag }.
spectators-invite = Inviter des spectateurs
spectators-detail = Ils voient les mêmes cartes que les joueurs, sans pouvoir y toucher.
spectators-link = Lien pour regarder
spectators-message = Regardez-moi jouer à Double Solitaire
spectators-list = Afficher cette partie sur la page Direct

## The result

result-over = Partie terminée
result-tie = Égalité
result-some-tie = { $names } à égalité
result-you-win = Vous gagnez !
result-wins = { $name } gagne
result-names-have =
    { $you ->
        [yes] { $names } avez
       *[no]
            { $count ->
                [one] { $names } a
               *[other] { $names } ont
            }
    }
result-out = { result-names-have } posé les 52 cartes.
result-out-on-points = { result-names-have } atteint 52 points en premier.
result-out-nerts = Nerts ! { result-names-have } vidé la réserve.
result-out-spider = { result-names-have } complété les huit suites.
result-out-pyramid = { result-names-have } démonté la pyramide.
result-out-pyramid-strict = { result-names-have } sorti les 52 cartes.
result-out-not-alone =
    { $among ->
        [rest] Parmi les autres, le meilleur score gagne, peu importe qui a fini.
       *[all] Le meilleur score gagne, peu importe qui a fini.
    }
result-blocked =
    { $among ->
        [rest] Les autres ne pouvaient plus continuer : le meilleur de leurs scores gagne.
       *[all] Personne ne pouvait plus continuer : le meilleur score gagne.
    }
result-shifted =
    { $among ->
        [rest] Les autres ne pouvaient plus continuer, même après trois décalages : le meilleur de leurs scores gagne.
       *[all] Personne ne pouvait plus continuer, même après trois décalages : le meilleur score gagne.
    }
result-stalled =
    { $among ->
        [rest] Les autres n’ont pas progressé pendant deux minutes : le meilleur de leurs scores gagne.
       *[all] Personne n’a progressé pendant deux minutes : le meilleur score gagne.
    }
result-only-bots = Il ne restait que des bots : le meilleur de leurs scores gagne.
result-stayed = La victoire revient à la personne restée à la table.
result-claimed = { result-names-have } réclamé la victoire.
result-resigned = { result-names-have } abandonné.
result-left = { result-names-have } quitté la partie.
result-forfeited =
    { $you ->
        [yes] Vous avez perdu la course après une minute d’absence.
       *[no] { $names } a perdu la course après une minute d’absence.
    }
result-timed-out = { result-names-have } dépassé le temps imparti.
result-called-off = Tout le monde n’était pas prêt à temps : la course a été annulée.
result-absent = { result-names-have } manqué le début de la partie.
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] L’organisateur a prononcé votre exclusion.
               *[no] L’organisateur a exclu { $names }.
            }
        [stalled] L’organisateur a arrêté la partie : le meilleur score gagne.
       *[other] L’organisateur a annulé cette partie.
    }
result-given-up = Cette donne a été abandonnée.
result-time = Temps
result-moves = Coups
result-chart = Scores sur { $time } : { $standings }.
result-chart-start = Donne
result-chart-end = Fin
result-rating = Votre cote : { $rating } ({ $change })
result-rating-of = { $name } : { $rating } ({ $change })
rating-unchanged =
    { $why ->
        [too_few_moves] Non classée : une course ne compte que si chacun des deux joueurs joue ou pioche cinq fois.
        [same_rival] Non classée : seules trois courses entre les deux mêmes joueurs comptent en 24 heures.
       *[other] Non classée.
    }
result-try-again = Réessayer
result-try-deal = Essayer cette donne
result-watch-next = Regarder la partie suivante
result-replay = Voir le replay
result-review = Analyse de la course
result-close = Voir la table

## The rematch

rematch-offer = Revanche
rematch-accept = Accepter la revanche
rematch-withdraw = Retirer l’offre
rematch-go = Aller à la revanche
rematch-new-opponent = Autre adversaire
rematch-wins = Victoires : { $wins }
rematch-wins-of-one = { $name } ({ $score })
rematch-wanted = Revanche proposée par { $names }.
rematch-offered = Revanche proposée. En attente d’une réponse.
rematch-waiting = On attend { $names }.
rematch-gone =
    { $count ->
        [one] { $names } n’est plus là.
       *[other] { $names } ne sont plus là.
    }
rematch-without = Jouer sans { $names }
rematch-happened = Il y a eu une revanche.
rematch-will-follow = S’il y a une revanche, vous la suivrez.
rematch-unrated = Une revanche n’est pas classée.
rematch-new-match = La revanche lance un nouveau match.
rematch-stands = Inutile de rester : la partie commence toute seule dès que tout le monde a accepté.

## A match

match-round = Manche { $round }
match-wins-of =
    { $count ->
        [one] { $name } : { $count } victoire
       *[other] { $name } : { $count } victoires
    }
match-points-of =
    { $count ->
        [one] { $name } : { $count } point
       *[other] { $name } : { $count } points
    }
match-round-won =
    { $you ->
        [yes] Vous gagnez la manche { $round }
       *[no] { $names } gagne la manche { $round }
    }
match-round-tied = Égalité dans la manche { $round }
match-won =
    { $you ->
        [yes] { $names } gagnez le match !
       *[no]
            { $count ->
                [one] { $names } gagne le match
               *[other] { $names } gagnent le match
            }
    }
match-level = Égalité en tête : le match continue.
match-last-won = { $name } a gagné la dernière manche.
match-last-yours = Vous avez gagné la dernière manche.
match-last-tied = La dernière manche a fini sur une égalité.
match-sheet = Feuille de score
match-rounds = Manche
match-wins = Victoires
match-points = Points
match-announce = Feuille de score après la manche { $round } : { $totals }.
sheet-player = Joueur
sheet-cards-up = Montées
sheet-reserve = Réserve
sheet-head-start = Avance
sheet-forfeited = Écart perdu
match-replay = Replay de la manche { $round }
round-next = Manche suivante
round-withdraw = Pas encore
round-go = Aller à la manche suivante
round-wanted =
    { $count ->
        [one] { $names } attend la manche suivante.
       *[other] { $names } attendent la manche suivante.
    }
round-offered = C’est noté. En attente d’une réponse.
round-happened = Le match a continué.
round-will-follow = Vous suivrez la manche suivante.
