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
    sources = _server_files().items()
    return [said for language, source in sources for said in excerpt(source, key, language, params).values()]


def excerpt(source: str, keys: str, language: str = "en", params: Params | None = None) -> dict[str, str]:
    """The words of the messages whose keys match a pattern. They must refer to no others.

    Only those are parsed, since Fluent's parser would take a second over all the languages.
    """
    found = {each[1]: each[0] for each in re.finditer(rf"^({keys}) *=.*(?:\n +.*)*", source, re.MULTILINE)}
    bundle = _bundle(language, "\n".join(found.values()))
    return {key: _worded(bundle, key, params or {}) for key in found}


@cache
def catalogue() -> "FluentBundle":
    return _bundle("en", (_FOLDER / "en/server.ftl").read_text("utf-8"))


def _server_files() -> dict[str, str]:
    paths = {each.name: each / "server.ftl" for each in _FOLDER.iterdir()}
    return {language: path.read_text("utf-8") for language, path in paths.items() if path.is_file()}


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
