"""Taking everything out of one store, and putting it into another."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Literal

from .backup import Item, SavedLog, SavedRecord, SavedScore
from .base import Line, SetScore, Store, head_of
from .reader import StoreReader

TOGETHER = 200
"""Items restored at once, so that their writes share round trips to the store."""
LINES_TOGETHER = 20_000
"""Long logs make a batch smaller, so that the store still answers in time."""

Choice = Callable[[list[Line]], bool]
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


async def restore(
    store: Store, items: Iterator[Item], should_pack: Choice = lambda lines: False
) -> AsyncIterator[Outcome]:
    """Only ever adds, so it is safe to repeat, and a repeat finishes what was interrupted."""
    while batch := _next_batch(items):
        restoring = (_restore(store, item, should_pack) for item in batch)
        for outcome in await asyncio.gather(*restoring, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            yield outcome


def _next_batch(items: Iterator[Item]) -> list[Item]:
    batch: list[Item] = []
    lines = 0
    while len(batch) < TOGETHER and lines < LINES_TOGETHER and (item := next(items, None)):
        batch.append(item)
        lines += len(item.lines) if isinstance(item, SavedLog) else 0
    return batch


async def _restore(store: Store, item: Item, should_pack: Choice) -> Outcome:
    match item:
        case SavedLog():
            return await _restore_log(store, item, pack=should_pack(item.lines))
        case SavedRecord():
            return await _restore_record(store, item)
        case SavedScore():
            return await _restore_score(store, item)


async def _restore_log(store: Store, saved: SavedLog, *, pack: bool) -> Outcome:
    found = await store.read(saved.room)
    if found == saved.lines:
        return "present"
    if found != saved.lines[: len(found)]:
        return "kept"
    return "added" if await store.restore(saved.room, head_of(found), saved.lines, saved.life, pack=pack) else "kept"


async def _restore_record(store: Store, saved: SavedRecord) -> Outcome:
    if await store.swap(saved.shelf, saved.key, None, saved.value):
        return "added"
    return "present" if await store.get(saved.shelf, saved.key) == saved.value else "kept"


async def _restore_score(store: Store, saved: SavedScore) -> Outcome:
    if await store.write(SetScore(saved.ranked_set, saved.member, saved.score, old=None)):
        return "added"
    return "present" if await store.score(saved.ranked_set, saved.member) == saved.score else "kept"
