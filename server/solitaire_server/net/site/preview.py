"""What a chat program shows for a link. It goes by the route alone, so it tells nobody whether a code is in use."""

import re
from html import escape
from typing import NamedTuple

from websockets.http11 import Request

PICTURE = "art/preview.jpg"
WIDTH, HEIGHT = 1200, 630

_INVITATIONS = {
    "r/:code": ("preview-room-title", "preview-room-description"),
    "c/:code": ("preview-club-title", "preview-club-description"),
    "t/:code": ("preview-tournament-title", "preview-tournament-description"),
}
_SITE = re.compile(r"https?://(?:[\w.-]+|\[[0-9a-fA-F:.]+\])(?::[0-9]+)?(?:/[\w.~%-]+)*/", re.ASCII)


class Preview(NamedTuple):
    title: str
    description: str

    @classmethod
    def of(cls, route: str | None, words: dict[str, str]) -> "Preview":
        title, description = _INVITATIONS.get(route or "", ("site-name", "site-description"))
        return cls(words[title], words[description])


def site_address(request: Request) -> str | None:
    """The site's root as the request names it. Anyone can write these headers, so it is for that request alone."""

    def first(header: str) -> str:
        return ",".join(request.headers.get_all(header)).partition(",")[0].strip()

    address = f"{first('X-Forwarded-Proto') or 'http'}://{first('Host')}{first('X-Forwarded-Prefix').rstrip('/')}/"
    return address if _SITE.fullmatch(address) else None


def preview_tags(preview: Preview, words: dict[str, str], site: str | None) -> str:
    """Open Graph's, which Twitter's cards fall back on. The picture's address outlasts an upgrade."""
    properties = {
        "type": "website",
        "site_name": words["site-name"],
        "title": preview.title,
        "description": preview.description,
    }
    if site:
        properties |= {
            "image": site + PICTURE,
            "image:width": str(WIDTH),
            "image:height": str(HEIGHT),
            "image:alt": words["preview-picture"],
        }
    tags = "".join(f'<meta property="og:{name}" content="{escape(value)}">' for name, value in properties.items())
    return f'{tags}<meta name="twitter:card" content="summary_large_image">'
