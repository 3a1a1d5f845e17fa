"""A day's attempts, from the one collection that format 1 kept them in to a list and each player's claim."""

import asyncio
from datetime import date

from solitaire_protocol.records import DailyWin
from solitaire_server.lobby.daily_list import DailyList
from solitaire_server.store import Store
from solitaire_server.store.records import Record, pages


class Attempt(Record):
    """In format 1: a player has opened a day's deal, on that day."""

    win: DailyWin | None = None


async def migrate_day(store: Store, day: date, draw: int) -> None:
    """It may be interrupted and repeated. An attempt that is damaged is logged, and counts as spent."""
    collection, daily_list = f"daily:{day}:{draw}", DailyList(store, day, draw)

    async def migrate(player: str, stored: str) -> None:
        attempt = Attempt.read_or_skip(store, collection, player, stored)
        if attempt and attempt.win:
            await daily_list.enter(player, attempt.win.milliseconds, attempt.win.moves)
        else:
            await daily_list.reserve(player)

    async for page in pages(store, collection):
        await asyncio.gather(*(migrate(player, stored) for player, stored in page.items()))
    await store.clear(collection)
