"""A value that is stored by itself, under a key."""

import asyncio
from typing import Literal, Self

from solitaire_server.formats import Stored
from solitaire_server.store.base import Store


class Record(Stored):
    """What lies on a shelf by itself, and so carries its own version."""

    format: Literal[1] = 1

    def write(self) -> str:
        return self.model_dump_json()

    @classmethod
    async def read_shelf(cls, store: Store, shelf: str) -> list[Self]:
        records: list[Self] = []
        for stored in (await store.records(shelf)).values():
            records.append(cls.read(stored))
            if len(records) % 200 == 0:
                await asyncio.sleep(0)  # A long shelf must not hold up the rooms.
        return records


async def put(store: Store, shelf: str, key: str, record: Record | None) -> None:
    """Replace whatever is there, or with None, remove it."""
    while not await store.swap(shelf, key, await store.get(shelf, key), record.write() if record else None):
        pass
