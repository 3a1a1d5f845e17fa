## Reporting a name or a game to whoever runs the server

report-player = Denunciar a un jugador
report-title = Hacer una denuncia
report-about = La recibe quien administra este sitio. Al jugador no se le avisa.
report-who = A quién
report-choose = Elige…
report-whole-game = Toda la partida
report-placed = { $place }. { $name }
report-reason = Motivo
report-reason-name = Nombre ofensivo o spam
report-reason-cheating = Hacer trampas
report-reason-stalling = Perder tiempo o arruinar la partida
report-reason-other = Otro motivo
report-send = Enviar denuncia
report-sent = Gracias. Tu denuncia se ha enviado.
report-done = Listo

## On a list, to a player whom it leaves out

unranked =
    { $why ->
        [banned] La administración del sitio te ha vetado, así que no apareces en las listas públicas.
        [program] Te has declarado bot, así que no apareces en ninguna clasificación.
       *[hidden] { refusal-hidden }
    }
