"""Which step a bot takes: its game's ranking of plays, adjusted for the bot's level."""

from random import Random

from solitaire_protocol.messages import Snapshot
from solitaire_server.advice.hints import RANKINGS, Scored, Seen, Suggestion
from solitaire_server.bots.levels import BotLevel
from solitaire_server.engine import game_for
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.piles import follows_suit

DRAW = Suggestion(None, "")
"""A bot gives no reasons."""
SEIZE = 100
"""Added to the score of a foundation play that should not wait."""
GIFT = -35
"""Added to one that opens the way for a rival. It is only put off: when nothing else is left, it is still the best."""


def choose(
    snapshot: Snapshot, seat: int, piles: Seen, level: BotLevel, rng: Random, *, may_hold_back: bool
) -> Suggestion | None:
    """The next step, or None if the seat is stuck. `piles` are the table's, with what the bot remembers."""
    game, passes = game_for(snapshot.rules, len(snapshot.seats)), snapshot.rules.passes
    may_turn_over = passes is None or snapshot.turnovers[seat] + 1 < passes
    ranked = RANKINGS[snapshot.rules.game](game, piles, seat, may_turn_over)
    if not ranked:
        return None
    if level.watches_rivals:
        shown = _shown_by_rivals(game, snapshot, seat)
        ranked.sort(key=lambda scored: -scored.score - _edge(game, scored, shown, may_hold_back))
    # Only a bot that remembers the stock passes over a play to draw towards a better one. In turns that costs more
    # than it gains.
    may_pass_over = level.remembers_stock and snapshot.turn is None
    for _, suggestion in ranked:
        if (suggestion.step or may_pass_over) and rng.random() >= level.overlooks:
            return suggestion
    may_draw = piles[game.stocks[seat]] or (may_turn_over and piles[game.wastes[seat]])
    return DRAW if may_draw else ranked[0].suggestion


def _shown_by_rivals(game: Game, snapshot: Snapshot, seat: int) -> list[Card]:
    """The cards that others could pick up and send to a foundation."""
    racing = {index for index, rival in enumerate(snapshot.seats) if rival and not rival.resigned} - {seat}
    tops = (snapshot.piles[name][-1:] for name, rule in game.pile_rules.items() if rule.owner in racing)
    return [card for top in tops for card in top if card]


def _edge(game: Game, scored: Scored, shown: list[Card], may_hold_back: bool) -> float:
    """What a foundation play is worth in a race, beyond its worth to someone who plays alone."""
    if not (step := scored.suggestion.step) or step[2] != ANY_FOUNDATION:
        return 0
    card, source, _ = step
    contested = any(other[:2] == card[:2] for other in shown)
    # A card in the waste is not held back: it would be buried, and then drawn towards for ever.
    can_wait = may_hold_back and not contested and game.pile_rules[source].kind == "column"
    return GIFT if can_wait and any(follows_suit(other, card) for other in shown) else SEIZE
