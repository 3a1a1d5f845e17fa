"""What a backup asks of a store: all that it holds, whatever that means to the server."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import NamedTuple

from .base import Line


class Log(NamedTuple):
    lines: list[Line]
    life: int
    """Seconds until it expires."""


class StoreReader(ABC):
    """Any call may raise `Unavailable`."""

    @abstractmethod
    async def rooms(self) -> list[str]: ...

    @abstractmethod
    async def log(self, room: str) -> Log | None:
        """None if it has expired."""

    @abstractmethod
    async def collections(self) -> list[str]: ...

    @abstractmethod
    def records(self, collection: str) -> AsyncIterator[tuple[str, str]]:
        """Each key with its record, a few at a time: one collection holds every player."""
