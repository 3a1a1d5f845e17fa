"""Keeps a backup of a club and its games under house rules, as a sample for every later release to open.

    python -m scripts.club_sample tests/store/samples/format-2-clubs

As with `samples.py`, a sample that has been released is never written again.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.server_process import run_command
from scripts.samples import DAYS, NAMES, SetClock, answer, begin, get_ready, serving
from solitaire_protocol.client import Client
from solitaire_protocol.clubs import Club
from solitaire_protocol.versions import LATEST

Story = Callable[[Client, Client], Awaitable[tuple[dict[str, str], list[dict[str, object]]]]]
"""Gives the codes that it has made, and the questions whose answers are to be kept."""


async def play(ada: Client, bo: Client) -> tuple[dict[str, str], list[dict[str, object]]]:
    """The club is made of a match's first round, and its second is left paused."""
    rules = {"draw": 3, "shift": True}
    first = await begin("race", ada, bo, rules=rules, handicap=[0, 7], match={"wins": 2})
    for player, command in [(ada, "stuck"), (bo, "stuck"), (bo, "draw"), (bo, "resign")]:
        await player.ask(command)
    club = await ada.ask("create_club", name="Sundays", room=first)
    assert isinstance(club, Club)
    await ada.ask("change_club", code=club.code, adjusts=True, new_link=True)
    for player in (ada, bo):
        await player.ask("rematch")
    await ada.until(lambda: ada.snapshot.next_room)
    await get_ready(second := ada.snapshot.next_room or "", ada, bo)
    await ada.ask("pause")
    questions: list[dict[str, object]] = [
        {"type": "head_to_head", "code": club.code, "player": ada.welcome.player, "rival": bo.welcome.player},
        {"type": "replay", "room": first},
        {"type": "statistics"},
    ]
    return {"old_link": club.code, "first": first, "paused": second}, questions


async def keep_sample(story: Story, stem: Path, scratch: Path) -> None:
    store, clock, names = f"sqlite:///{scratch}/games.db", SetClock(DAYS[0]), {who: NAMES[who] for who in ("ada", "bo")}
    async with serving(store, clock) as url, Client(url, name=names["ada"]) as ada, Client(url, name=names["bo"]) as bo:
        rooms, questions = await story(ada, bo)
        tokens = {"ada": ada.welcome.token, "bo": bo.welcome.token}
        asked = [("ada", command, await answer(url, tokens["ada"], command)) for command in questions]
    (await run_command("export", f"{stem}.backup", "--store", store)).check_returncode()
    known = {"at": clock.now(), "protocol": LATEST, "names": names, "tokens": tokens, "rooms": rooms, "answers": asked}
    text = json.dumps(known, ensure_ascii=False, separators=(",", ":"))
    await asyncio.to_thread(Path(f"{stem}.json").write_text, text + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(keep_sample(play, Path(sys.argv[1]), Path(folder)))
