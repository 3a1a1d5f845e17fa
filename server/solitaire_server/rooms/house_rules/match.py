"""A match. Each round is a room, whose config has the score sheet so far, so no round can be counted twice."""

from solitaire_protocol.commands import Goal
from solitaire_protocol.table import Match, Round
from solitaire_server.rooms.state import Room

ROUNDS_KEPT = 50
LISTED_FOR = 8 * 86_400_000
"""How long Home and a club lead back to a match that everyone has left. It may go on next week."""


def new_match(goal: Goal | Match, seats: int) -> Match:
    return Match(wins=goal.wins, points=goal.points, totals=[0] * seats)


def standing(room: Room) -> Match | None:
    """With this round, once it is over."""
    match = room.config.match
    if not (match and room.result and room.dealt):
        return match
    scores, winners = list(room.table.tally.scores), room.result.winners
    if match.points and winners:  # Or one with a head start could win the match by giving up every round.
        scores = [min(score, scores[winners[0]]) for score in scores]
    last = Round(room=room.code, scores=scores, winners=winners)
    totals = [
        total + (last.scores[seat] if match.points else last.winners == [seat])
        for seat, total in enumerate(match.totals)
    ]
    leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
    is_decided = len(leaders) == 1 and max(totals) >= (match.wins or match.points or 0)
    return Match(
        wins=match.wins,
        points=match.points,
        totals=totals,
        winners=leaders if is_decided else None,
        played=match.played + 1,
        rounds=[*match.rounds, last][-ROUNDS_KEPT:],
    )


def in_brief(room: Room) -> Match | None:
    return (match := standing(room)) and match.model_copy(update={"rounds": []})


def is_under_way(room: Room) -> bool:
    """Whether a round has been played, and the match is not decided."""
    return bool((match := standing(room)) and match.played and not match.winners)


def for_next_room(room: Room, seats: list[int]) -> Match | None:
    """The sheet with only these seats' columns, or after the last round, a new one."""
    if (match := standing(room)) is None:
        return None
    if match.winners:
        return new_match(match, len(seats))
    rounds = [
        Round(
            room=each.room,
            scores=[each.scores[seat] for seat in seats],
            winners=[seats.index(seat) for seat in each.winners if seat in seats],
        )
        for each in match.rounds
    ]
    return match.model_copy(update={"totals": [match.totals[seat] for seat in seats], "rounds": rounds})
