"""Keeps a backup of a club's tournament, halfway through, as a sample for every later release to open.

    python -m scripts.tournament_sample tests/store/samples/format-2-tournament

As with `samples.py`, a sample that has been released is never written again.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.club_sample import keep_sample
from scripts.samples import get_ready
from solitaire_protocol.client import Client
from solitaire_protocol.clubs import Club
from solitaire_protocol.messages import Matched
from solitaire_protocol.tournaments import Tournament


async def play(ada: Client, bo: Client) -> tuple[dict[str, str], list[dict[str, object]]]:
    """One game is over and the second is running. Time has been added, and a bot added and removed."""
    rooms: list[str] = []
    played: list[str] = []
    ada.on_message = lambda message: rooms.append(message.room) if isinstance(message, Matched) else None
    club = await ada.ask("create_club", name="Sundays")
    assert isinstance(club, Club)
    held = await ada.ask("create_tournament", name="Spring cup", minutes=20, rules={"game": "nerts"}, club=club.code)
    assert isinstance(held, Tournament)
    code = held.code
    await bo.ask("join_tournament", code=code, key=held.key)
    await bo.ask("sit_out", code=code)
    await bo.ask("change_tournament", code=code, minutes=30, add_bot="easy")
    await bo.ask("change_tournament", code=code, remove="bot_1")
    await bo.ask("start_tournament", code=code)
    for command in ("resign", "draw"):
        rooms.clear()
        for player in (ada, bo):
            await player.ask("join_tournament", code=code)
        await ada.until(lambda: rooms)
        await get_ready(rooms[-1], ada, bo)
        await bo.ask(command)
        played += rooms
    questions: list[dict[str, object]] = [
        {"type": "tournament_results", "code": code},
        {"type": "tournaments"},
        {"type": "replay", "room": played[0]},
    ]
    return {"club": club.code, "tournament": code, "running": played[1]}, questions


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(keep_sample(play, Path(sys.argv[1]), Path(folder)))
