tournament-title = Torneio
tournament-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
tournament-size =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
tournament-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
tournament-cards =
    { $count ->
        [1] { $count } carta jogada
       *[other] { $count } cartas jogadas
    }
tournament-place = { $place }º lugar de { $size }
tournament-removed-player = Jogador removido

tournament-left = para o fim
tournament-not-started = não começou
tournament-last-games =
    { $count ->
        [0] somando os pontos
        [1] última partida
       *[other] últimas { $count } partidas
    }
tournament-finished = Encerrado

tournament-about = Todos leem o mesmo código e enfrentam um adversário após o outro até o tempo acabar.
tournament-name = Nome do torneio
tournament-name-placeholder = Noite de jogos de sexta
tournament-length = Minutos
tournament-new-note = Você dá início quando todos chegarem, e não precisa jogar. Cabem 500 jogadores, ou cerca de 250 na mesma rede.
tournament-for-club = Ele aparece no seu clube, que guarda quem venceu. Qualquer pessoa com o link pode jogar.
tournament-make = Criar o torneio
tournament-yours = Seus torneios
tournament-open = Abrir
tournament-open-named = Abrir { $name }
tournament-of-club = Torneios
tournament-in-club =
    { $phase ->
        [waiting] À espera do início
       *[other] Em andamento
    }

tournament-own = Sua participação
tournament-own-new =
    { $phase ->
        [waiting] Escreva o seu nome e entre. A sua primeira partida vem quando a organização der início.
       *[other] Já começou, mas você ainda pode entrar. Escreva o seu nome.
    }
tournament-own-organiser = Você não precisa jogar. Se quiser, escreva o seu nome e entre.
tournament-own-waiting =
    { $awaits ->
        [start] Você entrou. Falta a organização dar início.
        [new_rival] Só há um adversário recente livre, por isso você espera até um minuto por outro.
       *[other] À espera de um adversário livre. A próxima partida é sua.
    } Deixe esta página aberta.
tournament-own-playing = Você está numa partida.
tournament-own-between = Peça a próxima partida quando quiser.
tournament-own-out = Você está descansando e mantém os seus pontos.
tournament-own-missed = Você não apareceu para uma partida, por isso agora está descansando.
tournament-own-time-up = O tempo acabou. As partidas em andamento ainda contam.
tournament-own-ended = A organização encerrou o torneio. As partidas em andamento ainda contam.
tournament-own-unplayed = Terminou sem nenhuma partida jogada.
tournament-own-over = A classificação e os replays ficam aqui até { $date }.
tournament-join = Entrar
tournament-join-too = Jogar também
tournament-next = Próxima partida
tournament-sit-out = Descansar
tournament-return = Voltar a jogar
tournament-to-game = Ir à sua partida
tournament-game-on = A sua partida vai começar
tournament-leave-question = Sair desta partida?
tournament-leave-detail = Ela continua sem você. Se ficar ausente por um minuto, o seu adversário pode reivindicar a vitória.

tournament-organiser = Organização
tournament-organiser-note =
    { $phase ->
        [waiting] Ponha o painel num projetor: ele mostra o código QR. Para dirigir o torneio de outro dispositivo, guarde o link privado.
        [playing] O relógio corre mesmo que você feche esta página. Para remover um jogador, toque no nome dele na classificação.
        [late] O pódio aparece quando a última partida terminar. Se não puder esperar, pare as partidas.
       *[other] Para tirar um jogador da classificação, toque no nome dele.
    }
tournament-start = Começar o torneio
tournament-open-wall = Abrir o painel
tournament-add-time = Mais { $count } minutos
tournament-bots-about = Um bot joga com quem fica sem adversário, nunca com outro bot. Ele aparece na classificação, identificado como bot.
tournament-end = Encerrar
tournament-end-question = Encerrar o torneio agora?
tournament-end-detail =
    { $phase ->
        [waiting] Ele ainda não começou, por isso termina sem partidas.
       *[other] Não haverá novas partidas. As que estão em andamento vão até o fim e contam, a menos que você as pare depois.
    }
tournament-stop = Parar as partidas
tournament-stop-question = Parar as últimas partidas agora?
tournament-stop-detail = Em cada uma, vence quem tiver mais pontos, e o resultado conta.
tournament-no = Cancelar
tournament-private = Link privado
tournament-private-about = Quem abrir este link pode dirigir o torneio, em qualquer dispositivo. Não o mostre no projetor.
tournament-private-field = Link da organização
tournament-remove = Remover
tournament-remove-question = Remover { $name }?
tournament-remove-detail = Essa pessoa sai da classificação e perde a partida em que está. Os adversários dela mantêm os pontos.
tournament-readmit = Readmitir

tournament-standings = Classificação
tournament-nobody = Ninguém entrou ainda.
tournament-status-playing = jogando
tournament-status-sitting-out = descansando
tournament-scoring = A vitória vale 2 pontos, e a vitória dividida, 1. O desempate é pelo número de vitórias e depois pelas cartas jogadas nas fundações.
tournament-column-points = Pontos
tournament-column-cards = Cartas
tournament-column-bot = Bot
tournament-download = Baixar em CSV
tournament-live = Partidas em andamento
tournament-watch = Assistir
tournament-stop-watching = Parar de assistir
tournament-more-games = E mais { $count }.
tournament-results = Partidas terminadas
tournament-no-results = Nenhuma partida ainda.
tournament-later = Recentes
tournament-earlier = Antigas
tournament-won = { $name } venceu
tournament-shared = Vitória dividida
tournament-absent = { $name } não apareceu.
tournament-podium = Pódio
tournament-and-more = e mais { $count }
tournament-and-others = e outros
tournament-link = Link do torneio
tournament-invite-message = Venha jogar o nosso torneio de paciência.
tournament-share = Enviar os resultados

tournament-wall = O painel
tournament-wall-join = Leia o código para jogar
tournament-wall-results = Leia o código para ver os resultados
tournament-wall-quiet = A próxima partida começa assim que dois jogadores estiverem livres.
tournament-running =
    { $count ->
        [0] Nenhuma partida em andamento
        [1] { $count } partida em andamento
       *[other] { $count } partidas em andamento
    }
tournament-no-winner = Ninguém pontuou.
tournament-full-screen = Tela cheia
