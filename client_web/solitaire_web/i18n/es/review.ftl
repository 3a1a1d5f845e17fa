race-review = Análisis
race-review-title = Análisis de la carrera
race-review-close = Cerrar el análisis
race-review-loading = Repasando la carrera…
race-review-again = Reintentar
race-review-player = Jugador

## A length of time

race-review-milliseconds = { $count } ms
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## The parts of one player's review

race-review-moments = Lo que salió más caro
race-review-faultless = El análisis no encontró ocasiones perdidas.
race-review-dismiss = Ocultar esta jugada
race-review-show = Verla en la mesa
race-review-per-minute = Jugadas por minuto
race-review-contests-won = Disputas ganadas
race-review-missed = Ocasiones perdidas
race-review-pace = Ritmo
race-review-pace-summary = Jugadas por minuto durante la carrera: de { $lowest } a { $highest }.
race-review-contests = Disputas ({ $count })
race-review-foundation-plays = Jugadas a las bases ({ $count })
race-review-drawn-past = Cartas útiles pasadas al robar ({ $count })
race-review-listed = Solo se muestran las { $count } primeras.
race-review-missed-label = perdida
race-review-method-untimed = Sin reloj, una ocasión solo se pierde si se deja pasar al robar. Solo cuentan las cartas que se podían ver.
race-review-method = Una ocasión se pierde si se deja pasar al robar, o si sigue ahí cinco segundos sin ningún otro avance. Solo cuentan las cartas que se podían ver.

## A play is told in two sentences: what could be done, and what became of it

race-review-gain =
    { $gain ->
        [foundation] { CARD($card, form: "opening") } podía subir.
        [reserve] { CARD($card, form: "opening") } podía salir de la reserva.
        [turn] Mover { CARD($card, form: "the") } destapaba una carta oculta.
       *[other] Se podía jugar { CARD($card, form: "the") }.
    }
race-review-gain-place = { CARD($card, form: "opening") } podía hacer sitio para { CARD($other, form: "the") }.
race-review-ending =
    { $ending ->
        [played] Se jugó al cabo de { $time }.
        [taken] Al cabo de { $time }, { $name } ocupó su lugar.
        [drawn_past] Se dejó pasar al robar, al cabo de { $time }.
        [left] Seguía ahí { $time } después, cuando el jugador terminó su carrera.
       *[other] La ocasión se esfumó al cabo de { $time }.
    }

## A contest

race-review-won-by = Se adelantó a { $name } con { CARD($card, form: "the") } por { $time }.
race-review-won = Se adelantó a { $name } con { CARD($card, form: "the") }. Su rival tenía la jugada desde hacía { $time }.
race-review-lost-by = { $name } se le adelantó con { CARD($card, form: "the") } por { $time }.
race-review-lost = { $name } se le adelantó con { CARD($card, form: "the") }. La jugada estaba ahí desde hacía { $time }.

## In the statistics

trend-title = Ritmo y ocasiones perdidas
trend-loading = Repasando tus últimas carreras…
trend-none = Aún no hay carreras que mostrar. Cuentan las que tienen reloj y al menos cinco jugadas tuyas.
trend-races =
    { $count ->
        [one] Según el análisis de tu última carrera.
       *[other] Según los análisis de tus últimas { $count } carreras.
    }
trend-summary = De { $lowest } a { $highest }, y { $latest } en la última carrera.
