## People and games

club-guest = Un invité
club-program = { $name } (bot)
club-namesake = { $name } ({ $number })
club-others = { $count } autres
club-size =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club-here =
    { $count ->
        [one] { $names } est là
       *[other] { $names } sont là
    }
club-your-turn = À vous
club-turn-of = À { $name } de jouer
club-game-free =
    { $count ->
        [one] En attente d’un joueur
       *[other] En attente de { $count } joueurs
    }
club-game-starting = Va commencer
club-game-playing = En cours
club-game-rematch = Terminée, revanche proposée
club-game-between-rounds = Entre deux manches d’un match

## Calls

club-call-turn = À vous de jouer contre { $names }
club-call-seat =
    { $count ->
        [one] { $names } attend pour jouer
       *[other] { $names } attendent pour jouer
    }
club-call-round =
    { $count ->
        [one] { $names } attend la manche suivante
       *[other] { $names } attendent la manche suivante
    }
club-call-rematch =
    { $count ->
        [one] { $names } veut une revanche
       *[other] { $names } veulent une revanche
    }
club-call-dismiss = Plus tard
club-answer-seat = Rejoindre la partie
club-answer-turn = Jouer votre tour

## On Home

club-pitch = Un club, c’est un seul lien et les scores gardés, pour ceux qui jouent souvent.
club-yours = Vos clubs
club-more =
    { $count ->
        [one] +{ $count } club
       *[other] +{ $count } clubs
    }
club-new = Nouveau club
club-new-about = Un lien permanent pour 100 personnes au plus, avec un classement et vos propres règles. Sans inscription.
club-new-make = Créer le club
club-name = Nom du club
club-name-note = Le nom d’un club compte 40 caractères au plus. À défaut, le club porte le nom de ses membres.

## The club's page

club-title = Club
club-closed = Ce club a fermé ou a changé de lien. Demandez le nouveau à un membre.
club-played =
    { $count ->
        [0] Pas encore de partie
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
club-member = Membre
club-show-all = Tout voir ({ $count })
club-show-fewer = Voir moins
club-invite = Inviter
club-invite-about = Avec ce lien, n’importe qui peut voir le club et le rejoindre. Il vous sert aussi à y revenir.
club-link = Lien du club
club-invite-message = Rejoignez notre club sur Double Solitaire
club-join = Rejoindre le club
club-join-elsewhere = Déjà membre sur un autre appareil ? Ouvrez plutôt votre lien privé ici : vous le trouverez là-bas, dans Stats.
club-join-about = Vous n’êtes pas membre. Rejoignez le club pour y jouer et figurer au classement.

## The next game

club-next = Prochaine partie
club-nobody-here = Personne d’autre n’est là pour le moment
club-start = Lancer une partie
club-start-about = Les membres présents sont appelés à la partie que vous lancez.
club-start-alone = Il n’y a que vous pour l’instant. Envoyez le lien du club à vos proches.
club-start-another = Lancer une autre partie
club-own-game = Vous avez une place dans une partie.
club-own-game-back = Retour à votre partie
club-games = En cours
club-game-join = Rejoindre
club-game-back = Revenir
club-game-continue = Continuer
club-game-watch = Regarder
club-rules = Les règles du club
club-rules-change = Modifier les règles
club-rules-note = Elles valent pour les prochaines parties de tous. Les avances se règlent avant la donne, dans le salon, et le club retient les dernières.
club-rules-save = Enregistrer
club-adjusts = Avances automatiques
club-adjusts-detail = Après chaque partie, celle du gagnant baisse et celles des autres montent, pour équilibrer les résultats.

## Standings and results

club-standings = Classement
club-standings-note = Seuls comptent les membres, et les victoires non partagées.
club-namesakes-note = Les membres du même nom sont numérotés par ordre d’arrivée.
club-member-here = En ligne
club-founder = Fondateur
club-matches-won =
    { $count ->
        [one] { $count } match gagné
       *[other] { $count } matchs gagnés
    }
club-head-start = Avance de { $count }
club-compare = Face-à-face
club-rival = Contre
club-compare-never = Ces deux-là n’ont pas encore joué ensemble.
club-compare-level =
    { $count ->
        [one] Égalité après { $count } partie.
       *[other] Égalité après { $count } parties.
    }
club-compare-lead =
    { $count ->
        [one] { $name } mène de { $lead } après { $count } partie.
       *[other] { $name } mène de { $lead } après { $count } parties.
    }
club-compare-ahead = { $name } en tête
club-recent = Dernières parties
club-won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } à égalité
    }
club-won-match = Match gagné par { $names }
club-no-winner = Personne n’a gagné
club-score = { $name } : { $score }
club-score-from = { $name } : { $score } (avance de { $start })
club-given-up = Abandon
club-round = Manche { $count }

## Leaving, and the founder's tools

club-manage = Gérer
club-cancel = Annuler
club-founder-is = { $name } a le rôle de fondateur, et peut renommer le club, exclure des membres et changer le lien.
club-rename = Renommer
club-renamed = Le nom est enregistré.
club-remove = Exclure
club-remove-question = Exclure { $name } ?
club-remove-detail =
    { $count ->
        [0] Ce membre n’a joué aucune partie ici.
        [one] Ce membre quitte le classement. Sa partie est conservée, au cas où il reviendrait.
       *[other] Ce membre quitte le classement. Ses { $count } parties sont conservées, au cas où il reviendrait.
    }
club-remove-link = Le lien lui permet de revenir, sauf si vous le changez.
club-removed = { $name } n’est plus membre. Pour l’empêcher de revenir, changez le lien.
club-hand-over = Nommer fondateur
club-hand-over-question = Confier le club à { $name } ?
club-hand-over-detail = Vous restez membre. Seul le nouveau fondateur pourra vous le rendre.
club-handed-over = { $name } a maintenant le rôle de fondateur.
club-new-link = Changer le lien
club-new-link-question = Changer le lien du club ?
club-new-link-detail = L’ancien lien ne fonctionnera plus que pour les membres. C’est irréversible.
club-new-link-done = Le club a un nouveau lien.
club-leave = Quitter le club
club-leave-question = Quitter « { $name } » ?
club-leave-detail = Vous quittez son classement, et il vous faudra son lien pour revenir. Vos résultats sont conservés, au cas où.
club-leave-founder = Le membre le plus ancien devient fondateur.
club-leave-last = Vous êtes le dernier membre : le club disparaît, avec tous ses résultats. C’est irréversible.
club-leave-no = Rester

## In a room

club-make = Créer un club
club-made = Cette table est maintenant un club, et vous en êtes membre.
club-go = Aller au club
club-back = Retour au club
club-room-called =
    { $count ->
        [one] { $names } a reçu un appel pour cette partie.
       *[other] { $names } ont reçu un appel pour cette partie.
    }
club-room-nobody = Aucun autre membre n’est libre pour le moment. Quiconque ouvre le club sera appelé à cette partie.
club-room-counts = Cette partie compte pour le club « { $name } ».
club-room-outsider = C’est une partie de club. Comme vous n’êtes pas membre, vous ne figurez pas à son classement.
