"""The list of each draw and day: a ranked set of players, whose score holds their time and then their moves."""

import asyncio
from datetime import date

from pydantic import Field

from solitaire_protocol.records import DailyWin
from solitaire_server.lobby.daily_deals import key_of
from solitaire_server.players.identity import ranked_names_of, why_unranked
from solitaire_server.rooms.state import Room
from solitaire_server.store import SetScore, Store
from solitaire_server.store.records import Record, pages, put

LISTED = 10
MOVES = 2**14
"""More than a seat can make."""


def claims(player: str) -> str:
    """From a day and draw to the player's `Claim`. It is written before the list, so a deletion finds every place."""
    return f"daily-claims:{player}"


class Claim(Record):
    """The one game of a player's that a day's list has, or may still take."""

    room: str | None = None
    """None for the one with `first_attempt` in its config, which is how format 1 marked it. There may be none left."""
    is_listed: bool = False
    withheld: int | None = Field(default=None, exclude_if=lambda score: score is None)
    """The win's score, which is here and not in the list while the player is unranked."""

    def is_for(self, room: Room) -> bool:
        return self.room == room.code if self.room else room.config.first_attempt


class DailyList:
    def __init__(self, store: Store, day: date, draw: int) -> None:
        self._store = store
        self.key = key_of(day, draw)
        self._ranked_set = _ranked_set(self.key)

    async def enter(self, player: str, milliseconds: int, moves: int, room: str | None = None) -> bool:
        """List a win. False if the player is listed already."""
        store, claim = self._store, await Claim.get(self._store, claims(player), self.key)
        if claim and claim.withheld is not None:
            return await _align(store, player, self.key)
        if is_new := not (claim and claim.is_listed):
            await put(store, claims(player), self.key, Claim(room=room, is_listed=True))
        is_added = await store.write(SetScore(self._ranked_set, player, milliseconds * MOVES + moves, old=None))
        is_withheld = bool(await why_unranked(store, player)) and await _align(store, player, self.key)
        return is_new or is_added or is_withheld

    async def reserve(self, player: str) -> bool:
        """Keep the player's place for a room with `first_attempt`. False if they have a claim already."""
        return await self._store.swap(claims(player), self.key, None, Claim().write())

    async def withdraw(self, player: str) -> None:
        await _withdraw(self._store, player, self.key, stays_spent=True)

    async def best(self) -> list[DailyWin]:
        """Equal results share a place. Whoever has no readable identity is passed over."""
        ranked = await self._store.page(self._ranked_set, 0, 2 * LISTED)
        players, scores = [each.member for each in ranked], [each.score for each in ranked]
        names = await ranked_names_of(self._store, players[:LISTED])
        if len(names) < LISTED:
            names |= await ranked_names_of(self._store, players[LISTED:])
        wins = [
            _win(player, names[player], score, 1 + scores.index(score)) for player, score in ranked if player in names
        ]
        return wins[:LISTED]

    async def win_of(self, player: str, name: str) -> DailyWin | None:
        if (score := await self._store.score(self._ranked_set, player)) is None:
            return None
        return _win(player, name, score, place=1 + await self._store.count(self._ranked_set, below=score))

    async def players(self) -> int:
        return await self._store.count(self._ranked_set)


async def withdraw_everywhere(store: Store, player: str, today: date) -> None:
    """No attempt can begin on a past day, so nothing is kept of those."""
    async for page in pages(store, claims(player)):
        await asyncio.gather(*(_withdraw(store, player, key, stays_spent=key >= str(today)) for key in page))


async def align_everywhere(store: Store, player: str) -> None:
    """Take an unranked player's wins off the lists, or put back those of one who is ranked again."""
    async for page in pages(store, claims(player)):
        await asyncio.gather(*(_align(store, player, key) for key in page))


async def _align(store: Store, player: str, key: str) -> bool:
    """Whether it wrote anything. A score is always in the list or in the claim, and it looks again after each step."""
    ranked_set, has_written = _ranked_set(key), False
    while True:
        stored, score, unranked = await asyncio.gather(
            store.get(claims(player), key), store.score(ranked_set, player), why_unranked(store, player)
        )
        claim = Claim.read_or_skip(store, claims(player), key, stored)
        if not (claim and claim.is_listed):
            if has_written:  # A deletion has come between.
                await store.write(SetScore(ranked_set, player, None))
            return has_written
        if unranked and score is not None:
            claim.withheld = score
            if await store.swap(claims(player), key, stored, claim.write()):
                await store.write(SetScore(ranked_set, player, None))
        elif not unranked and claim.withheld is not None:
            await store.write(SetScore(ranked_set, player, claim.withheld))
            claim.withheld = None
            await store.swap(claims(player), key, stored, claim.write())
        else:
            return has_written
        has_written = True


async def _withdraw(store: Store, player: str, key: str, *, stays_spent: bool) -> None:
    await store.write(SetScore(_ranked_set(key), player, None))
    await put(store, claims(player), key, Claim() if stays_spent else None)


def _ranked_set(key: str) -> str:
    return f"daily-list:{key}"


def _win(player: str, name: str, score: int, place: int) -> DailyWin:
    milliseconds, moves = divmod(score, MOVES)
    return DailyWin(player=player, name=name, milliseconds=milliseconds, moves=moves, place=place)
