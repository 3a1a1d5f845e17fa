"""What a bot's author writes, and how it is put to use: the same against a server and in `double-solitaire arena`."""

from collections import Counter
from collections.abc import Callable

from solitaire_protocol.messages import Snapshot
from solitaire_protocol.moves import DRAW, STUCK, Step, legal_moves, may_play

Strategy = Callable[[Snapshot], Step | None]
"""Given the room, it returns one of its `legal_moves`, or None if it is stuck."""

MOST_REPEATS = 3
"""The first time round the stock shows its cards, and the second lets a strategy use what it saw."""


class IllegalChoice(ValueError):
    """A strategy has returned something that is not one of the legal moves."""


def has_to_act(room: Snapshot) -> bool:
    """A stuck seat waits to be freed, but still has to end its turn."""
    return may_play(room) and (room.turn is not None or not _is_stuck(room))


class Driver:
    """Asks a strategy for its moves in one game, and says `stuck` for one that is getting nowhere. It does no I/O."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._positions = Counter[object]()

    def next_step(self, room: Snapshot) -> Step:
        """Call this only if the seat `has_to_act`."""
        if _is_stuck(room):
            return DRAW
        self._positions[position := _position(room)] += 1
        step = self._ask(room) if self._positions[position] < MOST_REPEATS else STUCK
        if step == STUCK:
            self._positions.clear()
        return step

    def _ask(self, room: Snapshot) -> Step:
        if not (moves := legal_moves(room)):
            return STUCK
        piles = {name: pile.copy() for name, pile in room.piles.items()}  # It may try moves out on them.
        choice = self._strategy(room.model_copy(update={"piles": piles}))
        if choice is None:
            return STUCK
        if not isinstance(choice, Step) or choice not in (*moves, STUCK):
            chosen = str(choice) if isinstance(choice, Step) else f"{choice!r:.100}"
            raise IllegalChoice(f"The bot chose {chosen}, but the legal moves were: {', '.join(map(str, moves))}.")
        return choice


def _is_stuck(room: Snapshot) -> bool:
    own = None if room.seat is None else room.seats[room.seat]
    return own is not None and own.stuck


def _position(room: Snapshot) -> object:
    """The seat's piles and the foundations. A shift changes the stock without changing how it looks."""
    names = (name for name, rule in room.pile_rules.items() if rule.owner in (None, room.seat))
    return room.shifts, *(tuple(room.piles[name]) for name in names)
