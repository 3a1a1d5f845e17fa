"""Helps a player get an invitation to a friend."""

import io
import re
import socket
from functools import lru_cache

import ifaddr
import segno

LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERYWHERE = ("0.0.0.0", "::")

_ROOM_LINK = re.compile(r"https?://\S{1,150}/[rct]/[0-9A-Z]{6}")


def network_address() -> str:
    """This computer's address on the local network. Home networks come before those of containers and VPNs."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    usable.sort(key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))
    return usable[0] if usable else socket.gethostname()


@lru_cache(maxsize=64)
def qr_code(link: str) -> bytes | None:
    """An SVG picture of the link of a room, a club or a tournament, and of nothing else."""
    if not _ROOM_LINK.fullmatch(link):
        return None
    picture = io.BytesIO()
    # With a fixed mask it takes a millisecond; trying all eight takes several times that, on the event loop.
    segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
