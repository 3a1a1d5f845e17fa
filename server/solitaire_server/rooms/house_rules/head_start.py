"""The scores that the seats start with, and how a club's move after each game."""

from collections.abc import Sequence

from solitaire_protocol.commands import MOST_HEAD_START
from solitaire_protocol.table import Seat
from solitaire_server.rooms.config import RoomConfig


def first_scores(config: RoomConfig, seats: Sequence[Seat | None]) -> list[int]:
    """In a club's game they depend on who has sat down, unless the host has set them."""
    if config.club is None or config.club.head_starts is None:
        return config.handicap or [0] * len(seats)
    own = {index: config.club.head_starts.get(seat.player, 0) for index, seat in enumerate(seats) if seat}
    least = min(own.values())
    return _capped([own.get(index, least) - least for index in range(len(seats))])


def adjusted(handicap: Sequence[int], winners: list[int]) -> list[int]:
    """An outright winner gives a point to each rival. So the head starts settle where each wins as often."""
    if len(winners) != 1:
        return list(handicap)
    moved = [start + (1 - len(handicap) if [seat] == winners else 1) for seat, start in enumerate(handicap)]
    return _capped([start - min(moved) for start in moved])


def _capped(starts: list[int]) -> list[int]:
    return [min(start, MOST_HEAD_START) for start in starts]
