report-player = Denunciar um jogador
report-title = Fazer uma denúncia
report-about = Ela vai para a administração do site. O jogador não é avisado.
report-who = Quem
report-choose = Escolha…
report-whole-game = A partida inteira
report-placed = { $place }. { $name }
report-reason = Motivo
report-reason-name = Nome ofensivo ou spam
report-reason-cheating = Trapaça
report-reason-stalling = Atrasar ou estragar a partida
report-reason-other = Outro motivo
report-send = Enviar denúncia
report-sent = Obrigado. A sua denúncia foi enviada.
report-done = Fechar

unranked =
    { $why ->
        [banned] A administração do site baniu você, por isso o seu nome não aparece em nenhuma lista pública.
        [program] Você se declarou um bot, por isso não aparece em nenhum ranking.
       *[hidden] { refusal-hidden }
    }
