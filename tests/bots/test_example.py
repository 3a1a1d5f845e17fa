"""The bot in the manual, run as its reader would run it."""

import asyncio
import re
import sys
from pathlib import Path
from subprocess import PIPE

from solitaire_server.replays.verify import verify_replay

PAGE = Path(__file__).parents[2] / "docs" / "bots.md"


async def test_the_example_races_to_a_result(serve, connect, clock, pass_time, cleanup, tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (file := tmp_path / "bot.py").write_text(example)
    node = await serve(clock=clock)
    bot = await asyncio.create_subprocess_exec(sys.executable, "-u", file, node.ws_url, "0", stdout=PIPE)
    cleanup.callback(lambda: bot.returncode is None and bot.kill())
    watcher = await connect(node)
    await watcher.join((await bot.stdout.readline()).decode().split()[-1], "spectator")
    while not watcher.snapshot.result:  # The built-in bot's time passes only while the example waits for it.
        await watcher.until(lambda: watcher.snapshot.seats[0].stuck or watcher.snapshot.result)
        await pass_time(node, until=lambda: not watcher.snapshot.seats[0].stuck or watcher.snapshot.result, tick=1)

    output, _ = await bot.communicate()
    assert (bot.returncode, output.decode().strip()) == (0, f"Scores: {watcher.snapshot.scores}")
    assert watcher.snapshot.scores[0] > 0
    verify_replay((await watcher.ask("replay", room=watcher.snapshot.room)).replay)
