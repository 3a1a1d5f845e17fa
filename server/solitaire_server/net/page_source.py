"""The little that the server knows of JavaScript: the page's routes, its imports, and where its types are."""

import posixpath
import re

_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*?\bfrom)?\s*"(\.[^"]+)"', re.MULTILINE)
_DOC_COMMENT = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)
_ROUTE = re.compile(r'\bpath: "([^"]*)"')


def route_pattern(route_table: str) -> re.Pattern[str]:
    """Matches the path of every route in the source of `app/routes.js`."""
    paths = [re.escape(path).replace(":code", "[^/]+") for path in _ROUTE.findall(route_table)]
    return re.compile(f"({'|'.join(paths)})", re.IGNORECASE)


def static_imports(sources: dict[str, bytes], main: str) -> list[str]:
    """A module, and all that it imports statically."""
    modules = [main]
    for module in modules:
        for relative in _IMPORT.findall(sources[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name not in modules:
                modules.append(name)
    return modules


def without_doc_comments(source: bytes) -> bytes:
    """The JSDoc is a fifth of the page's weight, and only for the type checker. Every line keeps its number."""
    return _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
