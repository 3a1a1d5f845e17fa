"""From a line to the draw or move that begins it, and the reason that the player is given."""

from solitaire_server.advice.hints.foresight.lines import Line
from solitaire_server.advice.hints.foresight.sight import Sight, bit
from solitaire_server.advice.hints.klondike_plays import Side
from solitaire_server.advice.hints.suggestion import Seen, Suggestion, draw_until
from solitaire_server.advice.solver.bits import CARD, KINGS, foundations, with_twins
from solitaire_server.engine.cards import KING, Card, rank
from solitaire_server.engine.game import ANY_FOUNDATION
from solitaire_server.engine.piles import alternates_down
from solitaire_server.text import text


def first_step(sight: Sight, side: Side, seen: Seen, line: Line) -> Suggestion:
    played, goes_home = line[0]
    card, source = next((card, name) for name, pile in seen.items() for card in pile if card and bit(card) == played)
    pile = seen[source]
    if card in side.talon and (source not in side.game.wastes or card != pile[-1]):
        return draw_until(card)
    if not goes_home:
        return Suggestion((card, source, _column_for(side, card)), _reason(sight, line, card))
    if card != pile[-1] and (run := pile[pile.index(card) + 1]):
        return Suggestion((run, source, _column_for(side, run)), text("hint-frees-card", card=run, other=card))
    return Suggestion((card, source, ANY_FOUNDATION), _reason(sight, line, card))


def _column_for(side: Side, card: Card) -> str:
    columns = zip(side.game.columns[0], side.runs, strict=True)
    return next(name for name, run in columns if (alternates_down(card, run[-1]) if run else rank(card) == KING))


def _reason(sight: Sight, line: Line, card: Card) -> str:
    home, _, dealt, left, _ = sight.start
    played, goes_home = line[0]
    if goes_home and (played & foundations(home).childless or rank(card) <= 2):
        return text("hint-goes-up-safely", card=card)
    if played & sight.covers:
        return text("hint-turns-card", card=card)
    if played & home:
        other = _first_built(line, with_twins(played) >> 4)
        return text("hint-take-back", card=card, other=other) if other else text("hint-makes-way", card=card)
    if played & dealt and not goes_home:
        king = _first_built(line, KINGS)
        return text("hint-clears-column-for", card=card, other=king) if king else text("hint-clears-column", card=card)
    if sight.covers and not _works(sight, line[1:]):
        return text("hint-leads-to-turning", card=card)
    if played & left:
        return text("hint-goes-up-from-waste" if goes_home else "hint-out-of-waste", card=card)
    return text("hint-goes-up", card=card)


def _first_built(line: Line, cards: int) -> Card | None:
    """The first of these cards that the line puts on a column."""
    return next((CARD[card] for card, goes_home in line if card & cards and not goes_home), None)


def _works(sight: Sight, line: Line) -> bool:
    position = sight.start
    for play in line:
        if not sight.allows(position, play):
            return False
        position = sight.after(position, play)
    return True
