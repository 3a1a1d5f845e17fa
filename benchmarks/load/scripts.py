"""Whole legal races, worked out beforehand, in which both seats make the bots' best-ranked play."""

from functools import cache
from itertools import count, islice
from typing import NamedTuple

from benchmarks.load.client import framed
from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import RANKINGS, masked

FIRST_ID = 10_000
"""The ids below it are left for what comes before a script."""
SHORTEST = 200
PASS = 25
"""Draws that leave an untouched stock as it was."""

Step = tuple[int, bytes]
"""A seat, and its frame."""


class Script(NamedTuple):
    deal: int
    steps: list[Step]


@cache
def scripts() -> list[Script]:
    return list(islice((script for script in map(_race, count(1)) if len(script.steps) > SHORTEST), 10))


def idle_passes(moves: int) -> list[Step]:
    """About this many draws, after which the table is as it was dealt."""
    return [(seat, framed(type="draw", id=10 + n)) for n in range(moves // 2 // PASS * PASS) for seat in (0, 1)]


def _race(deal: int) -> Script:
    offline = OfflineRoom("race", deal).start()
    steps: list[Step] = []
    room = offline.room
    while not room.result:
        seat = len(steps) % 2
        ranked = RANKINGS["klondike"](room.game, masked(room.game, room.table), seat, True, patient=True)
        command: dict[str, object] = {"type": "draw" if ranked else "stuck", "id": FIRST_ID + len(steps)}
        if ranked and (step := ranked[0].suggestion.step):
            command |= dict(zip(("card", "from", "to"), step, strict=True), type="move")
        offline.play([command], seat)
        steps.append((seat, framed(**command)))
    return Script(deal, steps)
