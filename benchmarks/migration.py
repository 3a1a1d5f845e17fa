"""How long a store of format 1 takes to migrate, and in how much memory. It needs Linux.

python -m benchmarks.migration 100000
"""

import argparse
import asyncio
import json
import os
import subprocess
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.offline_room import OfflineRoom
from harness.population import made_up_player
from harness.redis_server import DURABLE, RedisServer
from harness.server_process import COMMAND, ENVIRONMENT
from solitaire_protocol.records import RatingChange
from solitaire_server.players.games import stored_game
from solitaire_server.store import Line, open_store
from solitaire_server.store.backup import Item, SavedLog, SavedRecord
from solitaire_server.store.transfer import restore

SOLO_GAMES, RACES = 3, 2
"""Of each player."""
PLAYERS_TO_A_LOG = 10
DRAWS_IN_A_LOG = 100


def format_1_store(players: int) -> Iterator[Item]:
    """Each player also has one daily win. Most races have outlived their logs."""
    solo = OfflineRoom().play("draw resign").room
    race = OfflineRoom("race").start().play(["draw"] * DRAWS_IN_A_LOG).play("resign")
    solo_game, race_game = stored_game(solo, 0), stored_game(race.room, 0)
    assert solo_game
    assert race_game
    for number in range(players):
        player, name = made_up_player(number), f"Player {number}"
        yield _record("players", player, token_hash=f"{number:016x}".ljust(64, "0"), name=name)
        win = {"player": player, "name": name, "milliseconds": 100_000 + number, "moves": 120}
        yield _record(f"daily:{date(2025, 1, 1) + timedelta(number % 365)}:3", player, win=win)
        games = [
            solo_game.game.model_copy(update={"room": f"S{number}-{each}", "finished_at": 10**12 + 3_600_000 * each})
            for each in range(SOLO_GAMES)
        ]
        for each in range(RACES):
            rated = {"rivals": [f"Player {number ^ 1}"], "rating": RatingChange(points=number % 81 - 40, doubt=100)}
            games.append(race_game.game.model_copy(update={"room": f"R{number // 2}-{each}", **rated}))
        for game in games:
            yield _record(f"games:{player}", game.room, game=game.model_dump(mode="json"))
    ids = [f'"player":"{seat.player}"' for seat in race.room.seats if seat]
    for number in range(0, players, PLAYERS_TO_A_LOG):
        texts = race.log
        for seat, old in enumerate(ids):
            texts = [text.replace(old, f'"player":"{made_up_player(number + seat)}"') for text in texts]
        yield SavedLog(room=f"R{number // 2}-0", life=86_400, lines=[Line("tag", text) for text in texts])


def _record(collection: str, key: str, **fields: object) -> SavedRecord:
    return SavedRecord(shelf=collection, key=key, value=json.dumps({"format": 1, **fields}))


async def fill(url: str, players: int) -> None:
    store = await open_store(url)
    async for _ in restore(store, format_1_store(players)):
        pass
    await store.close()


def measure(url: str, players: int) -> None:
    asyncio.run(fill(url, players))
    began = time.monotonic()
    _, status, used = os.wait4(subprocess.Popen([COMMAND, "migrate", "--store", url], env=ENVIRONMENT).pid, 0)
    assert status == 0
    took, cpu = time.monotonic() - began, used.ru_utime + used.ru_stime
    print(
        f"{url.partition(':')[0]}: {took:.0f} s, with {cpu:.0f} s of CPU and {used.ru_maxrss // 1024} MiB", flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int)
    count = parser.parse_args().players
    with TemporaryDirectory() as folder:
        measure(f"sqlite:///{folder}/games.db", count)
        with RedisServer(Path(folder), *DURABLE) as redis:
            measure(redis.url, count)
