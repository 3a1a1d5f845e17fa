"""Taking everything out of one store, and putting it into another."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Literal

from .backup import Item, SavedLog, SavedRecord, SavedScore
from .base import NO_LOG, Head, SetScore, Store
from .reader import StoreReader

TOGETHER = 200
"""Items restored at once, so that their writes share round trips to the store."""

Outcome = Literal["added", "present", "kept"]
"""`kept` means that the store has gone on since the backup, and its own version stays."""


async def saved_log(reader: StoreReader, room: str) -> AsyncIterator[Item]:
    if log := await reader.log(room):
        yield SavedLog(room=room, life=log.life, lines=log.lines)


async def saved_collection(reader: StoreReader, collection: str) -> AsyncIterator[Item]:
    async for key, value in reader.records(collection):
        yield SavedRecord(shelf=collection, key=key, value=value)


async def saved_ranked_set(reader: StoreReader, ranked_set: str) -> AsyncIterator[Item]:
    async for member, score in reader.scores(ranked_set):
        yield SavedScore(ranked_set=ranked_set, member=member, score=score)


async def restore(store: Store, items: Iterator[Item]) -> AsyncIterator[Outcome]:
    """Only ever adds, so it is safe to repeat, and a repeat finishes what was interrupted."""
    while batch := list(islice(items, TOGETHER)):
        for outcome in await asyncio.gather(*(_restore(store, item) for item in batch), return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            yield outcome


async def _restore(store: Store, item: Item) -> Outcome:
    match item:
        case SavedLog():
            return await _restore_log(store, item)
        case SavedRecord():
            return await _restore_record(store, item)
        case SavedScore():
            return await _restore_score(store, item)


async def _restore_log(store: Store, saved: SavedLog) -> Outcome:
    found = await store.read(saved.room)
    if found == saved.lines:
        return "present"
    if found != saved.lines[: len(found)]:
        return "kept"
    head = Head(len(found), found[-1].tag) if found else NO_LOG
    for line in saved.lines[len(found) :]:
        if not await store.append(saved.room, head, line, saved.life):
            return "kept"
        head = Head(head.length + 1, line.tag)
    return "added"


async def _restore_record(store: Store, saved: SavedRecord) -> Outcome:
    if await store.swap(saved.shelf, saved.key, None, saved.value):
        return "added"
    return "present" if await store.get(saved.shelf, saved.key) == saved.value else "kept"


async def _restore_score(store: Store, saved: SavedScore) -> Outcome:
    if await store.write(SetScore(saved.ranked_set, saved.member, saved.score, old=None)):
        return "added"
    return "present" if await store.score(saved.ranked_set, saved.member) == saved.score else "kept"
