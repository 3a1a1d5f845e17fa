"""What a backup asks of a store: all that it holds, whatever that means to the server."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import NamedTuple

from .base import Line, Scored


class Log(NamedTuple):
    lines: list[Line]
    life: int
    """Seconds until it expires."""


class StoreReader(ABC):
    """Any call may raise `Unavailable`."""

    format = 1
    """The store's. In format 1 it has no ranked sets."""

    @abstractmethod
    async def rooms(self) -> list[str]: ...

    @abstractmethod
    async def log(self, room: str) -> Log | None:
        """None if it has expired."""

    @abstractmethod
    async def collections(self) -> list[str]: ...

    @abstractmethod
    def records(self, collection: str) -> AsyncIterator[tuple[str, str]]:
        """Each key with its record, a few at a time: a collection may be large."""

    async def ranked_sets(self) -> list[str]:
        return []

    def scores(self, ranked_set: str) -> AsyncIterator[Scored]:
        """Each member of one of the `ranked_sets`, a few at a time and in any order."""
        raise NotImplementedError
