"""The little that the server knows of the page's source: its routes, its imports, and where its comments are."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*?\bfrom)?\s*"(\.[^"]+)"', re.MULTILINE)
_SHEET_IMPORT = re.compile(rb'^@import "([^"]+)";$', re.MULTILINE)
_NOT_CODE = re.compile(rb"^ */\*(?:(?!\*/).)*\*/$|^ *//[^\n]*|^ +|/\*\* @[^\n]*?\*/ ", re.MULTILINE | re.DOTALL)
_FLUENT_COMMENT = re.compile(rb"^(?:#.*)?\n", re.MULTILINE)
_ROUTE = re.compile(r'\bpath: "([^"]*)".*?\bimport\("\.\./([^"]+)"\)', re.DOTALL)


def route_modules(route_table: str) -> dict[str, str]:
    """Each path in the source of `app/routes.js`, and the module that it loads."""
    return dict(_ROUTE.findall(route_table))


def route_pattern(paths: Iterable[str]) -> re.Pattern[str]:
    patterns = [re.escape(path).replace(":code", "[^/]+") for path in paths]
    return re.compile(f"({'|'.join(patterns)})", re.IGNORECASE)


def static_imports(sources: dict[str, bytes], main: str) -> list[str]:
    """A module, and all that it imports statically."""
    modules = [main]
    for module in modules:
        for name in _direct_imports(module, sources[module]):
            if name not in modules:
                modules.append(name)
    return modules


@cache  # Most modules are reached from every route.
def _direct_imports(module: str, source: bytes) -> tuple[str, ...]:
    folder = posixpath.dirname(module)
    return tuple(posixpath.normpath(posixpath.join(folder, relative)) for relative in _IMPORT.findall(source.decode()))


def joined_sheet(sources: dict[str, bytes], main: str) -> bytes:
    """A style sheet, with each one that it imports in the place of the `@import`."""
    folder = posixpath.dirname(main)
    return _SHEET_IMPORT.sub(lambda rule: sources[posixpath.join(folder, rule[1].decode())], sources[main])


def joined_catalogue(sources: dict[str, bytes], language: str) -> bytes:
    """The files of a language, without the notes for its translator. The lessons are fetched apart."""
    folder = f"i18n/{language}/"
    parts = (body for name, body in sources.items() if name.startswith(folder) and name != f"{folder}learn.ftl")
    return _FLUENT_COMMENT.sub(b"", b"\n".join(parts))


def compact(source: bytes) -> bytes:
    """A script or a style sheet without its indentation, its types and the comments that stand on lines of their own.

    They are a quarter of the page's weight. Every line keeps its number.
    """
    return _NOT_CODE.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
