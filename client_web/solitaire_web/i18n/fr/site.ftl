## The site

site-name = Double Solitaire
site-short-name = Solitaire
site-description = Défiez un ami au Klondike sur des fondations communes, jouez en solo ou regardez.
site-needs-javascript = Double Solitaire a besoin de JavaScript.
site-navigation = Site
site-home = Accueil
site-play = Jouer
site-watch = Direct
site-leaders = Palmarès
site-learn = Règles
site-statistics = Stats
site-settings = Réglages
tab-news = ● { $news }

## Separators and figures

between-facts = { " · " }
between-items = { ", " }
between-sentences = { " " }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count } sur { $total }
page-of = Page { $page } sur { $pages }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
spectator-count =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
rating-provisional = { $rating }?
rating-provisional-note = Un point d’interrogation signale une cote provisoire : il faut cinq parties classées, contre au moins trois personnes, pour l’établir.
rating-gain = +{ $points }
rating-loss = −{ $points }

## Dialogs and fields

dialog-close = Fermer
dialog-keep-playing = Continuer à jouer
field-copy = Copier
field-copied = Copié
field-share = Partager
field-name = Votre nom
field-name-placeholder = Facultatif
field-name-kept = { $why } Vous êtes { $name }.
field-deal = Numéro de donne
field-deal-placeholder = Au hasard
field-deal-range = Une donne a un numéro de 1 à { $last }.
pages = Pages
play-quick-match = Jouer une partie rapide
play-solo = Jouer en solo

## Problems

problem-title = Rien sur cette table
problem-back = Retour à l’accueil
problem-no-such-page = Il n’y a pas de page à cette adresse. Vérifiez qu’elle n’a pas de faute de frappe.
problem-not-fetched = Cette page n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez.
problem-unreachable = Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.
problem-page-too-old = Cette partie demande une version plus récente de la page. Rechargez pour l’obtenir.
problem-link-value = Dans un lien, « { $option } » peut valoir { $allowed }, mais pas « { $typed } ».
problem-link-option = { game-name } n’a pas d’option « { $option } ».

## Coming back to an address that starts something

offer-quick = Vous n’êtes pas dans la file d’attente.
offer-quick-start = Chercher un adversaire
offer-solo = Les cartes n’ont pas été distribuées.
offer-solo-start = Distribuer

## The connection

connection-entering = Connexion…
connection-offline = Pas de connexion. Nouvel essai…
connection-retrying = Le serveur est occupé. Nouvel essai…
connection-replaced = Vous jouez cette partie dans un autre onglet ou sur un autre appareil.
connection-play-here = Jouer ici

## Settings

settings-language = Langue
settings-language-auto = Celle du navigateur
settings-language-later = La langue change au rechargement de la page. Il se fera tout seul dès que cela n’interrompra rien.
settings-language-now = Recharger maintenant
settings-language-offline = Impossible de charger une autre langue sans connexion. Réessayez une fois en ligne.
settings-theme = Thème
settings-theme-auto = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-suits = Symboles
settings-suits-two = 2 couleurs
settings-suits-four = 4 couleurs
settings-deck = Cartes
settings-deck-classic = Classiques
settings-deck-large = Grands chiffres
settings-hand = Main
settings-hand-left = Gauche
settings-hand-right = Droite
settings-sound = Son
settings-sound-on = Activé
settings-sound-off = Coupé
settings-reactions = Réactions
settings-reactions-on = Affichées
settings-reactions-off = Masquées
settings-name-note = Votre nom est le même sur tous vos appareils. Une partie ouverte affiche le nouveau dès que vous y revenez.

## Solo options

option-draw = Tirage
option-draw-1 = Une carte
option-draw-3 = Trois cartes
option-winnable = Donnes
option-winnable-no = Toutes
option-winnable-yes = Gagnables
option-scoring = Score
option-scoring-standard = Standard
option-scoring-vegas = Vegas
option-scoring-none = Aucun
option-passes = Passages
option-passes-usual = Normal
option-passes-unlimited = Illimité
option-passes-3 = Trois
option-passes-1 = Un
option-take-back = Reprise sur les fondations
option-take-back-yes = Permise
option-take-back-no = Jamais
option-timed = Le temps compte dans le score
option-timed-no = Non
option-timed-yes = Oui
option-suits = Couleurs
option-suits-1 = Une
option-suits-2 = Deux
option-suits-4 = Quatre
option-strict = Version
option-strict-no = Normale
option-strict-yes = Stricte

## Games, rules and players in a few words

game-klondike = { game-name }, tirage par { $draw }
game-spider =
    { $suits ->
        [one] { game-name }, { $suits } couleur
       *[other] { game-name }, { $suits } couleurs
    }
game-pyramid-strict = { game-name } stricte
game-draw = Tirage par { $draw }
game-unknown = Un jeu plus récent
deal-number = n° { $deal }
deal-numbered = Donne n° { $deal }
deal-friendly = Amicale, donne n° { $deal }
daily-deal-of = Donne du jour, { $day }
rules-standard = Score standard
rules-timed = Score chronométré
rules-vegas = Score Vegas
rules-no-score = Sans score
rules-passes =
    { $count ->
        [one] { $count } passage
       *[other] { $count } passages
    }
rules-no-take-back = sans reprise
label-assisted = avec aide
label-bot = bot
free-seat = Place libre
you = Vous

## Home

home-tagline = Deux paquets, des fondations communes, et on joue en même temps.
home-goal = Le premier à poser ses 52 cartes gagne.
home-play-now = Jouer maintenant
home-people = Entre amis
home-solo = Solo
home-your-turn = À vous
home-daily-detail = La même donne pour tout le monde.
home-sequel-match = Retour à votre match
home-sequel-rematch = Revanche proposée
home-sequel-round = À suivre : manche { $round }
home-sequel-asked =
    { $count ->
        [one] { $names } vous attend
       *[other] { $names } vous attendent
    }
home-unfinished = Parties en cours
home-more = +{ $count }
home-unfinished-more-label =
    { $count ->
        [one] +{ $count } partie en cours
       *[other] +{ $count } parties en cours
    }
home-quick-detail = Un adversaire de votre niveau. Classée.
home-friend = Défier un ami
home-friend-detail = Envoyez un lien. Sans inscription.
home-winnable = Donnes gagnables
home-more-games = Autres jeux en solo
home-nerts = Nerts, 2 à 6{ "\u00A0" }joueurs
home-more-ways = Tour par tour, ou à{ "\u00A0" }3{ "\u2011" }4
home-new-group = Club ou tournoi
home-tournament = Votre tournoi
home-tournament-detail = Une soirée jeux avec un seul QR code
tournament-new = Organiser un tournoi
home-options = Options du solo
home-options-note = En mode normal, les passages sont illimités, sauf en Vegas : un seul au tirage par 1, trois au tirage par 3. Seul le score standard peut être chronométré. Une donne choisie par son numéro est distribuée, qu’elle soit gagnable ou non.
home-options-done = Terminé
home-code = Code ou lien d’un salon
home-code-placeholder = Ou d’un club, d’un tournoi
home-join = Jouer ou regarder

## Starting a solo game in place of an unfinished one

replace-question = Abandonner votre partie en cours ?
replace-detail = Vous avez joué { move-count } dans la donne n° { $deal }. Elle comptera comme une défaite.
replace-yes = Abandonner
replace-no = La garder

## Choosing opponents

bot-race = Défier un bot
bot-easy = Facile
bot-medium = Moyen
bot-hard = Difficile
opponents-title = Autres façons de jouer
opponents-game = Jeu
opponents-players = Joueurs
opponents-one-round = Une manche
opponents-bots = Bots
opponents-no-bots = Aucun
opponents-level = Leur niveau
opponents-turns = Rien ne presse : jouez ce que vous pouvez, puis piochez pour finir votre tour.
opponents-race =
    { $count ->
        [3] Trois paquets à la fois, sur { $foundations } fondations.
        [4] Quatre paquets à la fois, sur { $foundations } fondations.
       *[other] { $count } paquets à la fois, sur { $foundations } fondations.
    }
opponents-link =
    { $count ->
        [one] Vous aurez un lien pour { $count } ami.
       *[other] Vous aurez un lien pour { $count } amis.
    }
opponents-start = Commencer

## Quick match

quick-title = Partie rapide
quick-rated = Classée
quick-looking = Recherche d’un adversaire…
quick-looking-again = Votre adversaire n’est pas venu. Nouvelle recherche…
quick-others =
    { $count ->
        [0] Personne d’autre ne cherche en tirage par { $draw }.
        [one] { $count } autre joueur cherche en tirage par { $draw }.
       *[other] { $count } autres joueurs cherchent en tirage par { $draw }.
    }
quick-replaced = Vous avez lancé une recherche dans un autre onglet ou sur un autre appareil : celle-ci s’est donc arrêtée.
quick-racing = Vous avez déjà une partie rapide. Vous pourrez en chercher une autre quand elle sera terminée.
quick-return = Retour à votre course
quick-try-again = Chercher à nouveau
quick-bot-offer = Pas encore d’adversaire. Patientez, ou jouez tout de suite une partie non classée.
quick-cancel = Annuler

## More games

more-title = Autres jeux
more-play = Jouer à { game-name }
more-which = Quel jeu ?
more-rules = Règles
more-rules-of = Règles de { game-name }
more-continue = Continuer · { move-count }

## The daily deal

daily-title = Donne du jour
daily-about = Une donne gagnable par jour, la même pour tout le monde.
daily-next = La prochaine arrive dans { $time }.
daily-calendar = Calendrier
daily-previous-month = Mois précédent
daily-next-month = Mois suivant
daily-day = Jour
daily-chosen-day = Le jour choisi
daily-streak = Série
daily-days-won = Jours gagnés
daily-play-today = Jouer la donne du jour
daily-play = Jouer cette donne
daily-play-again = Rejouer
daily-continue = Continuer
daily-moves-in = déjà { move-count }
daily-best = Meilleurs essais
daily-nobody-yet = Personne n’est encore sur la liste.
daily-nobody = Personne n’est entré dans la liste.
daily-players =
    { $count ->
        [one] { $count } joueur est sur la liste.
       *[other] { $count } joueurs sont sur la liste.
    }
daily-own-place = Vous êtes n° { $place } sur { $count }.
daily-best-note = Seuls figurent les premiers essais, commencés le jour même et gagnés sans aide dans aucune partie. Le temps court du premier au dernier coup, pauses comprises.
daily-today = aujourd’hui
daily-won = gagné
daily-begun = commencé

## Watching

watch-best = Regarder la meilleure partie
watch-none = Aucune partie pour le moment
watch-none-detail = Les parties rapides apparaissent ici dès qu’elles commencent, comme celles que leurs joueurs choisissent d’afficher.
watch-previous = Précédent
watch-next = Suivant
best-title = La meilleure partie
best-looking = Recherche d’une partie…
best-none = Personne ne joue pour le moment. La prochaine partie s’affichera ici toute seule.
best-next = Partie suivante dans { $seconds } s.
best-skip = Suivante
best-stay = Rester ici

## The leaderboard

leaders-title = Palmarès
leaders-none = Personne n’a encore de cote
leaders-none-detail = Une partie rapide classée suffit pour figurer ici.
leaders-rank = Rang
leaders-player = Joueur
leaders-rating = Cote
leaders-games = Parties
leaders-you = { $name } (vous)
leaders-note = Seules les parties rapides sont classées. { rating-provisional-note } Les cotes provisoires viennent en dernier.
leaders-own-place = Vous êtes n° { $place } sur { $count }.
leaders-count =
    { $count ->
        [one] { $count } joueur a une cote.
       *[other] { $count } joueurs ont une cote.
    }

## Statistics

stats-loading = Recherche de vos parties…
stats-whose = Les parties de { $name }
stats-my-games = Mes parties et replays
stats-none = Pas encore de partie
stats-none-detail = Terminez une partie pour voir ici vos victoires, vos séries et vos meilleurs temps.
stats-played = Jouées
stats-won-assisted = Gagnées ({ $count } avec aide)
stats-win-rate = Réussite
stats-streak = Série
stats-best-streak = Meilleure série
stats-best-time = Meilleur temps
stats-best-time-unassisted = Meilleur temps (sans aide)
stats-best-score = Meilleur score
stats-best-score-unassisted = Meilleur score (sans aide)
stats-vegas-total = Total Vegas
stats-recent = Durée des dernières parties
stats-recent-summary =
    { $count ->
        [one] Victoires : { $won } sur { $count } partie, la dernière.
       *[other] Victoires : { $won } sur les { $count } dernières parties.
    }
stats-earlier = plus ancienne
stats-latest = dernière
stats-play-again = Rejouer cette donne
stats-races = Courses
stats-rating = Cote
stats-won-people = Gagnées contre des humains
stats-won-bots = Gagnées contre des bots
stats-no-rating = Jouez une partie rapide pour obtenir une cote.
stats-rating-chart = Cote après chaque course classée
stats-rating-summary =
    { $count ->
        [one] Entre { $lowest } et { $highest } sur { $count } partie, et { $rating } à présent.
       *[other] Entre { $lowest } et { $highest } sur { $count } parties, et { $rating } à présent.
    }
outcome-won = Gagnée
outcome-won-assisted = Gagnée avec aide
outcome-tied = Égalité
outcome-lost = Perdue
stats-won = Gagnées

## The player's own data

data-title = Vos données
data-about = Il n’y a pas de compte. Le serveur garde vos parties sous une clé secrète que détient ce navigateur.
data-unsaved = Ce navigateur bloque les données de site : la clé secrète disparaîtra avec cet onglet. Gardez le lien privé pour revenir.
data-other-device = Utiliser sur un autre appareil
data-link-title = Gardez ce lien
data-link-detail = Il vous rend votre nom, vos parties et votre cote si ce navigateur les oublie. Ouvrez-le sur un autre appareil, et les deux les partageront.
data-link = Lien privé
data-link-warning = Gardez-le pour vous : quiconque l’a peut jouer en votre nom et supprimer vos parties.
data-link-unknown = Ce serveur ne connaît pas ce lien privé. A-t-il été copié en entier ?
data-switch-question = Jouer ici sous le nom { $name } ?
data-switch-detail = Ce navigateur a déjà un joueur. Ses parties ne seront plus accessibles que par son propre lien privé.
data-switch-yes = Changer de joueur
data-switch-no = Ne rien changer
data-export = Exporter
data-delete = Supprimer
data-delete-question = Supprimer vos parties, votre cote et votre nom ?
data-delete-detail = Vos parties en solo, terminées ou non, disparaissent avec leurs replays. Votre historique, vos statistiques, vos résultats aux donnes du jour et votre cote aussi, sur tous vos appareils. C’est irréversible.
data-delete-clubs = Vous quittez tous vos clubs, et vos résultats y sont effacés.
data-delete-others = Vos adversaires gardent leurs parties, avec « Anonyme » à votre place. Vous recevez un nouveau nom d’invité.
data-delete-limits = Un essai à la donne du jour reste utilisé, et vos dernières courses comptent toujours dans la limite de trois courses classées par jour contre un même adversaire.
data-delete-yes = Tout supprimer
data-delete-no = Tout garder
reminder-label = Rappel
reminder-detail = Gardez votre lien privé, au cas où ce navigateur vous oublierait.
reminder-show = Voir le lien
reminder-dismiss = Fermer le rappel

## My games

games-title = Mes parties
games-count =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
games-count-over = Plus de { $count } parties terminées
games-none = Chaque partie terminée apparaît ici, avec son replay.
games-play = Jouer une partie
games-newer = Plus récentes
games-older = Plus anciennes
games-solo-assisted = Solo (avec aide)
games-against = Contre { $names }
games-against-bots = Contre { $names } (bot)
games-rating = cote { $change }
games-replay = Replay
games-replay-of = Replay de la partie { $room }
