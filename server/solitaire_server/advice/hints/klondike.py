"""Which of a seat's plays at Klondike is worth most, and how to tell the player why."""

from collections.abc import Container
from enum import IntEnum

from solitaire_server.advice.hints.foresight import foresee
from solitaire_server.advice.hints.klondike_plays import (
    BUILT_ON,
    FOUNDATION,
    WASTE,
    Play,
    Shift,
    Side,
    after,
    foundation_tops,
    plays,
    plays_by_taking_back,
    side_of,
    turns_a_card,
)
from solitaire_server.advice.hints.suggestion import SEE_THE_STOCK, Move, Scored, Seen, Suggestion
from solitaire_server.engine.cards import Card, rank
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.text import text

LOOK_AHEAD = 3
"""How many further plays are tried in search of one that turns a card."""


class Worth(IntEnum):
    """The kinds of step. A score is one of these, give or take less than half the gap to the next."""

    SAFE = 100
    TURNS = 90
    LEADS_ON = 70
    SAFE_LATER = 50
    PATIENT_DRAW = 40
    BUILDS = 30  # Above SCORES, or a card that was taken back to be built on would go straight up again.
    SCORES = 20
    TAKES_BACK = 10
    DRAW = 0


REASONS = {
    Worth.SAFE: "hint-goes-up-safely",
    Worth.TURNS: "hint-turns-card",
    Worth.LEADS_ON: "hint-leads-to-turning",
    Worth.BUILDS: "hint-out-of-waste",
    Worth.SCORES: "hint-goes-up-for-want-of-better",
}


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    if not game.rules.passes:
        if None in seen[game.stocks[0]]:
            return _before_the_stock_is_seen(game, seen)
        if suggestion := foresee(game, seen):
            return suggestion
    ranked = ranking(game, seen, 0, may_turn_over, patient=True)
    return ranked[0].suggestion if ranked else None


def _before_the_stock_is_seen(game: Game, seen: Seen) -> Suggestion:
    """Looking is free, so all but the plainest moves wait. In draw three, even an ace may be better left for now."""
    draw = SEE_THE_STOCK
    for score, suggestion in ranking(game, seen, 0, may_turn_over=False):
        if suggestion.step and score > (Worth.TURNS + Worth.LEADS_ON) / 2:
            card, source, _ = suggestion.step
            if game.rules.draw == 1 or source not in game.wastes:
                return suggestion
            draw = Suggestion(None, text("hint-see-stock-first", card=card))
    return draw


def ranking(game: Game, piles: Seen, seat: int, may_turn_over: bool, *, patient: bool = False) -> list[Scored]:
    side = side_of(game, piles, seat, may_turn_over)
    tops = foundation_tops(game, piles)
    gone_up = {card for name in game.foundations for card in piles[name]}
    options = list(plays(side))
    aims = set(map(_aim, options))
    weighed = [(play, *_weigh(side, play, aims, _is_safe(play.shift.card, gone_up))) for play in options]
    if not options and game.rules.take_back:
        ways = plays_by_taking_back(side, tuple(tops))
        weighed = [(play, Worth.TAKES_BACK, turns_a_card(side, play)) for play in ways]

    ranked = []
    for play, worth, edge in weighed:
        # A card that is passed over may not come round again when the passes are counted.
        score = (Worth.DRAW if play.draws and game.rules.passes else worth) + edge
        first = play.opener or play.shift
        step = None if play.draws else _move(game, seat, first, tops)
        # Nearer is better, so a play that has been begun only gains on the others.
        ranked.append(Scored(score - play.draws / 100 - bool(play.opener) / 2, Suggestion(step, _reason(play, worth))))
    if None in side.talon:
        worth = Worth.PATIENT_DRAW if patient and not game.rules.passes else Worth.DRAW
        ranked.append(Scored(worth, SEE_THE_STOCK))

    best: dict[Move | None, Scored] = {}
    for scored in sorted(ranked, key=lambda scored: -scored.score):
        best.setdefault(scored.suggestion.step, scored)
    return list(best.values())


def _weigh(side: Side, play: Play, aims: set[tuple[Card, bool]], safe: bool) -> tuple[Worth, float]:
    """The kind of a play, and its edge over others of that kind."""
    _, source, target = play.shift
    goes_up = target == FOUNDATION
    if goes_up and safe and not play.draws:
        return Worth.SAFE, 0
    if turns_a_card(side, play):
        return Worth.TURNS, side.hidden[source] / 2 - goes_up
    if any(side.hidden) and (promise := _promise(after(side, play), aims, LOOK_AHEAD)):
        return Worth.LEADS_ON, promise - goes_up / 4
    if goes_up and safe:
        return Worth.SAFE_LATER, 0
    # In draw three, taking a late card leaves those before it within reach.
    lateness = side.talon.index(play.shift.card) / 8 if source == WASTE and side.game.rules.draw > 1 else 0
    return Worth.SCORES if goes_up else Worth.BUILDS, lateness


def _promise(side: Side, earlier: set[tuple[Card, bool]], depth: int) -> float:
    """How soon, and in how deep a column, a card is turned by a chain of plays that each open the next. 0 if never."""
    opened = [play for play in plays(side) if _aim(play) not in earlier]
    if depths := [side.hidden[play.shift.source] for play in opened if turns_a_card(side, play)]:
        return depth + max(depths) / 2
    if depth == 1:
        return 0
    known = earlier.union(map(_aim, opened))
    return max((_promise(after(side, play), known, depth - 1) for play in opened), default=0)


def _aim(play: Play) -> tuple[Card, bool]:
    """What a play achieves, whichever way it goes about it."""
    return play.shift.card, play.shift.target == FOUNDATION


def _is_safe(card: Card, gone_up: Container[Card | None]) -> bool:
    """Whether no card of its deck could still need to lie on it. An ace never does."""
    return rank(card) <= 2 or all(face + card[2] in gone_up for face in BUILT_ON[card[:2]])


def _move(game: Game, seat: int, shift: Shift, tops: dict[Card, str]) -> Move:
    card, source, target = shift
    names = dict(enumerate(game.columns[seat])) | {WASTE: game.wastes[seat], FOUNDATION: ANY_FOUNDATION}
    return card, tops[card] if source == FOUNDATION else names[source], names[target]


def _reason(play: Play, worth: Worth) -> str:
    card = play.shift.card
    if play.draws:
        return text("hint-draw-until", card=card)
    if not play.opener:
        return text(REASONS[worth], card=card)
    if play.opener.source == FOUNDATION:
        key = "hint-take-back"
    else:
        key = "hint-frees-card" if play.shift.target == FOUNDATION else "hint-clears-column-for"
    return text(key, card=play.opener.card, other=card)
