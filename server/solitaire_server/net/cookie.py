"""The cookie that holds a player's token, for when the browser has cleared the page's own storage.

A browser sends a host's cookies to all its ports, and on behalf of its neighbours' pages. So the cookie is named after
the site whose page asked for it, and is read only for that site's page.
"""

import re
from hashlib import sha256

from websockets.http11 import Request

from solitaire_server.net.addresses import DEFAULT_PORTS, Origin, read_origin

LIFETIME = 400 * 86_400
"""Seconds. No browser keeps a cookie for longer."""

_TOKEN = re.compile(r"[\w-]{1,128}", re.ASCII)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def set_cookie(site: Origin, token: str) -> str:
    """With no Path, it is for the folder that the request was made in, whatever path a proxy has given the site."""
    cookie = f"{_name(site)}={token}; Max-Age={LIFETIME}; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure; Path=/" if site.scheme == "https" else cookie


def page_origin(request: Request) -> Origin | None:
    """The site whose page makes a request. A program names none, and nor does a link that is followed."""
    return read_origin(", ".join(request.headers.get_all("Origin")))


def token_of(request: Request) -> str | None:
    site = page_origin(request)
    return _read(request, site) if site else None


def has_cookie(request: Request) -> bool:
    """For a request with no Origin. Its Host has no scheme, since TLS ends at the proxy."""
    sites = (read_origin(f"{scheme}://{host}") for host in request.headers.get_all("Host") for scheme in DEFAULT_PORTS)
    return any(site and _read(request, site) for site in sites)


def _name(site: Origin) -> str:
    """A browser lets no other host, and no page on plain HTTP, set a `__Host-` cookie. It must have `Path=/`."""
    prefix = "__Host-" if site.scheme == "https" else ""
    return f"{prefix}solitaire-{sha256(f'{site.host}:{site.port}'.encode()).hexdigest()[:12]}"


def _read(request: Request, site: Origin) -> str | None:
    """`http.cookies` would give up at the first odd cookie of another program on this host."""
    wanted = _name(site)
    for cookie in ";".join(request.headers.get_all("Cookie")).split(";"):
        name, _, value = cookie.strip(" ").partition("=")
        if name == wanted and is_token(value):
            return value
    return None
