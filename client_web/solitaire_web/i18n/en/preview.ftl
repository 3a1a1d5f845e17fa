### What a chat program shows for a link. The server words these, knowing only what kind of link it is.

preview-room-title = Join me at { site-name }
preview-room-description = Open the link to take a seat, or to watch. There is nothing to install, and no account.
preview-club-title = Join our club at { site-name }
preview-club-description = One link for all our games, with the standings and who is here now.
preview-tournament-title = Join the tournament at { site-name }
preview-tournament-description = Race one rival after another, and climb the standings before time runs out.
# Describes the picture for those who cannot see it.
preview-picture = A fan of playing cards from two decks, on green felt
