"""The English for a key and its parameters, from the catalogue that the page reads too. docs/text.md describes it."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from solitaire_protocol.text import Sentence

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_RANKS = "A23456789TJQK"


@lru_cache(maxsize=4096)  # Bots rank the same few plays on every move.
def text(key: str, /, **params: str | int) -> Sentence:
    """An unknown key, which only a newer node's log can hold, stands for itself."""
    bundle = catalogue()
    if not bundle.has_message(key) or (pattern := bundle.get_message(key).value) is None:
        return Sentence(key, key, params)
    english, _ = bundle.format_pattern(pattern, params)
    return Sentence(str(english), key, params)


@cache
def catalogue() -> "FluentBundle":
    # Imported late: it is slow to load, and the solver's processes seldom need it.
    from fluent.runtime import FluentBundle, FluentResource

    functions: dict[str, Any] = {"CARD": _card_name}
    bundle = FluentBundle(["en"], functions, use_isolating=False)
    bundle.add_resource(FluentResource((files("solitaire_web") / "i18n/en/server.ftl").read_text("utf-8")))
    return bundle


def _card_name(card: str, **options: str) -> str:
    return text("card-name", rank=_RANKS.index(card[0]) + 1, suit=card[1], **options)
