"""Races the easy bot: python examples/bot.py ws://localhost:8000/ws [seconds per move]"""

import asyncio
import sys

from solitaire_protocol.client import Client
from solitaire_protocol.messages import Snapshot
from solitaire_protocol.moves import Step


def choose(room: Snapshot) -> Step | None:
    moves = room.legal_moves()
    covering = [pile[pile.count(None)] for pile in room.piles.values() if None in pile and any(pile)]
    to_foundation = [move for move in moves if move.target == "f"]
    uncovering = [move for move in moves if move.card in covering]  # It lies on a face-down card, a None.
    from_waste = [move for move in moves if move.source.endswith("waste")]
    draw = [move for move in moves if move.type == "draw"]
    return next(iter(to_foundation + uncovering + from_waste + draw), None)


async def race(url: str = "ws://localhost:8000/ws", pace: str = "1") -> None:
    async with Client(url, name="My bot", bot=True) as me:
        print("Watch at /r/" + (await me.create("race", bot="easy")).room)
        await me.play_game(choose, float(pace))
        print("Scores:", me.snapshot.scores)


if __name__ == "__main__":
    asyncio.run(race(*sys.argv[1:]))
