race-review = Análise
race-review-title = Análise da corrida
race-review-close = Fechar a análise
race-review-loading = Analisando a corrida…
race-review-again = Tentar de novo
race-review-player = Jogador

race-review-milliseconds = { $count } ms
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

race-review-moments = O que custou mais caro
race-review-faultless = A análise não encontrou nenhuma jogada perdida.
race-review-dismiss = Ocultar esta jogada
race-review-show = Mostrar na mesa
race-review-per-minute = Jogadas por minuto
race-review-contests-won = Disputas vencidas
race-review-missed = Jogadas perdidas
race-review-pace = Ritmo
race-review-pace-summary = Jogadas por minuto ao longo da corrida: de { $lowest } a { $highest }.
race-review-contests = Disputas ({ $count })
race-review-foundation-plays = Jogadas nas fundações ({ $count })
race-review-drawn-past = Cartas úteis que passaram ({ $count })
race-review-listed = A lista mostra só as primeiras { $count }.
race-review-missed-label = perdida
race-review-method-untimed = Sem relógio, uma jogada só conta como perdida se deixar de existir ao virar cartas. Só contam as cartas que estavam à vista.
race-review-method = Uma jogada conta como perdida se deixar de existir ao virar cartas, ou se ficar disponível por cinco segundos sem outro progresso. Só contam as cartas que estavam à vista.

race-review-gain =
    { $gain ->
        [foundation] { CARD($card, form: "The") } podia subir.
        [reserve] { CARD($card, form: "The") } podia sair da reserva.
        [turn] Mover { CARD($card, form: "the") } revelaria uma carta oculta.
       *[other] Dava para jogar { CARD($card, form: "the") }.
    }
race-review-gain-place = { CARD($card, form: "The") } podia abrir um lugar para { CARD($other, form: "the") }.
race-review-ending =
    { $ending ->
        [played] A jogada foi feita depois de { $time }.
        [taken] Depois de { $time }, { $name } ocupou o lugar.
        [drawn_past] A chance passou ao virar cartas, depois de { $time }.
        [left] A jogada ainda estava lá { $time } depois, quando a corrida terminou para esse jogador.
       *[other] A chance acabou depois de { $time }.
    }

race-review-won-by = Jogou { CARD($card, form: "the") } { $time } antes de { $name }.
race-review-won = Jogou { CARD($card, form: "the") } antes de { $name }, que tinha a jogada disponível havia { $time }.
race-review-lost-by = Perdeu a disputa { CARD($card, form: "of") } para { $name } por { $time }.
race-review-lost = Perdeu a disputa { CARD($card, form: "of") } para { $name }. A jogada estava disponível havia { $time }.

trend-title = Ritmo e jogadas perdidas
trend-loading = Analisando as suas últimas corridas…
trend-none = Ainda não há corridas para o gráfico. Contam as que têm relógio e pelo menos cinco jogadas suas.
trend-races =
    { $count ->
        [1] Com base na análise da sua última corrida.
       *[other] Com base nas análises das suas últimas { $count } corridas.
    }
trend-summary = De { $lowest } a { $highest }, e { $latest } na última corrida.
