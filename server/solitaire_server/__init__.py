"""The Double Solitaire server."""

from solitaire_server.compat import install

install()
