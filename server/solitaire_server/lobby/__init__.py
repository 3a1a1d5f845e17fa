"""How players find games and each other: quick match, the live list, the daily deal and the leaderboard."""
