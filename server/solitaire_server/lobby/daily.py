"""The daily deal, and which game of a player's takes their place on its list."""

import asyncio
from datetime import date, timedelta
from typing import NoReturn

from solitaire_protocol.messages import Refusal
from solitaire_protocol.records import DailyWin, Stake, Unlisted
from solitaire_protocol.table import Rules
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.lobby import daily_help
from solitaire_server.lobby.daily_deals import DailyDeals, day_of, key_of
from solitaire_server.lobby.daily_list import Claim, DailyList, claims, withdraw_everywhere
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.state import Room
from solitaire_server.store import Store
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

DAYS_BACK = 366
CLOCK_SKEW = 60_000
"""Another node may begin the day this much sooner, at the very most."""
PLAYER_COLLECTIONS = (claims, daily_help.notes)


class Dailies:
    def __init__(self, store: Store, time: TimeSource, deals: WinnableDeals) -> None:
        self._store = store
        self._time = time
        self._deals = DailyDeals(store, time, deals)

    def today(self) -> date:
        return day_of(self._time.now())

    def first_day(self) -> date:
        return self.today() - timedelta(DAYS_BACK)

    async def deal(self, day: date, rules: Rules) -> int:
        if not self.first_day() <= day <= self.today():
            why = text("refusal-option-daily-range", first=str(self.first_day()), last=str(self.today()))
            raise Refusal("bad_message", why)
        return await self._deals.get(day, rules)

    async def run(self) -> NoReturn:
        await self._deals.run()

    # The lists.

    def list_of(self, day: date, draw: int) -> DailyList:
        return DailyList(self._store, day, draw)

    async def best(self, day: date, draw: int) -> list[DailyWin]:
        return await self.list_of(day, draw).best()

    async def record(self, room: Room) -> bool:
        """The feed's consumer."""
        if not (room.config.daily and _is_won(room) and (player := _owner(room))):
            return False
        if await self.why_unlisted(player, room):
            return False
        daily_list = self.list_of(room.config.daily, room.config.rules.draw)
        entered = await daily_list.enter(player, listed_time(room), room.moves, room.code)
        if entered and not await self._store.read(room.code):  # A deletion has overtaken the feed.
            await daily_list.withdraw(player)
            return False
        return entered

    async def forget(self, player: str) -> None:
        """Take a player off every list. What they have done with today's deals still counts."""
        await withdraw_everywhere(self._store, player, self.today())
        await daily_help.drop_notes(self._store, player, but=await self._current_deals())

    # What a player does with a deal.

    async def is_followed(self, player: str, deal: int | None) -> bool:
        """Whether it is today's, or one on which the player may have begun an attempt on its day."""
        if deal is None:
            return False
        current, has_notes = await asyncio.gather(
            self._current_deals(), daily_help.has_notes(self._store, player, deal)
        )
        return has_notes or deal in current

    async def follows(self, player: str, room: Room) -> bool:
        return self._could_be_listed(room) or await self.is_followed(player, room.config.deal)

    async def note_room(self, player: str, room: Room) -> None:
        """To be called before the player's first command that could show them anything."""
        if room.config.deal and await self.follows(player, room):
            await daily_help.note_room(self._store, player, room.config.deal, room.code, self._time.now())

    async def note_help(self, player: str, deal: int | None) -> None:
        """To be called before giving help that no log will show."""
        if deal and await self.is_followed(player, deal):
            await daily_help.note_help(self._store, player, deal, self._time.now())

    # Judging a game.

    async def had_help(self, room: Room) -> bool:
        """Whether the player of a daily game has had help with its deal, or played it elsewhere while it was open."""
        if not (room.config.daily and (player := _owner(room))):
            return False
        elsewhere = await daily_help.look_elsewhere(self._store, player, room, until=room.finished_at)
        return bool(elsewhere and (elsewhere.has_had_help or elsewhere.has_played_since(room.opened_at)))

    async def why_unlisted(self, player: str, room: Room) -> Unlisted | None:
        """What keeps a game off the list, or would if it were won now. A win that is listed stays so."""
        config = room.config
        if not config.daily:
            return "not_daily"
        if room.offline:
            return "offline"
        if not self._is_in_time(room):
            return "late"
        key = key_of(config.daily, config.rules.draw)
        if (stored := await self._store.get(claims(player), key)) is not None:
            if not (claim := Claim.read_or_skip(self._store, claims(player), key, stored)):
                return "damaged"
            if not claim.is_for(room):
                return "already_listed" if claim.is_listed else "played_elsewhere"
            if claim.is_listed:
                return None
        if room.assisted:
            return "assisted"
        until = room.finished_at if room.result else None
        if not (elsewhere := await daily_help.look_elsewhere(self._store, player, room, until)):
            return "damaged"
        if elsewhere.traces:
            return "played_elsewhere" if elsewhere.has_played else "helped_elsewhere"
        return None

    async def stake(self, player: str, room: Room) -> Stake | None:
        """Where the player can still win a place with this room's deal, if anywhere."""
        if not (room.result or await self.why_unlisted(player, room)):
            return "here"
        if room.moves or room.assisted or not (elsewhere := await daily_help.look_elsewhere(self._store, player, room)):
            return None
        if not elsewhere.traces:
            return "elsewhere" if await self._is_unclaimed_today(player, room.config.deal) else None
        attempt = elsewhere.traces[0].room
        return "elsewhere" if attempt and not (attempt.result or await self.why_unlisted(player, attempt)) else None

    def _could_be_listed(self, room: Room) -> bool:
        return bool(room.config.daily) and self._is_in_time(room)

    def _is_in_time(self, room: Room) -> bool:
        """In format 1 it was enough to open the deal on its day."""
        return room.config.first_attempt or day_of(room.first_move_at or self._time.now()) == room.config.daily

    async def _is_unclaimed_today(self, player: str, deal: int | None) -> bool:
        draw = (await self._deals.published(self.today())).get(deal or 0)
        return draw is not None and await self._store.get(claims(player), key_of(self.today(), draw)) is None

    async def _current_deals(self) -> set[int]:
        days = {self.today(), day_of(self._time.now() + CLOCK_SKEW)}
        return {deal for day in sorted(days) for deal in await self._deals.published(day)}


def listed_time(room: Room) -> int:
    """From the first move to the last. Pauses count, and outages do not."""
    return max(0, room.finished_at - room.first_move_at - room.downtime)


def streak(won: list[date], today: date) -> int:
    """Days won in a row. Today does not break it until it is over."""
    days = set(won)
    day = last = today if today in days else today - timedelta(1)
    while day in days:
        day -= timedelta(1)
    return (last - day).days


def _is_won(room: Room) -> bool:
    return bool(room.result and room.result.winners)


def _owner(room: Room) -> str | None:
    return seat.player if (seat := people_in(room.seats).get(0)) else None
