"""Which of a seat's plays at Nerts is worth most. The reserve comes first: each card of it is worth two points more.

Each play sends a card up, takes one from the reserve or the waste, or clears a column, and none of that is undone.
Part of a run moves only to free a card that then goes up.
"""

from collections.abc import Iterator
from enum import IntEnum

from solitaire_server.advice.hints.suggestion import (
    SEE_THE_STOCK,
    UNKNOWN,
    Scored,
    Seen,
    as_piles,
    draw_until,
    suggest_move,
)
from solitaire_server.engine.game import Game
from solitaire_server.engine.games.nerts import reserve_of
from solitaire_server.engine.piles import alternates_down
from solitaire_server.engine.table import Piles, Transfer


class Worth(IntEnum):
    """The reserve's lead is more than a bot adds to a foundation play that should not wait."""

    RESERVE_GOES_UP = 320
    RESERVE_BUILDS = 310
    RESERVE_FILLS = 300
    GOES_UP = 90
    CLEARS = 80
    WASTE_GOES_UP = 70
    BRIDGES = 60
    FREES = 50
    GOES_OUT = 40
    """The reserve's last card ends the round, so whatever else can score goes first."""
    DRAW_TOWARDS = 30
    BUILDS = 20
    DRAW = 0


REASONS = {
    Worth.RESERVE_GOES_UP: "hint-goes-up-from-reserve",
    Worth.RESERVE_BUILDS: "hint-out-of-reserve",
    Worth.RESERVE_FILLS: "hint-out-of-reserve",
    Worth.GOES_UP: "hint-goes-up",
    Worth.CLEARS: "hint-clears-column",
    Worth.WASTE_GOES_UP: "hint-goes-up-from-waste",
    Worth.BRIDGES: "hint-makes-way",
    Worth.FREES: "hint-frees-card-beneath",
    Worth.BUILDS: "hint-out-of-waste",
}


def ranking(game: Game, piles: Seen, seat: int, may_turn_over: bool, *, patient: bool = False) -> list[Scored]:
    """Nobody has time to be `patient` at Nerts."""
    return sorted(_steps(game, as_piles(piles), seat), key=lambda scored: -scored.score)


def _steps(game: Game, piles: Piles, seat: int) -> Iterator[Scored]:
    is_last_card = len(piles[reserve_of(seat)]) == 1
    for worth, move in _plays(game, piles, seat, [reserve_of(seat), *game.columns[seat], game.wastes[seat]]):
        goes_out = is_last_card and move.source == reserve_of(seat)
        score = Worth.GOES_OUT + worth / 100 if goes_out else worth
        yield Scored(score, suggest_move(game, move, REASONS[worth]))
    if UNKNOWN in piles[game.stocks[seat]]:
        yield Scored(Worth.DRAW, SEE_THE_STOCK)
    elif later := max(_plays_by_drawing(game, piles, seat), default=None):
        worth, card = later
        yield Scored(Worth.DRAW_TOWARDS if worth > Worth.BUILDS else Worth.DRAW, draw_until(card))


def _plays_by_drawing(game: Game, piles: Piles, seat: int) -> Iterator[tuple[Worth, str]]:
    waste = game.wastes[seat]
    for card in game.drawable(piles, seat, may_turn_over=True):
        if (card,) != piles[waste][-1:]:
            yield from ((worth, card) for worth, _ in _plays(game, piles | {waste: (card,)}, seat, [waste]))


def _plays(game: Game, piles: Piles, seat: int, sources: list[str]) -> list[tuple[Worth, Transfer]]:
    """One for each card and kind of place, however many foundations or columns would take it."""
    moves = game.moves(piles, sources, [*game.foundations, *game.columns[seat]])
    plays = {(worth, move.cards): move for move in moves if (worth := _weigh(game, piles, seat, move))}
    return [(worth, move) for (worth, _), move in plays.items()]


def _weigh(game: Game, piles: Piles, seat: int, move: Transfer) -> Worth | None:
    source, goes_up = game.kinds[move.source], move.target in game.foundations
    if goes_up:
        return {"reserve": Worth.RESERVE_GOES_UP, "waste": Worth.WASTE_GOES_UP}.get(source, Worth.GOES_UP)
    if source == "reserve":
        return Worth.RESERVE_BUILDS if piles[move.target] else Worth.RESERVE_FILLS
    if not piles[move.target]:  # A space is kept for the reserve.
        return None
    if source == "waste":
        others = [piles[name][:1] for name in game.columns[seat] if name != move.target]
        waiting = sum(others, start=piles[reserve_of(seat)][-1:])
        return Worth.BRIDGES if any(alternates_down(card, move.cards[0]) for card in waiting) else Worth.BUILDS
    if not (left := piles[move.source][: -len(move.cards)]):
        return Worth.CLEARS
    return Worth.FREES if game.foundation_for(piles, left[-1]) else None
