"""Whole legal races, worked out beforehand, in which both seats make the bots' best-ranked play."""

from dataclasses import dataclass
from functools import cache
from itertools import count, islice

from benchmarks.load.client import Wire, framed
from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import RANKINGS, masked

FIRST_ID = 10_000
"""The ids below it are left for what comes before a script."""
SHORTEST = 200
PASS = 25
"""Draws that leave an untouched stock as it was."""

Step = tuple[int, bytes]
"""A seat, and its frame."""


@dataclass(eq=False)
class Script:
    deal: int
    plays: list[tuple[int, dict[str, object]]]
    """A seat, and its command."""


@cache
def steps_of(script: Script, wire: Wire) -> list[Step]:
    return [(seat, wire.framed(**command)) for seat, command in script.plays]


@cache
def scripts() -> list[Script]:
    return list(islice((script for script in map(_race, count(1)) if len(script.plays) > SHORTEST), 10))


def idle_passes(moves: int) -> list[Step]:
    """About this many draws, after which the table is as it was dealt."""
    return [(seat, framed(type="draw", id=10 + n)) for n in range(moves // 2 // PASS * PASS) for seat in (0, 1)]


def _race(deal: int) -> Script:
    offline = OfflineRoom("race", deal).start()
    script = Script(deal, [])
    room = offline.room
    while not room.result:
        seat = len(script.plays) % 2
        ranked = RANKINGS["klondike"](room.game, masked(room.game, room.table), seat, True, patient=True)
        command: dict[str, object] = {"type": "draw" if ranked else "stuck", "id": FIRST_ID + len(script.plays)}
        if ranked and (step := ranked[0].suggestion.step):
            command |= dict(zip(("card", "from", "to"), step, strict=True), type="move")
        offline.play([command], seat)
        script.plays.append((seat, command))
    return script
