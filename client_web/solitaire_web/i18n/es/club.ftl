## People and games

club-guest = Un invitado
club-program = { $name } (bot)
club-namesake = { $name } ({ $number })
club-others = { $count } más
club-size =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club-here =
    { $count ->
        [one] { $names } está aquí
       *[other] { $names } están aquí
    }
club-your-turn = Te toca
club-turn-of = Le toca a { $name }
club-game-free =
    { $count ->
        [one] Falta un jugador
       *[other] Faltan { $count } jugadores
    }
club-game-starting = A punto de empezar
club-game-playing = En juego
club-game-rematch = Terminada, con oferta de revancha
club-game-between-rounds = Entre rondas de una serie

## Calls

club-call-turn = Te toca contra { $names }
club-call-seat =
    { $count ->
        [one] { $names } espera para jugar
       *[other] { $names } esperan para jugar
    }
club-call-round =
    { $count ->
        [one] { $names } ya espera la siguiente ronda
       *[other] { $names } ya esperan la siguiente ronda
    }
club-call-rematch =
    { $count ->
        [one] { $names } quiere la revancha
       *[other] { $names } quieren la revancha
    }
club-call-dismiss = Ahora no
club-answer-seat = Unirse a la partida
club-answer-turn = Jugar tu turno

## On Home

club-pitch = Un club da un enlace fijo y lleva la cuenta a quienes juegan a menudo.
club-yours = Tus clubes
club-more =
    { $count ->
        [one] +{ $count } club
       *[other] +{ $count } clubes
    }
club-new = Nuevo club
club-new-about = Un enlace fijo para hasta 100 personas, con clasificación y reglas propias. Sin registro.
club-new-make = Crear el club
club-name = Nombre del club
club-name-note = El nombre puede tener hasta 40 caracteres. Si no pones ninguno, se usan los de sus miembros.

## The club's page

club-title = Club
club-closed = Este club ha cerrado o ha cambiado de enlace. Pídele el nuevo a un miembro.
club-played =
    { $count ->
        [0] Aún no hay partidas
        [one] { $count } partida jugada
       *[other] { $count } partidas jugadas
    }
club-member = Miembro
club-show-all = Ver todo ({ $count })
club-show-fewer = Ver menos
club-invite = Invitar
club-invite-about = Cualquiera con este enlace puede ver el club y unirse. También te sirve para volver.
club-link = Enlace al club
club-invite-message = Únete a nuestro club en Double Solitaire
club-join = Unirse al club
club-join-elsewhere = ¿Ya eres miembro en otro dispositivo? Abre aquí tu enlace privado: lo tienes allí, en Estadísticas.
club-join-about = No eres miembro. Únete para jugar aquí y aparecer en la clasificación.

## The next game

club-next = Siguiente partida
club-nobody-here = Ahora no hay nadie más
club-start = Empezar una partida
club-start-about = Al empezar una partida, se avisa a los miembros que están aquí.
club-start-alone = De momento solo estás tú. Envía el enlace del club a tu gente.
club-start-another = Empezar otra partida
club-own-game = Tienes asiento en una partida.
club-own-game-back = Volver a tu partida
club-games = En curso
club-game-join = Unirse
club-game-back = Volver
club-game-continue = Continuar
club-game-watch = Ver
club-rules = Reglas del club
club-rules-change = Cambiar las reglas
club-rules-note = Valen para las próximas partidas de todos. Las ventajas se fijan en la sala de espera, y el club recuerda las últimas.
club-rules-save = Guardar
club-adjusts = Ventajas automáticas
club-adjusts-detail = Tras cada partida, baja la de quien gana y suben las demás, para que los resultados se vayan igualando.

## Standings and results

club-standings = Clasificación
club-standings-note = Solo cuentan los miembros, y solo las victorias sin empate.
club-namesakes-note = Los miembros con el mismo nombre se numeran por orden de llegada.
club-member-here = Aquí ahora
club-founder = Fundador
club-matches-won =
    { $count ->
        [one] { $count } serie ganada
       *[other] { $count } series ganadas
    }
club-head-start = Ventaja de { $count }
club-compare = Cara a cara
club-rival = Contra
club-compare-never = Aún no se han enfrentado.
club-compare-level =
    { $count ->
        [one] Empate tras { $count } partida.
       *[other] Empate tras { $count } partidas.
    }
club-compare-lead =
    { $count ->
        [one] { $name } va ganando por { $lead } tras { $count } partida.
       *[other] { $name } va ganando por { $lead } tras { $count } partidas.
    }
club-compare-ahead = { $name } por delante
club-recent = Últimas partidas
club-won =
    { $count ->
        [one] Ganó { $names }
       *[other] Empataron { $names }
    }
club-won-match = La serie fue para { $names }
club-no-winner = No ganó nadie
club-score = { $name }: { $score }
club-score-from = { $name }: { $score } (ventaja de { $start })
club-given-up = Abandonada
club-round = Ronda { $count }

## Leaving, and the founder's tools

club-manage = Gestionar
club-cancel = Cancelar
club-founder-is = { $name } tiene el rol de fundador: puede cambiar el nombre y el enlace del club, y expulsar a miembros.
club-rename = Renombrar
club-renamed = Nombre guardado.
club-remove = Expulsar
club-remove-question = ¿Expulsar a { $name }?
club-remove-detail =
    { $count ->
        [0] No ha jugado ninguna partida aquí.
        [one] Sale de la clasificación. Se conserva { $count } partida suya, por si vuelve.
       *[other] Sale de la clasificación. Se conservan sus { $count } partidas, por si vuelve.
    }
club-remove-link = Podrá unirse de nuevo con el enlace, a menos que lo cambies.
club-removed = Has expulsado a { $name }. Para que no vuelva, cambia el enlace.
club-hand-over = Ceder el club
club-hand-over-question = ¿Ceder el club a { $name }?
club-hand-over-detail = Sigues siendo miembro. Solo esa persona podrá devolvértelo.
club-handed-over = { $name } tiene ahora el rol de fundador.
club-new-link = Cambiar el enlace
club-new-link-question = ¿Cambiar el enlace del club?
club-new-link-detail = El enlace anterior solo servirá a quienes ya son miembros. No se puede deshacer.
club-new-link-done = El club tiene un enlace nuevo.
club-leave = Salir del club
club-leave-question = ¿Salir de «{ $name }»?
club-leave-detail = Sales de su clasificación y necesitarás el enlace para volver. Tus resultados se conservan por si vuelves.
club-leave-founder = El miembro más antiguo pasa a ser el fundador.
club-leave-last = Eres el último miembro, así que el club desaparece con todos sus resultados. No se puede deshacer.
club-leave-no = Quedarme

## In a room

club-make = Crear un club
club-made = Esta mesa ya es un club, y tú eres miembro.
club-go = Ir al club
club-back = Volver al club
club-room-called =
    { $count ->
        [one] { $names } tiene un aviso de esta partida.
       *[other] { $names } tienen un aviso de esta partida.
    }
club-room-nobody = Ahora no hay ningún otro miembro libre. Quien abra el club recibirá un aviso de esta partida.
club-room-counts = Esta partida cuenta para el club «{ $name }».
club-room-outsider = Esta partida es de un club. Como no eres miembro, no apareces en su clasificación.
