"""Who the players are, and what is kept about them."""
