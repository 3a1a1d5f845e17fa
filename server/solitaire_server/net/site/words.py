"""What the site says of itself before any script has run: in `index.html`, a link's preview and the manifest."""

from functools import cache

from solitaire_server.text import excerpt


@cache
def site_words(catalogue: bytes) -> dict[str, str]:
    return excerpt(catalogue.decode(), r"site-(?:name|short-name|description|needs-javascript)|preview-[\w-]+")
