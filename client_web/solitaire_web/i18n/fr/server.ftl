### Model-made translation. Its words: as, valet, dame, roi; trèfle, carreau, cœur, pique; couleur (suit); pioche (stock),
### défausse (waste), colonne, fondation, cellule, réserve; donne (deal), tirage (draw one/three), passage (pass), suite (run),
### monter (go up); course (race), tour par tour, salon (room), place (seat), revanche, match, manche (round), avance (head start),
### décalage (shift), « Je bloque » (stuck), indice, solveur, cote (rating), classée (rated), palmarès (leaderboard), classement
### (standings), partie rapide, donne du jour, analyse (review), replay, club, tournoi; Klondike, Spider, FreeCell, Pyramide, Canfield, Nerts.

## Cards, piles and games

rank-name =
    { $rank ->
        [1] as
        [11] valet
        [12] dame
        [13] roi
       *[other] { $rank }
    }
rank-with-article =
    { $rank ->
        [12] une { rank-name }
       *[other] un { rank-name }
    }
rank-with-the =
    { $rank ->
        [1] l’{ rank-name }
        [12] la { rank-name }
       *[other] le { rank-name }
    }
suit-name =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
card-name =
    { $form ->
        [the] { rank-with-the }
        [The]
            { $rank ->
                [1] L’{ rank-name }
                [12] La { rank-name }
               *[other] Le { rank-name }
            }
        [to]
            { $rank ->
                [1] à l’{ rank-name }
                [12] à la { rank-name }
               *[other] au { rank-name }
            }
       *[plain] { rank-name }
    } de { suit-name }
pile-kind =
    { $kind ->
        [stock] pioche
        [waste] défausse
        [column] colonne
        [foundation] fondation
        [cell] cellule
        [reserve] réserve
        [pyramid] pyramide
        [hand] main
       *[other] pile
    }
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

## The names that the server gives

bot-name =
    { $level ->
        [easy] Bot facile
        [medium] Bot moyen
       *[hard] Bot difficile
    }
bot-name-numbered = { bot-name } { $number }
guest-name = { guest-name-animal } { guest-name-quality }
guest-name-animal =
    { $animal ->
        [Badger] Castor
        [Crane] Cygne
        [Finch] Pinson
        [Fox] Renard
        [Gecko] Gecko
        [Hare] Lièvre
        [Heron] Héron
        [Ibex] Chamois
        [Lynx] Lynx
        [Marten] Furet
        [Newt] Triton
        [Otter] Dauphin
        [Owl] Hibou
        [Puffin] Faucon
        [Seal] Narval
       *[Wren] Merle
    }
guest-name-quality =
    { $quality ->
        [Amber] ambré
        [Bold] hardi
        [Brisk] vif
        [Calm] serein
        [Clever] futé
        [Daring] brave
        [Eager] enjoué
        [Gentle] doux
        [Jolly] jovial
        [Keen] malin
        [Lucky] fier
        [Merry] joyeux
        [Nimble] agile
        [Quiet] sage
        [Sly] rusé
       *[Swift] rapide
    }
anonymous-name = Anonyme
anonymous-tournament = Tournoi
club-default-name =
    { $count ->
        [1] Chez { $first }
        [2] { $first } et { $second }
        [3] { $first }, { $second } et { $others } autre
       *[other] { $first }, { $second } et { $others } autres
    }

## Picking cards up

refusal-no-such-pile = Cette pile n’existe pas sur cette table.
refusal-others-pile = Cette pile appartient à un autre joueur.
refusal-covered = Cette carte est encore couverte.
refusal-not-face-up = { CARD($card, form: "The") } n’est pas face visible sur cette pile.
refusal-no-take-back = Dans ce jeu, on ne reprend pas les cartes d’une { pile-kind }.
refusal-only-top = Seule la carte du dessus de la { pile-kind } peut être jouée.
refusal-not-a-run = Les cartes ne se déplacent ensemble que si elles forment une suite.
refusal-not-a-suited-run = Les cartes ne se déplacent ensemble que si elles forment une suite d’une seule couleur.

## Putting cards down

refusal-already-there = La carte y est déjà.
refusal-between-foundations = Une carte ne peut pas changer de fondation.
refusal-one-at-a-time = Une { pile-kind } reçoit les cartes une par une.
refusal-too-few-spaces =
    { $count ->
        [one] Cela fait { $count } carte, et les cellules et colonnes vides n’en permettent que { $most }.
       *[other] Cela fait { $count } cartes, et les cellules et colonnes vides n’en permettent que { $most }.
    }
refusal-no-card-there = Il n’y a pas de carte ici.
refusal-wrong-start = Il faut { rank-with-article } pour commencer une { pile-kind } vide.
refusal-cell-full = Une cellule ne contient qu’une carte.
refusal-suit-leaves-by-itself = Une couleur complète, du roi à l’as, sort toute seule.
refusal-takes-no-cards = On ne peut pas poser de carte sur la { pile-kind }.
refusal-only-king-alone = Seuls les rois sortent seuls. Les autres cartes sortent par paires qui font 13.
refusal-king-leaves-alone = Un roi sort seul.
refusal-king-needs-space = Un roi ne peut aller que sur une colonne vide.
refusal-needs-empty-foundation = Pour { rank-with-article }, il faut une fondation vide.
refusal-needs-colour =
    { $colour ->
        [red] { CARD($card, form: "The") } se pose sur { rank-with-article } rouge.
       *[black]
            { $rank ->
                [12] { CARD($card, form: "The") } se pose sur { rank-with-article } noire.
               *[other] { CARD($card, form: "The") } se pose sur { rank-with-article } noir.
            }
    }
refusal-needs-rank = { CARD($card, form: "The") } se pose sur { rank-with-article }.
refusal-needs-card = { CARD($card, form: "The") } se pose sur { rank-with-the } de { suit-name }.
refusal-needs-thirteen = Il faut { rank-with-article } pour faire 13 avec { CARD($card, form: "the") }.
refusal-beaten = { $name } a posé { CARD($card, form: "the") } avant vous.

## Drawing

refusal-no-stock = Ce jeu n’a pas de pioche.
refusal-nothing-to-draw = Il n’y a plus de carte à piocher.
refusal-last-pass = C’était le dernier passage de la pioche.
refusal-deal-needs-columns = Il faut une carte dans chaque colonne pour distribuer.

## Commands that the game or its mode does not allow

refusal-not-started = La partie n’a pas encore commencé.
refusal-already-started = La partie a déjà commencé.
refusal-game-over = La partie est terminée.
refusal-resigned = Vous avez abandonné cette partie.
refusal-not-your-turn = Ce n’est pas votre tour.
refusal-nothing-to-undo = Il n’y a rien à annuler.
refusal-nothing-to-redo = Il n’y a rien à rétablir.
refusal-out-of-step = Ce coup était prévu pour une autre position : la partie a changé depuis.
refusal-win-not-certain = La victoire n’est pas encore certaine.
refusal-no-solo-claim = En solo, il n’y a personne à qui réclamer la victoire.
refusal-no-race-hint = Il n’y a pas d’indices en course.
refusal-no-race-finish = En course, vous jouez chaque carte vous-même.
refusal-no-race-undo = En course, on ne peut ni annuler ni rétablir.
refusal-no-race-away = Le chrono ne s’arrête en votre absence qu’en solo.
refusal-no-claim-from-bots = Vous n’affrontez que des bots, et ils ne partent jamais.
refusal-claim-too-soon = Vous pourrez réclamer la victoire quand { $name } aura quitté la table depuis une minute.
refusal-too-many-moves = Une partie est limitée à { $most } coups par joueur. Vous pouvez encore abandonner.
refusal-duplicate = Cette place a déjà exécuté les commandes jusqu’au n° { NUMBER($id, useGrouping: 0) }.
refusal-reaction-too-soon = Une réaction à la fois, s’il vous plaît.
refusal-always-listed = Une partie rapide est toujours affichée.
refusal-search-replaced = Vous avez lancé une recherche dans un autre onglet ou sur un autre appareil : celle-ci s’est donc arrêtée.
refusal-already-racing =
    { $seat ->
        [waiting] Vous avez déjà une partie rapide, dans le salon { $room }, et votre place vous attend.
       *[taken] Vous avez déjà une partie rapide, dans le salon { $room }. Vous pourrez en chercher une autre quand elle sera terminée.
    }
refusal-only-creator-lists = Seule la personne qui a créé ce salon peut le rendre public.
refusal-only-creator-adds-bots = Seule la personne qui a créé ce salon peut donner une place à un bot.
refusal-only-host = Seule la personne qui a créé ce salon peut le modifier.
refusal-room-changed = Le salon vient d’être modifié. Jetez-y un œil, puis appuyez de nouveau sur « Prêt ».
refusal-too-many-changes = Ce salon a été modifié trop souvent. Jouez ainsi, ou créez-en un autre.
refusal-match-begun = Le match a commencé : ses règles et ses joueurs ne changent plus.
refusal-not-a-guest = Ce joueur n’a pas de place d’invité dans ce salon.
refusal-no-pause = Une partie classée ou de tournoi ne peut pas être mise en pause.
refusal-paused = La partie est en pause.
refusal-not-paused = La partie n’est pas en pause.
refusal-no-clock-claim = Sans chrono, on ne peut pas réclamer la victoire.
refusal-no-free-seat = Aucune place n’est libre.
refusal-no-solo-rematch = Il n’y a pas de revanche en solo. Lancez plutôt une autre donne.
refusal-rematch-too-soon = Cette partie n’est pas encore terminée.
refusal-not-away = Seul un joueur absent peut être écarté de la revanche.
refusal-too-few-for-rematch = Il resterait trop peu de joueurs pour une revanche.
refusal-called-off = Cette partie a été annulée.
refusal-deleted = Vous avez supprimé cette partie.
refusal-rematch-begun = La revanche a déjà commencé, dans le salon { $room }.

## Rooms, seats and replays

refusal-empty-name = Un nom doit contenir une lettre, un chiffre ou un symbole visible.
refusal-forbidden-name = Ce nom contient un mot interdit ici.
refusal-reserved-name = Ce nom pourrait passer pour celui d’un bot ou de l’administrateur.
refusal-name-locked = L’administrateur du site a fixé votre nom : vous ne pouvez pas le changer.
refusal-hidden = L’administrateur du site a retiré votre nom des listes publiques.
refusal-banned = L’administrateur du site a prononcé votre exclusion. Vous pouvez encore jouer en solo et entre amis.
refusal-program-seeks = Un bot ne peut pas jouer de partie rapide.
refusal-nobody-to-report = Le joueur à signaler est introuvable.
refusal-too-many-reports = Trop de signalements attendent déjà d’être lus.
refusal-no-such-page = Cette page n’existe pas.
refusal-not-a-code = Un code de salon compte { $length } lettres et chiffres, et jamais de 0, 1, I, L ou O.
refusal-no-such-room = Le salon { $room } n’existe pas. Vérifiez le code ; les anciennes parties finissent aussi par expirer.
refusal-seats-taken = Toutes les places de ce salon sont prises. Vous pouvez quand même regarder.
refusal-removed = La personne qui a créé ce salon vous a retiré votre place. Vous pouvez quand même regarder.
refusal-log-full = Le journal de cette partie est plein. Vous pouvez quand même regarder.
refusal-too-many-spectators = Ce salon a déjà { $most } spectateurs.
refusal-spectating = Vous regardez cette partie, vous n’y jouez pas.
refusal-not-in-a-room = Créez ou rejoignez d’abord un salon.
refusal-replaced = Vous jouez maintenant cette partie dans un autre onglet ou sur un autre appareil.
refusal-never-dealt = Les cartes de cette partie n’ont jamais été distribuées.
refusal-review-races-only = Seules les courses ont une analyse.
refusal-replay-too-soon = Cette partie n’est pas encore terminée. Vous pouvez la regarder en direct.
refusal-needs-newer-client = Cette partie utilise une fonction que le protocole { $protocol } ne peut pas décrire. Rechargez la page ou mettez votre client à jour.

## Clubs

refusal-no-such-club = Ce club n’existe pas. Vérifiez le lien : son fondateur l’a peut-être changé, ou le club a fermé.
refusal-not-a-club-code = Un code de club compte { $length } lettres et chiffres, et jamais de 0, 1, I, L ou O.
refusal-code-is-a-club = { $code } est le code d’un club, pas d’un salon.
refusal-not-a-member = Seul un membre de ce club peut faire cela.
refusal-only-founder = Seul le fondateur du club peut faire cela.
refusal-no-such-member = Ce joueur n’est pas membre de ce club.
refusal-remove-self = Vous ne pouvez pas vous exclure vous-même. Quittez plutôt le club.
refusal-club-full = Ce club est complet : il compte { $most } membres.
refusal-too-many-clubs = Vous êtes dans { $most } clubs, c’est le maximum. Quittez-en un d’abord.
refusal-long-club-name = Le nom d’un club ne peut pas dépasser { $most } caractères.
refusal-club-of-others-game = Seul un joueur de cette partie peut en faire un club.
refusal-club-too-soon = Vous pourrez faire un club de cette partie quand elle sera terminée.
refusal-club-made-without-you = Un club est né de cette partie, et vous n’en êtes pas membre. Demandez son lien à un membre.
refusal-clubs-need-protocol-2 = Les clubs nécessitent le protocole 2. Rechargez la page ou mettez votre client à jour.

## Tournaments

refusal-no-such-tournament = Ce tournoi n’existe pas, ou n’est plus conservé. Vérifiez le code.
refusal-not-a-tournament-code = Un code de tournoi compte { $length } lettres et chiffres, et jamais de 0, 1, I, L ou O.
refusal-code-is-a-tournament = { $code } est le code d’un tournoi, pas d’un salon.
refusal-long-tournament-name = Le nom d’un tournoi ne peut pas dépasser { $most } caractères.
refusal-tournament-full = Ce tournoi est complet : il accueille { $most } joueurs. Vous pouvez quand même regarder.
refusal-tournament-bots = Un tournoi ne peut pas avoir plus de { $most } bots.
refusal-tournament-organisers = Ce tournoi a { $most } organisateurs, c’est le maximum.
refusal-tournament-requests = Vous avez demandé { $most } parties dans ce tournoi, c’est le maximum.
refusal-tournament-revisions = Ce tournoi a été modifié trop souvent. On peut encore le jouer et le terminer.
refusal-tournament-removed = L’organisateur a retiré votre inscription à ce tournoi.
refusal-tournament-not-in = Vous n’avez pas rejoint ce tournoi.
refusal-tournament-no-such-player = Ce joueur ne participe pas à ce tournoi.
refusal-tournament-only-organiser = Seul un organisateur de ce tournoi peut faire cela.
refusal-tournament-key = Ce n’est pas le lien privé de ce tournoi. Vérifiez qu’il a été copié en entier.
refusal-tournament-less-time = Le tournoi est réglé sur { $minutes } minutes, et on ne peut plus qu’ajouter du temps.
refusal-tournament-over = Ce tournoi est terminé.
refusal-tournament-no-rematch = Il n’y a pas de revanche en tournoi. Demandez plutôt votre prochaine partie.
refusal-tournament-not-listed = Les parties d’un tournoi se regardent depuis sa page.
refusal-tournaments-need-protocol-2 = Les tournois nécessitent le protocole 2. Rechargez la page ou mettez votre client à jour.

## Options of a new room

refusal-option-seats = Il y a une place en solo, deux au tour par tour, et de deux à quatre en course, ou jusqu’à six au Nerts.
refusal-option-seats-taken = { $count } places sont prises : libérez-en une d’abord.
refusal-option-tournament-clock = Les parties d’un tournoi se jouent avec un chrono.
refusal-option-not-solo = Une partie à plusieurs ne peut pas devenir une partie en solo.
refusal-option-needs-rivals = Ce n’est possible qu’en course ou au tour par tour.
refusal-option-handicap = Indiquez une avance pour chacune des { $count } places.
refusal-option-shift = Le décalage est réservé au tirage par 3.
refusal-option-bot-level = Indiquez le niveau des bots.
refusal-option-too-many-bots = L’une des places est la vôtre : il n’en reste pas assez.
refusal-option-solo-only = { game-name } se joue en solo.
refusal-option-race-only = { game-name } ne se joue qu’en course.
refusal-option-older-client = { $name } ne peut pas jouer à { game-name } : sa page ou son programme est trop ancien.
refusal-option-not-in-game = { game-name } ne se joue pas ainsi.
refusal-option-last-deal = La dernière donne de { game-name } est la { $last }.
refusal-option-timed = Seul le score standard peut être chronométré.
refusal-option-take-back = On ne reprend pas de carte sur une fondation commune.
refusal-option-race-scoring = Le calcul du score d’une course ne peut pas être modifié.
refusal-option-no-solver = Le solveur ne trouve des donnes que pour le Klondike en solo.
refusal-option-deal-is-chosen = Cette option choisit la donne : n’indiquez pas de numéro.
refusal-option-daily-rules = Tout le monde joue la donne du jour avec les règles habituelles : ne choisissez que le tirage.
refusal-option-daily-range = daily : doit être entre { $first } et { $last }, en UTC.

## The solver

refusal-no-solver = Le solveur n’aide qu’en solo, au Klondike et à FreeCell.
refusal-solver-at-work = Le solveur travaille encore sur votre dernière question.
refusal-solver-busy = Le solveur est occupé. Réessayez dans un instant.
refusal-solver-gave-up = Le solveur a renoncé. Réessayez.
refusal-no-winnable-deal = Le solveur est trop occupé pour trouver une donne gagnable. Réessayez dans un instant.

## Limits and storage

refusal-too-many-commands = Cela fait trop de commandes à la fois. Ralentissez.
refusal-too-many-from-address =
    Il y a eu trop { $things ->
        [rooms] de nouveaux salons
        [clubs] de nouveaux clubs
        [tournaments] de nouveaux tournois
        [identities] de nouveaux joueurs
        [wrong_codes] de codes de salon erronés
        [advice] d’indices et d’analyses
        [solving] de questions au solveur
       *[other] de { $things }
    } depuis votre adresse. Réessayez dans une minute.
refusal-store-unavailable = Le serveur n’a pas accès à ses données pour le moment. Réessayez dans un instant.
refusal-unreadable = Ces données viennent d’une version plus récente du serveur, ou sont endommagées.

## Faults of a program

refusal-binary-frame = Envoyez le JSON dans des trames de texte, pas des trames binaires.
refusal-bad-json = { $problem }.
refusal-not-an-object = Une trame doit contenir un seul objet JSON.
refusal-no-type = type : champ obligatoire.
refusal-unknown-type = type : doit être l’une des valeurs { $types }.
refusal-bad-field = { $field } : { $problem }.
refusal-hello-first = type : envoyez d’abord hello.
refusal-hello-twice = type : cette connexion a déjà envoyé hello.
refusal-hello-late = type : envoyez hello dans les { $seconds } secondes.

## Hints

hint-none-left = Il ne reste aucun coup utile.
hint-none-in-sight = Aucun coup utile en vue.
hint-cannot-be-won = Cette partie ne peut plus être gagnée.
hint-see-stock = Piochez, pour voir ce que cache la pioche.
hint-see-stock-first = Voyez d’abord toute la pioche : jouer { CARD($card, form: "the") } change les cartes qui sortent.
hint-draw-until = Piochez jusqu’{ CARD($card, form: "to") }.
hint-deal-row = Distribuez une nouvelle rangée : aucun coup en vue n’améliore les colonnes.
hint-goes-up = { CARD($card, form: "The") } peut monter.
hint-goes-up-safely = { CARD($card, form: "The") } peut monter : aucune carte n’en a plus besoin.
hint-goes-up-for-want-of-better = { CARD($card, form: "The") } peut monter, et il n’y a rien de mieux en vue.
hint-goes-up-from-reserve = { CARD($card, form: "The") } peut monter depuis la réserve.
hint-goes-up-from-waste = { CARD($card, form: "The") } peut monter depuis la défausse.
hint-turns-card = Déplacer { CARD($card, form: "the") } retourne une carte cachée.
hint-leads-to-turning = Jouer { CARD($card, form: "the") } permettra de retourner une carte cachée.
hint-out-of-waste = Jouer { CARD($card, form: "the") } allège la défausse.
hint-out-of-reserve = Jouer { CARD($card, form: "the") } allège la réserve.
hint-take-back = Reprendre { CARD($card, form: "the") } offre une place { CARD($other, form: "to") }.
hint-frees-card = Déplacer { CARD($card, form: "the") } permet { CARD($other, form: "to") } de monter.
hint-frees-card-beneath = Déplacer { CARD($card, form: "the") } permet à la carte du dessous de monter.
hint-helps-to-free = Déplacer { CARD($card, form: "the") } aide à libérer { CARD($other, form: "the") }.
hint-frees-cell = Jouer { CARD($card, form: "the") } libère une cellule.
hint-clears-column = Déplacer { CARD($card, form: "the") } vide une colonne.
hint-clears-column-for = Déplacer { CARD($card, form: "the") } vide une colonne pour { CARD($other, form: "the") }.
hint-makes-way = Déplacer { CARD($card, form: "the") } ouvre la voie à un meilleur coup.
hint-tidies = Déplacer { CARD($card, form: "the") } met de l’ordre dans les colonnes.
hint-makes-room = Déplacer { CARD($card, form: "the") } aide à faire de la place { CARD($other, form: "to") }.
hint-fills-space-to-deal = Déplacer { CARD($card, form: "the") } comble un vide, ce qui permet de distribuer.
hint-fills-space = Déplacer { CARD($card, form: "the") } comble un vide et découvre la carte du dessous.
hint-joins-suit = Déplacer { CARD($card, form: "the") } réunit des cartes d’une même couleur.
hint-puts-in-order = Déplacer { CARD($card, form: "the") } met plus de cartes dans l’ordre.
hint-leaves-alone = { CARD($card, form: "The") } sort seul.
hint-makes-thirteen = { CARD($card, form: "The") } et { CARD($other, form: "the") } font 13.

## The move that lost a game

losing-draw = en piochant
losing-turnover = en retournant la défausse
losing-move =
    en déplaçant { CARD($card, form: "the") } { $source ->
        [waste] de la défausse
        [cell] d’une cellule
        [foundation] d’une fondation
       *[column] d’une colonne
    } vers { $target ->
        [cell] une cellule
        [foundation] une fondation
       *[column]
            { $source ->
                [column] une autre colonne
               *[other] une colonne
            }
    }
