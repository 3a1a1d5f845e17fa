"""What a request's headers say about the response that it wants (RFC 9110, sections 12 and 13)."""

import re

from websockets.http11 import Request

_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]*)?)")


def prefers_gzip(request: Request) -> bool:
    weights = _weights(request, "Accept-Encoding")
    gzip = weights.get("gzip", weights.get("x-gzip", weights.get("*", 0)))
    return gzip > 0 and gzip >= weights.get("identity", 0)


def takes_brotli(request: Request) -> bool:
    """A browser does on HTTPS and localhost."""
    weights = _weights(request, "Accept-Encoding")
    return weights.get("br", 0) > 0 and weights["br"] == max(weights.values())


def asks_for_html(request: Request) -> bool:
    """As a browser does for an address in its address bar, and for nothing that a page loads."""
    return _weights(request, "Accept").get("text/html", 0) > 0


def preferred_language(request: Request, languages: list[str]) -> str:
    """By the primary subtag, as the page chooses in `i18n/language.js`."""
    spoken = {language.partition("-")[0]: language for language in languages}
    weights = _weights(request, "Accept-Language")
    wanted = (tag.partition("-")[0] for tag in sorted(weights, key=lambda tag: -weights[tag]) if weights[tag] > 0)
    return next((spoken[primary] for primary in wanted if primary in spoken), "en")


def already_has(request: Request, etag: str) -> bool:
    tags = {tag.removeprefix("W/") for tag in _members(request, "If-None-Match")}
    return "*" in tags or etag.removeprefix("W/") in tags


def _weights(request: Request, header: str) -> dict[str, float]:
    return {
        member.partition(";")[0].strip(): float(weight[1]) if (weight := _WEIGHT.search(member)) else 1
        for member in map(str.lower, _members(request, header))
    }


def _members(request: Request, header: str) -> list[str]:
    return [member.strip() for line in request.headers.get_all(header) for member in line.split(",")]
