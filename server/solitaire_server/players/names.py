"""The names that players go by. Their length is counted in graphemes, which are what a reader takes for characters."""

import unicodedata
from random import Random

import regex

from solitaire_server.text import text

LONGEST = 24
MOST_CODE_POINTS = 10 * LONGEST
"""The longest emoji have ten, but nothing limits a grapheme."""

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, the Indic scripts and emoji are spelled with them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols by category, yet they show nothing.
_FLAG_OF_A_REGION = "\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"  # Such as Wales, spelled in invisible tags.

_HIDDEN = regex.compile(rf"(?P<keep>{_FLAG_OF_A_REGION}|[{_JOINERS}\s])|[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}{_BLANKS}]")
_TOWER = regex.compile(r"(?P<keep>\p{M}{6})\p{M}+")  # More accents than any script stacks would cover other lines.
_WITHOUT_A_BASE = regex.compile(r"(?<!\S)[\p{M}\p{Default_Ignorable_Code_Point}]+")


def tidy_name(typed: str, longest: int = LONGEST) -> str:
    """A name in any script, without what could hide it or disturb the text around it. It may come out empty."""
    most_code_points = MOST_CODE_POINTS * longest // LONGEST
    visible = _HIDDEN.sub(r"\g<keep>", typed[: 4 * most_code_points])
    legible = _TOWER.sub(r"\g<keep>", _WITHOUT_A_BASE.sub("", unicodedata.normalize("NFC", visible)))
    graphemes = regex.findall(r"\X", " ".join(legible.split()))[:longest]
    while sum(map(len, graphemes)) > most_code_points:
        graphemes.pop()
    return "".join(graphemes).rstrip(" " + _JOINERS)


def length_of(name: str) -> int:
    return len(regex.findall(r"\X", name))


def guest_name(rng: Random) -> str:
    qualities, animals = text("guest-qualities").split(), text("guest-animals").split()
    return text("guest-name", quality=rng.choice(qualities), animal=rng.choice(animals))
