"""From the head that h11 has parsed to the request that the routes read, with the checks that h11 leaves to us."""

import re
from http import HTTPStatus

import h11
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHeaderValue
from websockets.http11 import Request

from solitaire_server.net.addresses import read_authority
from solitaire_server.net.limits import LARGEST_HEAD, LONGEST_TARGET

_ABSOLUTE = re.compile(r"(?:http|ws)s?://(?P<host>[^/?]+)/?(?P<rest>.*)", re.IGNORECASE)
_ESCAPE = re.compile(r"%([0-9a-fA-F]{2})")
_UNRESERVED = re.compile(r"[\w.~-]", re.ASCII)
_HEALTH_CHECK_WITHOUT_HOST = re.compile(rb"(?:GET|HEAD) /healthz HTTP/1\.1\r\n(?:(?!(?i:host):)[^\r\n]+\r\n)*\r\n")


class BadRequest(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


def excuse_health_check(data: bytes) -> bytes:
    """HTTP/1.1 needs a Host, but a health check without one has always been answered. It is read as HTTP/1.0."""
    return data.replace(b"HTTP/1.1", b"HTTP/1.0", 1) if _HEALTH_CHECK_WITHOUT_HOST.match(data) else data


def read_request(head: h11.Request) -> Request:
    """Its path starts with a slash, unless the method is one that takes another kind of target."""
    method, target, version = head.method.decode(), head.target.decode(), head.http_version.decode()
    if not version.startswith("1."):
        raise BadRequest("Only HTTP/1.0 and HTTP/1.1 are served.", HTTPStatus.HTTP_VERSION_NOT_SUPPORTED)
    if len(target) > LONGEST_TARGET:
        raise _target_too_long()
    # h11 limits only a head that is still incomplete.
    if len(target) + sum(len(name) + len(value) + len(": \r\n") for name, value in head.headers) > LARGEST_HEAD:
        raise _head_too_large()
    try:
        headers = Headers((name.decode(), value.decode("latin-1")) for name, value in head.headers)
    except InvalidHeaderValue:
        raise BadRequest("A header has a control character in it.") from None
    if absolute := _ABSOLUTE.fullmatch(target):  # Its host overrules the header (RFC 9112, section 3.2.2).
        target = f"/{absolute['rest']}"
        headers.pop("Host", None)
        headers["Host"] = absolute["host"]
    if (host := headers.get("Host")) and not read_authority(host):
        raise BadRequest("The Host must be a name or an address, and perhaps a port.")
    if not (target.startswith("/") or method == "CONNECT" or (method, target) == ("OPTIONS", "*")):
        raise BadRequest("The target must be a path, or an http URL.")
    return Request(_ESCAPE.sub(_unescape_if_needless, target), headers, method, f"HTTP/{version}")


def explain(error: h11.RemoteProtocolError, unparsed: bytes) -> BadRequest:
    if error.error_status_hint == HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE:
        return _head_too_large() if b"\n" in unparsed else _target_too_long()
    cause = re.sub(r": bytearray\(.*", "", str(error))  # h11 quotes the line, which may hold a cookie.
    return BadRequest(f"This is not a valid HTTP request: {cause}.", HTTPStatus(error.error_status_hint))


def _unescape_if_needless(escape: re.Match[str]) -> str:
    character = chr(int(escape[1], 16))
    return character if _UNRESERVED.match(character) else escape[0]


def _target_too_long() -> BadRequest:
    return BadRequest(f"The address is longer than {LONGEST_TARGET // 1024} KiB.", HTTPStatus.REQUEST_URI_TOO_LONG)


def _head_too_large() -> BadRequest:
    return BadRequest(
        f"The request's headers are larger than {LARGEST_HEAD // 1024} KiB. Deleting this site's cookies may help.",
        HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    )
