"""The page's files as they are sent, and their version. They are read once, so no request can name any other file."""

import json
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources.abc import Traversable

from solitaire_server.net.site import source

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_SHEET = "css/all.css"
_SHARED_PARTS = "room/modes/shared-parts.js"


class Build:
    def __init__(self, folder: Traversable) -> None:
        sources = dict(sorted(_walk(folder)))
        self.languages = sorted({name.split("/")[1] for name in sources if name.endswith(".ftl")})
        self.files = sources | {_SHEET: source.joined_sheet(sources, _SHEET)}
        self.files |= {
            f"i18n/{language}.ftl": source.joined_catalogue(sources, language) for language in self.languages
        }
        self.version = _hash_of(self.files)
        self.routes = source.route_modules(sources["app/routes.js"].decode())
        self.index = self.files.pop("index.html").decode()
        self.manifest = self.files.pop("manifest.webmanifest").decode()
        self.retry_script = self.files.pop("app/retry-load.js").decode()
        self._service_worker = self.files.pop("service-worker.js").decode()

    @property
    def prefix(self) -> str:
        """Under it, an address always has the same file."""
        return f"v/{self.version}/"

    def first_modules(self, route: str | None) -> list[str]:
        """All that it takes to open a route, in the order in which they are needed."""
        entries = ["main.js"] if route is None else ["main.js", self.routes[route]]
        return list(dict.fromkeys(name for entry in entries for name in source.static_imports(self.files, entry)))

    def next_modules(self, route: str | None) -> list[str]:
        """Those that it is likely to need once the server has answered. A link to a room is most often a friend's."""
        wanted = source.static_imports(self.files, _SHARED_PARTS) if route == "r/:code" else []
        first = self.first_modules(route)
        return [name for name in wanted if name not in first]

    def service_worker(self) -> bytes:
        """Its script, which is told what to keep. A new version makes it a new script, which browsers then install."""
        files = ["index.html", _SHEET, *(name for name in self.files if name.endswith((".js", ".svg")))]
        build = {"version": self.version, "routes": source.route_pattern(self.routes).pattern, "files": files}
        return f"const BUILD = {json.dumps(build)};{self._service_worker}".encode()


def _hash_of(files: dict[str, bytes]) -> str:
    each = (name.encode() + sha256(body).digest() for name, body in files.items())
    return sha256(b"".join(each)).hexdigest()[:16]


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _walk(item, f"{prefix}{item.name}/")
        elif item.name.endswith(tuple(CONTENT_TYPES)):
            body, is_own_code = item.read_bytes(), item.name.endswith((".js", ".css")) and prefix != "vendor/"
            yield prefix + item.name, source.compact(body) if is_own_code else body
