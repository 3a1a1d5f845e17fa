"""The page's files. They are read once at the start, so no request can name a file outside their folder."""

import gzip
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from solitaire_server.net.cookie import has_cookie
from solitaire_server.net.negotiation import already_has, asks_for_html, prefers_gzip
from solitaire_server.net.page_source import route_pattern, static_imports, without_doc_comments
from solitaire_server.text import text

_FOLDER = files("solitaire_web")

ROUTES = route_pattern((_FOLDER / "app" / "routes.js").read_text("utf-8"))
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
SAFETY = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

_SHARED_PARTS = "room/modes/shared-parts.js"
"""Solo does without it, so the page imports it late. A friend's link needs it at once."""

_FILE_NAME = re.compile(r"\.(?!html?$)\w+$")
# A chat program may take the end of a sentence for part of a link. The page leaves it out too.
_PUNCTUATION_AFTER = re.compile(r"(?<=[^\W_])[\W_]+$")

# The modules that the first release's page imports late. A tab of it cannot notice an upgrade, so they reload it.
_FORMER_MODULES = [
    f"screens/{name}.js"
    for name in ("best", "daily", "games", "leaders", "learn", "more", "quick", "replay", "stats", "watch")
]
# It never finishes, so that its importer does not go on without the exports that it wanted.
_RELOAD = b"location.reload();\nawait new Promise(() => {});\n"


class Asset(NamedTuple):
    content_type: str
    body: bytes
    zipped: bytes
    etag: str

    @classmethod
    def of(cls, name: str, body: bytes) -> "Asset":
        content_type = CONTENT_TYPES[posixpath.splitext(name)[1]]
        return cls(content_type, body, gzip.compress(body), f'W/"{sha256(body).hexdigest()[:16]}"')


class Pages:
    def __init__(self, folder: Traversable = _FOLDER) -> None:
        found = dict(_walk(folder))
        self._version = _hash_of(found)
        # Each round of imports would cost a round trip more; preloading makes it one round.
        first = static_imports(found, "main.js")
        for_rooms = first + [name for name in static_imports(found, _SHARED_PARTS) if name not in first]
        index = found.pop("index.html").decode()
        index = index.replace('name="version" content=""', f'name="version" content="{self._version}"')
        self._index, self._room_index = _preloading(index, first), _preloading(index, for_rooms)
        served = dict.fromkeys(_FORMER_MODULES, _RELOAD) | found
        self._assets = {name: Asset.of(name, body) for name, body in served.items()}

    def respond(self, request: Request, path: str) -> Response:
        if asset := self._assets.get(path):
            return _deliver(request, asset)
        if path == "version":
            return plain(request, HTTPStatus.OK, self._version)
        if ROUTES.fullmatch(_PUNCTUATION_AFTER.sub("", unquote(path))):
            page = self._room_index if path.lower().startswith("r/") else self._index
            return _deliver(request, _index_at(page, path.count("/"), has_cookie(request)))
        if _FILE_NAME.search(path) and not asks_for_html(request):
            return plain(request, HTTPStatus.NOT_FOUND, text("refusal-no-such-page"))
        # The page says that it has no such address.
        index = _index_at(self._index, path.count("/"), has_cookie(request))
        return _encoded(request, HTTPStatus.NOT_FOUND, {"Cache-Control": "no-store"}, index)


def plain(request: Request, status: HTTPStatus, text: str) -> Response:
    return fresh(request, "text/plain; charset=utf-8", f"{text}\n".encode(), status)


def fresh(request: Request, content_type: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> Response:
    """A response that is made for this request alone."""
    return _response(request, status, {"Content-Type": content_type, "Cache-Control": "no-store"}, body)


def bodiless(status: HTTPStatus, headers: dict[str, str]) -> Response:
    return Response(status, status.phrase, Headers(SAFETY | headers))


def _preloading(index: str, modules: list[str]) -> str:
    return index.replace("<!-- preload -->", "".join(f'<link rel="modulepreload" href="{name}">' for name in modules))


@lru_cache(maxsize=16)
def _index_at(index: str, depth: int, with_cookie: bool) -> Asset:
    """A relative base lets the page work under whatever path a proxy gives it."""
    based = index.replace('<base href="./">', f'<base href="{"../" * depth or "./"}">')
    if with_cookie:  # The page cannot see it.
        based = based.replace('name="cookie" content=""', 'name="cookie" content="present"')
    return Asset.of("index.html", based.encode())


def _deliver(request: Request, asset: Asset) -> Response:
    headers = {"ETag": asset.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if already_has(request, asset.etag):
        return bodiless(HTTPStatus.NOT_MODIFIED, headers)
    return _encoded(request, HTTPStatus.OK, headers, asset)


def _encoded(request: Request, status: HTTPStatus, headers: dict[str, str], asset: Asset) -> Response:
    headers = headers | {"Content-Type": asset.content_type}
    if prefers_gzip(request):
        return _response(request, status, headers | {"Content-Encoding": "gzip"}, asset.zipped)
    return _response(request, status, headers, asset.body)


def _response(request: Request, status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    all_headers = Headers(SAFETY | headers | {"Content-Length": str(len(body))})
    return Response(status, status.phrase, all_headers, b"" if request.method == "HEAD" else body)


def _hash_of(found: dict[str, bytes]) -> str:
    each = (name.encode() + sha256(body).digest() for name, body in sorted(found.items()))
    return sha256(b"".join(each)).hexdigest()[:16]


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _walk(item, f"{prefix}{item.name}/")
        elif item.name.endswith(tuple(CONTENT_TYPES)):
            body = item.read_bytes()
            yield prefix + item.name, without_doc_comments(body) if item.name.endswith(".js") else body
