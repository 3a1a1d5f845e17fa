"""The English for a key and its parameters, from the catalogue that the page reads too. docs/text.md describes it."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from solitaire_protocol.text import Params, Sentence

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_FOLDER = files("solitaire_web") / "i18n"
_RANKS = "A23456789TJQK"


@lru_cache(maxsize=4096)  # Bots rank the same few plays on every move.
def text(key: str, /, **params: str | int) -> Sentence:
    """An unknown key, which only a newer node's log can hold, stands for itself."""
    return Sentence(_worded(catalogue(), key, params), key, params)


def in_every_language(key: str, /, **params: str | int) -> list[str]:
    """For a message that refers to no other."""
    return [_worded(bundle, key, params) for bundle in _translations(key)]


@cache
def catalogue() -> "FluentBundle":
    return _bundle("en", (_FOLDER / "en/server.ftl").read_text("utf-8"))


@cache
def _translations(key: str) -> list["FluentBundle"]:
    """Only that message is parsed: the whole files would hold up the event loop."""
    message = re.compile(rf"^{key} =.*\n(?: .*\n)*", re.MULTILINE)
    sources = {each.name: each / "server.ftl" for each in _FOLDER.iterdir()}
    found = {name: message.search(file.read_text("utf-8")) for name, file in sources.items() if file.is_file()}
    return [_bundle(language, match[0]) for language, match in found.items() if match]


def _bundle(language: str, source: str) -> "FluentBundle":
    # Imported late: it is slow to load, and the solver's processes seldom need it.
    from fluent.runtime import FluentBundle, FluentResource

    functions: dict[str, Any] = {"CARD": _card_name}
    bundle = FluentBundle([language], functions, use_isolating=False)
    bundle.add_resource(FluentResource(source))
    return bundle


def _worded(bundle: "FluentBundle", key: str, params: Params) -> str:
    if not bundle.has_message(key) or (pattern := bundle.get_message(key).value) is None:
        return key
    words, _ = bundle.format_pattern(pattern, params)
    return str(words)


def _card_name(card: str, **options: str) -> str:
    return text("card-name", rank=_RANKS.index(card[0]) + 1, suit=card[1], **options)
