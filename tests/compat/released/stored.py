"""How anything is written to the store and read back."""

import asyncio
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from solitaire_protocol.messages import Refusal
from solitaire_server.store import Store


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "This was stored by a newer version of the server, or is damaged.")


class Stored(BaseModel):
    # A node must decline what a newer one wrote, and not act on the half that it understands.
    model_config = ConfigDict(extra="forbid")

    def write(self) -> str:
        return self.__pydantic_serializer__.to_json(self, exclude_none=True).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise Unreadable from None


class Record(Stored):
    """What lies on a shelf by itself, and so carries its own version."""

    format: Literal[1] = 1

    def write(self) -> str:
        return self.model_dump_json()

    @classmethod
    async def read_shelf(cls, store: Store, shelf: str) -> list[Self]:
        records: list[Self] = []
        for text in (await store.records(shelf)).values():
            records.append(cls.read(text))
            if len(records) % 200 == 0:
                await asyncio.sleep(0)  # A long shelf must not hold up the rooms.
        return records


async def put(store: Store, shelf: str, key: str, record: Record | None) -> None:
    """Replace whatever is there, or with None, remove it."""
    while not await store.swap(shelf, key, await store.get(shelf, key), record.write() if record else None):
        pass
