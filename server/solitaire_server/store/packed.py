"""A log as one compressed value, from which the same lines come back.

It is a byte for the version, and then bzip2 of the tags on one line and a line for each text. Instants and each seat's
ids count up, so they are stored as steps, which makes a race a fifth smaller. bzip2 has a checksum of its own.
"""

import asyncio
import bz2
import re
from collections import Counter
from collections.abc import Sequence

from .base import Line

VERSION = b"\x01"
DAMAGED = [Line("damaged", "")]
"""Stands for a value that cannot be unpacked. Whoever reads the line finds it damaged, like any other."""

_COUNTER = re.compile(r'("at":|"seat":[0-9],"id":)(0|-?[1-9][0-9]{0,17})(?![0-9])')


async def pack(lines: Sequence[Line]) -> bytes | None:
    """None unless they come back as they are, which a text with a line break does not."""
    return await asyncio.to_thread(_pack, list(lines))


async def unpack(packed: bytes) -> list[Line]:
    return await asyncio.to_thread(_unpack, packed)


def _pack(lines: list[Line]) -> bytes | None:
    last = Counter[str]()

    def to_step(number: re.Match[str]) -> str:
        step, last[number[1]] = int(number[2]) - last[number[1]], int(number[2])
        return f"{number[1]}{step}"

    text = "\n".join([" ".join(line.tag for line in lines), *(line.text for line in lines)])
    packed = VERSION + bz2.compress(_COUNTER.sub(to_step, text).encode())
    return packed if _unpack(packed) == lines else None


def _unpack(packed: bytes) -> list[Line]:
    last = Counter[str]()

    def from_step(step: re.Match[str]) -> str:
        last[step[1]] += int(step[2])
        return f"{step[1]}{last[step[1]]}"

    try:
        tags, *texts = _COUNTER.sub(from_step, bz2.decompress(packed.removeprefix(VERSION)).decode()).split("\n")
        return [Line(*line) for line in zip(tags.split(" "), texts, strict=True)]
    except (OSError, ValueError):
        return DAMAGED.copy()
