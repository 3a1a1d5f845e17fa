"""The Double Solitaire server."""
