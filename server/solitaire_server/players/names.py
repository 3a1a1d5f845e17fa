"""The names that players go by."""

import unicodedata
from random import Random

from solitaire_server.text import text

LONGEST = 24

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, the Indic scripts and emoji are spelled with them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols by category, yet they show nothing.


def tidy_name(typed: str) -> str:
    """A name in any script, without what could hide it or disturb the text around it. It may come out empty."""
    spaced = " ".join(typed[: 20 * LONGEST].split())
    visible = "".join(char for char in spaced if char in _JOINERS or not _is_invisible(char))
    return " ".join(unicodedata.normalize("NFC", visible).split())[:LONGEST].strip(" " + _JOINERS)


def guest_name(rng: Random) -> str:
    qualities, animals = text("guest-qualities").split(), text("guest-animals").split()
    return text("guest-name", quality=rng.choice(qualities), animal=rng.choice(animals))


def _is_invisible(char: str) -> bool:
    return char in _BLANKS or unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co")
