"""Sockets, HTTP, and the node that puts everything together."""
