### Model-made translation. Its words: as, jota, reina, rey; picas, corazones, tréboles, diamantes; baraja (deck), mazo (stock),
### descarte (waste), columna, base (foundation), celda, reserva, montón (pile), reparto (deal), robo de 1 o 3 (draw), vuelta (pass),
### escalera (run), jugada (move), partida (game), carrera (race), por turnos, individual (solo), asiento, revancha, serie (match),
### ronda, ventaja (head start), rotación (shift), sin salida (stuck), pista (hint), solucionador, con solución (winnable), rating,
### puntuable (rated), puntuación (score), partida rápida, reparto del día, repetición (replay), análisis (review), club, torneo,
### mural (wall); Klondike, Spider, FreeCell, Pirámide, Canfield, Nerts. "Tú" throughout, and never "vosotros" or "coger".

## Cards, piles and games

rank-name =
    { $rank ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $rank }
    }
rank-with-article =
    { $rank ->
        [11] una { rank-name }
        [12] una { rank-name }
       *[other] un { rank-name }
    }
rank-the =
    { $rank ->
        [11] la { rank-name }
        [12] la { rank-name }
       *[other] el { rank-name }
    }
rank-opening =
    { $rank ->
        [11] La { rank-name }
        [12] La { rank-name }
       *[other] El { rank-name }
    }
rank-red =
    { $rank ->
        [11] { rank-with-article } roja
        [12] { rank-with-article } roja
       *[other] { rank-with-article } rojo
    }
rank-black =
    { $rank ->
        [11] { rank-with-article } negra
        [12] { rank-with-article } negra
       *[other] { rank-with-article } negro
    }
suit-name =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
card-name =
    { $form ->
        [the] { rank-the }
        [opening] { rank-opening }
       *[plain] { rank-name }
    } de { suit-name }
pile-kind =
    { $kind ->
        [stock] mazo
        [waste] descarte
        [column] columna
        [foundation] base
        [cell] celda
        [reserve] reserva
        [pyramid] pirámide
        [hand] mano
       *[other] montón
    }
pile-kind-the =
    { $kind ->
        [stock] el mazo
        [waste] el descarte
        [column] una columna
        [foundation] una base
        [cell] una celda
        [reserve] la reserva
        [pyramid] la pirámide
        [hand] la mano
       *[other] ese montón
    }
game-name =
    { $game ->
        [klondike] Klondike
        [spider] Spider
        [freecell] FreeCell
        [pyramid] Pirámide
        [canfield] Canfield
        [nerts] Nerts
       *[other] { $game }
    }

## The names that the server gives

bot-name =
    { $level ->
        [easy] Bot fácil
        [medium] Bot medio
       *[hard] Bot difícil
    }
bot-name-numbered = { bot-name } { $number }
guest-name = { guest-name-animal } { guest-name-quality }
guest-name-animal =
    { $animal ->
        [Badger] Tejón
        [Crane] Grulla
        [Finch] Pinzón
        [Fox] Zorro
        [Gecko] Geco
        [Hare] Liebre
        [Heron] Garza
        [Ibex] Íbice
        [Lynx] Lince
        [Marten] Armiño
        [Newt] Tritón
        [Otter] Nutria
        [Owl] Búho
        [Puffin] Halcón
        [Seal] Delfín
       *[Wren] Mirlo
    }
guest-name-quality =
    { $quality ->
        [Amber] Ámbar
        [Bold] Audaz
        [Brisk] Vivaz
        [Calm] Gentil
        [Clever] Genial
        [Daring] Fuerte
        [Eager] Alegre
        [Gentle] Amable
        [Jolly] Jovial
        [Keen] Tenaz
        [Lucky] Leal
        [Merry] Feliz
        [Nimble] Ágil
        [Quiet] Zen
        [Sly] Sagaz
       *[Swift] Veloz
    }
anonymous-name = Anónimo
anonymous-tournament = Torneo
club-default-name =
    { $count ->
        [1] Club de { $first }
        [2] { $first } y { $second }
       *[other] { $first }, { $second } y { $others } más
    }

## Picking cards up

refusal-no-such-pile = Ese montón no existe en esta mesa.
refusal-others-pile = Ese montón es de otro jugador.
refusal-covered = Esa carta sigue tapada.
refusal-not-face-up = { CARD($card, form: "opening") } no está boca arriba en ese montón.
refusal-no-take-back = En este juego, lo que está en { pile-kind-the } ya no se puede sacar.
refusal-only-top = En { pile-kind-the } solo se puede jugar la carta de arriba.
refusal-not-a-run = Las cartas solo se mueven juntas si forman una escalera.
refusal-not-a-suited-run = Las cartas solo se mueven juntas si forman una escalera del mismo palo.

## Putting cards down

refusal-already-there = La carta ya está ahí.
refusal-between-foundations = Una carta no puede pasar de una base a otra.
refusal-one-at-a-time = En { pile-kind-the }, las cartas se ponen de una en una.
refusal-too-few-spaces =
    { $count ->
        [one] Es { $count } carta, y las celdas y columnas vacías permiten mover { $most }.
       *[other] Son { $count } cartas, y las celdas y columnas vacías permiten mover { $most }.
    }
refusal-no-card-there = Ahí no hay ninguna carta.
refusal-wrong-start = En { pile-kind-the } sin cartas solo puede ir { rank-with-article }.
refusal-cell-full = En una celda solo cabe una carta.
refusal-suit-leaves-by-itself = Un palo completo, del rey al as, se retira solo.
refusal-takes-no-cards = No se pueden poner cartas en { pile-kind-the }.
refusal-only-king-alone = Solo el rey sale sin pareja. Las demás cartas salen en parejas que suman 13.
refusal-king-leaves-alone = El rey sale sin pareja.
refusal-king-needs-space = Un rey solo puede ir a una columna vacía.
refusal-needs-empty-foundation = { rank-opening } necesita una base vacía.
refusal-needs-colour =
    { $colour ->
        [red] { CARD($card, form: "opening") } solo va sobre { rank-red }.
       *[black] { CARD($card, form: "opening") } solo va sobre { rank-black }.
    }
refusal-needs-rank = { CARD($card, form: "opening") } solo va sobre { rank-with-article }.
refusal-needs-card = { CARD($card, form: "opening") } solo va sobre { rank-the } de { suit-name }.
refusal-needs-thirteen = { CARD($card, form: "opening") } necesita { rank-with-article } para sumar 13.
refusal-beaten = { $name } llegó antes con { CARD($card, form: "the") }.

## Drawing

refusal-no-stock = Este juego no tiene mazo.
refusal-nothing-to-draw = No quedan cartas para robar.
refusal-last-pass = Esa fue la última vuelta al mazo.
refusal-deal-needs-columns = Para repartir del mazo, no puede haber columnas vacías.

## Commands that the game or its mode does not allow

refusal-not-started = La partida aún no ha empezado.
refusal-already-started = La partida ya ha empezado.
refusal-game-over = La partida ha terminado.
refusal-resigned = Te has rendido en esta partida.
refusal-not-your-turn = No es tu turno.
refusal-nothing-to-undo = No hay nada que deshacer.
refusal-nothing-to-redo = No hay nada que rehacer.
refusal-out-of-step = Eso era para otra posición: la partida ya ha cambiado.
refusal-win-not-certain = La victoria aún no es segura.
refusal-no-solo-claim = En una partida individual no hay a quién reclamarle la victoria.
refusal-no-race-hint = En una carrera no hay pistas.
refusal-no-race-finish = En una carrera, todas las cartas las juegas tú.
refusal-no-race-undo = En una carrera no se puede deshacer ni rehacer.
refusal-no-race-away = Solo en una partida individual se detiene el reloj mientras no estás.
refusal-no-claim-from-bots = Solo compites contra bots, y ellos no se van.
refusal-claim-too-soon = Podrás reclamar la victoria cuando { $name } lleve un minuto ausente.
refusal-too-many-moves = Una partida admite { $most } jugadas por jugador. Aún puedes rendirte.
refusal-duplicate = Este asiento ya ha aplicado los comandos hasta el { NUMBER($id, useGrouping: 0) }.
refusal-reaction-too-soon = Las reacciones, de una en una, por favor.
refusal-always-listed = Una partida rápida siempre es pública.
refusal-search-replaced = Empezaste otra búsqueda en otra pestaña u otro dispositivo, así que esta se detuvo.
refusal-already-racing =
    { $seat ->
        [waiting] Ya tienes una partida rápida en la sala { $room }, y tu asiento te espera.
       *[taken] Ya tienes una partida rápida en la sala { $room }. Podrás buscar otra cuando termine.
    }
refusal-only-creator-lists = Solo quien creó esta sala puede hacerla pública.
refusal-only-creator-adds-bots = Solo quien creó esta sala puede darle un asiento a un bot.
refusal-only-host = Solo quien creó esta sala puede cambiarla.
refusal-room-changed = La sala acaba de cambiar. Échale un vistazo y vuelve a pulsar «Listo».
refusal-too-many-changes = Esta sala ha cambiado demasiadas veces. Juega así o crea otra.
refusal-match-begun = La serie ya ha empezado, así que sus reglas y jugadores no cambian.
refusal-not-a-guest = Ese jugador no ocupa un asiento de invitado en esta sala.
refusal-no-pause = Una partida puntuable o de torneo no se puede pausar.
refusal-paused = La partida está en pausa.
refusal-not-paused = La partida no está en pausa.
refusal-no-clock-claim = En una partida sin reloj no se puede reclamar la victoria.
refusal-no-free-seat = No hay asientos libres.
refusal-no-solo-rematch = Una partida individual no tiene revancha. Empieza otro reparto.
refusal-rematch-too-soon = Esta partida aún no ha terminado.
refusal-not-away = Solo se puede dejar fuera de la revancha a quien está ausente.
refusal-too-few-for-rematch = Así no quedan suficientes jugadores para la revancha.
refusal-called-off = Esta partida se canceló.
refusal-deleted = Has borrado esta partida.
refusal-rematch-begun = La revancha ya ha empezado, en la sala { $room }.

## Rooms, seats and replays

refusal-empty-name = El nombre necesita una letra, un número o un símbolo visible.
refusal-forbidden-name = Ese nombre tiene una palabra que no se permite aquí.
refusal-reserved-name = Ese nombre podría confundirse con un bot o con la administración.
refusal-name-locked = La administración del sitio ha fijado tu nombre, y no puedes cambiarlo.
refusal-hidden = La administración del sitio te ha quitado de las listas públicas.
refusal-banned = La administración del sitio te ha vetado. Aún puedes jugar partidas individuales y con amigos.
refusal-program-seeks = Un bot no puede jugar una partida rápida.
refusal-nobody-to-report = El jugador que quieres denunciar no existe.
refusal-too-many-reports = Ya hay demasiadas denuncias sin leer.
refusal-no-such-page = Esa página no existe.
refusal-not-a-code = El código de una sala tiene { $length } letras y números, y nunca lleva 0, 1, I, L ni O.
refusal-no-such-room = La sala { $room } no existe. Revisa el código; además, las partidas antiguas caducan.
refusal-seats-taken = Todos los asientos de esta sala están ocupados. Aún puedes mirar.
refusal-removed = Quien creó esta sala te ha quitado el asiento. Aún puedes mirar.
refusal-log-full = El registro de esta partida está lleno. Aún puedes mirar.
refusal-too-many-spectators = Esta sala ya tiene { $most } espectadores.
refusal-spectating = Estás viendo esta partida, no jugándola.
refusal-not-in-a-room = Primero crea una sala o entra en una.
refusal-replaced = Ahora estás jugando esta partida en otra pestaña u otro dispositivo.
refusal-never-dealt = En esta partida no se llegó a repartir.
refusal-review-races-only = Solo las carreras tienen análisis.
refusal-replay-too-soon = Esta partida aún no ha terminado. Puedes verla en vivo.
refusal-needs-newer-client = Esta partida usa algo que el protocolo { $protocol } no puede describir. Recarga la página o actualiza tu cliente.

## Clubs

refusal-no-such-club = Ese club no existe. Revisa el enlace: puede que su fundador lo haya cambiado o que el club haya cerrado.
refusal-not-a-club-code = El código de un club tiene { $length } letras y números, y nunca lleva 0, 1, I, L ni O.
refusal-code-is-a-club = { $code } es el código de un club, no de una sala.
refusal-not-a-member = Solo los miembros de este club pueden hacer eso.
refusal-only-founder = Solo el fundador del club puede hacer eso.
refusal-no-such-member = Ese jugador no es miembro de este club.
refusal-remove-self = No puedes expulsarte. Si quieres irte, sal del club.
refusal-club-full = Este club está lleno: tiene { $most } miembros.
refusal-too-many-clubs = Estás en { $most } clubes, que es el máximo. Sal primero de alguno.
refusal-long-club-name = El nombre de un club puede tener hasta { $most } caracteres.
refusal-club-of-others-game = Solo quien jugó esta partida puede crear un club a partir de ella.
refusal-club-too-soon = Podrás crear un club a partir de esta partida cuando termine.
refusal-club-made-without-you = Ya se creó un club a partir de esta partida, y no estás en él. Pídele el enlace a un miembro.
refusal-clubs-need-protocol-2 = Los clubes necesitan el protocolo 2. Recarga la página o actualiza tu cliente.

## Tournaments

refusal-no-such-tournament = Ese torneo no existe. Revisa el código, aunque puede que ya no se conserve.
refusal-not-a-tournament-code = El código de un torneo tiene { $length } letras y números, y nunca lleva 0, 1, I, L ni O.
refusal-code-is-a-tournament = { $code } es el código de un torneo, no de una sala.
refusal-long-tournament-name = El nombre de un torneo puede tener hasta { $most } caracteres.
refusal-tournament-full = Este torneo está lleno: admite { $most } jugadores. Aún puedes mirar.
refusal-tournament-bots = Un torneo puede tener hasta { $most } bots.
refusal-tournament-organisers = Este torneo tiene { $most } organizadores, que es el máximo.
refusal-tournament-requests = Has pedido { $most } partidas en este torneo, que es el máximo.
refusal-tournament-revisions = Este torneo ha cambiado demasiadas veces. Aún se puede jugar y terminar.
refusal-tournament-removed = La organización te ha expulsado de este torneo.
refusal-tournament-not-in = No te has unido a este torneo.
refusal-tournament-no-such-player = Ese jugador no está en este torneo.
refusal-tournament-only-organiser = Solo quien organiza este torneo puede hacer eso.
refusal-tournament-key = Ese no es el enlace privado de este torneo. Comprueba que lo copiaste entero.
refusal-tournament-less-time = El torneo dura { $minutes } minutos, y ahora solo se puede añadir tiempo.
refusal-tournament-over = Este torneo ha terminado.
refusal-tournament-no-rematch = En un torneo no hay revancha. Pide tu siguiente partida.
refusal-tournament-not-listed = Las partidas de un torneo se ven desde su propia página.
refusal-tournaments-need-protocol-2 = Los torneos necesitan el protocolo 2. Recarga la página o actualiza tu cliente.

## Options of a new room

refusal-option-seats = Una partida individual tiene un asiento; por turnos, dos; y una carrera, de dos a cuatro, o hasta seis en Nerts.
refusal-option-seats-taken = Hay { $count } asientos ocupados: libera uno primero.
refusal-option-tournament-clock = Las partidas de un torneo necesitan reloj.
refusal-option-not-solo = Una partida de varios jugadores no puede pasar a ser individual.
refusal-option-needs-rivals = Eso es solo para carreras o partidas por turnos.
refusal-option-handicap = Indica una ventaja para cada uno de los { $count } asientos.
refusal-option-shift = La rotación es para el robo de 3.
refusal-option-bot-level = Indica el nivel de los bots.
refusal-option-too-many-bots = Un asiento es tuyo, así que no quedan suficientes.
refusal-option-solo-only = { game-name } es un juego individual.
refusal-option-race-only = { game-name } solo se juega como carrera.
refusal-option-older-client = { $name } no puede jugar a { game-name } con su versión antigua de la página o del programa.
refusal-option-not-in-game = { game-name } no se puede jugar así.
refusal-option-last-deal = El último reparto de { game-name } es el { $last }.
refusal-option-timed = El tiempo solo puede contar con la puntuación estándar.
refusal-option-take-back = Ninguna carta vuelve de una base compartida.
refusal-option-race-scoring = La puntuación de una carrera no se puede cambiar.
refusal-option-no-solver = El solucionador solo busca repartos para Klondike individual.
refusal-option-deal-is-chosen = Esa opción ya elige el reparto, así que no indiques su número.
refusal-option-daily-rules = Todos juegan el reparto del día con las reglas normales, así que elige solo el robo.
refusal-option-daily-range = daily: debe estar entre { $first } y { $last }, en UTC.

## The solver

refusal-no-solver = El solucionador solo ayuda en partidas individuales de Klondike y FreeCell.
refusal-solver-at-work = El solucionador sigue con tu última pregunta.
refusal-solver-busy = El solucionador está ocupado. Inténtalo de nuevo en un momento.
refusal-solver-gave-up = El solucionador se dio por vencido. Inténtalo de nuevo.
refusal-no-winnable-deal = El solucionador está demasiado ocupado para buscar un reparto con solución. Inténtalo de nuevo en un momento.

## Limits and storage

refusal-too-many-commands = Son demasiadas acciones a la vez. Ve más despacio.
refusal-too-many-from-address =
    Ha habido { $things ->
        [rooms] demasiadas salas nuevas
        [clubs] demasiados clubes nuevos
        [tournaments] demasiados torneos nuevos
        [identities] demasiados jugadores nuevos
        [wrong_codes] demasiados códigos de sala incorrectos
        [advice] demasiadas peticiones de pistas y análisis
        [solving] demasiadas preguntas al solucionador
       *[other] demasiadas peticiones ({ $things })
    } desde tu dirección. Inténtalo de nuevo en un minuto.
refusal-store-unavailable = El servidor no puede acceder ahora a su almacenamiento. Inténtalo de nuevo en un momento.
refusal-unreadable = Esto se guardó con una versión más reciente del servidor, o está dañado.

## Faults of a program

refusal-binary-frame = Envía el JSON en tramas de texto, no binarias.
refusal-bad-json = { $problem }.
refusal-not-an-object = Una trama debe contener un solo objeto JSON.
refusal-no-type = type: campo obligatorio.
refusal-unknown-type = type: debe ser uno de estos: { $types }.
refusal-bad-field = { $field }: { $problem }.
refusal-hello-first = type: envía hello primero.
refusal-hello-twice = type: esta conexión ya envió hello.
refusal-hello-late = type: envía hello antes de { $seconds } segundos.

## Hints

hint-none-left = No queda ninguna jugada útil.
hint-none-in-sight = No hay ninguna jugada útil a la vista.
hint-cannot-be-won = Esta partida ya no se puede ganar.
hint-see-stock = Roba para ver qué hay en el mazo.
hint-see-stock-first = Mira primero todo el mazo: jugar { CARD($card, form: "the") } cambia las cartas que salen.
hint-draw-until = Roba hasta que salga { CARD($card, form: "the") }.
hint-deal-row = Reparte otra fila: ninguna jugada a la vista mejora las columnas.
hint-goes-up = { CARD($card, form: "opening") } puede subir.
hint-goes-up-safely = { CARD($card, form: "opening") } puede subir: ya no hace falta abajo.
hint-goes-up-for-want-of-better = { CARD($card, form: "opening") } puede subir, y no hay nada mejor a la vista.
hint-goes-up-from-reserve = { CARD($card, form: "opening") } puede subir desde la reserva.
hint-goes-up-from-waste = { CARD($card, form: "opening") } puede subir desde el descarte.
hint-turns-card = Al mover { CARD($card, form: "the") }, destapas una carta oculta.
hint-leads-to-turning = Jugar { CARD($card, form: "the") } lleva a destapar una carta oculta.
hint-out-of-waste = Juega { CARD($card, form: "the") } para que salga del descarte.
hint-out-of-reserve = Juega { CARD($card, form: "the") } para que salga de la reserva.
hint-take-back = Al bajar { CARD($card, form: "the") }, haces sitio para { CARD($other, form: "the") }.
hint-frees-card = Al mover { CARD($card, form: "the") }, { CARD($other, form: "the") } queda libre para subir.
hint-frees-card-beneath = Al mover { CARD($card, form: "the") }, la carta de debajo queda libre para subir.
hint-helps-to-free = Mover { CARD($card, form: "the") } ayuda a liberar { CARD($other, form: "the") }.
hint-frees-cell = Al jugar { CARD($card, form: "the") }, liberas una celda.
hint-clears-column = Al mover { CARD($card, form: "the") }, vacías una columna.
hint-clears-column-for = Al mover { CARD($card, form: "the") }, vacías una columna para { CARD($other, form: "the") }.
hint-makes-way = Al mover { CARD($card, form: "the") }, abres paso a una jugada mejor.
hint-tidies = Al mover { CARD($card, form: "the") }, ordenas las columnas.
hint-makes-room = Mover { CARD($card, form: "the") } ayuda a hacer sitio para { CARD($other, form: "the") }.
hint-fills-space-to-deal = Al mover { CARD($card, form: "the") }, llenas un hueco y ya puedes repartir del mazo.
hint-fills-space = Al mover { CARD($card, form: "the") }, llenas un hueco y destapas la carta de debajo.
hint-joins-suit = Al mover { CARD($card, form: "the") }, juntas cartas del mismo palo.
hint-puts-in-order = Al mover { CARD($card, form: "the") }, pones más cartas en orden.
hint-leaves-alone = { CARD($card, form: "opening") } sale sin pareja.
hint-makes-thirteen = { CARD($card, form: "opening") } y { CARD($other, form: "the") } suman 13.

## The move that lost a game

losing-draw = robar del mazo
losing-turnover = dar la vuelta al descarte
losing-move =
    mover { CARD($card, form: "the") } { $source ->
        [waste] del descarte
        [cell] de una celda
        [foundation] de una base
       *[column] de una columna
    } a { $target ->
        [cell] una celda
        [foundation] una base
       *[column]
            { $source ->
                [column] otra
               *[other] una columna
            }
    }
