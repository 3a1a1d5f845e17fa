"""A log as the items of a Redis list."""

import re
from collections.abc import Sequence

from redis.client import NEVER_DECODE

from .. import packed
from ..base import Line

AS_BYTES = {NEVER_DECODE: True}
"""redis-py's option for a reply that may hold a packed log."""

_PACKED = re.compile(rb"[^ ]* \xff[0-9]+ ")


async def items_of(lines: Sequence[Line], *, pack: bool = False) -> list[bytes]:
    if pack and (value := await packed.pack(lines)):
        return [b"%b \xff%d %b" % (lines[-1].tag.encode(), len(lines), value)]
    return [" ".join(line).encode() for line in lines]


def is_packed(items: list[bytes]) -> bool:
    return len(items) == 1 and bool(_PACKED.match(items[0]))


async def lines_of(items: list[bytes]) -> list[Line]:
    if is_packed(items):
        return await packed.unpack(items[0].split(b" ", 2)[2])
    return [line_of(item.decode(errors="replace")) for item in items]


def line_of(entry: str) -> Line:
    return Line(*entry.split(" ", 1))
