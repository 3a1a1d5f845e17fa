"""The names that players go by. Their length is counted in graphemes, which are what a reader takes for characters."""

import unicodedata
from collections import Counter
from importlib.resources import files
from random import Random

import regex

from solitaire_protocol.messages import Refusal
from solitaire_server.text import text

LONGEST = 24
LONGEST_TITLE = 40
"""The name of a club or a tournament."""
MOST_CODE_POINTS = 10 * LONGEST
"""The longest emoji have ten, but nothing limits a grapheme."""

_GUEST_WORDS = (files("solitaire_web") / "i18n/guest-words.js").read_text("utf-8")
QUALITIES, ANIMALS = (words.split() for words in regex.findall(r'=\s+"([^"]+)";', _GUEST_WORDS))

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


def checked_title(typed: str, too_long: str) -> str:
    """Empty if nothing was typed."""
    title = tidy_name(typed, LONGEST_TITLE + 2)  # One more could be a space, which is dropped from the end.
    if length_of(title) > LONGEST_TITLE:
        raise Refusal("bad_message", too_long)
    if typed.strip() and not title:
        raise Refusal("bad_message", text("refusal-empty-name"))
    return title


def namesakes(names: dict[str, str]) -> dict[str, int]:
    """For each player whose name another has too: which of them they are, from 1."""
    bearers, met, numbers = Counter(name.casefold() for name in names.values()), Counter[str](), {}
    for player, name in names.items():
        if bearers[key := name.casefold()] > 1:
            met[key] += 1
            numbers[player] = met[key]
    return numbers


def length_of(name: str) -> int:
    return len(regex.findall(r"\X", name))


def guest_name(rng: Random) -> str:
    return text("guest-name", quality=rng.choice(QUALITIES), animal=rng.choice(ANIMALS))
