"""Decide a hard game by finding the few cards that make it hard.

A search of the real game meets the same obstacle again for every way of playing the cards that have nothing to do with
it. An easier game in which only the obstacle's cards are strict meets it once. If that game is lost, so is the real
one. If not, its judge keeps all later searches clear of the obstacle, and the next one is looked for.
"""

from collections.abc import Generator
from itertools import pairwise

from solitaire_server.advice.solver.bits import DECK, each
from solitaire_server.advice.solver.easier import EasierGame, Strictness
from solitaire_server.advice.solver.judge import Judge
from solitaire_server.advice.solver.layout import Layout, Move, Plan, Position
from solitaire_server.advice.solver.search import Search

FIRST_PATIENCE = 10
MORE_PATIENT_BY = 1.2
"""A game with more dead ends than this counts as hard. Stricter games have more, so each round allows more."""

WHOLE_TALON = 52
EASINGS = [
    *(Strictness(DECK, front) for front in (0, 6, 12, 18)),
    *(Strictness(DECK & ~((1 << size) - 1 << low), WHOLE_TALON) for size in (8, 4, 2) for low in range(0, 52, size)),
]
"""What may stay strict at each try: a shorter front, then all but two ranks, all but one, and all but two twins."""


def decide_by_cruxes(layout: Layout, take_back: bool) -> Search:
    """For a layout with unlimited passes. Each round's game is stricter than the last, until one is the real game."""
    real = Strictness(DECK, 0 if layout.talon.is_open else len(layout.talon.order))
    last: Judge | None = None
    patience: float = FIRST_PATIENCE
    while True:
        judge = Judge(EasierGame(layout, take_back, real), last)
        if (yield from judge.can_win(layout.start, patience)) is None:
            judge = yield from _narrowed(judge, take_back, patience)
        if not (yield from judge.can_win(layout.start)):
            return None
        if judge.game.strictness == real:
            return _plan(judge.way_from(layout.start))
        last, patience = judge, patience * MORE_PATIENT_BY


def _narrowed(hard: Judge, take_back: bool, patience: float) -> Generator[None, None, Judge]:
    """Ease a hard game in every way that leaves it hard. What was strict in the last round stays so."""
    layout, last = hard.game.layout, hard.looser
    least = last.game.strictness if last else Strictness(0, 0)
    for most in EASINGS:
        now = hard.game.strictness
        eased = Strictness(now.cards & most.cards | least.cards, max(min(now.front, most.front), least.front))
        if eased in (now, least):
            continue
        trial = Judge(EasierGame(layout, take_back, eased), last)
        verdict = yield from trial.can_win(layout.start, patience)
        if verdict is False:
            return trial
        if verdict is None:
            hard = trial
    return hard


def _plan(way: list[Position]) -> Plan:
    """The way ends once nothing is hidden or hard to draw. From there the cards go home by rank."""
    return [_move(*step) for step in pairwise(way)] + [(card, True) for card in each(DECK & ~way[-1][0])]


def _move(before: Position, after: Position) -> Move:
    (home, _, dealt, left, _), (new_home, _, new_dealt, new_left, _) = before, after
    return home ^ new_home | dealt ^ new_dealt | left ^ new_left, new_home > home
