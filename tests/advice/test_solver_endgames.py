"""The solver against a search that knows nothing but the engine, on endgames small enough for that."""

from collections import Counter
from random import Random

import pytest

from solitaire_protocol.table import Rules
from solitaire_server.advice.solver import Budget, solve
from solitaire_server.advice.solver.choices import Choices, Homecoming
from solitaire_server.advice.solver.layout import Layout
from solitaire_server.advice.solver.search import search
from solitaire_server.engine.cards import RANKS, SUITS, face_down, is_face_down
from solitaire_server.engine.deals import only_top_up
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.engine.piles import takes
from solitaire_server.engine.table import Table, Tally

ENDGAMES = 50
MOST_POSITIONS = 600
"""Tables that the plain search looks at before it passes over an endgame."""


def narrow_game(columns, draw=1, passes=None, take_back=False):
    """With all seven columns for so few cards, nearly every endgame would be won."""
    game = Klondike(
        Rules(game="klondike", draw=draw, passes=passes, take_back=take_back, scoring="none", timed=False), 1
    )
    del game.columns[0][columns:]
    return game


def endgame(game, rng, heights=(8, 11)):
    turnovers, cards = rng.randrange(game.rules.passes or 2), []
    table = Table(dict.fromkeys(game.pile_rules, ()), Tally((0,), (turnovers,)))
    for name, suit in zip(game.foundations, SUITS, strict=True):
        whole, height = [f"{rank}{suit}0" for rank in RANKS], rng.randint(*heights)
        table.piles[name] = tuple(whole[:height])
        cards += whole[height:]
    rng.shuffle(cards)
    in_talon = rng.randint(2, len(cards) * 2 // 3)
    in_waste = rng.randint(0, in_talon)
    table.piles["0.waste"], table.piles["0.stock"] = tuple(cards[:in_waste]), face_down(cards[in_waste:in_talon])
    for card in cards[in_talon:]:
        name = rng.choice(game.columns[0])
        pile = table.piles[name]
        builds = pile and takes(game.pile_rules[name], pile, card)
        table.piles[name] = (*pile, card) if builds else only_top_up((*pile, card))
    return table


def next_tables(game, table):
    piles, columns = table.piles, game.columns[0]
    if piles["0.stock"] or (piles["0.waste"] and game.may_turn_over(table, 0)):
        game.draw(play := game.begin(table, 0))
        yield play.table
    tops = ["0.waste", *(game.foundations if game.rules.take_back else ())]
    movable = [(card, name) for name in tops for card in piles[name][-1:]]
    movable += [(card, name) for name in columns for card in piles[name] if not is_face_down(card)]
    for target in columns + game.foundations:
        for card, source in movable:
            may_go = target in columns or (card == piles[source][-1] and source not in game.foundations)
            if may_go and takes(game.pile_rules[target], piles[target], card):
                game.move(play := game.begin(table, 0), card, source, target)
                yield play.table


def can_be_won(game, start, most=MOST_POSITIONS):
    """None if there are too many tables to look at."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < most:
        table = waiting.pop()
        if game.is_out(table, 0):
            return True
        columns = frozenset(table.piles[name] for name in game.columns[0])
        key = (columns, table.piles["0.stock"], table.piles["0.waste"], game.rules.passes and table.tally.turnovers)
        if key not in seen:
            seen.add(key)
            waiting += next_tables(game, table)
    return None if waiting else False


def is_won_with_ghosts(game, table):
    """The solver turns to this easier game only in searches that are longer than any here."""
    positions = search(Choices(Layout(game, table), Homecoming.GHOST))
    try:
        while True:
            next(positions)
    except StopIteration as end:
        return end.value is not None


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("passes", [None, 1, 3])
@pytest.mark.parametrize("draw", [1, 3])
def test_verdicts_agree_with_a_plain_exhaustive_search(draw, passes, take_back):
    rng, outcomes = Random(f"{draw} {passes} {take_back}"), Counter()
    for _ in range(ENDGAMES):
        game = narrow_game(rng.choice([2, 3, 3, 4, 7]), draw, passes, take_back)
        table = endgame(game, rng)
        outcomes[expected := can_be_won(game, table)] += 1
        if expected is not None:
            assert solve(game, table, Budget()).verdict == ("winnable" if expected else "unwinnable"), table
        if expected:
            assert is_won_with_ghosts(game, table), table
    assert min(outcomes[True], outcomes[False]) >= 5
    assert outcomes[None] <= ENDGAMES // 5
