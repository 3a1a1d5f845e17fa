replay-title = Replay: { $players }
replay-against = { $names } contra { $name }
replay-missing = O servidor não enviou nenhum replay.
replay-watch-live = Assistir ao vivo
replay-play = Reproduzir
replay-pause = Pausar
replay-back = Voltar um passo
replay-forward = Avançar um passo
replay-speed = Velocidade
replay-speed-times = { $speed }×
replay-step = Passo
replay-step-count = { $step } / { $last }
replay-step-value = { $step } de { $last }, em { $time }
replay-step-untimed = { $step } de { $last }
replay-shift = Rotação { $count } de 3
replay-chart-scores = Pontuação, passo a passo: { $standings }.
replay-chart-cards = Cartas nas fundações, passo a passo: { $standings }.
chart-standing = { $name } chegou a { $score }
replay-bot =
    { $level ->
        [easy] bot fácil
        [medium] bot médio
        [hard] bot difícil
       *[other] bot
    }
replay-rated = rating { $rating }
replay-outcome = { $headline }. { $explanation }
replay-hidden = Cartas ocultas
replay-hidden-tooltip = Mostrar as cartas ocultas
replay-hidden-legend = As cartas listradas estavam ocultas.
replay-hidden-card = carta oculta na partida
replay-won = venceu
replay-tied = empatou
replay-details = Enviar e verificar
replay-game = Partida { $room }
replay-link = Link deste replay
replay-download = Baixar
replay-share = Veja esta partida de Double Solitaire
replay-verify = Para verificar a mão e todas as jogadas do arquivo, execute { $command }
replay-play-deal = Jogar esta mão
replay-seed-hash = Hash das sementes, mostrado antes de dar as cartas
replay-seed = Semente de { $name }

mode-solo = Solo
mode-solo-continue = Continuar a partida
mode-race = Corrida
mode-race-rated = Corrida com rating
mode-race-of = Corrida de { $count }
mode-race-continue = Voltar à corrida
mode-race-new = Nova corrida
mode-turns = Turnos
mode-turns-continue = Voltar à partida por turnos
mode-turns-new = Nova partida

turn-yours = Sua vez
turn-theirs = Aguarde
turn-of = Vez de { $name }
turn-time-left = restam { $time }
turn-first = É a sua vez. Ela termina quando você vira cartas.
turn-announce-yours = Sua vez.
turn-announce = Vez de { $name }.
turn-hurry = A sua vez termina em { $seconds } s.
turn-you-timed-out = O seu tempo acabou. Se acontecer duas vezes seguidas, você perde.
turn-timed-out = O tempo de { $name } acabou.
turn-end = Passar

plate-you = você
plate-online = online
plate-offline = offline
plate-out-of-reach = sem sinal
plate-away = ausente
plate-away-left = ausente · { $seconds } s
plate-blocked = sem jogadas
plate-meter = Cartas jogadas por { $name }
plate-meter-with-head-start = Pontuação de { $name }
plate-score-with-head-start = { $score }, com vantagem de { $count }
plate-meter-reserve = Reserva de { $name }
label-to-go =
    { $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    }
plate-head-start = +{ $count }
plate-head-start-label = Vantagem de { $count }
plate-milliseconds = { $milliseconds } ms
plate-seconds = { $seconds } s
plate-slow = Conexão lenta: { $time } de ida e volta ao servidor
plate-waiting = à espera
plate-ready = a postos
plate-stuck = sem saída
fate-resigned = desistiu
fate-left = saiu
fate-timed-out = sem tempo

room-title = Na mesa
scoreboard-friendly = Amistosa
scoreboard-no-clock = ∞
scoreboard-score = Pontos
scoreboard-vegas = Vegas
scoreboard-moves =
    { $count ->
        [1] Jogada
       *[other] Jogadas
    }
scoreboard-daily = Do dia · { $day }
scoreboard-share-deal = Enviar a mão nº { $deal }
share-deal-detail = Quem abrir este link recebe as mesmas cartas, com as mesmas regras.
share-deal-link = Link desta mão
share-deal-message = Você consegue vencer esta mão de paciência?

reaction-command = Reagir
reaction-title = Diga algo
reaction-hello = Olá!
reaction-good-luck = Boa sorte!
reaction-well-played = Bem jogado!
reaction-oops = Ops!
reaction-wow = Uau!
reaction-thanks = Obrigado!
reaction-announce = { $name }: { $reaction }

tip-label = Sugestão
tip-tap = Toque numa carta para mandá-la ao melhor lugar, ou arraste-a.
tip-pairs = Toque em duas cartas livres que somem 13. O rei sai sozinho.
tip-cells = Em cada célula cabe uma carta. Células vazias permitem mover sequências maiores.
tip-reserve = A pilha com o contador é a sua reserva. Jogue dela primeiro, até esvaziar.
tip-spaces = Qualquer carta ocupa uma coluna vazia. Use a da reserva.
tip-shared = As fundações são de todos: jogue sobre o ás de qualquer um.
tip-stock = Sem jogadas? Toque no monte ou pressione Espaço para virar cartas.
tip-stuck = Se todos disserem “Sem saída”, vence quem tiver mais pontos.
tip-shift = Se todos disserem “Sem saída”, há uma rotação nos montes e aparecem outras cartas.
tip-undo = Desfaça quantas vezes quiser. A vitória fica marcada como “com ajuda”.

notice-own-game = Você está assistindo à sua própria partida.
notice-stall = Ninguém está avançando. A corrida termina em { $seconds } s.
notice-rival-left = O seu adversário saiu.
notice-left =
    { $count ->
        [1] { $names } saiu.
       *[other] { $names } saíram.
    }
notice-not-waited-for = { $name } saiu, e o jogo segue sem esperar.
notice-back = { $name } voltou.
notice-went-on = Os outros continuaram sem você, por isso agora você está assistindo.
notice-forfeit = { $name } está ausente. Se não voltar, você vence em { $seconds } s.
notice-claim = Reivindicar vitória
notice-you-resigned = Você desistiu. Os outros continuam jogando.
notice-resigned = { $name } desistiu.
notice-you-are-stuck = Você está sem saída. A partida termina quando todos estiverem.
notice-you-await-shift = Você está sem saída. Quando todos estiverem, há uma rotação nos montes, até três vezes.
notice-stuck = { $name } está sem saída. E você?
notice-unstuck = Uma carta subiu. Continue jogando ou diga que ainda está sem saída.

notice-no-clock = Não há relógio. Você pode fechar esta aba e voltar pelo mesmo link.
notice-shift =
    { $count ->
        [3] Rotação 3 de 3: vire de novo, e aparecem outras cartas. Se ninguém avançar agora, a partida termina.
       *[other] Rotação { $count } de 3: ninguém podia continuar. Vire de novo, e aparecem outras cartas.
    }
head-starts =
    { $count ->
        [1] Vantagem: { $list }.
       *[other] Vantagens: { $list }.
    }
head-start-of = { $name } +{ $count }
head-starts-adjust = As vantagens são automáticas: quem vence dá um ponto a cada adversário.

nerts-call = Nerts!
nerts-in-brief = Esvazie a sua reserva de 13 cartas. Cada carta numa fundação vale 1 e cada uma na reserva custa 2, por isso você começa com −26.
going-out = { $name } esvaziou a reserva
going-out-you = Você esvaziou a sua reserva

pause-command = Pausar
pause-title = Em pausa
pause-by = { $name } pausou a partida.
pause-by-you = Você pausou a partida.
pause-rule = Ela continua quando todos os presentes estiverem prontos.
pause-agreed =
    { $count ->
        [1] { $names } já quer continuar.
       *[other] { $names } já querem continuar.
    }
pause-away =
    { $count ->
        [1] { $names } está ausente, por isso a partida pode continuar sem essa pessoa.
       *[other] { $names } estão ausentes, por isso a partida pode continuar sem essas pessoas.
    }
pause-ending = A partida já vai continuar.
pause-go-on = Continuar
pause-not-yet = Ainda não

command-finish = Concluir
command-undo = Desfazer
command-redo = Refazer
command-rules = Regras
command-restart = Reiniciar
command-new-deal = Nova mão
command-stuck = Sem saída
command-resign = Desistir
command-result = Resultado
command-full-screen = Tela cheia
command-report = Denunciar
command-keys = Ver as teclas
resign-question = Desistir desta partida?
resign-detail = Conta como derrota.
resign-round-question = Desistir desta rodada?
resign-round-detail =
    { $goal ->
        [points] Você desiste só desta rodada, não da série inteira. Nela, não recebe mais pontos do que quem a vencer.
       *[wins] Você desiste só desta rodada, não da série inteira.
    }
resign-reserves = As cartas que sobram em cada reserva ainda são descontadas dos seus donos.
leave-question = Sair desta corrida, que vale rating?
leave-detail = Ela continua sem você. Se ficar ausente por um minuto, você perde.
leave-yes = Sair
redeal-restart-question = Reiniciar esta mão?
redeal-restart = Reiniciar
redeal-give-up-question = Desistir desta mão?
redeal-give-up = Desistir
redeal-detail = A partida atual conta como derrota.
redeal-review = Desistir e ver a análise
redeal-stay = Desistir e ficar

advice-hint = Dica
advice-hint-question = Quer uma dica?
advice-hint-detail = Uma dica aponta uma jogada útil.
advice-hint-yes = Mostrar a dica
advice-assisted = Se pedir, esta partida fica marcada como “com ajuda”.
advice-assisted-daily = Se pedir, esta partida fica marcada como “com ajuda”, e você perde o lugar na lista do dia.
advice-no-moves = Não restam jogadas úteis.
advice-move = Mova { CARD($card, form: "the") }: de { $source } para { $target }.
advice-move-up = Mova { CARD($card, form: "the") }: de { $source } para uma fundação.
advice-dismiss = Fechar

solver-command = Tem solução?
solver-question = Ainda posso vencer?
solver-detail = O solucionador vê todas as cartas e pode mostrar um caminho para a vitória.
solver-ask = Perguntar ao solucionador
solver-ask-again = Perguntar de novo
solver-looking = Procurando um caminho para a vitória…
solver-winnable = Sim, você ainda pode vencer.
solver-unwinnable = Não, daqui já não dá para vencer.
solver-unknown = O solucionador não soube dizer.
solver-was-winnable = Quando você perguntou, ainda dava para vencer.
solver-was-unwinnable = Quando você perguntou, já não dava para vencer.
solver-was-unknown = O solucionador não soube dizer se dava para vencer quando você perguntou.
solver-never-winnable = Não. Esta mão nunca teve solução.
solver-last-winnable = Dava para vencer { move-count } atrás.
solver-show = Mostrar
solver-showing = Mostrando um caminho para a vitória.
solver-go-back = Voltar até lá
solver-going-back = Voltando…
solver-stop = Parar

review-looking = Analisando a partida…
review-again = Analisar de novo
review-still-winnable = Esta mão tinha solução, mesmo de onde você parou.
review-unwinnable = Esta mão não tinha solução, por melhor que você jogasse.
review-unknown = O solucionador não soube dizer se esta mão tinha solução.
review-lost-at = Esta mão tinha solução. Ela foi perdida na jogada { $move }, ao { $how }.
review-lost-after = Esta mão tinha solução, e ainda tinha após a jogada { $move }. O solucionador não soube dizer se alguma jogada seguinte a pôs a perder, nem qual.
review-lost-somewhere = Esta mão tinha solução. O solucionador não soube dizer se alguma jogada a pôs a perder, nem qual.

place-elsewhere = Estas são as cartas da mão do dia. Se jogar ou pedir ajuda aqui, você perde o lugar na lista do dia.
place-undo-question = Desfazer e perder o lugar na lista?
place-undo = Se desfizer, esta partida fica marcada como “com ajuda”, e você perde o lugar na lista do dia.
place-undo-yes = Desfazer mesmo assim
place-redeal = Você também perde o lugar na lista do dia, que só aceita primeiras tentativas.
place-review = Você ainda pode ganhar um lugar na lista do dia. Se vir a análise ou o replay desta partida, perde essa chance.
place-review-anyway = Ver mesmo assim
place-listed = { $place }º lugar de { $count } na lista do dia, com { $time } da primeira à última jogada.
place-unlisted = Esta vitória não está na lista do dia.
place-not-daily = Fora da lista do dia: esta partida foi aberta pelo número, e não como mão do dia.
place-late = Fora da lista do dia: a primeira jogada foi feita quando o dia desta mão já tinha acabado.
place-already-listed = Fora da lista do dia: a sua vitória anterior já está nela.
place-assisted = Fora da lista do dia: você desfez uma jogada ou usou uma dica ou o solucionador.
place-played-elsewhere = Fora da lista do dia: você também jogou esta mão em outra partida.
place-helped-elsewhere = Fora da lista do dia: você usou uma dica, o solucionador ou um replay desta mão em outra partida.
place-damaged = Fora da lista do dia: o servidor não consegue ler o registro da sua tentativa.

waiting-room = Sala { $room }
waiting-matched = Adversário encontrado
waiting-seat-free = Há um lugar livre. Sente-se ou fique para assistir.
waiting-send-link =
    { $count ->
        [1] Envie este link a um amigo.
       *[other] Envie este link a { $count } amigos.
    }
waiting-all-here = Todos chegaram. As cartas são dadas quando todos estiverem prontos.
waiting-for = À espera da confirmação de { $names }.
waiting-to-come = À espera de { $names } na mesa.
waiting-away =
    { $count ->
        [1] { $names } está ausente.
       *[other] { $names } estão ausentes.
    }
waiting-seat-kept = O lugar de um convidado fica guardado por um minuto.
waiting-seat-freed =
    { $count ->
        [1] { $names } ficou ausente por um minuto, e o lugar está livre de novo.
       *[other] { $names } ficaram ausentes por um minuto, e os lugares estão livres de novo.
    }
waiting-seat-lost = Você ficou ausente por um minuto e perdeu o lugar.
waiting-ready-lost = Você ficou ausente por um minuto. Pressione “Pronto” de novo.
waiting-ready-withdrawn = O jogo mudou. Pressione “Pronto” de novo.
waiting-removed = Quem criou a sala tirou o seu lugar. Você pode ficar para assistir.
waiting-deals-itself = As cartas são dadas quando todos tiverem dito que estão prontos, estejam aqui ou não.
waiting-short-handed = Jogar só com { $count }
terms-how-to-play = Como jogar
terms-shift = Rotação: quando ninguém pode continuar, aparecem outras cartas em cada monte.
terms-no-clock = Sem relógio: depois de pressionar “Pronto”, você pode fechar esta aba e voltar pelo mesmo link.
waiting-add-bot = Adicionar bot
waiting-bot-title = Dar um lugar a um bot
waiting-take-seat = Ocupar o lugar
waiting-ready = Pronto
seed-hash-label = Hash das sementes
seed-hash-tooltip = As cartas já estão embaralhadas. Guarde isto, e o replay pode mostrar que elas não mudaram.

setup-open = Alterar o jogo
setup-title = Alterar o jogo
setup-save = Salvar
setup-game = Jogo
setup-seats = Lugares
setup-match = Série
setup-single = Uma partida
setup-to-wins = Vitórias
setup-to-points = Pontos
setup-games = Partidas
setup-wins = Meta de vitórias
setup-points = Meta de pontos
setup-shift = Rotação
setup-shift-detail = Ao virar três cartas: quando ninguém pode continuar, cada monte avança uma carta.
setup-no-clock = Sem relógio
setup-no-clock-detail = Sem limite de tempo. Saia e volte dias depois.
setup-head-starts = Jogadores e vantagens
setup-head-start-detail = A pontuação começa na vantagem, e vence quem chegar primeiro a 52. Uns 7 pontos compensam quem joga com metade da velocidade.
setup-head-start-nerts = A vantagem é somada à pontuação de cada rodada. Uns 14 pontos compensam quem joga com metade da velocidade.
setup-head-start-of = Vantagem de { $name }
setup-remove = Remover { $name }
setup-remove-question = Remover { $name }?
setup-remove-detail = Essa pessoa pode assistir, mas não pode voltar a ocupar um lugar nesta sala.
setup-remove-yes = Remover
setup-remove-no = Deixar ficar
rules-shift = Com rotação
rules-no-clock = Sem relógio
rules-match-wins =
    { $count ->
        [1] Até { $count } vitória
       *[other] Até { $count } vitórias
    }
rules-match-points =
    { $count ->
        [1] Até { $count } ponto
       *[other] Até { $count } pontos
    }
field-less = Diminuir: { $label }
field-more = Aumentar: { $label }

invite-link = Link do convite
invite-message = Venha disputar uma corrida comigo no Double Solitaire
invite-qr = Código QR
invite-qr-title = Leia o código para entrar
invite-qr-picture = Código QR do convite
invite-localhost = Você está em localhost, por isso o link tem o seu endereço de rede. Ele funciona na mesma rede.
invite-only-here = Este link só funciona neste computador. Para um amigo poder entrar, reinicie o servidor com { $command } ou { $flag }.
spectators-invite = Convidar espectadores
spectators-detail = Eles veem as mesmas cartas que os jogadores, mas não podem mexer nelas.
spectators-link = Link para assistir
spectators-message = Venha me ver jogar Double Solitaire
spectators-list = Mostrar esta partida na página Ver

result-over = Fim de jogo
result-tie = Empate
result-some-tie = { $names } empataram
result-you-win = Você venceu!
result-wins = { $name } venceu
result-out = { $names } jogou todas as 52 cartas.
result-out-on-points = { $names } chegou primeiro aos 52 pontos.
result-out-nerts = Nerts! { $names } esvaziou a reserva.
result-out-spider = { $names } completou os oito naipes.
result-out-pyramid = { $names } desmontou a pirâmide.
result-out-pyramid-strict = { $names } tirou todas as 52 cartas.
result-out-not-alone =
    { $among ->
        [rest] Entre os restantes, vence quem tem mais pontos, não importa quem terminou.
       *[all] Vence quem tem mais pontos, não importa quem terminou.
    }
result-blocked =
    { $among ->
        [rest] Os restantes não podiam continuar, por isso vence quem tem mais pontos entre eles.
       *[all] Ninguém podia continuar, por isso vence quem tem mais pontos.
    }
result-shifted =
    { $among ->
        [rest] Os restantes não podiam continuar, mesmo após três rotações, por isso vence quem tem mais pontos entre eles.
       *[all] Ninguém podia continuar, mesmo após três rotações, por isso vence quem tem mais pontos.
    }
result-stalled =
    { $among ->
        [rest] Os restantes não avançaram durante dois minutos, por isso vence quem tem mais pontos entre eles.
       *[all] Ninguém avançou durante dois minutos, por isso vence quem tem mais pontos.
    }
result-only-bots = Só restaram bots, por isso vence o que tem mais pontos.
result-stayed = A vitória é de quem ficou.
result-claimed =
    { $count ->
        [one] { $names } reivindicou a vitória.
       *[other] { $names } reivindicaram a vitória.
    }
result-resigned =
    { $count ->
        [one] { $names } desistiu.
       *[other] { $names } desistiram.
    }
result-left =
    { $count ->
        [one] { $names } saiu da partida.
       *[other] { $names } saíram da partida.
    }
result-forfeited =
    { $you ->
        [yes] Você ficou ausente por um minuto e perdeu a corrida.
       *[no] { $names } ficou ausente por um minuto e perdeu a corrida.
    }
result-timed-out =
    { $count ->
        [one] { $names } não jogou a tempo.
       *[other] { $names } não jogaram a tempo.
    }
result-called-off = Nem todos ficaram prontos a tempo, e a corrida foi cancelada.
result-absent =
    { $count ->
        [one] { $names } não apareceu a tempo.
       *[other] { $names } não apareceram a tempo.
    }
result-by-organiser =
    { $reason ->
        [abandoned]
            { $you ->
                [yes] A organização removeu você.
               *[no] A organização removeu { $names }.
            }
        [stalled] A organização parou a partida, por isso vence quem tem mais pontos.
       *[other] A organização cancelou esta partida.
    }
result-given-up = Esta mão terminou em desistência.
result-time = Tempo
result-moves = Jogadas
result-chart = Pontuação ao longo de { $time }: { $standings }.
result-chart-start = Início
result-chart-end = Fim
result-rating = Seu rating: { $rating } ({ $change })
result-rating-of = { $name }: { $rating } ({ $change })
rating-unchanged =
    { $why ->
        [too_few_moves] Não vale rating: uma corrida só conta se os dois jogadores moverem ou virarem cartas cinco vezes.
        [same_rival] Não vale rating: só contam três corridas entre os mesmos dois jogadores em 24 horas.
       *[other] Não vale rating.
    }
result-try-again = Tentar de novo
result-try-deal = Tentar esta mão
result-watch-next = Assistir à próxima
result-replay = Ver o replay
result-review = Análise da corrida
result-close = Ver a mesa

rematch-offer = Revanche
rematch-accept = Aceitar revanche
rematch-withdraw = Cancelar pedido
rematch-go = Ir à revanche
rematch-new-opponent = Novo adversário
rematch-wins = Vitórias: { $wins }
rematch-wins-of-one = { $name } ({ $score })
rematch-wanted = Pedido de revanche de { $names }.
rematch-offered = Revanche pedida. À espera de resposta.
rematch-waiting = À espera de { $names }.
rematch-gone =
    { $count ->
        [1] { $names } já não está aqui.
       *[other] { $names } já não estão aqui.
    }
rematch-without = Jogar sem { $names }
rematch-happened = Houve uma revanche.
rematch-will-follow = Se houver revanche, você vai acompanhá-la.
rematch-unrated = A revanche não vale rating.
rematch-new-match = A revanche começa uma nova série.
rematch-stands = Você não precisa ficar: a partida começa sozinha quando todos aceitarem.

match-round = Rodada { $round }
match-wins-of =
    { $count ->
        [1] { $name }: { $count } vitória
       *[other] { $name }: { $count } vitórias
    }
match-points-of =
    { $count ->
        [1] { $name }: { $count } ponto
        [-1] { $name }: { $count } ponto
       *[other] { $name }: { $count } pontos
    }
match-round-won =
    { $you ->
        [yes] Você venceu a rodada { $round }
       *[no] { $names } venceu a rodada { $round }
    }
match-round-tied = Empate na rodada { $round }
match-won =
    { $you ->
        [yes]
            { $count ->
                [1] { $names } venceu a série!
               *[other] { $names } venceram a série!
            }
       *[no]
            { $count ->
                [1] { $names } venceu a série
               *[other] { $names } venceram a série
            }
    }
match-level = Há empate na liderança, por isso a série continua.
match-last-won = { $name } venceu a última rodada.
match-last-yours = Você venceu a última rodada.
match-last-tied = A última rodada terminou empatada.
match-sheet = Tabela de pontos
match-rounds = Rodada
match-wins = Vitórias
match-points = Pontos
match-announce = Tabela de pontos após a rodada { $round }: { $totals }.
sheet-player = Jogador
sheet-cards-up = Cartas
sheet-reserve = Reserva
sheet-head-start = Vantagem
sheet-forfeited = Desconto
match-replay = Replay da rodada { $round }
round-next = Próxima rodada
round-withdraw = Ainda não
round-go = Ir à próxima rodada
round-wanted =
    { $count ->
        [1] { $names } está a postos para a próxima rodada.
       *[other] { $names } estão a postos para a próxima rodada.
    }
round-offered = Você está a postos. À espera de resposta.
round-happened = A série continuou.
round-will-follow = Você vai acompanhar a próxima rodada.
