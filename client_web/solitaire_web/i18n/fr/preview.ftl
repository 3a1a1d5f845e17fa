### What a chat program shows for a link.

preview-room-title = Venez jouer avec moi à { site-name }
preview-room-description = Ouvrez le lien pour prendre place ou regarder. Sans installation ni inscription.
preview-club-title = Rejoignez notre club sur { site-name }
preview-club-description = Un seul lien pour toutes nos parties, avec le classement et les membres présents.
preview-tournament-title = Participez au tournoi sur { site-name }
preview-tournament-description = Enchaînez les adversaires et grimpez au classement avant la fin du temps imparti.
preview-picture = Un éventail de cartes de deux paquets sur un tapis vert
