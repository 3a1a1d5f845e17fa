"""The codes of rooms, clubs and tournaments, as the server makes them and as people type them."""

import re
import unicodedata
from urllib.parse import unquote

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which look alike
LENGTH = 6

_GAP = r"[\s\-\u2010-\u2015\u2212]"
_WRAPPING = r"[\W_]*"
_LINK = re.compile(rf"/(?:R|REPLAY|C|T)/{_WRAPPING}((?:[{ALPHABET}]{_GAP}*?){{{LENGTH}}})(?![A-Z0-9])")


def tidy_code(typed: str) -> str:
    """`k7q-m2x`, `"K7Q M2X".` and a link to the room, whatever stands around it, all give `K7QM2X`."""
    plain = unicodedata.normalize("NFKC", unquote(typed)).upper()  # Full-width letters become plain ones.
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    if link := _LINK.search(visible):
        visible = link[1]
    return re.sub(rf"^{_WRAPPING}|(?<=[^\W_]){_WRAPPING}$|{_GAP}|#", "", visible)


def is_code(code: str) -> bool:
    return len(code) == LENGTH and all(letter in ALPHABET for letter in code)
