## How to play

learn-title = Comment jouer
learn-title-of = Comment jouer à { game-name }
learn-contents = Sur cette page
learn-games = Jeux
learn-rules = Les règles
learn-more-lead = Chacun a sa page de règles.
practice-title = Entraînement
practice-lead = Essayez ici. Rien n’est chronométré ni compté.
practice-step = Leçon { $number } sur { $total }
practice-reset = Recommencer
practice-next = Leçon suivante
practice-play = Jouer une partie
practice-well-played = Bien joué.
practice-opponent = Votre adversaire

## How to play: Klondike

learn-klondike-title = Klondike
learn-klondike-lead = Le solitaire classique. Découvrez vos cartes et montez les 52 sur les fondations.
learn-klondike-deal-title = La donne
learn-klondike-deal = Sept colonnes comptent de une à sept cartes, celle du dessus face visible. Les 24 autres cartes forment votre pioche.
learn-klondike-deal-picture = Sept colonnes, chacune plus longue d’une carte que la précédente
learn-klondike-foundations-title = Les fondations montent par couleur
learn-klondike-foundations = Un as ouvre une fondation. Sur l’as de cœur, posez le 2 de cœur, puis le 3, et ainsi de suite jusqu’au roi.
learn-klondike-foundations-picture = L’as, le 2 et le 3 de cœur, qui mènent au roi
learn-klondike-columns-title = Les colonnes descendent, rouge sur noir
learn-klondike-columns = Posez une carte sur une carte de valeur juste supérieure, en alternant rouge et noir. Les cartes posées dessus suivent, et celle que vous découvrez se retourne.
learn-klondike-columns-picture = Un 8 rouge, portant un 7 noir, va sur un 9 noir et découvre un as
learn-klondike-gaps-title = Seul un roi comble un vide
learn-klondike-gaps = Une colonne vide accepte un roi, seul ou avec les cartes posées sur lui.
learn-klondike-gaps-picture = Un roi et une dame vont sur une colonne vide
learn-klondike-draw-title = Piochez pour continuer
learn-klondike-draw = Appuyez sur la pioche pour retourner une carte, ou trois, sur la défausse. Seule celle du dessus peut être jouée. Quand la pioche est vide, appuyez encore pour retourner la défausse.
learn-klondike-draw-picture = La pioche, et trois cartes piochées sur la défausse
learn-klondike-input-title = Touchez ou faites glisser
learn-klondike-input = Touchez une carte pour l’envoyer à sa meilleure place, ou faites-la glisser où vous voulez. En solo, vous pouvez annuler à volonté, mais la partie est alors notée « avec aide ».
learn-klondike-input-picture = Le 2 de pique va sur l’as de pique

## How to play: Double solitaire

learn-race-title = Double solitaire
learn-race-lead = Le Klondike version course. Personne n’attend son tour, et rien ne s’annule.
learn-race-decks-title = Chacun son paquet
learn-race-decks = Vos colonnes, votre pioche et votre défausse ne sont qu’à vous. Chaque paquet a sa teinte et son emblème.
learn-race-decks-picture = Un paquet bleu avec une étoile, et un paquet orange avec une lune
learn-race-foundations-title = Des fondations pour tous
learn-race-foundations = Chacun peut jouer sur les huit fondations. Chaque carte que vous y posez rapporte un point, et son cadre montre qu’elle est à vous.
learn-race-foundations-picture = Quatre fondations, surmontées de cartes des deux paquets
learn-race-contests-title = Premier arrivé, premier servi
learn-race-contests = Quand vous visez tous deux la même place, la carte la plus rapide reste. L’autre va sur une autre fondation si elle le peut, ou revient.
learn-race-contests-picture = Les deux joueurs ont le 6 de cœur, et un seul 5 de cœur attend
learn-race-end-title = Fin de la partie
learn-race-end = Posez vos 52 cartes et vous gagnez aussitôt. Si vous bloquez tous les deux, ou après deux minutes sans progrès, le meilleur score gagne. À égalité, la victoire est partagée.
learn-race-end-picture = Quatre rois du même paquet, sur les fondations

## How to play: House rules

learn-house-title = Règles maison
learn-house-lead = Pour les parties entre amis. La personne qui ouvre le salon les choisit dans « Modifier la partie », avant la donne.
learn-house-head-start-title = L’avance
learn-house-head-start = Un joueur plus lent part avec jusqu’à 40 points, et le premier à 52 gagne. Il faut environ 7 points pour un joueur deux fois moins rapide.
learn-house-match-title = Le match
learn-house-match = Jouez des manches jusqu’à ce que quelqu’un ait le nombre de victoires fixé, ou le nombre de points fixé à la fin d’une manche. En cas d’égalité en tête, on continue.
learn-house-shift-title = Le décalage
learn-house-shift = Au tirage par 3, quand personne ne peut continuer, chaque défausse est retournée et la carte du dessus de chaque pioche passe dessous : d’autres cartes sortent alors. Trois décalages sans progrès terminent la partie.
learn-house-no-clock-title = Sans chrono
learn-house-no-clock = Aucun délai n’expire, et personne ne perd en s’absentant. Fermez l’onglet, et revenez par le même lien.
learn-house-pause-title = La pause
learn-house-pause = Tout joueur d’une partie non classée peut la mettre en pause. Les cartes sont masquées, et le jeu reprend quand tous les présents sont d’accord.
learn-house-turns-title = Tour par tour
learn-house-turns = À deux, on peut jouer chacun son tour au lieu de faire la course : jouez ce que vous pouvez, puis piochez. Sans chrono, un coup par jour suffit.

## How to play: Play better

learn-strategy-title = Mieux jouer
learn-strategy-lead = Six bonnes habitudes, en solo comme en course.
learn-strategy-dig-title = Creusez d’abord
learn-strategy-dig = Préférez un coup qui retourne une carte. S’il y en a deux, creusez là où il reste le plus de cartes cachées.
learn-strategy-landing-title = Gardez un point d’appui
learn-strategy-landing = Les as et les 2 peuvent toujours monter. Un 5 rouge peut encore servir à porter un 4 noir : en solo, laissez-le attendre.
learn-strategy-king-title = Ayez un roi sous la main
learn-strategy-king = Sans roi, une colonne vide ne sert à rien. Choisissez le rouge ou le noir selon la dame et le valet que vous devez déplacer.
learn-strategy-threes-title = Comptez par trois
learn-strategy-threes = Au tirage par 3, les mêmes cartes reviennent tant que vous n’en jouez aucune. Prendre une carte change celles qui la suivent au prochain passage.
learn-strategy-across-title = En course, regardez en face
learn-strategy-across = Votre 6 ouvre la voie au 7 adverse. Si vous avez aussi le 7, jouez les deux coup sur coup.
learn-strategy-contests-title = Prenez les places disputées
learn-strategy-contests = Si la même carte est visible des deux côtés, jouez la vôtre tout de suite. Une carte que personne d’autre ne peut jouer attendra bien un instant.

## How to play: The odds

learn-odds-title = Vos chances
learn-odds-lead = Toutes les donnes ne sont pas gagnables. Ces chiffres valent pour un joueur qui sait où se trouve chaque carte : attendez-vous à gagner moins souvent (Blake et Gent, arXiv 1906.12314).
learn-odds-one-title = Tirage par 1 : 90,5 %
learn-odds-one = Environ une donne sur dix est perdue, même en jouant au mieux.
learn-odds-three-title = Tirage par 3 : 81,9 %
learn-odds-three = Près d’une donne sur cinq est perdue, même en jouant au mieux.

## How to play: Spider

learn-spider-lead = Rangez 104 cartes en huit suites, du roi à l’as. Paisible à une couleur, redoutable à quatre.
learn-spider-emblem = Des suites à pique
learn-spider-columns-title = On descend, toutes couleurs mêlées
learn-spider-columns = Dix colonnes contiennent 54 des 104 cartes. Posez une carte sur n’importe quelle carte de valeur juste supérieure. Une colonne vide accepte tout.
learn-spider-columns-picture = Le 7 de cœur va sur le 8 de pique et découvre une dame
learn-spider-runs-title = Une seule couleur à la fois
learn-spider-runs = Une suite ne se déplace d’un bloc que si elle est d’une seule couleur : tout à pique, par exemple. Moins il y a de couleurs, plus le jeu est facile.
learn-spider-runs-picture = Une suite à pique, et une suite coupée par un cœur
learn-spider-stock-title = La pioche distribue une rangée
learn-spider-stock = Appuyez sur la pioche pour poser une carte sur chaque colonne. C’est possible cinq fois, mais jamais tant qu’une colonne est vide.
learn-spider-stock-picture = La pioche pose une carte sur chacune de trois colonnes
learn-spider-suits-title = Une couleur complète sort
learn-spider-suits = Une suite du roi à l’as d’une seule couleur quitte la table toute seule. Faites-en huit pour gagner.
learn-spider-suits-picture = Les piques, du roi à l’as

## How to play: FreeCell

learn-freecell-lead = Toutes les cartes sont visibles et presque toutes les donnes sont gagnables. Anticipez, avec quatre cellules où garer vos cartes.
learn-freecell-emblem = Une cellule vide et trois colonnes face visible
learn-freecell-columns-title = Les colonnes descendent, rouge sur noir
learn-freecell-columns = Les 52 cartes sont face visible, en huit colonnes. Posez une carte sur une carte de valeur juste supérieure, en alternant rouge et noir. Une colonne vide accepte tout.
learn-freecell-columns-picture = Un 6 rouge va sur un 7 noir et libère un as
learn-freecell-cells-title = Quatre cellules d’une carte chacune
learn-freecell-cells = Garez n’importe quelle carte libre dans une cellule, et jouez-la quand elle a une place.
learn-freecell-cells-picture = Un roi va dans une cellule vide et libère un as
learn-freecell-space-title = Il faut de la place pour déplacer une suite
learn-freecell-space = Vous pouvez déplacer une carte de plus qu’il n’y a de cellules vides. Chaque colonne vide double ce nombre, sauf celle où va la suite.
learn-freecell-space-picture = Deux cellules vides permettent de déplacer une suite de trois cartes
learn-freecell-foundations-title = Les fondations montent par couleur
learn-freecell-foundations = Montez chaque couleur de l’as au roi. Les donnes portent les numéros de Microsoft, et sur le premier million, seules huit ne sont pas gagnables.
learn-freecell-foundations-picture = L’as, le 2 et le 3 de trèfle, qui mènent au roi

## How to play: Pyramid

learn-pyramid-lead = Démontez la pyramide par paires qui font 13. Vite appris, vite joué.
learn-pyramid-emblem = Une petite pyramide
learn-pyramid-pairs-title = Formez des paires qui font 13
learn-pyramid-pairs = Touchez une carte puis l’autre, et les deux sortent. L’as vaut 1, le valet 11 et la dame 12. Un roi sort seul.
learn-pyramid-pairs-picture = Un 8 avec un 5, une dame avec un as, et un roi seul
learn-pyramid-free-title = Seules les cartes libres se jouent
learn-pyramid-free = La pyramide compte 28 cartes sur sept rangées. Une carte est libre dès que les deux cartes qui la couvrent sont sorties.
learn-pyramid-free-picture = Une petite pyramide, dont seule la rangée du bas est libre
learn-pyramid-draw-title = Piochez pour faire la paire
learn-pyramid-draw = La pioche retourne une carte à la fois. Cette carte et celle du dessus de la défausse sont libres, et peuvent former une paire.
learn-pyramid-draw-picture = La pioche, un 10 pioché, et un 3 sur la défausse
learn-pyramid-win-title = Démontez la pyramide
learn-pyramid-win = Vous avez trois passages de la pioche, et vous gagnez quand le sommet sort. En version stricte, il n’y a qu’un passage, et les 52 cartes doivent sortir.
learn-pyramid-win-picture = La dernière carte de la pyramide, un valet, fait la paire avec un 2 pioché

## How to play: Canfield

learn-canfield-lead = Quatre colonnes, une réserve de 13 cartes, et des fondations dont la donne fixe le départ.
learn-canfield-emblem = Une réserve et trois colonnes
learn-canfield-base-title = La donne fixe la base
learn-canfield-base = Une carte est distribuée sur une fondation, et les trois autres commencent par la même valeur. Montez chacune par couleur, l’as suivant le roi, jusqu’à y avoir posé les 52 cartes.
learn-canfield-base-picture = Une fondation qui commence par la dame de cœur, et continue par le roi, l’as et le 2
learn-canfield-columns-title = Les colonnes descendent, rouge sur noir
learn-canfield-columns = Il y a quatre colonnes, qui tournent elles aussi en boucle : un roi se pose sur un as. Toute suite peut être déplacée.
learn-canfield-columns-picture = Un roi noir et une dame rouge vont sur un as rouge
learn-canfield-reserve-title = La réserve comble les vides
learn-canfield-reserve = De ses 13 cartes, vous pouvez jouer celle du dessus, qui va toute seule sur une colonne vide. Une fois la réserve épuisée, toute carte peut y aller.
learn-canfield-reserve-picture = La carte du dessus de la réserve va sur une colonne vide
learn-canfield-draw-title = Piochez par trois
learn-canfield-draw = Appuyez sur la pioche pour retourner trois cartes, dont celle du dessus est jouable. Faites autant de passages que vous voulez.
learn-canfield-draw-picture = La pioche, et trois cartes piochées sur la défausse

## Captions under the piles in those pictures

caption-start = Début
caption-finish = Fin
caption-stock = Pioche
caption-waste = Défausse
caption-tap = Touchez
caption-foundation = Fondation
caption-one-player = Un joueur
caption-the-other = L’autre
caption-yours = Le vôtre
caption-one-place = Une place
caption-theirs = Le sien
caption-all-three-move = Les trois bougent
caption-only-the-7 = Le 7 seul
caption-from-the-king = Du roi
caption-to-the-ace = à l’as
caption-cell = Cellule
caption-three-move = Trois bougent
caption-eight-and-five = 8 + 5
caption-queen-and-ace = 12 + 1
caption-king = 13
caption-drawn = Piochée
caption-peak = Sommet
caption-base = Base
caption-round-the-corner = En boucle
caption-reserve = Réserve

## The practice board's lessons

lesson-foundation-task = Touchez l’as pour ouvrir une fondation. Puis montez le 2 et le 3.
lesson-foundation-praise = C’est tout le but du jeu : chaque couleur, de l’as au roi.
lesson-uncover-task = Un as est caché sous le 8 rouge. Faites glisser le 8 sur un 9 noir, puis jouez l’as.
lesson-uncover-praise = Le 7 a suivi, et la carte cachée s’est retournée toute seule.
lesson-king-task = Déplacez le roi sur une colonne vide, et dégagez l’as qui est dessous.
lesson-king-praise = Seul un roi peut commencer une colonne : videz-en une quand vous avez un roi à déplacer.
lesson-draw-task = Ici, rien ne bouge. Piochez jusqu’à trouver l’as de trèfle, puis jouez-le, ainsi que le 2.
lesson-draw-praise = Quand les colonnes n’ont rien à offrir, piochez.
lesson-race-task = Place à la course. Votre adversaire a monté les piques jusqu’au 2. Soyez plus rapide avec votre 3 et votre 4.
lesson-race-praise = Deux points pour vous, sur une pile ouverte par l’adversaire. À vous les courses !

## How to play: Nerts

learn-nerts-lead = Une course brève et acharnée, de deux à six joueurs, aussi appelée Pounce ou Racing Demon. Les cartes se posent comme au Klondike, mais vous n’en avez que 13 à écouler.
learn-nerts-deal-title = Une réserve et quatre colonnes
learn-nerts-deal = Chacun a son paquet. Votre pioche compte 35 cartes. À côté se trouve votre réserve de 13 cartes, celle du dessus face visible, puis viennent quatre colonnes d’une carte.
learn-nerts-deal-picture = La pioche, la réserve, et quatre colonnes d’une carte
learn-nerts-reserve-title = Videz la réserve
learn-nerts-reserve = Jouez sa carte du dessus sur une fondation, ou sur une colonne, en descendant et en alternant rouge et noir. La suivante se retourne. Regardez toujours ici en premier.
learn-nerts-reserve-picture = Un 7 rouge va de la réserve sur un 8 noir, et un 2 se retourne
learn-nerts-spaces-title = Toute carte comble un vide
learn-nerts-spaces = Une colonne vide accepte toute carte, pas seulement un roi, et rien n’y va tout seul. Déplacez une colonne sur une autre, et profitez du vide pour votre réserve.
learn-nerts-spaces-picture = Un 5 va de la réserve sur une colonne vide
learn-nerts-foundations-title = Tout le monde joue en même temps
learn-nerts-foundations = Tout as ouvre une fondation, et chacun peut y jouer. La première carte arrivée reste. Touchez une carte, ou appuyez sur la touche de sa pile, et elle va sur une fondation qui l’accepte.
learn-nerts-foundations-picture = Quatre fondations, surmontées des cartes de quatre joueurs
learn-nerts-draw-title = Piochez par trois
learn-nerts-draw = Faites autant de passages que vous voulez. Quand tout le monde bloque, les pioches se décalent d’une carte, pour en faire sortir d’autres. Trois décalages de suite sans progrès terminent la manche.
learn-nerts-score-title = Finissez, puis comptez
learn-nerts-score = La manche se termine dès qu’une réserve est vide. Chacune de vos cartes sur les fondations rapporte 1 point, et chaque carte restée dans votre réserve en coûte 2 : vous partez donc de −26. Le meilleur score gagne, peu importe qui a fini. Un match se joue d’ordinaire en 100 points.
learn-nerts-score-picture = Cinq cartes montées et deux restées en réserve font 1 point
caption-five-up = 5 montées : +5
caption-two-left = Reste 2 : −4
practice-nerts-lead = Quatre courtes leçons. Ici, votre adversaire vous attend.
lesson-reserve-task = La pile avec un compteur est votre réserve. Touchez son as, puis la carte qui se retourne.
lesson-reserve-praise = Deux cartes montées et deux de moins en réserve, cela fait 6 points.
lesson-space-task = La dame de votre réserve n’a pas de place. Déplacez le 8 sur le 9, posez la dame sur la colonne vide, et jouez la carte qui se retourne.
lesson-space-praise = Chaque vide ôte une carte à votre réserve.
lesson-threes-task = Votre 5 attend le 4 de carreau. Piochez jusqu’à le trouver, puis jouez les deux sur la fondation de votre adversaire.
lesson-threes-praise = Vos cartes comptent pour vous, sur n’importe quelle fondation.
lesson-out-task = Il reste deux cartes dans votre réserve. Jouez-les toutes les deux.
lesson-out-praise = Nerts ! Vos cartes montées vous rapportent 5 points. Votre adversaire en a monté 1 et il lui en reste 9, ce qui fait −17.
