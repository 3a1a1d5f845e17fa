"""The solver against a search that knows nothing but the engine, on endgames small enough for that."""

from collections import Counter
from random import Random

import pytest

from solitaire_protocol.table import Rules
from solitaire_server.advice.solver import Budget, crux, solve
from solitaire_server.advice.solver.bits import BIT, DECK
from solitaire_server.advice.solver.choices import Choices, Homecoming
from solitaire_server.advice.solver.deadlock import is_deadlocked
from solitaire_server.advice.solver.easier import EasierGame, Strictness
from solitaire_server.advice.solver.judge import Judge
from solitaire_server.advice.solver.layout import Layout
from solitaire_server.advice.solver.line import play_out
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


def outcome(positions):
    try:
        while True:
            next(positions)
    except StopIteration as end:
        return end.value


def is_won_with_ghosts(game, table):
    """The solver turns to easier games only in searches that are longer than any here."""
    return outcome(search(Choices(Layout(game, table), Homecoming.GHOST))) is not None


def is_won_with_free_cards(layout, take_back, rng):
    """In three random games, each stricter than the last and pruned by it."""
    judge, cards = None, 0
    for front in sorted(rng.randint(0, len(layout.talon.order)) for _ in range(3)):
        cards |= rng.getrandbits(52)
        judge = Judge(EasierGame(layout, take_back, Strictness(cards, 0 if layout.talon.is_open else front)), judge)
        if not outcome(judge.can_win(layout.start)):
            return False
    return True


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
            layout = Layout(game, table)
            assert not is_deadlocked(layout, layout.start), table
    assert min(outcomes[True], outcomes[False]) >= 5
    assert outcomes[None] <= ENDGAMES // 5


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("draw", [1, 3])
def test_the_search_for_cruxes_agrees_with_a_plain_exhaustive_search(draw, take_back, monkeypatch):
    monkeypatch.setattr(crux, "FIRST_PATIENCE", 0.5)  # So that even an endgame counts as hard.
    rng, outcomes = Random(f"cruxes {draw} {take_back}"), Counter()
    for _ in range(ENDGAMES):
        game = narrow_game(rng.choice([2, 3, 3, 4]), draw, take_back=take_back)
        layout = Layout(game, table := endgame(game, rng))
        outcomes[expected := can_be_won(game, table)] += 1
        plan = outcome(crux.decide_by_cruxes(layout, take_back))
        assert expected in (None, plan is not None), table
        if plan is not None:
            assert play_out(game, table, layout, plan)
            assert is_won_with_free_cards(layout, take_back, rng), table
    assert min(outcomes[True], outcomes[False]) >= 5


def last_cards(game, waste, *columns):
    """Only the top card of a column is face up, and every card that is not named is home."""
    table = Table(dict.fromkeys(game.pile_rules, ()), Tally((0,), (0,)))
    named = [tuple(f"{card}0" for card in pile.split()) for pile in (waste, *columns)]
    table.piles.update(zip(["0.waste", *game.columns[0]], [named[0], *map(only_top_up, named[1:])], strict=True))
    for name, suit in zip(game.foundations, SUITS, strict=True):
        cards = (f"{rank}{suit}0" for rank in RANKS)
        table.piles[name] = tuple(card for card in cards if all(card not in pile for pile in named))
    return Layout(game, table)


@pytest.mark.parametrize(("hidden", "showing", "comes_down"), [("JD", "JC", True), ("JC", "JD", False)])
def test_a_card_that_can_be_had_at_any_time_comes_down_only_if_its_place_is_wanted(hidden, showing, comes_down):
    layout = last_cards(narrow_game(2), "QH", f"JH KH {hidden} KS", f"QC KC QD KD {showing}")
    game = EasierGame(layout, False, Strictness(DECK, 0))
    assert any(shown & BIT["QH0"] for _, shown, *_ in game.onward(*game.settled(layout.start))) == comes_down


@pytest.mark.parametrize(("waste", "beside", "deadlocked"), [("KH QC", "KC", False), ("KH KC", "QC", True)])
def test_a_card_that_is_home_offers_a_place_only_if_it_has_one_to_come_back_to(waste, beside, deadlocked):
    """The jack of clubs hides the ten, so it needs a red queen back, who needs a black king."""
    layout = last_cards(narrow_game(2, take_back=True), waste, "TC JC", beside)
    assert is_deadlocked(layout, layout.start) == deadlocked
