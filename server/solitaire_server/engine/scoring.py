"""Klondike's points."""

from msgspec.structs import replace

from solitaire_server.engine.table import Tally

VEGAS_STAKE = -52
VEGAS_CARD = 5


def standard(tally: Tally, source: str, target: str, turned: bool, draw: int) -> Tally:
    """One transfer, between piles of these kinds."""
    if target == "foundation":
        return _earn(tally, 10)
    if source == "foundation":
        # The score stops at 0, but the rest is owed: else taking a card back and returning it would gain.
        return _earn(tally, -15)
    if turned or (source, target) == ("waste", "column"):
        return _earn(tally, 5)
    if target == "stock":
        return _fine(tally, 100 if draw == 1 else 20 if tally.turnovers[0] >= 4 else 0)
    return tally


def charge_time(tally: Tally, second: int) -> Tally:
    """Two points for every ten seconds that have been completed since time was last charged."""
    second = max(second, tally.scored_at)
    fined = _fine(tally, 2 * (second // 10 - tally.scored_at // 10))
    return replace(fined, scored_at=second, paid_for_time=tally.paid_for_time + tally.scores[0] - fined.scores[0])


def restore(then: Tally, now: Tally) -> Tally:
    """The tally that an undo or a redo returns to. What has been paid for time stays paid."""
    if paid_since := now.paid_for_time - then.paid_for_time:
        then = _earn(then, -paid_since)
    return replace(then, scored_at=now.scored_at, paid_for_time=now.paid_for_time)


def add_time_bonus(tally: Tally, seconds: int) -> Tally:
    return _earn(tally, 700_000 // seconds) if seconds >= 30 else tally


def _earn(tally: Tally, points: int) -> Tally:
    balance = tally.scores[0] - tally.debt + points
    return replace(tally, scores=(max(0, balance),), debt=max(0, -balance))


def _fine(tally: Tally, points: int) -> Tally:
    return replace(tally, scores=(max(0, tally.scores[0] - points),))
