"""The moves that the server would accept from a seat, worked out from a snapshot alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from solitaire_protocol.piles import ANY_FOUNDATION, may_go, runs, takes

if TYPE_CHECKING:
    from solitaire_protocol.messages import Snapshot


class Step(NamedTuple):
    """A seat's command without its `id`. Only a move has a card and piles."""

    type: Literal["move", "draw", "stuck"]
    card: str = ""
    source: str = ""
    target: str = ""

    def fields(self) -> dict[str, str]:
        """As they are sent."""
        moved = {"card": self.card, "from": self.source, "to": self.target} if self.type == "move" else {}
        return {"type": self.type} | moved

    def __str__(self) -> str:
        return f"{self.card} from {self.source} to {self.target}" if self.type == "move" else self.type


DRAW, STUCK = Step("draw"), Step("stuck")


def legal_moves(room: "Snapshot") -> list[Step]:
    """Every move of the snapshot's seat, and last `DRAW` if it may draw, turn its waste over or pass.

    A move to a foundation is listed once, with the target `f`. The list is empty whenever the seat may not play.
    """
    if room.seat is None or not may_play(room):
        return []
    return [*_moves(room), DRAW] if _may_draw(room, room.seat) else [*_moves(room)]


def may_play(room: "Snapshot") -> bool:
    """False for a spectator, before the deal, in a pause, out of turn, after resigning and after the result."""
    own = None if room.seat is None else room.seats[room.seat]
    is_running = room.phase == "playing" and not room.clock.pause
    return own is not None and not own.resigned and is_running and room.turn in (None, room.seat)


def _moves(room: "Snapshot") -> Iterator[Step]:
    rules = room.pile_rules
    face_up = {
        name: tuple(filter(None, room.piles[name]))
        for name, rule in rules.items()
        if rule.owner in (None, room.seat) and not any(room.piles[cover] for cover in rule.covered_by)
    }
    for source, pile in face_up.items():
        for run in runs(rules[source], pile):
            targets = (
                ANY_FOUNDATION if rules[target].kind == "foundation" else target
                for target, cards in face_up.items()
                if takes(rules[target], cards, run[0]) and may_go(rules, face_up, source, target, len(run))
            )
            yield from (Step("move", run[0], source, target) for target in dict.fromkeys(targets))


def _may_draw(room: "Snapshot", seat: int) -> bool:
    def own(*kinds: str) -> list[list[str | None]]:
        return [room.piles[name] for name, rule in room.pile_rules.items() if rule.owner == seat and rule.kind in kinds]

    if room.turn is not None:  # With nothing to draw, it is a pass.
        return True
    if any(own("stock")):
        return bool(own("waste")) or all(own("column"))  # With no waste, a card is dealt on every column.
    has_pass_left = room.rules.passes is None or room.turnovers[seat] + 1 < room.rules.passes
    return has_pass_left and any(own("waste", "hand"))
