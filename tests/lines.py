"""Klondike deals with a winning line each, found by lonelybot 0.2.3. A step is `draw`, `5H>f` or `4C>t0`."""

import json
from pathlib import Path


def vectors(name):
    text = (Path(__file__).parent / "vectors" / f"{name}.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


GAMES = [game | {"moves": game["moves"].split()} for game in vectors("klondike_games")]
SHORTEST = min((game for game in GAMES if not game["takes_back"]), key=lambda game: len(game["moves"]))


def card_and_target(step, seat=0):
    face, target = step.split(">")
    return f"{face}{seat}", "f" if target == "f" else f"{seat}.{target}"


async def play_line(client, steps):
    """Play until the steps or the game run out."""
    for step in steps:
        if client.table.phase != "playing":
            return
        await (client.ask("draw") if step == "draw" else client.move(*card_and_target(step, client.table.seat)))


async def follow_solver(client, line):
    for step in line:
        if client.table.result:
            return
        piles = client.table.piles
        await (client.ask("draw") if step.draw else client.move(piles[step.source][-step.count], step.target))
