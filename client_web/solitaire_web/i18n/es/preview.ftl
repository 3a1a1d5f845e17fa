### What a chat program shows for a link.

preview-room-title = Juega conmigo a { site-name }
preview-room-description = Abre el enlace para sentarte a jugar o para mirar. Sin instalar nada y sin registro.
preview-club-title = Únete a nuestro club en { site-name }
preview-club-description = Un solo enlace para todas nuestras partidas, con la clasificación y quién está ahora.
preview-tournament-title = Únete al torneo en { site-name }
preview-tournament-description = Compite contra un rival tras otro y sube en la clasificación antes de que se acabe el tiempo.
preview-picture = Un abanico de cartas de dos barajas sobre un tapete verde
