## Replays

replay-title = Repetición: { $players }
replay-against = { $names } contra { $name }
replay-missing = El servidor no envió la repetición.
replay-watch-live = Ver en la mesa
replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-speed = Velocidad
replay-speed-times = { $speed }×
replay-step = Paso
replay-step-count = { $step } / { $last }
replay-step-value = { $step } de { $last }, en el { $time }
replay-step-untimed = { $step } de { $last }
replay-shift = Rotación { $count } de 3
replay-chart-scores = Puntuaciones, paso a paso: { $standings }.
replay-chart-cards = Cartas en las bases, paso a paso: { $standings }.
chart-standing = { $name } llegó a { $score }
replay-bot =
    { $level ->
        [easy] bot fácil
        [medium] bot medio
        [hard] bot difícil
       *[other] bot
    }
replay-rated = rating { $rating }
replay-outcome = { $headline }. { $explanation }
replay-hidden = Cartas ocultas
replay-hidden-tooltip = Mostrar las cartas ocultas
replay-hidden-legend = Las cartas rayadas estaban boca abajo.
replay-hidden-card = boca abajo en la partida
replay-won = ganó
replay-tied = empató
replay-details = Compartir y verificar
replay-game = Partida { $room }
replay-link = Enlace a esta repetición
replay-download = Descargar
replay-share = Mira esta partida de Double Solitaire
replay-verify = Para comprobar el reparto y cada jugada del archivo, ejecuta { $command }
replay-play-deal = Jugar este reparto
replay-seed-hash = Hash de las semillas, mostrado antes de repartir
replay-seed = Semilla de { $name }

## Modes

mode-solo = Individual
mode-solo-continue = Continuar tu partida
mode-race = Carrera
mode-race-rated = Carrera puntuable
mode-race-of = Carrera de { $count }
mode-race-continue = Volver a tu carrera
mode-race-new = Nueva carrera
mode-turns = Turnos
mode-turns-continue = Volver a tu partida por turnos
mode-turns-new = Nueva partida

## Turns

turn-yours = Te toca
turn-theirs = Su turno
turn-of = Le toca a { $name }
turn-time-left = aún { $time }
turn-first = Te toca. Tu turno termina cuando robas.
turn-announce-yours = Te toca.
turn-announce = Le toca a { $name }.
turn-hurry = Tu turno termina en { $seconds } s.
turn-you-timed-out = Se te acabó el tiempo. Si pasa dos veces seguidas, pierdes.
turn-timed-out = A { $name } se le acabó el tiempo.
turn-end = Pasar turno

## A name plate, under the name

plate-you = tú
plate-online = en línea
plate-offline = sin conexión
plate-out-of-reach = sin contacto
plate-away = ausente
plate-away-left = ausente · { $seconds } s
plate-blocked = sin jugadas
plate-meter = Cartas jugadas por { $name }
plate-meter-with-head-start = Puntuación de { $name }
plate-score-with-head-start = { $score }, con una ventaja de { $count }
plate-meter-reserve = Reserva de { $name }
label-to-go = quedan: { $count }
plate-head-start = +{ $count }
plate-head-start-label = Ventaja de { $count }
plate-milliseconds = { $milliseconds } ms
plate-seconds = { $seconds } s
plate-slow = Conexión lenta: { $time } de ida y vuelta al servidor
plate-waiting = esperando
plate-ready = listo
plate-stuck = sin salida
fate-resigned = se rindió
fate-left = se fue
fate-timed-out = sin tiempo

## The bar above the table

room-title = En la mesa
scoreboard-friendly = Amistosa
scoreboard-no-clock = ∞
scoreboard-score = Puntos
scoreboard-vegas = Vegas
scoreboard-moves =
    { $count ->
        [one] Jugada
       *[other] Jugadas
    }
scoreboard-daily = Del día · { $day }
scoreboard-share-deal = Compartir el reparto #{ $deal }
share-deal-detail = Quien abra este enlace tendrá las mismas cartas y las mismas reglas.
share-deal-link = Enlace a este reparto
share-deal-message = ¿Puedes ganar este reparto?

## Reactions

reaction-command = Decir
reaction-title = Di algo
reaction-hello = ¡Hola!
reaction-good-luck = ¡Suerte!
reaction-well-played = ¡Bien jugado!
reaction-oops = ¡Uy!
reaction-wow = ¡Guau!
reaction-thanks = ¡Gracias!
reaction-announce = { $name }: { $reaction }

## Tips in a player's first games

tip-label = Consejo
tip-tap = Toca una carta para enviarla al mejor lugar, o arrástrala.
tip-pairs = Toca dos cartas libres que sumen 13. El rey sale sin pareja.
tip-cells = En cada celda cabe una carta. Con celdas vacías mueves escaleras más largas.
tip-reserve = El montón con el número es tu reserva. Dale prioridad y vacíala.
tip-spaces = En una columna vacía va cualquier carta. Pon la de tu reserva.
tip-shared = Las bases son de todos: juega sobre cualquier as.
tip-stock = ¿Sin jugadas? Toca el mazo o pulsa Espacio para robar.
tip-stuck = Si todos dicen «Sin salida», gana quien tenga más puntos.
tip-shift = Si todos dicen «Sin salida», los mazos rotan y salen otras cartas.
tip-undo = Deshaz cuanto quieras. La victoria contará como «con ayuda».

## Notices about the other players

notice-own-game = Estás viendo tu propia partida.
notice-stall = Nadie avanza. La carrera termina en { $seconds } s.
notice-rival-left = Tu rival se ha ido.
notice-left =
    { $count ->
        [one] { $names } se ha ido.
       *[other] { $names } se han ido.
    }
notice-not-waited-for = { $name } se ha ido, y no se le espera.
notice-back = { $name } ha vuelto.
notice-went-on = Los demás siguieron sin ti, así que estás mirando.
notice-forfeit = { $name } está ausente. Si no vuelve, ganas en { $seconds } s.
notice-claim = Reclamar victoria
notice-you-resigned = Te has rendido. Los demás siguen jugando.
notice-resigned = { $name } se rindió.
notice-you-are-stuck = Estás sin salida. La partida termina cuando lo estén todos.
notice-you-await-shift = Estás sin salida. Cuando lo estén todos, los mazos rotan, hasta tres veces.
notice-stuck = { $name } está sin salida. ¿Y tú?
notice-unstuck = Ha subido una carta. Sigue jugando o di que continúas sin salida.

## House rules in play

notice-no-clock = No hay reloj. Puedes cerrar esta pestaña y volver con el mismo enlace.
notice-shift =
    { $count ->
        [3] Rotación 3 de 3: vuelve a robar y saldrán otras cartas. Si nadie avanza ahora, la partida termina.
       *[other] Rotación { $count } de 3: nadie podía seguir. Vuelve a robar y saldrán otras cartas.
    }
head-starts =
    { $count ->
        [one] Ventaja: { $list }.
       *[other] Ventajas: { $list }.
    }
head-start-of = { $name } +{ $count }
head-starts-adjust = Las ventajas se ajustan solas: quien gana da un punto a cada rival.

## Nerts

nerts-call = ¡Nerts!
nerts-in-brief = Vacía tu reserva de 13 cartas. Cada carta en una base suma 1 y cada una en la reserva resta 2, así que empiezas con −26.
going-out = { $name } ha vaciado su reserva
going-out-you = Has vaciado tu reserva

## A pause

pause-command = Pausa
pause-title = En pausa
pause-by = { $name } pausó la partida.
pause-by-you = Pausaste la partida.
pause-rule = Sigue cuando todos los presentes estén listos.
pause-agreed =
    { $count ->
        [one] { $names } quiere seguir.
       *[other] { $names } quieren seguir.
    }
pause-away =
    { $count ->
        [one] { $names } está ausente, así que se puede seguir sin esperar.
       *[other] { $names } están ausentes, así que se puede seguir sin esperar.
    }
pause-ending = La partida va a continuar.
pause-go-on = Seguir
pause-not-yet = Aún no

## Commands at the table

command-finish = Acabar
command-undo = Deshacer
command-redo = Rehacer
command-rules = Reglas
command-restart = Reiniciar
command-new-deal = Repartir
command-stuck = Sin salida
command-resign = Rendirse
command-result = Resultado
command-full-screen = Pantalla completa
command-report = Denunciar
command-keys = Ver las teclas
resign-question = ¿Rendirte en esta partida?
resign-detail = Cuenta como derrota.
resign-round-question = ¿Rendirte en esta ronda?
resign-round-detail =
    { $goal ->
        [points] Solo pierdes esta ronda, no toda la serie. No sumarás en ella más puntos que quien la gane.
       *[wins] Solo pierdes esta ronda, no toda la serie.
    }
resign-reserves = Las cartas que quedan en cada reserva siguen restando a su jugador.
leave-question = ¿Salir de esta carrera puntuable?
leave-detail = Seguirá sin ti. Si te ausentas un minuto, pierdes.
leave-yes = Salir
redeal-restart-question = ¿Reiniciar este reparto?
redeal-restart = Reiniciar
redeal-give-up-question = ¿Abandonar este reparto?
redeal-give-up = Abandonar
redeal-detail = La partida en curso cuenta como derrota.
redeal-review = Abandonar y ver el análisis
redeal-stay = Abandonar y quedarme

## Hints

advice-hint = Pista
advice-hint-question = ¿Quieres una pista?
advice-hint-detail = Una pista señala una jugada útil.
advice-hint-yes = Ver la pista
advice-assisted = Si pides ayuda, la partida queda marcada como «con ayuda».
advice-assisted-daily = Si pides ayuda, la partida queda marcada como «con ayuda» y pierdes tu puesto en la lista del día.
advice-no-moves = No quedan jugadas útiles.
advice-move = Mueve { CARD($card, form: "the") }. Origen: { $source }. Destino: { $target }.
advice-move-up = Sube { CARD($card, form: "the") } a una base. Origen: { $source }.
advice-dismiss = Cerrar

## The solver

solver-command = ¿Gano?
solver-question = ¿Aún puedo ganar?
solver-detail = El solucionador ve todas las cartas y puede mostrarte cómo ganar.
solver-ask = Preguntar al solucionador
solver-ask-again = Volver a preguntar
solver-looking = Buscando una forma de ganar…
solver-winnable = Sí, aún puedes ganar.
solver-unwinnable = No, desde aquí no puedes ganar.
solver-unknown = El solucionador no pudo averiguarlo.
solver-was-winnable = Cuando preguntaste, aún podías ganar.
solver-was-unwinnable = Cuando preguntaste, ya no podías ganar.
solver-was-unknown = El solucionador no pudo averiguar si podías ganar cuando preguntaste.
solver-never-winnable = No. Este reparto nunca tuvo solución.
solver-last-winnable = Podías ganar hace { move-count }.
solver-show = Ver cómo
solver-showing = Mostrando una forma de ganar.
solver-go-back = Volver ahí
solver-going-back = Volviendo atrás…
solver-stop = Parar

## The review of a lost game

review-looking = Repasando la partida…
review-again = Volver a analizar
review-still-winnable = Este reparto tenía solución, incluso desde donde lo dejaste.
review-unwinnable = Este reparto no tenía solución, jugaras como jugaras.
review-unknown = El solucionador no pudo averiguar si este reparto tenía solución.
review-lost-at = Este reparto tenía solución. Se perdió en la jugada { $move }, al { $how }.
review-lost-after = Este reparto tenía solución, y aún la tenía tras la jugada { $move }. El solucionador no pudo averiguar si se perdió más adelante, ni en qué jugada.
review-lost-somewhere = Este reparto tenía solución. El solucionador no pudo averiguar si se perdió más adelante, ni en qué jugada.

## A place on the daily list

place-elsewhere = Estas son las cartas del reparto del día. Si juegas o pides ayuda aquí, pierdes tu puesto en la lista del día.
place-undo-question = ¿Deshacer y perder tu puesto?
place-undo = Si deshaces, la partida queda marcada como «con ayuda» y pierdes tu puesto en la lista del día.
place-undo-yes = Sí, deshacer
place-redeal = También pierdes tu puesto en la lista del día, que solo admite primeros intentos.
place-review = Aún puedes ganarte un puesto en la lista del día. Si ves el análisis o la repetición de esta partida, lo pierdes.
place-review-anyway = Sí, ver el análisis
place-listed = Puesto { $place } de { $count } en la lista del día, con { $time } de la primera jugada a la última.
place-unlisted = Esta victoria no entra en la lista del día.
place-not-daily = No entra en la lista del día: esta partida se empezó por su número, no como reparto del día.
place-late = No entra en la lista del día: la primera jugada se hizo cuando el día del reparto ya había terminado.
place-already-listed = No entra en la lista del día: ya está tu victoria anterior.
place-assisted = No entra en la lista del día: deshiciste una jugada o usaste una pista o el solucionador.
place-played-elsewhere = No entra en la lista del día: también jugaste este reparto en otra partida.
place-helped-elsewhere = No entra en la lista del día: usaste una pista, el solucionador o una repetición de este reparto en otra partida.
place-damaged = No entra en la lista del día: el servidor no puede leer el registro de tu intento.

## Before the deal

waiting-room = Sala { $room }
waiting-matched = Ya tienes rival
waiting-seat-free = Hay un asiento libre. Siéntate o quédate a mirar.
waiting-send-link =
    { $count ->
        [1] Envía este enlace a un amigo.
       *[other] Envía este enlace a { $count } amigos.
    }
waiting-all-here = Ya están todos. Se reparte cuando estén listos.
waiting-for = Esperando el «Listo» de { $names }.
waiting-to-come = Esperando a { $names } en la mesa.
waiting-away =
    { $count ->
        [one] { $names } está ausente.
       *[other] { $names } están ausentes.
    }
waiting-seat-kept = El asiento de un invitado se guarda un minuto.
waiting-seat-freed =
    { $count ->
        [one] { $names } se ausentó un minuto, así que su asiento vuelve a estar libre.
       *[other] { $names } se ausentaron un minuto, así que sus asientos vuelven a estar libres.
    }
waiting-seat-lost = Te ausentaste un minuto, así que perdiste tu asiento.
waiting-ready-lost = Te ausentaste un minuto, así que vuelve a pulsar «Listo».
waiting-ready-withdrawn = La partida ha cambiado, así que vuelve a pulsar «Listo».
waiting-removed = Quien creó la sala te ha quitado el asiento. Puedes quedarte a mirar.
waiting-deals-itself = Se reparte cuando todos hayan pulsado «Listo», estén aquí o no.
waiting-short-handed = Jugar solo con { $count }
terms-how-to-play = Cómo jugar
terms-shift = Rotación: cuando nadie puede seguir, salen otras cartas de cada mazo.
terms-no-clock = Sin reloj: tras pulsar «Listo», puedes cerrar esta pestaña y volver con el mismo enlace.
waiting-add-bot = Añadir un bot
waiting-bot-title = Dar un asiento a un bot
waiting-take-seat = Sentarse
waiting-ready = Listo
seed-hash-label = Hash de semillas
seed-hash-tooltip = Las cartas ya están barajadas. Guarda esto, y la repetición podrá demostrar que no cambiaron.

## What a game against others is played by

setup-open = Cambiar la partida
setup-title = Cambiar la partida
setup-save = Guardar
setup-game = Juego
setup-seats = Asientos
setup-match = Serie
setup-single = Una partida
setup-to-wins = A victorias
setup-to-points = A puntos
setup-games = Partidas
setup-wins = Victorias necesarias
setup-points = Puntos necesarios
setup-shift = Rotación
setup-shift-detail = Con robo de 3: cuando nadie puede seguir, cada mazo avanza una carta.
setup-no-clock = Sin reloj
setup-no-clock-detail = Sin límites de tiempo. Sal y vuelve días después.
setup-head-starts = Jugadores y ventajas
setup-head-start-detail = La puntuación parte de la ventaja, y gana quien llegue antes a 52. Unos 7 puntos compensan a quien juega a la mitad de velocidad.
setup-head-start-nerts = La ventaja se suma a la puntuación de cada ronda. Unos 14 puntos compensan a quien juega a la mitad de velocidad.
setup-head-start-of = Ventaja para { $name }
setup-remove = Quitar a { $name }
setup-remove-question = ¿Quitar a { $name }?
setup-remove-detail = Podrá mirar, pero no volver a sentarse en esta sala.
setup-remove-yes = Quitar
setup-remove-no = Que se quede
rules-shift = Con rotación
rules-no-clock = Sin reloj
rules-match-wins =
    { $count ->
        [one] A { $count } victoria
       *[other] A { $count } victorias
    }
rules-match-points =
    { $count ->
        [one] A { $count } punto
       *[other] A { $count } puntos
    }
field-less = Reducir: { $label }
field-more = Aumentar: { $label }

## Inviting players and spectators

invite-link = Enlace de invitación
invite-message = Te reto a una carrera en Double Solitaire
invite-qr = Código QR
invite-qr-title = Escanea para unirte
invite-qr-picture = Código QR de la invitación
invite-localhost = Estás en localhost, así que el enlace lleva tu dirección de red. Funciona dentro de la misma red.
invite-only-here = Este enlace solo funciona en este equipo. Para que entre un amigo, reinicia el servidor con { $command } o { $flag }.
spectators-invite = Invitar a espectadores
spectators-detail = Ven las mismas cartas que los jugadores, pero no pueden tocarlas.
spectators-link = Enlace para mirar
spectators-message = Mira cómo juego a Double Solitaire
spectators-list = Hacer pública esta partida en la página «Ver»

## The result

result-over = Fin de la partida
result-tie = Empate
result-some-tie = Empate: { $names }
result-you-win = ¡Ganaste!
result-wins = Gana { $name }
result-out =
    { $count ->
        [one]
            { $you ->
                [yes] Jugaste las 52 cartas.
               *[no] { $names } jugó las 52 cartas.
            }
       *[other] { $names } jugaron las 52 cartas.
    }
result-out-on-points =
    { $count ->
        [one]
            { $you ->
                [yes] Llegaste primero a 52 puntos.
               *[no] { $names } llegó primero a 52 puntos.
            }
       *[other] { $names } llegaron primero a 52 puntos.
    }
result-out-nerts =
    { $count ->
        [one]
            { $you ->
                [yes] ¡Nerts! Vaciaste la reserva.
               *[no] ¡Nerts! { $names } vació la reserva.
            }
       *[other] ¡Nerts! { $names } vaciaron la reserva.
    }
result-out-spider =
    { $count ->
        [one]
            { $you ->
                [yes] Completaste los ocho palos.
               *[no] { $names } completó los ocho palos.
            }
       *[other] { $names } completaron los ocho palos.
    }
result-out-pyramid =
    { $count ->
        [one]
            { $you ->
                [yes] Despejaste la pirámide.
               *[no] { $names } despejó la pirámide.
            }
       *[other] { $names } despejaron la pirámide.
    }
result-out-pyramid-strict =
    { $count ->
        [one]
            { $you ->
                [yes] Retiraste las 52 cartas.
               *[no] { $names } retiró las 52 cartas.
            }
       *[other] { $names } retiraron las 52 cartas.
    }
result-out-not-alone =
    { $among ->
        [rest] De los demás, gana quien tiene más puntos, sin importar quién terminó.
       *[all] Gana quien tiene más puntos, sin importar quién terminó.
    }
result-blocked =
    { $among ->
        [rest] Los demás no podían seguir, así que gana quien tiene más puntos entre ellos.
       *[all] Nadie podía seguir, así que gana quien tiene más puntos.
    }
result-shifted =
    { $among ->
        [rest] Los demás no podían seguir ni tras tres rotaciones, así que gana quien tiene más puntos entre ellos.
       *[all] Nadie podía seguir ni tras tres rotaciones, así que gana quien tiene más puntos.
    }
result-stalled =
    { $among ->
        [rest] Los demás no avanzaron en dos minutos, así que gana quien tiene más puntos entre ellos.
       *[all] Nadie avanzó en dos minutos, así que gana quien tiene más puntos.
    }
result-only-bots = Solo quedaban bots, así que gana el que tiene más puntos.
result-stayed = La victoria es para quien se quedó.
result-claimed =
    { $count ->
        [one]
            { $you ->
                [yes] Reclamaste la victoria.
               *[no] { $names } reclamó la victoria.
            }
       *[other] { $names } reclamaron la victoria.
    }
result-resigned =
    { $count ->
        [one]
            { $you ->
                [yes] Te rendiste.
               *[no] { $names } se rindió.
            }
       *[other] { $names } se rindieron.
    }
result-left =
    { $count ->
        [one]
            { $you ->
                [yes] Abandonaste la partida.
               *[no] { $names } abandonó la partida.
            }
       *[other] { $names } abandonaron la partida.
    }
result-forfeited =
    { $you ->
        [yes] Te ausentaste un minuto, así que perdiste la carrera.
       *[no] { $names } se ausentó un minuto, así que perdió la carrera.
    }
result-timed-out =
    { $count ->
        [one]
            { $you ->
                [yes] No jugaste a tiempo.
               *[no] { $names } no jugó a tiempo.
            }
       *[other] { $names } no jugaron a tiempo.
    }
result-called-off = No todos estuvieron listos a tiempo, así que la carrera se canceló.
result-absent =
    { $count ->
        [one]
            { $you ->
                [yes] No te presentaste a tiempo.
               *[no] { $names } no se presentó a tiempo.
            }
       *[other] { $names } no se presentaron a tiempo.
    }
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] La organización te expulsó.
               *[no] La organización expulsó a { $names }.
            }
        [stalled] La organización detuvo la partida, así que gana quien tiene más puntos.
       *[other] La organización canceló esta partida.
    }
result-given-up = Este reparto se abandonó.
result-time = Tiempo
result-moves = Jugadas
result-chart = Puntuaciones a lo largo de { $time }: { $standings }.
result-chart-start = Reparto
result-chart-end = Final
result-rating = Tu rating: { $rating } ({ $change })
result-rating-of = { $name }: { $rating } ({ $change })
rating-unchanged =
    { $why ->
        [too_few_moves] No puntuable: una carrera solo cuenta si ambos jugadores mueven o roban cinco veces.
        [same_rival] No puntuable: en 24 horas solo cuentan tres carreras entre los mismos dos jugadores.
       *[other] No puntuable.
    }
result-try-again = Reintentar
result-try-deal = Probar este reparto
result-watch-next = Ver la siguiente partida
result-replay = Ver la repetición
result-review = Ver el análisis
result-close = Ver la mesa

## The rematch

rematch-offer = Revancha
rematch-accept = Aceptar revancha
rematch-withdraw = Retirar oferta
rematch-go = Ir a la revancha
rematch-new-opponent = Nuevo rival
rematch-wins = Victorias: { $wins }
rematch-wins-of-one = { $name } ({ $score })
rematch-wanted = Oferta de revancha de { $names }.
rematch-offered = Revancha ofrecida. Esperando respuesta.
rematch-waiting = Esperando a { $names }.
rematch-gone =
    { $count ->
        [one] { $names } ya no está.
       *[other] { $names } ya no están.
    }
rematch-without = Jugar sin { $names }
rematch-happened = Hubo revancha.
rematch-will-follow = Si hay revancha, la verás también.
rematch-unrated = La revancha no es puntuable.
rematch-new-match = Con la revancha empieza una serie nueva.
rematch-stands = No hace falta que te quedes: la partida empieza sola cuando todos acepten.

## A match

match-round = Ronda { $round }
match-wins-of =
    { $count ->
        [one] { $name }: { $count } victoria
       *[other] { $name }: { $count } victorias
    }
match-points-of =
    { $count ->
        [one] { $name }: { $count } punto
       *[other] { $name }: { $count } puntos
    }
match-round-won =
    { $you ->
        [yes] Ganas la ronda { $round }
       *[no] { $names } gana la ronda { $round }
    }
match-round-tied = Empate en la ronda { $round }
match-won =
    { $you ->
        [yes]
            { $count ->
                [one] ¡Ganaste la serie!
               *[other] ¡{ $names } ganan la serie!
            }
       *[no]
            { $count ->
                [one] { $names } gana la serie
               *[other] { $names } ganan la serie
            }
    }
match-level = Hay empate en el primer puesto, así que la serie continúa.
match-last-won = { $name } ganó la última ronda.
match-last-yours = Ganaste la última ronda.
match-last-tied = La última ronda terminó en empate.
match-sheet = Marcador
match-rounds = Ronda
match-wins = Victorias
match-points = Puntos
match-announce = Marcador tras la ronda { $round }: { $totals }.
sheet-player = Jugador
sheet-cards-up = Subidas
sheet-reserve = Reserva
sheet-head-start = Ventaja
sheet-forfeited = Margen perdido
match-replay = Repetición de la ronda { $round }
round-next = Siguiente ronda
round-withdraw = Aún no
round-go = Ir a la siguiente ronda
round-wanted =
    { $count ->
        [one] { $names } ya espera la siguiente ronda.
       *[other] { $names } ya esperan la siguiente ronda.
    }
round-offered = Ya has confirmado. Esperando respuesta.
round-happened = La serie ha continuado.
round-will-follow = Verás también la siguiente ronda.
