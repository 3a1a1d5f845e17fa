"""Which names may be shown: none with a word that the host forbids, and none that passes for a bot or the host."""

from functools import cache
from typing import get_args
from weakref import WeakKeyDictionary

import regex

from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Level
from solitaire_server.players.word_list import WordList
from solitaire_server.store import Store
from solitaire_server.text import in_every_language, text

HOST_WORDS = WordList(
    ["host", "admin", "administrator", "sysadmin", "moderator", "mod", "staff", "official", "double solitaire"]
)
BOT_LABEL = WordList(["bot"])
ORDINARY_WORDS = frozenset(
    spelling for word in ("høst", "höst", "bọt", "bột", "bớt", "вот") for spelling in (word, word.title())
)
"""Words and surnames of other languages, which only look like those."""
_CLOSING_INITIAL = regex.compile(r"(?<=\p{L}{2}) \p{Lu}\.?$")

_forbidden = WeakKeyDictionary[Store, WordList]()
"""By the store that names are read from, so that no list can show a name without them."""


def forbid(store: Store, words: WordList) -> None:
    _forbidden[store] = words


def is_forbidden(store: Store, name: str) -> bool:
    return store in _forbidden and _forbidden[store].is_in(name)


def objection(store: Store, name: str, *, is_program: bool) -> Refusal | None:
    """To a player's name. A declared program may call itself a bot, but not one of the server's."""
    if is_forbidden(store, name):
        return Refusal("bad_message", text("refusal-forbidden-name"))
    rest = " ".join(word for word in _CLOSING_INITIAL.sub("", name).split() if word not in ORDINARY_WORDS) or name
    if _bot_names().is_in(name) or HOST_WORDS.is_in(rest) or (not is_program and BOT_LABEL.is_in(rest)):
        return Refusal("bad_message", text("refusal-reserved-name"))
    return None


def check_title(store: Store, title: str) -> None:
    """The name of a club or a tournament."""
    if is_forbidden(store, title):
        raise Refusal("bad_message", text("refusal-forbidden-name"))


def tournament_title(store: Store, stored: str) -> str:
    """It may be older than the list of words."""
    return str(text("anonymous-tournament")) if is_forbidden(store, stored) else stored


@cache
def _bot_names() -> WordList:
    return WordList(name for level in get_args(Level) for name in in_every_language("bot-name", level=level))
