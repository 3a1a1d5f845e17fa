## How to play

learn-title = Cómo jugar
learn-title-of = Cómo jugar a { game-name }
learn-contents = En esta página
learn-games = Juegos
learn-rules = Las reglas
learn-more-lead = Cada uno tiene su página de reglas.
practice-title = Práctica
practice-lead = Prueba aquí. No hay reloj y nada cuenta.
practice-step = Lección { $number } de { $total }
practice-reset = Reiniciar
practice-next = Siguiente lección
practice-play = Jugar una partida
practice-well-played = Bien jugado.
practice-opponent = Tu rival

## How to play: Klondike

learn-klondike-title = Klondike
learn-klondike-lead = El solitario clásico. Destapa tus cartas y sube las 52 a las bases.
learn-klondike-deal-title = El reparto
learn-klondike-deal = Hay siete columnas, de una a siete cartas, con la de encima boca arriba. Las otras 24 cartas son tu mazo.
learn-klondike-deal-picture = Siete columnas, cada una con una carta más que la anterior
learn-klondike-foundations-title = Las bases suben por palo
learn-klondike-foundations = Cada base empieza con un as. Sigue con el 2 del mismo palo, luego el 3, y así hasta el rey.
learn-klondike-foundations-picture = El as, el 2 y el 3 de corazones, camino del rey
learn-klondike-columns-title = Las columnas bajan alternando colores
learn-klondike-columns = Pon una carta sobre otra de valor inmediatamente superior y de distinto color. Las que tiene encima van con ella, y la que destapas queda boca arriba.
learn-klondike-columns-picture = Un 8 rojo, con un 7 negro encima, pasa a un 9 negro y destapa un as
learn-klondike-gaps-title = Solo un rey llena un hueco
learn-klondike-gaps = En una columna vacía va un rey, solo o con las cartas que tenga encima.
learn-klondike-gaps-picture = Un rey y una reina pasan a una columna vacía
learn-klondike-draw-title = Roba más cartas
learn-klondike-draw = Pulsa el mazo para pasar una carta, o tres, al descarte. Solo se puede jugar la de arriba. Cuando se acabe el mazo, pulsa otra vez para dar la vuelta al descarte.
learn-klondike-draw-picture = El mazo, y tres cartas robadas en el descarte
learn-klondike-input-title = Toca o arrastra
learn-klondike-input = Toca una carta para enviarla al mejor lugar, o arrástrala adonde quieras. En una partida individual puedes deshacer cuanto quieras, aunque quedará marcada como «con ayuda».
learn-klondike-input-picture = El 2 de picas va sobre el as de picas

## How to play: Double solitaire

learn-race-title = Solitario doble
learn-race-lead = El Klondike hecho carrera. No hay turnos y nada se puede deshacer.
learn-race-decks-title = Cada cual con su baraja
learn-race-decks = Tus columnas, tu mazo y tu descarte son solo tuyos. Cada baraja tiene su color y su emblema.
learn-race-decks-picture = Una baraja azul con una estrella y una naranja con una luna
learn-race-foundations-title = Bases para todos
learn-race-foundations = Cualquiera puede jugar en las ocho bases. Cada carta tuya que subes vale un punto, y su borde indica que es tuya.
learn-race-foundations-picture = Cuatro bases, con cartas de las dos barajas encima
learn-race-contests-title = Gana quien llega antes
learn-race-contests = Si dos cartas van al mismo lugar, se queda la más rápida. La otra va a otra base si encaja, o regresa.
learn-race-contests-picture = Los dos jugadores tienen el 6 de corazones, y solo espera un 5 de corazones
learn-race-end-title = Cómo termina
learn-race-end = Si juegas tus 52 cartas, ganas al instante. Si los dos jugadores se quedan sin salida, o pasan dos minutos sin avances, gana quien tenga más puntos. Si hay empate, la victoria se comparte.
learn-race-end-picture = Cuatro reyes de una misma baraja, en las bases

## How to play: House rules

learn-house-title = Reglas de la casa
learn-house-lead = Para partidas entre amigos. Quien crea la sala las elige en «Cambiar la partida», antes de repartir.
learn-house-head-start-title = La ventaja
learn-house-head-start = Quien juega más despacio empieza con hasta 40 puntos, y gana quien llegue antes a 52. Unos 7 puntos compensan a quien juega a la mitad de velocidad.
learn-house-match-title = La serie
learn-house-match = Se juegan rondas hasta que alguien logra las victorias acordadas, o termina una ronda con los puntos acordados. Si hay empate en el primer puesto, se sigue jugando.
learn-house-shift-title = La rotación
learn-house-shift = Con robo de 3, cuando nadie puede seguir, se da la vuelta a cada descarte y la primera carta de cada mazo pasa al fondo, para que salgan otras. Tras tres rotaciones sin avances, la partida termina.
learn-house-no-clock-title = Sin reloj
learn-house-no-clock = El tiempo no se acaba y nadie pierde por ausentarse. Cierra la pestaña y vuelve con el mismo enlace.
learn-house-pause-title = La pausa
learn-house-pause = Cualquier jugador puede pausar una partida no puntuable. Las cartas se tapan, y el juego sigue cuando todos los presentes están de acuerdo.
learn-house-turns-title = Por turnos
learn-house-turns = Dos jugadores pueden turnarse en vez de hacer una carrera: juega lo que puedas y luego roba. Sin reloj, basta con una jugada al día.

## How to play: Play better

learn-strategy-title = Juega mejor
learn-strategy-lead = Seis hábitos para partidas individuales y carreras.
learn-strategy-dig-title = Primero, destapa
learn-strategy-dig = Da prioridad a la jugada que destape una carta. Si hay dos, elige la columna con más cartas ocultas.
learn-strategy-landing-title = Guarda un punto de apoyo
learn-strategy-landing = Los ases y los doses siempre pueden subir. Un 5 rojo aún puede hacer falta para un 4 negro, así que, si no tienes rival, déjalo esperar.
learn-strategy-king-title = Ten un rey a mano
learn-strategy-king = Sin él, una columna vacía no sirve de nada. Elige el rey cuyo color convenga a la reina y la jota que necesitas mover.
learn-strategy-threes-title = Cuenta de tres en tres
learn-strategy-threes = Con robo de 3, salen las mismas cartas hasta que juegas una. Al sacar una carta, cambian las que ves tras ella en la siguiente vuelta.
learn-strategy-across-title = En una carrera, mira enfrente
learn-strategy-across = Tu 6 le abre sitio al 7 de tu rival. Si también tienes el 7, juega los dos de un tirón.
learn-strategy-contests-title = Gana los lugares en disputa
learn-strategy-contests = Si tu rival tiene a la vista la misma carta que tú, juega ya la tuya. La que solo tú puedes jugar puede esperar un momento.

## How to play: The odds

learn-odds-title = Probabilidades
learn-odds-lead = No todos los repartos tienen solución. Estas cifras son para quien sabe dónde está cada carta, así que cuenta con ganar menos (Blake y Gent, arXiv 1906.12314).
learn-odds-one-title = Robo de 1: 90,5 %
learn-odds-one = Más o menos uno de cada diez repartos se pierde por muy bien que juegues.
learn-odds-three-title = Robo de 3: 81,9 %
learn-odds-three = Casi uno de cada cinco repartos se pierde por muy bien que juegues.

## How to play: Spider

learn-spider-lead = Ordena 104 cartas en ocho palos, del rey al as. Tranquilo con un palo, feroz con cuatro.
learn-spider-emblem = Escaleras de picas
learn-spider-columns-title = Se baja con cualquier palo
learn-spider-columns = En diez columnas hay 54 de las 104 cartas. Pon una carta sobre cualquier otra de valor inmediatamente superior. En una columna vacía va cualquier carta.
learn-spider-columns-picture = El 7 de corazones pasa al 8 de picas y destapa una reina
learn-spider-runs-title = Solo viajan juntas las de un palo
learn-spider-runs = Una escalera solo se mueve entera si es toda del mismo palo. Por eso, con menos palos, el juego es más fácil.
learn-spider-runs-picture = Una escalera de picas, y otra cortada por un corazón
learn-spider-stock-title = El mazo reparte una fila
learn-spider-stock = Pulsa el mazo para poner una carta en cada columna. Puedes hacerlo cinco veces, pero no si hay una columna vacía.
learn-spider-stock-picture = El mazo pone una carta en cada una de tres columnas
learn-spider-suits-title = Un palo completo se retira
learn-spider-suits = Una escalera del rey al as, del mismo palo, sale sola de la mesa. Completa ocho para ganar.
learn-spider-suits-picture = Picas, del rey al as

## How to play: FreeCell

learn-freecell-lead = También llamado Carta Blanca. Todo está boca arriba y casi todos los repartos tienen solución. Piensa con antelación: tienes cuatro celdas para apartar cartas.
learn-freecell-emblem = Una celda vacía y tres columnas a la vista
learn-freecell-columns-title = Las columnas bajan alternando colores
learn-freecell-columns = Las 52 cartas están boca arriba en ocho columnas. Pon una carta sobre otra de valor inmediatamente superior y de distinto color. En una columna vacía va cualquier carta.
learn-freecell-columns-picture = Un 6 rojo pasa a un 7 negro y libera un as
learn-freecell-cells-title = Cuatro celdas, una carta en cada una
learn-freecell-cells = Aparta cualquier carta libre en una celda, y juégala desde ahí cuando tenga sitio.
learn-freecell-cells-picture = Un rey pasa a una celda vacía y libera un as
learn-freecell-space-title = Con espacio se mueven escaleras
learn-freecell-space = Puedes mover tantas cartas como celdas vacías haya, más una. Cada columna vacía duplica esa cifra, salvo que la escalera vaya a ella.
learn-freecell-space-picture = Dos celdas vacías permiten mover una escalera de tres cartas
learn-freecell-foundations-title = Las bases suben por palo
learn-freecell-foundations = Completa cada palo del as al rey. Los repartos llevan la numeración de Microsoft, y del primer millón solo ocho no tienen solución.
learn-freecell-foundations-picture = El as, el 2 y el 3 de tréboles, camino del rey

## How to play: Pyramid

learn-pyramid-lead = Desmonta la pirámide con parejas que sumen 13. Se aprende rápido y se juega rápido.
learn-pyramid-emblem = Una pirámide pequeña
learn-pyramid-pairs-title = Empareja cartas que sumen 13
learn-pyramid-pairs = Toca una carta y luego la otra, y salen las dos. El as vale 1; la jota, 11; y la reina, 12. El rey sale sin pareja.
learn-pyramid-pairs-picture = Un 8 con un 5, una reina con un as, y un rey solo
learn-pyramid-free-title = Solo valen las cartas libres
learn-pyramid-free = La pirámide tiene 28 cartas en siete filas. Una carta queda libre cuando han salido las dos que la tapan.
learn-pyramid-free-picture = Una pirámide pequeña, con solo la fila de abajo libre
learn-pyramid-draw-title = Roba para buscar pareja
learn-pyramid-draw = Del mazo salen las cartas de una en una. Esa carta y la de arriba del descarte están libres, y pueden emparejarse entre sí.
learn-pyramid-draw-picture = El mazo, un 10 robado y un 3 en el descarte
learn-pyramid-win-title = Despeja la pirámide
learn-pyramid-win = Tienes tres vueltas al mazo, y ganas al retirar la cima. En la versión estricta hay una sola vuelta y deben salir las 52 cartas.
learn-pyramid-win-picture = La última carta de la pirámide, una jota, se empareja con un 2 robado

## How to play: Canfield

learn-canfield-lead = Cuatro columnas, una reserva de 13 cartas y bases que empiezan donde diga el reparto.
learn-canfield-emblem = Una reserva y tres columnas
learn-canfield-base-title = El reparto fija la carta inicial
learn-canfield-base = Se reparte una carta a una base, y las otras tres empiezan con el mismo valor. Sube cada una por palo, pasando del rey al as, hasta colocar las 52 cartas.
learn-canfield-base-picture = Una base que empieza con la reina de corazones y sigue con el rey, el as y el 2
learn-canfield-columns-title = Las columnas bajan alternando colores
learn-canfield-columns = Hay cuatro columnas, y también son circulares: un rey va sobre un as. Se puede mover cualquier escalera.
learn-canfield-columns-picture = Un rey negro y una reina roja pasan a un as rojo
learn-canfield-reserve-title = La reserva llena los huecos
learn-canfield-reserve = De sus 13 cartas puedes jugar la de arriba, que pasa sola a cualquier columna que se vacíe. Agotada la reserva, en un hueco va cualquier carta.
learn-canfield-reserve-picture = La carta de arriba de la reserva pasa a una columna vacía
learn-canfield-draw-title = Roba de tres en tres
learn-canfield-draw = Pulsa el mazo para sacar tres cartas; puedes jugar la de arriba. Dale tantas vueltas como quieras.
learn-canfield-draw-picture = El mazo, y tres cartas robadas en el descarte

## Captions under the piles in those pictures

caption-start = Inicio
caption-finish = Final
caption-stock = Mazo
caption-waste = Descarte
caption-tap = Toca
caption-foundation = Base
caption-one-player = Un jugador
caption-the-other = El otro
caption-yours = Tuya
caption-one-place = Un lugar
caption-theirs = Suya
caption-all-three-move = Van las tres
caption-only-the-7 = Solo el 7
caption-from-the-king = Del rey
caption-to-the-ace = al as
caption-cell = Celda
caption-three-move = Van tres
caption-eight-and-five = 8 + 5
caption-queen-and-ace = 12 + 1
caption-king = 13
caption-drawn = Robada
caption-peak = Cima
caption-base = Inicial
caption-round-the-corner = Tras el rey, el as
caption-reserve = Reserva

## The practice board's lessons

lesson-foundation-task = Toca el as para empezar una base. Luego sube el 2 y el 3.
lesson-foundation-praise = De eso se trata: cada palo, del as al rey.
lesson-uncover-task = Hay un as oculto bajo el 8 rojo. Arrastra el 8 a un 9 negro y juega el as.
lesson-uncover-praise = El 7 se fue con él, y la carta oculta se destapó sola.
lesson-king-task = Mueve el rey a una columna vacía y saca el as que tiene debajo.
lesson-king-praise = Solo un rey puede empezar una columna, así que vacía una cuando tengas un rey que mover.
lesson-draw-task = Aquí no hay nada que mover. Pulsa el mazo hasta encontrar el as de tréboles; luego juégalo, y también el 2.
lesson-draw-praise = Cuando las columnas no den más de sí, roba.
lesson-race-task = Ahora, una carrera. Tu rival ha subido las picas hasta el 2. Adelántate con tu 3 y tu 4.
lesson-race-praise = Dos puntos para ti, en una base que empezó tu rival. Ya puedes competir.

## How to play: Nerts

learn-nerts-lead = Una carrera corta y feroz, de dos a seis jugadores, también llamada Pounce o Racing Demon. Las cartas se colocan como en Klondike, pero solo tienes que deshacerte de 13.
learn-nerts-deal-title = Una reserva y cuatro columnas
learn-nerts-deal = Cada cual tiene su baraja. Tu mazo tiene 35 cartas. Al lado está tu reserva de 13, con la de encima boca arriba, y luego hay cuatro columnas de una carta.
learn-nerts-deal-picture = El mazo, la reserva y cuatro columnas de una carta
learn-nerts-reserve-title = Vacía la reserva
learn-nerts-reserve = Juega su carta de arriba en una base o en una columna, sobre otra de valor inmediatamente superior y de distinto color. Así se destapa la próxima. Mira siempre aquí primero.
learn-nerts-reserve-picture = Un 7 rojo pasa de la reserva a un 8 negro, y se destapa un 2
learn-nerts-spaces-title = Cualquier carta llena un hueco
learn-nerts-spaces = En una columna vacía va cualquier carta, no solo un rey, y ninguna pasa ahí sola. Mueve una columna sobre otra y usa el hueco para tu reserva.
learn-nerts-spaces-picture = Un 5 pasa de la reserva a una columna vacía
learn-nerts-foundations-title = Todos juegan a la vez
learn-nerts-foundations = Cualquier as empieza una base, y todos pueden jugar en ella. Se queda la carta que llega primero. Toca una carta, o pulsa la tecla de su montón, e irá a una base donde encaje.
learn-nerts-foundations-picture = Cuatro bases, con cartas de cuatro jugadores encima
learn-nerts-draw-title = Roba de tres en tres
learn-nerts-draw = Dale a tu mazo tantas vueltas como quieras. Cuando todos están sin salida, los mazos rotan una carta para que salgan otras. Tras tres rotaciones seguidas sin avances, la ronda termina.
learn-nerts-score-title = Termina y cuenta
learn-nerts-score = La ronda acaba cuando se vacía una reserva. Cada carta tuya en las bases suma 1 y cada una que queda en tu reserva resta 2, así que empiezas con −26. Gana quien tiene más puntos, sin importar quién terminó. Una serie suele jugarse a 100.
learn-nerts-score-picture = Cinco cartas subidas y dos en la reserva dan 1 punto
caption-five-up = 5 subidas: +5
caption-two-left = Quedan 2: −4
practice-nerts-lead = Cuatro lecciones cortas. Aquí tu rival te espera.
lesson-reserve-task = El montón con el número es tu reserva. Toca su as, y luego la carta que se destape.
lesson-reserve-praise = Dos cartas subidas y dos menos en la reserva valen 6 puntos.
lesson-space-task = La reina de tu reserva no tiene sitio. Mueve el 8 al 9, llena el hueco con ella y juega la carta que se destape.
lesson-space-praise = Cada hueco le quita una carta a tu reserva.
lesson-threes-task = Tu 5 necesita el 4 de diamantes. Roba hasta que salga, y juega los dos en la base de tu rival.
lesson-threes-praise = Tus cartas suman para ti, sea de quien sea la base.
lesson-out-task = Quedan dos cartas en tu reserva. Juega las dos.
lesson-out-praise = ¡Nerts! Sumas 5 por tus cartas subidas. Tu rival subió 1 y le quedan 9, así que tiene −17.
