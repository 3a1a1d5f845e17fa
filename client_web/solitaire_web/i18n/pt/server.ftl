### Model-made translation. Its words: ás, valete, dama, rei; paus, ouros, copas, espadas; monte (stock), descarte (waste), coluna,
### fundação, célula, reserva, mão (deal), mão do dia, virar (draw), revelar (turn up), volta (pass), sequência (run), corrida,
### turnos, lugar (seat), partida (game), série (match), rodada, revanche, vantagem (head start), rotação (shift), sem saída (stuck),
### dica, solucionador, análise (review), rating, partida rápida, clube, torneio, painel (wall), Pirâmide. Other games keep their names.
### Counts select on [1], since Portuguese "one" would also take 0. Forms of CARD: "the", "The", "of".

rank-name =
    { $rank ->
        [1] ás
        [11] valete
        [12] dama
        [13] rei
       *[other] { $rank }
    }
rank-article =
    { $rank ->
        [12] a
       *[other] o
    }
rank-with-article =
    { $rank ->
        [12] uma { rank-name }
       *[other] um { rank-name }
    }
suit-name =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
card-bare = { rank-name } de { suit-name }
card-name =
    { $form ->
        [the] { rank-article } { card-bare }
        [of] d{ rank-article } { card-bare }
        [The]
            { $rank ->
                [12] A { card-bare }
               *[other] O { card-bare }
            }
       *[plain] { card-bare }
    }
pile-kind =
    { $kind ->
        [stock] monte
        [waste] descarte
        [column] coluna
        [foundation] fundação
        [cell] célula
        [reserve] reserva
        [pyramid] pirâmide
        [hand] mão
       *[other] pilha
    }
pile-kind-ending =
    { $kind ->
        [stock] o
        [waste] o
       *[other] a
    }
pile-kind-with-article =
    { $kind ->
        [stock] um { pile-kind }
        [waste] um { pile-kind }
       *[other] uma { pile-kind }
    }
game-name =
    { $game ->
        [klondike] Klondike
        [spider] Spider
        [freecell] FreeCell
        [pyramid] Pirâmide
        [canfield] Canfield
        [nerts] Nerts
       *[other] { $game }
    }

bot-name =
    { $level ->
        [easy] Bot fácil
        [medium] Bot médio
       *[hard] Bot difícil
    }
bot-name-numbered = { bot-name } { $number }
guest-name = { guest-name-animal } { guest-name-quality }
guest-name-animal =
    { $animal ->
        [Badger] Texugo
        [Crane] Grou
        [Finch] Canário
        [Fox] Raposa
        [Gecko] Geco
        [Hare] Lebre
        [Heron] Garça
        [Ibex] Íbex
        [Lynx] Lince
        [Marten] Arminho
        [Newt] Tritão
        [Otter] Lontra
        [Owl] Coruja
        [Puffin] Tucano
        [Seal] Foca
       *[Wren] Sabiá
    }
guest-name-quality =
    { $quality ->
        [Amber] Âmbar
        [Bold] Forte
        [Brisk] Vivaz
        [Calm] Zen
        [Clever] Genial
        [Daring] Audaz
        [Eager] Alegre
        [Gentle] Gentil
        [Jolly] Jovial
        [Keen] Sagaz
        [Lucky] Leal
        [Merry] Feliz
        [Nimble] Ágil
        [Quiet] Suave
        [Sly] Sutil
       *[Swift] Veloz
    }
anonymous-name = Anônimo
anonymous-tournament = Torneio
club-default-name =
    { $count ->
        [1] Clube de { $first }
        [2] { $first } e { $second }
       *[other] { $first }, { $second } e mais { $others }
    }

refusal-no-such-pile = Essa pilha não existe nesta mesa.
refusal-others-pile = Essa pilha é de outro jogador.
refusal-covered = Essa carta ainda está coberta.
refusal-not-face-up = { CARD($card, form: "The") } não está à vista nessa pilha.
refusal-no-take-back = Neste jogo, as cartas não voltam d{ pile-kind-ending } { pile-kind }.
refusal-only-top = Só dá para jogar a carta de cima d{ pile-kind-ending } { pile-kind }.
refusal-not-a-run = As cartas só andam juntas se formarem uma sequência.
refusal-not-a-suited-run = As cartas só andam juntas se formarem uma sequência do mesmo naipe.

refusal-already-there = A carta já está aí.
refusal-between-foundations = Uma carta não pode passar de uma fundação para outra.
refusal-one-at-a-time = As cartas vão para { pile-kind-ending } { pile-kind } uma de cada vez.
refusal-too-few-spaces =
    { $count ->
        [1] É { $count } carta, e as células e colunas vazias só permitem mover { $most }.
       *[other] São { $count } cartas, e as células e colunas vazias só permitem mover { $most }.
    }
refusal-no-card-there = Não há nenhuma carta aí.
refusal-wrong-start = Só { rank-with-article } pode começar { pile-kind-with-article } vazi{ pile-kind-ending }.
refusal-cell-full = Em cada célula só cabe uma carta.
refusal-suit-leaves-by-itself = Um naipe completo, do rei ao ás, sai sozinho.
refusal-takes-no-cards = Não dá para pôr cartas n{ pile-kind-ending } { pile-kind }.
refusal-only-king-alone = Só o rei sai sozinho. As outras cartas saem em pares que somam 13.
refusal-king-leaves-alone = O rei sai sozinho.
refusal-king-needs-space = Um rei só pode ir para uma coluna vazia.
refusal-needs-empty-foundation =
    { $rank ->
        [12] Uma { rank-name } precisa de uma fundação vazia.
       *[other] Um { rank-name } precisa de uma fundação vazia.
    }
refusal-needs-colour =
    { $colour ->
        [red] { CARD($card, form: "The") } precisa de { rank-with-article } vermelh{ rank-article }.
       *[black] { CARD($card, form: "The") } precisa de { rank-with-article } pret{ rank-article }.
    }
refusal-needs-rank = { CARD($card, form: "The") } precisa de { rank-with-article }.
refusal-needs-card = { CARD($card, form: "The") } precisa d{ rank-article } { card-bare }.
refusal-needs-thirteen = { CARD($card, form: "The") } precisa de { rank-with-article } para somar 13.
refusal-beaten = { $name } chegou primeiro com { CARD($card, form: "the") }.

refusal-no-stock = Este jogo não tem monte.
refusal-nothing-to-draw = Não há mais cartas para virar.
refusal-last-pass = Essa foi a última volta no monte.
refusal-deal-needs-columns = O monte só dá cartas quando nenhuma coluna está vazia.

refusal-not-started = A partida ainda não começou.
refusal-already-started = A partida já começou.
refusal-game-over = A partida terminou.
refusal-resigned = Você desistiu desta partida.
refusal-not-your-turn = Não é a sua vez.
refusal-nothing-to-undo = Não há nada para desfazer.
refusal-nothing-to-redo = Não há nada para refazer.
refusal-out-of-step = Isso era para outra posição: a partida já mudou.
refusal-win-not-certain = A vitória ainda não está garantida.
refusal-no-solo-claim = Numa partida solo, não há de quem reivindicar a vitória.
refusal-no-race-hint = Não há dicas numa corrida.
refusal-no-race-finish = Numa corrida, é você quem joga cada carta.
refusal-no-race-undo = Numa corrida, não dá para desfazer nem refazer.
refusal-no-race-away = O relógio só para na sua ausência nas partidas solo.
refusal-no-claim-from-bots = Você só está jogando contra bots, e eles não vão embora.
refusal-claim-too-soon = Você pode reivindicar a vitória quando { $name } estiver ausente há um minuto.
refusal-too-many-moves = Numa partida cabem { $most } jogadas de cada jogador. Você ainda pode desistir.
refusal-duplicate = Este lugar já aplicou os comandos até o { NUMBER($id, useGrouping: 0) }.
refusal-reaction-too-soon = Uma reação de cada vez, por favor.
refusal-always-listed = Uma partida rápida sempre aparece na lista.
refusal-search-replaced = Você começou outra busca, em outra aba ou em outro dispositivo, por isso esta parou.
refusal-already-racing =
    { $seat ->
        [waiting] Você já tem uma partida rápida, na sala { $room }, e o seu lugar está à espera.
       *[taken] Você já tem uma partida rápida, na sala { $room }. Quando ela terminar, pode procurar outra.
    }
refusal-only-creator-lists = Só quem criou esta sala pode colocá-la na lista.
refusal-only-creator-adds-bots = Só quem criou esta sala pode dar um lugar a um bot.
refusal-only-host = Só quem criou esta sala pode alterá-la.
refusal-room-changed = A sala acabou de ser alterada. Dê uma olhada e pressione “Pronto” de novo.
refusal-too-many-changes = Esta sala já foi alterada vezes demais. Jogue assim mesmo ou crie outra.
refusal-match-begun = A série já começou, por isso as regras e os jogadores não mudam mais.
refusal-not-a-guest = Esse jogador não ocupa um lugar de convidado nesta sala.
refusal-no-pause = Não dá para pausar uma partida de torneio ou que vale rating.
refusal-paused = A partida está em pausa.
refusal-not-paused = A partida não está em pausa.
refusal-no-clock-claim = Não dá para reivindicar a vitória numa partida sem relógio.
refusal-no-free-seat = Não há lugar livre.
refusal-no-solo-rematch = Uma partida solo não tem revanche. Comece uma nova mão.
refusal-rematch-too-soon = Esta partida ainda não terminou.
refusal-not-away = Só quem está ausente pode ficar de fora da revanche.
refusal-too-few-for-rematch = Assim faltam jogadores para uma revanche.
refusal-called-off = Esta partida foi cancelada.
refusal-deleted = Você apagou esta partida.
refusal-rematch-begun = A revanche já começou, na sala { $room }.

refusal-empty-name = Um nome precisa de uma letra, um algarismo ou um símbolo visível.
refusal-forbidden-name = Esse nome tem uma palavra que não é permitida aqui.
refusal-reserved-name = Esse nome pode ser confundido com um bot ou com a administração.
refusal-name-locked = A administração do site definiu o seu nome, por isso você não pode mudá-lo.
refusal-hidden = A administração do site tirou você das listas públicas.
refusal-banned = A administração do site baniu você. Ainda dá para jogar solo e com amigos.
refusal-program-seeks = Um bot não pode jogar partidas rápidas.
refusal-nobody-to-report = O jogador que você quer denunciar não existe.
refusal-too-many-reports = Já há denúncias demais à espera de leitura.
refusal-no-such-page = Essa página não existe.
refusal-not-a-code = O código de uma sala tem { $length } letras e algarismos, e nunca 0, 1, I, L ou O.
refusal-no-such-room = A sala { $room } não existe. Confira o código; as partidas antigas também expiram.
refusal-seats-taken = Todos os lugares desta sala estão ocupados. Você ainda pode assistir.
refusal-removed = Quem criou esta sala tirou o seu lugar. Você ainda pode assistir.
refusal-log-full = O registro desta partida está cheio. Você ainda pode assistir.
refusal-too-many-spectators = Esta sala já tem { $most } espectadores.
refusal-spectating = Você está assistindo a esta partida, não jogando.
refusal-not-in-a-room = Primeiro crie uma sala ou entre em uma.
refusal-replaced = Agora você está jogando esta partida em outra aba ou em outro dispositivo.
refusal-never-dealt = As cartas desta partida nunca foram dadas.
refusal-review-races-only = Só as corridas têm análise.
refusal-replay-too-soon = Esta partida ainda não terminou, mas você pode assistir ao vivo.
refusal-needs-newer-client = Esta partida usa algo que o protocolo { $protocol } não consegue descrever. Recarregue a página ou atualize o seu cliente.

refusal-no-such-club = Esse clube não existe. Confira o link: o fundador pode tê-lo trocado, ou o clube pode ter acabado.
refusal-not-a-club-code = O código de um clube tem { $length } letras e algarismos, e nunca 0, 1, I, L ou O.
refusal-code-is-a-club = { $code } é o código de um clube, não de uma sala.
refusal-not-a-member = Só os membros deste clube podem fazer isso.
refusal-only-founder = Só o fundador do clube pode fazer isso.
refusal-no-such-member = Esse jogador não é membro deste clube.
refusal-remove-self = Você não pode se remover. Em vez disso, saia do clube.
refusal-club-full = Este clube está cheio: tem { $most } membros.
refusal-too-many-clubs = Você está em { $most } clubes, que é o máximo. Saia de um primeiro.
refusal-long-club-name = O nome de um clube pode ter no máximo { $most } caracteres.
refusal-club-of-others-game = Só quem jogou esta partida pode criar um clube a partir dela.
refusal-club-too-soon = Você pode criar um clube a partir desta partida quando ela terminar.
refusal-club-made-without-you = Já criaram um clube a partir desta partida, e você não está nele. Peça o link a um membro.
refusal-clubs-need-protocol-2 = Os clubes precisam do protocolo 2. Recarregue a página ou atualize o seu cliente.

refusal-no-such-tournament = Esse torneio não existe. Confira o código; ele também pode ter expirado.
refusal-not-a-tournament-code = O código de um torneio tem { $length } letras e algarismos, e nunca 0, 1, I, L ou O.
refusal-code-is-a-tournament = { $code } é o código de um torneio, não de uma sala.
refusal-long-tournament-name = O nome de um torneio pode ter no máximo { $most } caracteres.
refusal-tournament-full = Este torneio está cheio: aceita { $most } jogadores. Você ainda pode assistir.
refusal-tournament-bots = Um torneio pode ter no máximo { $most } bots.
refusal-tournament-organisers = Este torneio tem { $most } organizadores, que é o máximo.
refusal-tournament-requests = Você já pediu { $most } partidas neste torneio, que é o máximo.
refusal-tournament-revisions = Este torneio já foi alterado vezes demais. Ainda pode ser jogado e encerrado.
refusal-tournament-removed = A organização removeu você deste torneio.
refusal-tournament-not-in = Você não entrou neste torneio.
refusal-tournament-no-such-player = Esse jogador não está neste torneio.
refusal-tournament-only-organiser = Só quem organiza este torneio pode fazer isso.
refusal-tournament-key = Esse não é o link privado deste torneio. Veja se ele foi copiado inteiro.
refusal-tournament-less-time = O torneio tem { $minutes } minutos, e agora só dá para acrescentar tempo.
refusal-tournament-over = Este torneio terminou.
refusal-tournament-no-rematch = Um torneio não tem revanche. Peça a sua próxima partida.
refusal-tournament-not-listed = Para assistir às partidas de um torneio, use a página dele.
refusal-tournaments-need-protocol-2 = Os torneios precisam do protocolo 2. Recarregue a página ou atualize o seu cliente.

refusal-option-seats = O solo tem um lugar; o jogo por turnos, dois; e a corrida, de dois a quatro, ou até seis no Nerts.
refusal-option-seats-taken = Há { $count } lugares ocupados. Libere um primeiro.
refusal-option-tournament-clock = As partidas de um torneio precisam de relógio.
refusal-option-not-solo = Uma partida para vários jogadores não pode passar a ser solo.
refusal-option-needs-rivals = Isso só vale para corridas e partidas por turnos.
refusal-option-handicap = Indique uma vantagem para cada um dos { $count } lugares.
refusal-option-shift = A rotação só existe ao virar três cartas.
refusal-option-bot-level = Indique o nível dos bots.
refusal-option-too-many-bots = Um dos lugares é seu, e os que sobram não bastam.
refusal-option-solo-only = { game-name } é um jogo solo.
refusal-option-race-only = { game-name } só se joga como corrida.
refusal-option-older-client = { $name } usa uma página ou um programa antigo e não pode jogar { game-name }.
refusal-option-not-in-game = Não dá para jogar { game-name } assim.
refusal-option-last-deal = A última mão de { game-name } é a { $last }.
refusal-option-timed = O tempo só pode contar na pontuação padrão.
refusal-option-take-back = Nenhuma carta volta de uma fundação compartilhada.
refusal-option-race-scoring = Não dá para mudar a pontuação de uma corrida.
refusal-option-no-solver = O solucionador só encontra mãos para o Klondike solo.
refusal-option-deal-is-chosen = Essa opção já escolhe a mão, por isso não indique o número.
refusal-option-daily-rules = Todos jogam a mão do dia com as regras normais. Escolha apenas quantas cartas virar.
refusal-option-daily-range = daily: deve estar entre { $first } e { $last }, em UTC.

refusal-no-solver = O solucionador só ajuda no Klondike solo e no FreeCell.
refusal-solver-at-work = O solucionador ainda está trabalhando na sua última pergunta.
refusal-solver-busy = O solucionador está ocupado. Tente de novo daqui a pouco.
refusal-solver-gave-up = O solucionador desistiu dessa. Tente de novo.
refusal-no-winnable-deal = O solucionador está ocupado demais para encontrar uma mão com solução. Tente de novo daqui a pouco.

refusal-too-many-commands = São comandos demais de uma vez. Vá mais devagar.
refusal-too-many-from-address =
    Houve um excesso de { $things ->
        [rooms] salas novas
        [clubs] clubes novos
        [tournaments] torneios novos
        [identities] jogadores novos
        [wrong_codes] códigos de sala errados
        [advice] dicas e análises
        [solving] perguntas ao solucionador
       *[other] { $things }
    } a partir do seu endereço. Tente de novo daqui a um minuto.
refusal-store-unavailable = O servidor está sem acesso aos dados no momento. Tente de novo daqui a pouco.
refusal-unreadable = Isto foi gravado por uma versão mais nova do servidor ou está danificado.

refusal-binary-frame = Envie o JSON em frames de texto, não binários.
refusal-bad-json = { $problem }.
refusal-not-an-object = Um frame deve conter um único objeto JSON.
refusal-no-type = type: campo obrigatório.
refusal-unknown-type = type: deve ser um destes: { $types }.
refusal-bad-field = { $field }: { $problem }.
refusal-hello-first = type: envie hello primeiro.
refusal-hello-twice = type: esta conexão já enviou hello.
refusal-hello-late = type: envie hello em até { $seconds } segundos.

hint-none-left = Não resta nenhuma jogada útil.
hint-none-in-sight = Não há nenhuma jogada útil à vista.
hint-cannot-be-won = Já não dá para vencer esta partida.
hint-see-stock = Vire cartas para ver o que há no monte.
hint-see-stock-first = Veja o monte inteiro primeiro: jogar { CARD($card, form: "the") } muda as cartas que aparecem.
hint-draw-until = Vire cartas até aparecer { CARD($card, form: "the") }.
hint-deal-row = Dê uma nova fileira: nenhuma jogada à vista melhora as colunas.
hint-goes-up = { CARD($card, form: "The") } pode subir.
hint-goes-up-safely = { CARD($card, form: "The") } pode subir: já não faz falta.
hint-goes-up-for-want-of-better = { CARD($card, form: "The") } pode subir, e não há nada melhor à vista.
hint-goes-up-from-reserve = { CARD($card, form: "The") } pode subir da reserva.
hint-goes-up-from-waste = { CARD($card, form: "The") } pode subir do descarte.
hint-turns-card = Mover { CARD($card, form: "the") } revela uma carta oculta.
hint-leads-to-turning = Jogar { CARD($card, form: "the") } ajuda a revelar uma carta oculta.
hint-out-of-waste = Jogar { CARD($card, form: "the") } tira essa carta do descarte.
hint-out-of-reserve = Jogar { CARD($card, form: "the") } tira essa carta da reserva.
hint-take-back = Trazer de volta { CARD($card, form: "the") } abre um lugar para { CARD($other, form: "the") }.
hint-frees-card = Mover { CARD($card, form: "the") } libera { CARD($other, form: "the") } para subir.
hint-frees-card-beneath = Mover { CARD($card, form: "the") } libera a carta de baixo para subir.
hint-helps-to-free = Mover { CARD($card, form: "the") } ajuda a liberar { CARD($other, form: "the") }.
hint-frees-cell = Jogar { CARD($card, form: "the") } libera uma célula.
hint-clears-column = Mover { CARD($card, form: "the") } esvazia uma coluna.
hint-clears-column-for = Mover { CARD($card, form: "the") } esvazia uma coluna para { CARD($other, form: "the") }.
hint-makes-way = Mover { CARD($card, form: "the") } abre caminho para uma jogada melhor.
hint-tidies = Mover { CARD($card, form: "the") } arruma as colunas.
hint-makes-room = Mover { CARD($card, form: "the") } ajuda a abrir espaço para { CARD($other, form: "the") }.
hint-fills-space-to-deal = Mover { CARD($card, form: "the") } preenche um espaço, para que o monte possa dar cartas.
hint-fills-space = Mover { CARD($card, form: "the") } preenche um espaço e descobre a carta de baixo.
hint-joins-suit = Mover { CARD($card, form: "the") } junta cartas do mesmo naipe.
hint-puts-in-order = Mover { CARD($card, form: "the") } põe mais cartas em ordem.
hint-leaves-alone = { CARD($card, form: "The") } sai sem par.
hint-makes-thirteen = { CARD($card, form: "The") } e { CARD($other, form: "the") } somam 13.

losing-draw = virar cartas do monte
losing-turnover = devolver o descarte ao monte
losing-move =
    mover { CARD($card, form: "the") } { $source ->
        [waste] do descarte
        [cell] de uma célula
        [foundation] de uma fundação
       *[column] de uma coluna
    } para { $target ->
        [cell] uma célula
        [foundation] uma fundação
       *[column]
            { $source ->
                [column] outra
               *[other] uma coluna
            }
    }
