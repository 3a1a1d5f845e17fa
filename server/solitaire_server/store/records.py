"""A value that is stored by itself, under a key."""

import asyncio
from typing import Literal, Self

from solitaire_server.formats import Stored
from solitaire_server.store.base import Store


class Record(Stored):
    """It is read by itself, and so carries its own format."""

    format: Literal[1] = 1

    def write(self) -> str:
        return self.model_dump_json()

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
