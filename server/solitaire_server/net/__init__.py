"""Sockets, HTTP and limits. Nothing here knows a command."""
