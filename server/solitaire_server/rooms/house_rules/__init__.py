"""What friends may agree on: a head start, a match, a pause and the shift. "No clock" only switches deadlines off."""
