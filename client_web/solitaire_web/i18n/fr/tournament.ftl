tournament-title = Tournoi
tournament-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
tournament-size =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-cards =
    { $count ->
        [one] { $count } carte montée
       *[other] { $count } cartes montées
    }
tournament-place = Rang { $place } sur { $size }
tournament-removed-player = Un joueur exclu

## The clock

tournament-left = à jouer
tournament-not-started = pas commencé
tournament-last-games =
    { $count ->
        [0] calcul en cours
        [one] dernière partie
       *[other] { $count } dernières parties
    }
tournament-finished = Terminé

## Holding one

tournament-about = Tout le monde scanne le même code, puis enchaîne les adversaires jusqu’à la fin du temps.
tournament-name = Nom du tournoi
tournament-name-placeholder = Soirée jeux du vendredi
tournament-length = Minutes
tournament-new-note = Vous le lancez quand tout le monde est là, sans avoir à jouer. Il accueille 500 joueurs, ou environ 250 sur un même réseau.
tournament-for-club = Votre club l’affiche et garde le nom du vainqueur. Avec son lien, n’importe qui peut jouer.
tournament-make = Créer le tournoi
tournament-yours = Vos tournois
tournament-open = Ouvrir
tournament-open-named = Ouvrir { $name }
tournament-of-club = Tournois
tournament-in-club =
    { $phase ->
        [waiting] En attente du départ
       *[other] En cours
    }

## The player's part

tournament-own = Votre participation
tournament-own-new =
    { $phase ->
        [waiting] Donnez votre nom pour participer. Votre première partie commencera au signal de l’organisateur.
       *[other] Le tournoi a commencé, mais vous pouvez encore participer. Donnez votre nom.
    }
tournament-own-organiser = Rien ne vous oblige à jouer. Si vous le souhaitez, donnez votre nom pour participer.
tournament-own-waiting =
    { $awaits ->
        [start] C’est noté. L’organisateur va donner le départ.
        [new_rival] Seul un adversaire récent est libre : vous en attendez un autre, une minute au plus.
       *[other] En attente d’un adversaire libre. La prochaine partie est pour vous.
    } Gardez cette page ouverte.
tournament-own-playing = Vous avez une partie en cours.
tournament-own-between = Demandez votre prochaine partie quand vous voulez.
tournament-own-out = Vous êtes au repos, et vous gardez vos points.
tournament-own-missed = Vous avez manqué une partie : vous êtes donc au repos.
tournament-own-time-up = Le temps est écoulé. Les parties en cours comptent encore.
tournament-own-ended = L’organisateur a mis fin au tournoi. Les parties en cours comptent encore.
tournament-own-unplayed = Le tournoi s’est terminé sans aucune partie.
tournament-own-over = Le classement et les replays restent ici jusqu’au { $date }.
tournament-join = Participer
tournament-join-too = Jouer aussi
tournament-next = Partie suivante
tournament-sit-out = Se reposer
tournament-return = Reprendre
tournament-to-game = Aller à votre partie
tournament-game-on = Votre partie commence
tournament-leave-question = Quitter cette partie ?
tournament-leave-detail = Elle continue sans vous. Après une minute d’absence, votre adversaire peut réclamer la victoire.

## The organiser's part

tournament-organiser = Organisateur
tournament-organiser-note =
    { $phase ->
        [waiting] Projetez le grand écran : il affiche le QR code. Pour gérer le tournoi depuis un autre appareil, gardez le lien privé.
        [playing] Le chrono tourne même si vous fermez cette page. Pour exclure un joueur, appuyez sur son nom dans le classement.
        [late] Le podium s’affiche à la fin de la dernière partie. Si vous ne pouvez pas attendre, arrêtez les parties.
       *[other] Pour retirer un joueur du classement, appuyez sur son nom.
    }
tournament-start = Lancer le tournoi
tournament-open-wall = Ouvrir le grand écran
tournament-add-time = Ajouter { $count } minutes
tournament-bots-about = Un bot joue contre quiconque n’a pas d’autre adversaire, et jamais contre un autre bot. Il figure au classement, signalé comme tel.
tournament-end = Terminer
tournament-end-question = Terminer le tournoi maintenant ?
tournament-end-detail =
    { $phase ->
        [waiting] Il n’a pas commencé : il se termine donc sans aucune partie.
       *[other] Plus aucune partie n’est lancée. Celles en cours vont à leur terme et comptent, sauf si vous les arrêtez ensuite.
    }
tournament-stop = Arrêter les parties
tournament-stop-question = Arrêter les dernières parties maintenant ?
tournament-stop-detail = Chacune revient au meilleur score, et compte.
tournament-no = Annuler
tournament-private = Lien privé
tournament-private-about = Quiconque ouvre ce lien peut gérer le tournoi, sur n’importe quel appareil. Ne le projetez pas.
tournament-private-field = Lien de l’organisateur
tournament-remove = Exclure
tournament-remove-question = Exclure { $name } ?
tournament-remove-detail = Cette personne quitte le classement et perd sa partie en cours. Ses adversaires gardent leurs points.
tournament-readmit = Réintégrer

## Standings and games

tournament-standings = Classement
tournament-nobody = Aucun participant pour l’instant.
tournament-status-playing = en jeu
tournament-status-sitting-out = au repos
tournament-scoring = Une victoire vaut 2 points, ou 1 si elle est partagée. Les ex æquo sont départagés aux victoires, puis aux cartes montées.
tournament-column-points = Points
tournament-column-cards = Cartes montées
tournament-column-bot = Bot
tournament-download = Télécharger en CSV
tournament-live = Parties en cours
tournament-watch = Regarder
tournament-stop-watching = Ne plus regarder
tournament-more-games = Et { $count } de plus.
tournament-results = Parties terminées
tournament-no-results = Pas encore de partie.
tournament-later = Plus récentes
tournament-earlier = Plus anciennes
tournament-won = { $name } a gagné
tournament-shared = Victoire partagée
tournament-absent = { $name } a manqué la partie.
tournament-podium = Podium
tournament-and-more = et { $count } de plus
tournament-and-others = et d’autres
tournament-link = Lien du tournoi
tournament-invite-message = Participez à notre tournoi de solitaire.
tournament-share = Partager les résultats

## The wall

tournament-wall = Le grand écran
tournament-wall-join = Scannez pour jouer
tournament-wall-results = Scannez pour les résultats
tournament-wall-quiet = La prochaine partie commence dès que deux joueurs sont libres.
tournament-running =
    { $count ->
        [0] Aucune partie en cours
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
tournament-no-winner = Personne n’a marqué.
tournament-full-screen = Plein écran
