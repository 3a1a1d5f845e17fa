"""A value that is stored by itself, under a key."""

import asyncio
from typing import Self

from solitaire_server.formats import Format, Stored, Unreadable, dump, format_of
from solitaire_server.store.base import Store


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
    async def read_collection(cls, store: Store, collection: str) -> list[Self]:
        records: list[Self] = []
        for text in (await store.records(collection)).values():
            records.append(cls.read(text))
            if len(records) % 200 == 0:
                await asyncio.sleep(0)  # A large collection must not hold up the rooms.
        return records


async def put(store: Store, collection: str, key: str, record: Record | None) -> None:
    """Replace whatever is there, or with None, remove it."""
    while not await store.swap(collection, key, await store.get(collection, key), record.write() if record else None):
        pass
