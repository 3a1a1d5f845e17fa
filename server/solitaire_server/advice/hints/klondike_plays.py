"""The ways in which one seat can make progress at Klondike, as far as it can see.

A play turns a card, or takes one from the stock, or sends one to a foundation. Draws and slides appear only as the way
to a play, so whoever keeps to plays cannot go round in circles. One slide is always enough: a run that leaves a
face-up card covers that card's twin, and so opens no place for a second run.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire_server.advice.hints.suggestion import Seen
from solitaire_server.engine.cards import KING, Card, Cards, rank
from solitaire_server.engine.deals import deck
from solitaire_server.engine.game import Game
from solitaire_server.engine.piles import alternates_down, follows_suit

WASTE, FOUNDATION = -1, -2
"""Places other than the columns, which go by their numbers."""

# Tables by face, such as `TH`: a look-ahead asks too often to work these out each time.
_FACES = [card[:2] for card in deck(0)]
BUILT_ON = {top: [face for face in _FACES if alternates_down(face, top)] for top in _FACES}
_NEXT_UP = {top: face for top in _FACES for face in _FACES if follows_suit(face, top)}
_KINGS = [face for face in _FACES if rank(face) == KING]


class Shift(NamedTuple):
    card: Card
    source: int
    target: int


class Play(NamedTuple):
    shift: Shift
    draws: int = 0
    """How many draws come first."""
    opener: Shift | None = None
    """The shift that then makes room for it."""


class Side(NamedTuple):
    """What one seat knows of its own cards and of the foundations."""

    game: Game
    runs: tuple[Cards, ...]
    """The face-up cards of each column."""
    hidden: tuple[int, ...]
    """How many lie face down beneath them."""
    due: tuple[str, ...]
    """The faces that the foundations would take."""
    talon: tuple[Card | None, ...]
    """The waste and then the stock, in the order of drawing."""
    drawn: int
    """How many of those are in the waste."""
    may_turn_over: bool


def side_of(game: Game, piles: Seen, seat: int, may_turn_over: bool) -> Side:
    columns = [piles[name] for name in game.columns[seat]]
    waste = piles[game.wastes[seat]]
    next_up = (_NEXT_UP.get(top[:2]) for top in foundation_tops(game, piles))
    return Side(
        game,
        runs=tuple(tuple(filter(None, column)) for column in columns),
        hidden=tuple(column.count(None) for column in columns),
        due=("AC", "AD", "AH", "AS", *filter(None, next_up)),
        talon=(*waste, *reversed(piles[game.stocks[seat]])),
        drawn=len(waste),
        may_turn_over=may_turn_over,
    )


def foundation_tops(game: Game, piles: Seen) -> dict[Card, str]:
    return {top: name for name in game.foundations for top in piles[name][-1:] if top}


def plays(side: Side) -> Iterator[Play]:
    places = _places(side)
    clearing = None
    for column, run in enumerate(side.runs):
        for index, card in enumerate(run):
            if card[:2] in side.due:
                if card == run[-1]:
                    yield Play(Shift(card, column, FOUNDATION))
                elif (target := places.get(run[index + 1][:2])) is not None:
                    yield Play(Shift(card, column, FOUNDATION), 0, Shift(run[index + 1], column, target))
        if run and not side.hidden[column] and (target := places.get(run[0][:2])) is not None and all(side.runs):
            clearing = Shift(run[0], column, target)
    for card, source, draws in _needing_a_place(side):
        face = card[:2]
        if source == WASTE and face in side.due:
            yield Play(Shift(card, source, FOUNDATION), draws)
        if face in places:
            yield Play(Shift(card, source, places[face]), draws)
        elif clearing and face in _KINGS:
            yield Play(Shift(card, source, clearing.source), draws, clearing)


def plays_by_taking_back(side: Side, tops: Cards) -> Iterator[Play]:
    places = _places(side)
    for card, source, draws in _needing_a_place(side):
        for top in tops:
            if (target := places.get(top[:2])) is not None and alternates_down(card, top):
                yield Play(Shift(card, source, target), draws, Shift(top, FOUNDATION, target))


def turns_a_card(side: Side, play: Play) -> bool:
    card, source, _ = play.shift
    return source != WASTE and side.hidden[source] > 0 and side.runs[source][0] == card


def after(side: Side, play: Play) -> Side:
    """Not for a play that turns a card or takes one back: nobody looks beyond those."""
    game, _, hidden, due, talon, drawn, may_turn_over = side
    runs = list(side.runs)
    for card, source, target in (play.opener, play.shift) if play.opener else (play.shift,):
        if source == WASTE:
            index = talon.index(card)
            if play.draws and index < drawn and game.rules.passes:
                may_turn_over = False  # The pass that this began may be the last.
            moved: Cards = (card,)
            talon, drawn = talon[:index] + talon[index + 1 :], index
        else:
            index = runs[source].index(card)
            runs[source], moved = runs[source][:index], runs[source][index:]
        if target != FOUNDATION:
            runs[target] += moved
        elif card[:2] in _NEXT_UP:
            due += (_NEXT_UP[card[:2]],)
    return Side(game, tuple(runs), hidden, due, talon, drawn, may_turn_over)


def _places(side: Side) -> dict[str, int]:
    """A column for each face that one would take."""
    return {face: column for column, run in enumerate(side.runs) for face in (BUILT_ON[run[-1][:2]] if run else _KINGS)}


def _needing_a_place(side: Side) -> list[tuple[Card, int, int]]:
    """The cards that cover a hidden one or that drawing can reach: each with its place, and the draws that it takes."""
    covering = [(run[0], column, 0) for column, run in enumerate(side.runs) if side.hidden[column]]
    size, step = len(side.talon), side.game.rules.draw
    wastes = [*range(side.drawn, size, step), size]
    if side.may_turn_over:
        wastes += range(0, size, step)
    reached: dict[Card, int] = {}
    for draws, waste in enumerate(wastes):
        if waste and (card := side.talon[waste - 1]):
            reached.setdefault(card, draws)
    return covering + [(card, WASTE, draws) for card, draws in reached.items()]
