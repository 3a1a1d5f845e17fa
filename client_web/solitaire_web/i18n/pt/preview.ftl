### What a chat program shows for a link.

preview-room-title = Jogue { site-name } comigo
preview-room-description = Abra o link para ocupar um lugar ou assistir. Sem instalar nada e sem criar conta.
preview-club-title = Entre no nosso clube no { site-name }
preview-club-description = Um só link para todas as nossas partidas, com a classificação e quem está aqui agora.
preview-tournament-title = Entre no torneio no { site-name }
preview-tournament-description = Enfrente um rival após o outro e suba na classificação antes que o tempo acabe.
preview-picture = Um leque de cartas de dois baralhos sobre feltro verde
