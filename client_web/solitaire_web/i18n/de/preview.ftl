### What a chat program shows for a link.

preview-room-title = Spiel mit mir { site-name }
preview-room-description = Öffne den Link, um Platz zu nehmen oder zuzuschauen. Ohne Installation und ohne Anmeldung.
preview-club-title = Tritt unserem Club bei { site-name } bei
preview-club-description = Ein Link für alle unsere Spiele, mit der Tabelle und allen, die gerade da sind.
preview-tournament-title = Mach mit beim Turnier in { site-name }
preview-tournament-description = Spiel ein Rennen nach dem anderen und klettere in der Tabelle, bevor die Zeit abläuft.
preview-picture = Ein Fächer aus Spielkarten zweier Decks auf grünem Filz
