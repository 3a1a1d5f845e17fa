"""Sites and clients as headers name them. Each has several spellings, which are read to one value."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

DEFAULT_PORTS = {"http": 80, "https": 443}

_AUTHORITY = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[^\s:/?#@\[\]\\]+))(?::(?P<port>[0-9]{0,5}))?")


class Authority(NamedTuple):
    host: str
    port: int | None


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int | None


def read_authority(text: str) -> Authority | None:
    """`Cards.example`, `cards.example:443` or `[::1]:8000`."""
    if parts := _AUTHORITY.fullmatch(text):
        with suppress(ValueError):
            host = str(IPv6Address(parts["ipv6"])) if parts["ipv6"] else parts["name"].lower()
            return Authority(host, int(parts["port"]) if parts["port"] else None)
    return None


def read_origin(text: str) -> Origin | None:
    scheme, _, rest = text.lower().partition("://")
    authority = read_authority(rest)
    return Origin(scheme, authority.host, authority.port or DEFAULT_PORTS.get(scheme)) if authority else None


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """An IP address. Some proxies add the client's port to it, with or without brackets, and some add quotes."""
    text = text.strip(' \t"')
    for spelling in (text, re.sub(r":[0-9]+$", "", text)):
        with suppress(ValueError):
            address = ip_address(spelling.removeprefix("[").removesuffix("]"))
            return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
    return None
