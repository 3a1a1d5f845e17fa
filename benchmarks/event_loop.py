"""For how long hints, reviews and bots hold a node's event loop: the processor time of each of its callbacks.

The node runs on asyncio's own loop, whose callbacks can be timed. The clients run in another thread. They
share the node's heap, so a pause to collect garbage is not the node's alone, and is reported apart.

python -m benchmarks.event_loop
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import thread_time
from unittest.mock import patch

from solitaire_protocol.client import Client
from solitaire_protocol.commands import Options
from solitaire_server.bots import arena
from solitaire_server.bots.levels import LEVELS
from solitaire_server.cli.lifetime import serving
from solitaire_server.node import Node, run_node
from solitaire_server.settings import Settings
from solitaire_server.store import NO_LOG, Line
from solitaire_server.time_source import TimeSource

LIMIT = 0.005
SOLO = [{"draw": 1}, {"draw": 3}, *({"game": game} for game in ("freecell", "spider", "pyramid", "canfield"))]
DEALS = 5
LARGEST_TABLES = [(4, Options(draw=1)), (4, Options(draw=3)), (6, Options(game="nerts"))]
RACES = 10
"""At each of those tables."""
SECONDS_OF_BOTS = 30

Trial = Callable[[str], Coroutine[None, None, None]]


async def follow_hints(url: str) -> None:
    async with Client(url) as player:
        for rules in SOLO:
            for deal in range(1, DEALS + 1):
                await player.create("solo", deal=deal, rules=rules)
                while not player.snapshot.result:
                    event = await player.ask("hint")
                    hint = event.hint if event.type == "event" else None
                    if not hint or hint.kind == "nothing":
                        break
                    await (player.move(hint.move.card, hint.move.target) if hint.move else player.ask("draw"))


async def ask_for_reviews(rooms: list[str], url: str) -> None:
    async with Client(url) as reader:
        for room in rooms:
            await reader.ask("review", room=room)


async def sit_with_bots(url: str) -> None:
    async def sit(seats: int, rules: Options) -> None:
        async with Client(url) as person:
            await person.create("race", seats=seats, bot="hard", rules=rules.model_dump(exclude_unset=True))
            await person.ask("ready")
            await asyncio.sleep(SECONDS_OF_BOTS)

    await asyncio.gather(*(sit(*table) for table in LARGEST_TABLES * RACES))


async def store_races(node: Node) -> list[str]:
    rooms = []
    for seed, (seats, rules) in enumerate(LARGEST_TABLES * RACES):
        log = arena.play([LEVELS["medium"]] * seats, seed, "race", rules).log
        rooms.append(code := node.app.context.new_code())
        await node.app.store.restore(code, NO_LOG, [Line(f"{seed}", entry.write()) for entry in log], keep=3600)
    return rooms


async def time_callbacks(node: Node, trial: Trial) -> tuple[list[float], list[float]]:
    """The seconds of each callback in which no garbage was collected, and of each in which some was."""
    loop, run = asyncio.get_running_loop(), asyncio.Handle._run
    plain: list[float] = []
    collecting: list[float] = []

    def timed(handle: asyncio.Handle) -> None:
        before, started = gc.get_stats(), thread_time()
        run(handle)
        if asyncio.get_running_loop() is loop:
            seconds = thread_time() - started
            (plain if gc.get_stats() == before else collecting).append(seconds)

    with patch.object(asyncio.Handle, "_run", timed):
        await asyncio.to_thread(asyncio.run, trial(node.ws_url))
    return plain, collecting


async def main(folder: str) -> None:
    settings = Settings(port=0, countdown=0, no_rate_limits=True, store=f"sqlite:///{folder}/games.db")
    async with run_node(settings, TimeSource()) as node, AsyncExitStack() as stack:
        reviews = partial(ask_for_reviews, await store_races(node))
        trials: dict[str, Trial] = {"Hints": follow_hints, "Reviews": reviews, "Bots": sit_with_bots}
        stack.enter_context(serving())
        longest = []
        for name, trial in trials.items():
            seconds, collecting = await time_callbacks(node, trial)
            longest.append(max(seconds))
            print(
                f"{name}: {len(seconds):,} callbacks, {quantiles(seconds, n=100)[-1] * 1000:.2f} ms at the 99th"
                f" percentile, and {max(seconds) * 1000:.2f} ms at most. {len(collecting)} more collected garbage, in"
                f" {max(collecting, default=0) * 1000:.0f} ms at most."
            )
    if max(longest) > LIMIT:
        sys.exit(f"The loop was held for more than {LIMIT * 1000:.0f} ms.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(temporary))
