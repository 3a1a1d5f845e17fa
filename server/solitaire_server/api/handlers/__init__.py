"""One handler for each command."""
