"""Advice for players, worked out from the rules alone."""
