"""One file for each game. A game states only how it differs from `engine.game.Game`."""
