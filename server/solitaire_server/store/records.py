"""A value that is stored by itself, under a key."""

import logging
from collections.abc import AsyncIterator, Callable
from functools import lru_cache
from typing import Self

from solitaire_server.formats import Format, Stored, Unreadable, dump, format_of
from solitaire_server.store.base import SetRecord, Store

log = logging.getLogger(__name__)


class Record(Stored):
    """It is read by itself, and so carries its own format."""

    format: Format = 1

    def write(self) -> str:
        self.format = format_of(self)
        return dump(self, exclude_none=False).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        record = super().read(text)
        if record.format > 1 and format_of(record) == 1:  # It was marked for a reason that this node does not know.
            raise Unreadable
        return record

    @classmethod
    def read_or_skip(cls, store: Store, collection: str, key: str, text: str | None) -> Self | None:
        """None if there is no text, or if it cannot be read, which is logged."""
        try:
            return None if text is None else cls.read(text)
        except Unreadable:
            report_unreadable(store, collection, key)
            return None

    @classmethod
    async def get(cls, store: Store, collection: str, key: str) -> Self | None:
        """None if there is no such record, or if it cannot be read, which is logged."""
        return cls.read_or_skip(store, collection, key, await store.get(collection, key))

    @classmethod
    async def change(cls, store: Store, collection: str, key: str, change: Callable[[Self], None]) -> None:
        """Change it in place, again if another write came between. One that is missing or unreadable starts empty."""
        while True:
            old = await store.get(collection, key)
            change(record := cls.read_or_skip(store, collection, key, old) or cls())
            if (new := record.write()) == old or await store.swap(collection, key, old, new):
                return

    @classmethod
    async def read_collection(cls, store: Store, collection: str) -> list[Self]:
        """Those that can be read, a page at a time, so that a large collection does not hold up the rooms."""
        records: dict[str, Self | None] = {}
        async for page in pages(store, collection):
            records |= {key: cls.read_or_skip(store, collection, key, text) for key, text in page.items()}
        return [record for record in records.values() if record]


async def pages(store: Store, collection: str) -> AsyncIterator[dict[str, str]]:
    """All the records of a collection, a few hundred at a time. A record may come twice."""
    page, cursor = await store.scan(collection)
    yield page
    while cursor:
        page, cursor = await store.scan(collection, cursor)
        yield page


def report_unreadable(store: Store, collection: str, key: str) -> None:
    _report_once(store.node, collection, key)


@lru_cache(maxsize=4096)
def _report_once(node: str, collection: str, key: str) -> None:
    log.warning("The record %r in %r is damaged, or from a newer server. It is skipped.", key, collection)


async def put(store: Store, collection: str, key: str, record: Record | None) -> None:
    """Replace whatever is there, or with None, remove it."""
    await store.write(SetRecord(collection, key, record.write() if record else None))
