"""The review of a finished race, and what a player's reviews add up to. docs/reviews.md has the method."""
