"""Deals with a winning line each. A step is `draw`, `5H>f` or `4C>t0`; in Spider a card names its deck: `4S6>t0`.

Klondike's lines were found by lonelybot 0.2.3. FreeCell's layouts are by pysol-cards 0.24, and its lines and verdicts
by Freecell Solver. The other lines come from a search with every card known.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from solitaire_protocol.advice import LineStep
from solitaire_protocol.client import Client


def vectors(name: str) -> list[dict[str, Any]]:
    text = (Path(__file__).parent / "vectors" / f"{name}.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


GAMES = [game | {"moves": game["moves"].split()} for game in vectors("klondike_games")]
SHORTEST = min((game for game in GAMES if not game["takes_back"]), key=lambda game: len(game["moves"]))

FREECELL = [game | {"moves": game.get("moves", "").split()} for game in vectors("freecell")]
FAMILY = {game["name"]: game | {"moves": game["moves"].split()} for game in vectors("family")}
FAMILY["freecell"] = FREECELL[0] | {"name": "freecell", "rules": {"game": "freecell"}}
"""By name, such as `spider-2`: the `rules` and `deal` to create, and the `moves` that win."""


def card_and_target(step: str, seat: int = 0) -> tuple[str, str]:
    face, target = step.split(">")
    return f"{face}{seat}"[:3], target if target[0] == "f" else f"{seat}.{target}"


async def play_line(client: Client, steps: Iterable[str]) -> None:
    """Play until the steps or the game run out."""
    for step in steps:
        if client.snapshot.phase != "playing":
            return
        await (client.ask("draw") if step == "draw" else client.move(*card_and_target(step, client.snapshot.seat or 0)))


async def follow_solver(client: Client, line: Iterable[LineStep]) -> None:
    for step in line:
        if client.snapshot.result:
            return
        piles = client.snapshot.piles
        await (client.ask("draw") if step.draw else client.move(piles[step.source][-step.count] or "", step.target))
