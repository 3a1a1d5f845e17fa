"""Room codes, as the server makes them and as people type them."""

import re
from urllib.parse import unquote

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which look alike
LENGTH = 6


def tidy_code(typed: str) -> str:
    """`k7q-m2x`, `K7Q M2X` and a pasted link to the room all give `K7QM2X`."""
    if link := re.search(r"/(?:r|replay)/([^/?#]+)", typed, re.IGNORECASE):
        typed = unquote(link[1])
    return re.sub(r"[\s#\-\u2010-\u2015]", "", typed).upper()


def is_code(code: str) -> bool:
    return len(code) == LENGTH and all(letter in ALPHABET for letter in code)
