"""Reading a ranked set that lies in several parts, as if it were one."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import chain
from math import isqrt

from ..base import Scored

ReadPage = Callable[[str, int, int], Awaitable[list[Scored]]]
"""Of one part, by its key."""


def merged(parts: Iterable[list[Scored]]) -> list[Scored]:
    return sorted(chain(*parts), key=_order)


async def merged_page(read: ReadPage, keys: list[str], start: int, count: int) -> list[Scored]:
    """A hash deals members out evenly, so a far page lies at about the same place in each part. That is read first."""
    if len(keys) == 1:
        return await read(keys[0], start, count)
    near = start // len(keys)
    margin = 4 * isqrt(near) + count
    skipped, end = max(0, near - margin), min(start, near + margin) + count
    parts = await asyncio.gather(*(read(key, skipped, end - skipped) for key in keys))
    page = merged(parts)[start - skipped * len(keys) :][:count]
    begin_before = not skipped or (page and all(part and _order(part[0]) <= _order(page[0]) for part in parts))
    cut_short = [part for part in parts if len(part) == end - skipped]
    if begin_before and all(len(page) == count and _order(part[-1]) >= _order(page[-1]) for part in cut_short):
        return page
    return merged(await asyncio.gather(*(read(key, 0, start + count) for key in keys)))[start : start + count]


def _order(each: Scored) -> tuple[int, str]:
    return each.score, each.member
