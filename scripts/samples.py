"""Plays a little of everything on a real server, and keeps the store as a sample for every later release to open.

    python -m scripts.samples tests/store/samples/format-2

It writes a SQLite file, a Redis dump and a backup, and a JSON file of what the server then answered. A sample that has
been released is never written again.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from websockets.asyncio.client import connect

from harness.redis_server import RedisServer
from harness.server_process import run_command
from harness.winning_lines import FAMILY, GAMES, play_line
from solitaire_protocol.client import Client
from solitaire_protocol.messages import Matched, Message
from solitaire_protocol.table import Mode
from solitaire_protocol.versions import LATEST
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from solitaire_server.store import open_store
from solitaire_server.time_source import TimeSource

NAMES = {"ada": "Adalind", "bo": "Börje", "cy": "Cyprian", "twin": "Cyprian", "di": "Dilys", "idle": "Idris"}
DAYS = [date(2025, 3, 1) + timedelta(number) for number in range(3)]
"""Long past, so that no test follows a Redis's clock in place of its own."""
DAILY_GAMES = sorted((game for game in GAMES if game["draw"] == 3), key=lambda game: len(game["moves"]))[: len(DAYS)]
CENTURY = 36_500
A_SECOND = 1 / 86_400


class SetClock(TimeSource):
    """It runs from the start of an hour."""

    def __init__(self, day: date, hour: int = 12) -> None:
        start = datetime(day.year, day.month, day.day, hour, tzinfo=UTC)
        self._offset = round(start.timestamp() * 1000) - super().now()

    def now(self) -> int:
        return super().now() + self._offset


class Story:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.url = f"sqlite:///{file}"
        self.tokens: dict[str, str] = {}
        self.rooms: dict[str, str] = {}

    async def play(self) -> None:
        store = await open_store(self.url)
        for day, game in zip(DAYS, DAILY_GAMES, strict=True):  # Deals that have a known winning line.
            await store.swap("daily", f"{day}:3", None, f'{{"format":1,"deal":{game["deal"]}}}')
        await store.close()
        async with self._day(DAYS[0], keep_finished_days=A_SECOND) as players:
            await self._games_that_expire(**players)
        await asyncio.sleep(2)
        async with self._day(DAYS[1]) as players:
            await self._games_that_stay(**players)
        async with self._day(DAYS[2]) as players:
            await self._last_day(**players)
        self._execute("DROP TRIGGER uncounted; VACUUM")

    async def _games_that_expire(self, ada: Client, bo: Client, cy: Client, twin: Client, di: Client) -> None:
        self.rooms["expired_daily"] = await win_daily(ada)
        self.rooms["expired_rated"] = await rated_race(ada, bo)
        for winner, loser in ((bo, cy), (cy, bo), (bo, cy), (ada, cy)):  # Bo gets five games against two people.
            await rated_race(winner, loser)
        self.rooms["expired_twins"] = await friendly("race", cy, di, twin)
        self.rooms["expired_with_a_bot"] = await friendly("race", di, ada, bot="easy", bots=1, seats=3)
        await di.create("solo", rules=(game := FAMILY["spider-1"])["rules"], deal=game["deal"])
        await play_line(di, game["moves"])

    async def _games_that_stay(self, ada: Client, bo: Client, cy: Client, twin: Client, di: Client) -> None:
        await win_daily(ada)
        await give_up(bo, daily="today", rules={"draw": 3})
        self.rooms["rated"] = await rated_race(bo, ada)
        await rated_race(ada, di)
        await rated_race(ada, cy)
        self.rooms["three"] = await friendly("race", twin, ada, cy)
        await asyncio.gather(*(player.ask("rematch") for player in (twin, ada, cy)))  # Nobody comes to it.
        await ada.until(lambda: ada.snapshot.next_room)
        self.rooms["turns"] = await friendly("turns", bo, di)
        await friendly("race", ada, bot="easy")
        await give_up(ada, rules={"draw": 1, "scoring": "vegas"})
        await give_up(ada, rules={"game": "canfield"})
        await give_up(ada, draws=0)
        self.rooms["pyramid"] = (await ada.create("solo", rules=(game := FAMILY["pyramid"])["rules"], deal=15)).room
        await ada.ask("hint")
        await play_line(ada, game["moves"])

    async def _last_day(self, ada: Client, bo: Client, cy: Client, twin: Client, di: Client) -> None:
        await win_daily(di)
        await win_daily(ada)
        await cy.create("solo", daily="today", rules={"draw": 3})
        await cy.ask("draw")
        self.rooms["unfinished"] = await begin("race", bo, twin, listed=True)
        await bo.ask("draw")
        await asyncio.gather(*(player.ask("statistics") for player in (ada, bo, cy, twin, di)))
        # From here on no game can be added to a history, as if the server died just after each result.
        self._execute("""
            CREATE TRIGGER uncounted BEFORE INSERT ON records WHEN NEW.shelf LIKE 'games:%'
            BEGIN SELECT RAISE(FAIL, 'planted'); END
        """)
        self.rooms["uncounted"] = await begin_rated(di, cy)
        await cy.ask("resign")

    @asynccontextmanager
    async def _day(self, day: date, keep_finished_days: float = CENTURY) -> AsyncIterator[dict[str, Client]]:
        async with serving(self.url, SetClock(day), keep_finished_days) as url, AsyncExitStack() as stack:
            players = {}
            for key, name in NAMES.items():
                players[key] = await stack.enter_async_context(Client(url, name=name, token=self.tokens.get(key)))
                self.tokens[key] = players[key].welcome.token
            del players["idle"]
            yield players
            if day != DAYS[-1]:  # Asking has every result counted.
                await asyncio.gather(*(player.ask("statistics") for player in players.values()))

    def _execute(self, sql: str) -> None:
        with closing(sqlite3.connect(self.file)) as db:
            db.executescript(sql)


@asynccontextmanager
async def serving(store: str, clock: TimeSource, keep_finished_days: float = CENTURY) -> AsyncIterator[str]:
    settings = Settings(port=0, store=store, countdown=0, no_rate_limits=True, keep_unfinished_days=CENTURY)
    keep = {"keep_finished_days": keep_finished_days, "keep_tournament_days": CENTURY}
    async with run_node(settings.model_copy(update=keep), clock) as node:
        yield node.ws_url


async def win_daily(player: Client) -> str:
    deal = (await player.create("solo", daily="today", rules={"draw": 3})).deal
    await play_line(player, next(game["moves"] for game in DAILY_GAMES if game["deal"] == deal))
    await player.ask("statistics")
    return player.snapshot.room


async def give_up(player: Client, draws: int = 2, **options: Any) -> None:
    await player.create("solo", **options)
    await play_line(player, ["draw"] * draws)
    await player.ask("resign")


async def begin(mode: Mode, host: Client, *guests: Client, **options: Any) -> str:
    room = (await host.create(mode, **{"seats": max(2, 1 + len(guests))} | options)).room
    await get_ready(room, host, *guests)
    return room


async def get_ready(room: str, *players: Client) -> None:
    for player in players:
        await player.join(room)
    for player in players:
        await player.ask("ready")
    await asyncio.gather(*map(until_playing, players))


async def until_playing(player: Client) -> None:
    await player.until(lambda: player.snapshot.phase == "playing")


async def friendly(mode: Mode, host: Client, *guests: Client, **options: Any) -> str:
    """People resign, the host last, until the game is over."""
    room = await begin(mode, host, *guests, **options)
    for player in (*guests, host):
        await player.ask("ping")
        if not player.snapshot.result:
            await player.ask("resign")
    await host.until(lambda: host.snapshot.result)
    await host.ask("statistics")
    return room


async def seek(player: Client) -> str:
    told: list[Message] = []
    player.on_message = told.append
    await player.ask("seek")
    await player.until(lambda: any(isinstance(message, Matched) for message in told))
    return next(message.room for message in told if isinstance(message, Matched))


async def begin_rated(*players: Client) -> str:
    [room] = set(await asyncio.gather(*map(seek, players)))
    await get_ready(room, *players)
    await asyncio.gather(*(play_line(player, ["draw"] * 5) for player in players))
    return room


async def rated_race(winner: Client, loser: Client) -> str:
    room = await begin_rated(winner, loser)
    await loser.ask("resign")
    await winner.ask("statistics")
    return room


def questions(story: Story) -> list[tuple[str, dict[str, Any]]]:
    """Who asks what."""
    own = [{"type": "statistics"}, {"type": "history"}]
    shared: list[dict[str, Any]] = [{"type": "daily", "draw": 3, "day": str(day)} for day in DAYS]
    shared += [{"type": "replay", "room": story.rooms[room]} for room in ("rated", "three", "turns", "pyramid")]
    return [
        *((player, command) for command in own for player in NAMES),
        *((player, {"type": "daily", "draw": 3}) for player in ("bo", "cy", "di")),
        *(("ada", command) for command in (*shared, {"type": "leaders"})),
    ]


async def answer(url: str, token: str, command: dict[str, Any], protocol: int = LATEST) -> Any:
    """As it was sent, and not as today's models read it."""
    async with connect(url, max_size=None) as socket:
        for frame in ({"type": "hello", "protocol": protocol, "token": token}, command | {"id": 1}):
            await socket.send(json.dumps(frame))
            reply = json.loads(await socket.recv())
    assert reply["type"] != "refused", reply
    return {field: value for field, value in reply.items() if field != "at"}


async def main(stem: Path, scratch: Path) -> None:
    story = Story(scratch / "games.db")
    await story.play()
    shutil.copy(story.file, f"{stem}.sqlite")
    (await run_command("export", backup := f"{stem}.backup", "--store", story.url)).check_returncode()
    with RedisServer(scratch) as redis:
        (await run_command("import", backup, "--store", redis.url)).check_returncode()
        redis.command("SAVE")
    shutil.copy(scratch / "dump.rdb", f"{stem}.rdb")

    later = SetClock(DAYS[-1], hour=13)
    async with serving(story.url, later) as url:
        asked = [(who, command, await answer(url, story.tokens[who], command)) for who, command in questions(story)]
    known = {"at": later.now(), "protocol": LATEST, "names": NAMES, "tokens": story.tokens, "rooms": story.rooms}
    text = json.dumps(known | {"answers": asked}, ensure_ascii=False, separators=(",", ":"))
    await asyncio.to_thread(Path(f"{stem}.json").write_text, text + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(sys.argv[1]), Path(folder)))
