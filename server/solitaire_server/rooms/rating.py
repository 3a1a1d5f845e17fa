"""What a race does to ratings, by the Weng-Lin method. The room has both skills, so any node gets the same answer."""

from openskill.models import PlackettLuce

from solitaire_protocol.records import RatingChange
from solitaire_protocol.table import Result
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room

NEWCOMER = Skill(rating=1500, doubt=150)
FEWEST_MOVES = 5
"""Moves or draws that each player must make for a race to change ratings."""

_MODEL = PlackettLuce(mu=NEWCOMER.rating, sigma=NEWCOMER.doubt, beta=125, tau=15)  # A beta near Elo's scale.


def rate(room: Room, last: Entry) -> list[RatingChange] | None:
    """The changes that the entry with the result makes. None if the room is not rated."""
    if not (room.config.policy.rated and room.config.skills and last.result):
        return None
    moves = [
        made + (seat == last.seat and last.action in ("move", "draw")) for seat, made in enumerate(room.moves_by_seat)
    ]
    return _changes(room.config.skills, last.result) if min(moves) >= FEWEST_MOVES else []


def changes_in(room: Room) -> list[RatingChange]:
    """One for each seat, or none."""
    if room.ratings is None and room.config.policy.rated and room.config.skills and room.result and room.dealt:
        return _changes(room.config.skills, room.result)  # Format 1 stores none, and rated every race that was dealt.
    return room.ratings or []


def _changes(skills: list[Skill], result: Result) -> list[RatingChange]:
    ranks = [float(seat not in result.winners) for seat in range(len(skills))]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [
        RatingChange(points=round(after.mu - before.rating), doubt=round(after.sigma))
        for before, [after] in zip(skills, teams, strict=True)
    ]
