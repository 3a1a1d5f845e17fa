club-guest = Visitante
club-program = { $name } (bot)
club-namesake = { $name } ({ $number })
club-others = mais { $count }
club-size =
    { $count ->
        [1] { $count } membro
       *[other] { $count } membros
    }
club-here =
    { $count ->
        [1] { $names } está aqui
       *[other] { $names } estão aqui
    }
club-your-turn = Sua vez
club-turn-of = Vez de { $name }
club-game-free =
    { $count ->
        [1] À espera de um jogador
       *[other] À espera de { $count } jogadores
    }
club-game-starting = Vai começar
club-game-playing = Em jogo
club-game-rematch = Terminada, com pedido de revanche
club-game-between-rounds = Entre rodadas de uma série

club-call-turn = Sua vez contra { $names }
club-call-seat =
    { $count ->
        [1] { $names } está esperando para jogar
       *[other] { $names } estão esperando para jogar
    }
club-call-round =
    { $count ->
        [1] { $names } está a postos para a próxima rodada
       *[other] { $names } estão a postos para a próxima rodada
    }
club-call-rematch =
    { $count ->
        [1] { $names } quer revanche
       *[other] { $names } querem revanche
    }
club-call-dismiss = Agora não
club-answer-seat = Entrar na partida
club-answer-turn = Jogar a sua vez

club-pitch = Um clube mantém um link fixo e os resultados de quem joga sempre junto.
club-yours = Seus clubes
club-more =
    { $count ->
        [1] +{ $count } clube
       *[other] +{ $count } clubes
    }
club-new = Novo clube
club-new-about = Um link permanente para até 100 pessoas, com classificação e regras próprias. Ninguém cria conta.
club-new-make = Criar o clube
club-name = Nome do clube
club-name-note = O nome de um clube tem até 40 caracteres. Sem nome, ele usa os dos membros.

club-title = Clube
club-closed = Este clube acabou ou trocou de link. Peça o novo a um membro.
club-played =
    { $count ->
        [0] Nenhuma partida ainda
        [1] { $count } partida jogada
       *[other] { $count } partidas jogadas
    }
club-member = Membro
club-show-all = Ver tudo ({ $count })
club-show-fewer = Ver menos
club-invite = Convidar
club-invite-about = Quem tiver este link pode ver o clube e entrar nele. É também por ele que você volta.
club-link = Link do clube
club-invite-message = Entre no nosso clube no Double Solitaire
club-join = Entrar no clube
club-join-elsewhere = Já é membro em outro dispositivo? Então abra aqui o seu link privado: lá, ele fica em Estatísticas.
club-join-about = Você não é membro. Entre para jogar aqui e aparecer na classificação.

club-next = Próxima partida
club-nobody-here = Não há mais ninguém aqui agora
club-start = Começar partida
club-start-about = Os membros que estão aqui são chamados para a partida que você começar.
club-start-alone = Por enquanto, você é o único membro. Envie o link do clube aos seus amigos.
club-start-another = Começar outra partida
club-own-game = Você tem lugar numa partida.
club-own-game-back = Voltar à sua partida
club-games = Em andamento
club-game-join = Entrar
club-game-back = Voltar
club-game-continue = Continuar
club-game-watch = Assistir
club-rules = Regras do clube
club-rules-change = Alterar as regras
club-rules-note = Valem para as próximas partidas de todos. As vantagens são definidas na sala de espera, e o clube guarda as últimas.
club-rules-save = Salvar
club-adjusts = Vantagens automáticas
club-adjusts-detail = Após cada partida, a de quem venceu diminui e as dos outros aumentam, para equilibrar os resultados.

club-standings = Classificação
club-standings-note = Só contam os membros, e só as vitórias sem empate.
club-namesakes-note = Os membros com o mesmo nome são numerados por ordem de entrada.
club-member-here = Aqui agora
club-founder = Fundador
club-matches-won =
    { $count ->
        [1] { $count } série vencida
       *[other] { $count } séries vencidas
    }
club-head-start = Vantagem de { $count }
club-compare = Confronto direto
club-rival = Contra
club-compare-never = Estas duas pessoas ainda não se enfrentaram.
club-compare-level =
    { $count ->
        [1] Empate após { $count } partida.
       *[other] Empate após { $count } partidas.
    }
club-compare-lead =
    { $count ->
        [1] { $name } lidera por { $lead } após { $count } partida.
       *[other] { $name } lidera por { $lead } após { $count } partidas.
    }
club-compare-ahead = { $name } à frente
club-recent = Partidas recentes
club-won =
    { $count ->
        [1] { $names } venceu
       *[other] { $names } empataram
    }
club-won-match = { $names } venceu a série
club-no-winner = Ninguém venceu
club-score = { $name }: { $score }
club-score-from = { $name }: { $score } (vantagem de { $start })
club-given-up = Por desistência
club-round = Rodada { $count }

club-manage = Administrar
club-cancel = Cancelar
club-founder-is = { $name } tem o cargo de fundador e pode renomear o clube, remover membros e trocar o link.
club-rename = Renomear
club-renamed = Nome salvo.
club-remove = Remover
club-remove-question = Remover { $name }?
club-remove-detail =
    { $count ->
        [0] Essa pessoa não jogou nenhuma partida aqui.
        [1] Essa pessoa sai da classificação. Fica guardada { $count } partida dela, caso volte.
       *[other] Essa pessoa sai da classificação. Ficam guardadas as { $count } partidas dela, caso volte.
    }
club-remove-link = Ela pode entrar de novo pelo link, a menos que você o troque.
club-removed = Você removeu { $name }. Para que não volte, troque o link.
club-hand-over = Tornar fundador
club-hand-over-question = Passar o clube para { $name }?
club-hand-over-detail = Você continua como membro. Só o novo fundador pode devolver o clube.
club-handed-over = Agora o cargo de fundador é de { $name }.
club-new-link = Trocar o link
club-new-link-question = Trocar o link do clube?
club-new-link-detail = O link antigo só vai funcionar para quem já é membro. Não dá para desfazer.
club-new-link-done = O clube tem um novo link.
club-leave = Sair do clube
club-leave-question = Sair de “{ $name }”?
club-leave-detail = Você sai da classificação e precisa do link para voltar. O seu histórico fica guardado, caso volte.
club-leave-founder = O membro mais antigo passa a ser o fundador.
club-leave-last = Você é o último membro, por isso o clube acaba, com todos os resultados. Não dá para desfazer.
club-leave-no = Ficar

club-make = Criar um clube
club-made = Esta mesa agora é um clube, e você é membro.
club-go = Ir ao clube
club-back = Voltar ao clube
club-room-called =
    { $count ->
        [1] { $names } recebeu o convite para esta partida.
       *[other] { $names } receberam o convite para esta partida.
    }
club-room-nobody = Nenhum outro membro está livre agora. Quem abrir o clube é chamado para esta partida.
club-room-counts = Esta partida conta para o clube “{ $name }”.
club-room-outsider = Esta partida é de um clube. Você não é membro, por isso não entra na classificação.
