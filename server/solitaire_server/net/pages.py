"""The answers to requests for the page and its files."""

import gzip
import posixpath
import re
from functools import cache, lru_cache
from hashlib import sha256
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from urllib.parse import unquote

import brotli
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from solitaire_server.net.cookie import has_cookie
from solitaire_server.net.negotiation import already_has, asks_for_html, preferred_language, prefers_gzip, takes_brotli
from solitaire_server.net.site.build import CONTENT_TYPES, Build
from solitaire_server.net.site.index import Index
from solitaire_server.net.site.preview import site_address
from solitaire_server.net.site.source import route_modules, route_pattern
from solitaire_server.text import text

_FOLDER = files("solitaire_web")

ROUTES = route_pattern(route_modules((_FOLDER / "app" / "routes.js").read_text("utf-8")))
SAFETY = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

_IMMUTABLE = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_REVALIDATED = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
_BY_LANGUAGE = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language"}
_PRIVATE = _BY_LANGUAGE | {"Cache-Control": "private, no-cache"}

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
    is_worth_brotli: bool = False
    """It is slow to make, so it is only for text that never changes."""

    @classmethod
    def of(cls, name: str, body: bytes) -> "Asset":
        content_type = CONTENT_TYPES[posixpath.splitext(name)[1]]
        return cls(content_type, body, gzip.compress(body), f'W/"{sha256(body).hexdigest()[:16]}"')


class Pages:
    def __init__(self, folder: Traversable = _FOLDER) -> None:
        build = Build(folder)
        self._version, self._prefix, self._languages = build.version, build.prefix, build.languages
        self._routes = {route: route_pattern([route]) for route in build.routes}
        self._index = Index(build)
        policy = f"{SAFETY['Content-Security-Policy']}; script-src 'self' '{self._index.script_hash}'"
        self._page_policy = {"Content-Security-Policy": policy}

        assets = {name: Asset.of(name, body) for name, body in build.files.items()}
        self._versioned = {
            build.prefix + name: asset._replace(is_worth_brotli=asset.content_type.startswith("text/"))
            for name, asset in assets.items()
        }
        others = dict.fromkeys(_FORMER_MODULES, _RELOAD) | {"service-worker.js": build.service_worker()}
        self._unversioned = assets | {name: Asset.of(name, body) for name, body in others.items()}

    def respond(self, request: Request, path: str) -> Response:
        if asset := self._versioned.get(path):
            return _deliver(request, asset, _IMMUTABLE)
        if asset := self._unversioned.get(path):
            return _deliver(request, asset, _REVALIDATED)
        if path == "version":
            return plain(request, HTTPStatus.OK, self._version)
        if path == "manifest.webmanifest":
            manifest = self._index.manifest(preferred_language(request, self._languages))
            return _deliver(request, _made(path, manifest), _BY_LANGUAGE)
        if path == f"{self._prefix}index.html":
            return _deliver(request, _made(path, self._index.offline_page()), _REVALIDATED | self._page_policy)
        if (route := self._route_of(path)) is not None:
            return _deliver(request, self._page(request, path, route), _PRIVATE | self._page_policy)
        if _FILE_NAME.search(path) and not asks_for_html(request):  # As is any file of another version.
            return plain(request, HTTPStatus.NOT_FOUND, text("refusal-no-such-page"))
        # The page says that it has no such address.
        headers = {"Cache-Control": "no-store"} | self._page_policy
        return _encoded(request, HTTPStatus.NOT_FOUND, headers, self._page(request, path, None))

    def _route_of(self, path: str) -> str | None:
        tidied = _PUNCTUATION_AFTER.sub("", unquote(path))
        return next((route for route, pattern in self._routes.items() if pattern.fullmatch(tidied)), None)

    def _page(self, request: Request, path: str, route: str | None) -> Asset:
        language, site = preferred_language(request, self._languages), site_address(request)
        page = self._index.page(route, language, depth=path.count("/"), with_cookie=has_cookie(request), site=site)
        return _made("index.html", page)


def plain(request: Request, status: HTTPStatus, text: str) -> Response:
    return fresh(request, "text/plain; charset=utf-8", f"{text}\n".encode(), status)


def fresh(request: Request, content_type: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> Response:
    """A response that is made for this request alone."""
    return _response(request, status, {"Content-Type": content_type, "Cache-Control": "no-store"}, body)


def bodiless(status: HTTPStatus, headers: dict[str, str]) -> Response:
    return Response(status, status.phrase, Headers(SAFETY | headers))


@lru_cache(maxsize=64)
def _made(name: str, body: bytes) -> Asset:
    """A file that depends on the request. Most requests lead to the same few, which are compressed once."""
    return Asset.of(name, body)


@cache
def _brotli(body: bytes) -> bytes:
    """Made when it is first asked for: all the files would hold a node's start up by seconds."""
    compressed: bytes = brotli.compress(body)
    return compressed


def _deliver(request: Request, asset: Asset, headers: dict[str, str]) -> Response:
    headers = headers | {"ETag": asset.etag}
    if already_has(request, asset.etag):
        return bodiless(HTTPStatus.NOT_MODIFIED, headers)
    return _encoded(request, HTTPStatus.OK, headers, asset)


def _encoded(request: Request, status: HTTPStatus, headers: dict[str, str], asset: Asset) -> Response:
    headers = headers | {"Content-Type": asset.content_type}
    if asset.is_worth_brotli and takes_brotli(request):
        return _response(request, status, headers | {"Content-Encoding": "br"}, _brotli(asset.body))
    if prefers_gzip(request):
        return _response(request, status, headers | {"Content-Encoding": "gzip"}, asset.zipped)
    return _response(request, status, headers, asset.body)


def _response(request: Request, status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    all_headers = Headers(SAFETY | headers | {"Content-Length": str(len(body))})
    return Response(status, status.phrase, all_headers, b"" if request.method == "HEAD" else body)
