"""The daily deal: one for each draw and UTC day. Whichever node needs it first finds it, and the store fixes it."""

from datetime import UTC, date, datetime, timedelta

from solitaire_protocol.messages import Refusal
from solitaire_protocol.records import DailyWin
from solitaire_protocol.table import Rules
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.rooms.state import Room
from solitaire_server.store import Store
from solitaire_server.store.records import Record
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

DAYS_BACK = 366
LISTED = 10


class Published(Record):
    deal: int


class Attempt(Record):
    """A player's first go at a day's deal, on that day."""

    win: DailyWin | None = None


class Dailies:
    def __init__(self, store: Store, time: TimeSource, deals: WinnableDeals) -> None:
        self._store = store
        self._time = time
        self._deals = deals

    def today(self) -> date:
        return datetime.fromtimestamp(self._time.now() // 1000, UTC).date()

    def first_day(self) -> date:
        return self.today() - timedelta(DAYS_BACK)

    async def deal(self, day: date, rules: Rules) -> int:
        if not self.first_day() <= day <= self.today():
            why = text("refusal-option-daily-range", first=str(self.first_day()), last=str(self.today()))
            raise Refusal("bad_message", why)
        key = f"{day}:{rules.draw}"
        while (published := await self._store.get("daily", key)) is None:
            await self._store.swap("daily", key, None, Published(deal=await self._deals.take(rules)).write())
        return Published.read(published).deal

    async def is_first_attempt(self, player: str, day: date, draw: int) -> bool:
        """True once for each player, and only on the day itself."""
        return day == self.today() and await self._store.swap(_attempts(day, draw), player, None, Attempt().write())

    async def record(self, room: Room) -> bool:
        """The feed's consumer."""
        await self.count(room, 0)
        return False

    async def forget(self, player: str) -> None:
        """Take a player off the lists."""

    async def count(self, room: Room, seat: int) -> None:
        config, player = room.config, room.seats[seat]
        if (
            config.daily
            and config.first_attempt
            and player
            and room.result
            and room.result.winners
            and not room.assisted
        ):
            win = DailyWin(player=player.player, name=player.name, milliseconds=room.clock.elapsed, moves=room.moves)
            collection = _attempts(config.daily, config.rules.draw)
            await self._store.swap(collection, player.player, Attempt().write(), Attempt(win=win).write())

    async def best(self, day: date, draw: int) -> list[DailyWin]:
        attempts = await Attempt.read_collection(self._store, _attempts(day, draw))
        wins = (attempt.win for attempt in attempts if attempt.win)
        return sorted(wins, key=lambda win: (win.milliseconds, win.moves))[:LISTED]


def streak(won: list[date], today: date) -> int:
    """Days won in a row. Today does not break it until it is over."""
    days = set(won)
    day = last = today if today in days else today - timedelta(1)
    while day in days:
        day -= timedelta(1)
    return (last - day).days


def _attempts(day: date, draw: int) -> str:
    return f"daily:{day}:{draw}"
