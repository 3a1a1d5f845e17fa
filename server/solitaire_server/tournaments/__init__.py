"""Arena tournaments: players are paired again and again until the time is up. docs/between-rooms.md has the design."""
