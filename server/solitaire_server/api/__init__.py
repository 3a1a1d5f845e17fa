"""The protocol's server side: a session for each connection, and a handler for each command."""
