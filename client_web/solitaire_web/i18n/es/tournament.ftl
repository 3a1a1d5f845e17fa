tournament-title = Torneo
tournament-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
tournament-size =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
tournament-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
tournament-cards =
    { $count ->
        [one] { $count } carta subida
       *[other] { $count } cartas subidas
    }
tournament-place = Puesto { $place } de { $size }
tournament-removed-player = Jugador expulsado

## The clock

tournament-left = restantes
tournament-not-started = sin empezar
tournament-last-games =
    { $count ->
        [0] contando
        [one] última partida
       *[other] últimas { $count } partidas
    }
tournament-finished = Terminado

## Holding one

tournament-about = Todos escanean un código y se emparejan una y otra vez hasta que se acaba el tiempo.
tournament-name = Nombre del torneo
tournament-name-placeholder = Viernes de cartas
tournament-length = Minutos
tournament-new-note = Lo empiezas cuando estén todos, y no hace falta que juegues. Admite 500 jugadores, o unos 250 en una misma red.
tournament-for-club = Aparece en tu club, que guarda quién lo ganó. Puede jugar cualquiera con el enlace.
tournament-make = Crear el torneo
tournament-yours = Tus torneos
tournament-open = Abrir
tournament-open-named = Abrir { $name }
tournament-of-club = Torneos
tournament-in-club =
    { $phase ->
        [waiting] Esperando el inicio
       *[other] En juego
    }

## The player's part

tournament-own = Tu participación
tournament-own-new =
    { $phase ->
        [waiting] Escribe tu nombre y únete. Jugarás en cuanto la organización dé la salida.
       *[other] Ya ha empezado, pero aún puedes unirte. Escribe tu nombre.
    }
tournament-own-organiser = No hace falta que juegues. Si quieres, escribe tu nombre y únete.
tournament-own-waiting =
    { $awaits ->
        [start] Ya estás dentro. Falta que la organización dé la salida.
        [new_rival] Solo está libre un rival reciente, así que esperarás a otro un minuto como mucho.
       *[other] Esperando a que quede un rival libre. El próximo emparejamiento es el tuyo.
    } Deja esta página abierta.
tournament-own-playing = Estás en una partida.
tournament-own-between = Pide tu siguiente partida cuando quieras.
tournament-own-out = Estás descansando, y conservas tus puntos.
tournament-own-missed = No te presentaste a una partida, así que estás descansando.
tournament-own-time-up = Se acabó el tiempo. Las partidas en curso aún cuentan.
tournament-own-ended = La organización lo ha dado por terminado. Las partidas en curso aún cuentan.
tournament-own-unplayed = Terminó sin que se jugara ninguna partida.
tournament-own-over = La clasificación y las repeticiones se guardan aquí hasta el { $date }.
tournament-join = Unirse
tournament-join-too = Jugar también
tournament-next = Siguiente partida
tournament-sit-out = Descansar
tournament-return = Volver a jugar
tournament-to-game = Ir a tu partida
tournament-game-on = Tu partida va a empezar
tournament-leave-question = ¿Salir de esta partida?
tournament-leave-detail = Seguirá sin ti. Si te ausentas un minuto, tu rival puede reclamar la victoria.

## The organiser's part

tournament-organiser = Organización
tournament-organiser-note =
    { $phase ->
        [waiting] Pon el mural en un proyector: muestra el código QR. Para dirigir el torneo desde otro dispositivo, guarda el enlace privado.
        [playing] El reloj corre aunque cierres esta página. Para expulsar a alguien, pulsa su nombre en la clasificación.
        [late] El podio aparece al terminar la última partida. Si no puedes esperar, detén las partidas.
       *[other] Para quitar a alguien de la clasificación, pulsa su nombre en ella.
    }
tournament-start = Empezar el torneo
tournament-open-wall = Abrir el mural
tournament-add-time = Añadir { $count } minutos
tournament-bots-about = Un bot juega con quien no tiene otro rival, y nunca con otro bot. Aparece en la clasificación, con una etiqueta.
tournament-end = Terminar
tournament-end-question = ¿Terminar ya el torneo?
tournament-end-detail =
    { $phase ->
        [waiting] No ha empezado, así que termina sin partidas.
       *[other] No habrá más emparejamientos. Las partidas en curso se juegan hasta el final y cuentan, salvo que luego las detengas.
    }
tournament-stop = Detener las partidas
tournament-stop-question = ¿Detener ya las últimas partidas?
tournament-stop-detail = Cada una la gana quien tenga más puntos, y cuenta.
tournament-no = Cancelar
tournament-private = Enlace privado
tournament-private-about = Quien abra este enlace puede dirigir el torneo desde cualquier dispositivo. No lo muestres en el proyector.
tournament-private-field = Enlace de la organización
tournament-remove = Expulsar
tournament-remove-question = ¿Expulsar a { $name }?
tournament-remove-detail = Sale de la clasificación y pierde la partida que esté jugando. Sus rivales conservan sus puntos.
tournament-readmit = Readmitir

## Standings and games

tournament-standings = Clasificación
tournament-nobody = Aún no se ha unido nadie.
tournament-status-playing = jugando
tournament-status-sitting-out = descansando
tournament-scoring = Una victoria vale 2 puntos; si es compartida, 1. Se desempata por victorias y, después, por cartas subidas.
tournament-column-points = Puntos
tournament-column-cards = Subidas
tournament-column-bot = Bot
tournament-download = Descargar en CSV
tournament-live = Partidas en curso
tournament-watch = Ver
tournament-stop-watching = Dejar de ver
tournament-more-games = Y { $count } más.
tournament-results = Partidas terminadas
tournament-no-results = Aún no hay partidas.
tournament-later = Recientes
tournament-earlier = Anteriores
tournament-won = Ganó { $name }
tournament-shared = Victoria compartida
tournament-absent = { $name } no se presentó.
tournament-podium = Podio
tournament-and-more = y { $count } más
tournament-and-others = y otros
tournament-link = Enlace al torneo
tournament-invite-message = Juega en nuestro torneo de solitario.
tournament-share = Compartir resultados

## The wall

tournament-wall = El mural
tournament-wall-join = Escanea para jugar
tournament-wall-results = Escanea y mira los resultados
tournament-wall-quiet = La próxima partida empieza en cuanto haya dos jugadores libres.
tournament-running =
    { $count ->
        [0] Ninguna partida en curso
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
tournament-no-winner = Nadie sumó puntos.
tournament-full-screen = Pantalla completa
