"""The example bots, run as their readers would run them."""

import asyncio
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
import websockets

from solitaire_protocol.commands import Hello
from solitaire_server.replays.verify import verify_replay

ROOT = Path(__file__).parents[2]
PYTHON, JAVASCRIPT = ROOT / "examples" / "bot.py", ROOT / "examples" / "bot.mjs"

each_example = pytest.mark.parametrize(
    "command", [(sys.executable, "-u", PYTHON), ("node", "--experimental-websocket", JAVASCRIPT)], ids=["py", "js"]
)


def test_the_python_example_is_under_30_lines_and_the_manual_shows_it_whole():
    assert len(PYTHON.read_text().splitlines()) < 30
    assert PYTHON.read_text() in (ROOT / "docs" / "programs.md").read_text(encoding="utf-8")


@each_example
async def test_an_example_declares_itself_a_bot_and_gives_up_when_the_connection_closes(command, cleanup):
    hellos = []

    async def hear_and_hang_up(socket):
        hellos.append(Hello.model_validate_json(await socket.recv()))

    async with websockets.serve(hear_and_hang_up, "127.0.0.1", 0) as server:
        bot = await asyncio.create_subprocess_exec(*command, f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        cleanup.callback(lambda: bot.returncode is None and bot.kill())
        assert await bot.wait() == 1
    assert [hello.bot for hello in hellos] == [True]


@each_example
async def test_an_example_races_to_a_result(command, serve, connect, clock, pass_time, cleanup):
    node = await serve(clock=clock)
    bot = await asyncio.create_subprocess_exec(*command, node.ws_url, "0", stdout=PIPE)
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
