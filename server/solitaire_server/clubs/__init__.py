"""Clubs: a lasting link for people who play each other. docs/between-rooms.md has the design."""
