"""FreeCell's solver: against known deals, against a search that knows only the engine, and in a game."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import follow_solver
from solitaire_server.advice.jobs import assess
from solitaire_server.advice.solver import Budget, solve, written
from solitaire_server.advice.solver.freecell import safe_cards
from solitaire_server.engine.cards import RANKS, SUITS
from solitaire_server.engine.games.freecell import FreeCell
from tests.advice.test_dead_ends import ONLY_A_SLIDE_IS_LEFT
from tests.support.clients import refusal
from tests.support.positions import position_in

VECTORS = Path(__file__).parents[2] / "harness" / "vectors" / "freecell.jsonl"
WINNABLE = [row["deal"] for row in map(json.loads, VECTORS.read_text().splitlines()) if row["winnable"]]
GAME = OfflineRoom(game="freecell").room.game
ENOUGH = Budget(nodes=50_000)


def dealt(deal):
    return GAME.set_table([str(deal)])


def narrow_game(columns, cells):
    """With all the columns and cells for so few cards, every endgame would be won."""
    dropped = {f"0.t{index}" for index in range(columns, 8)} | {f"0.c{index}" for index in range(cells, 4)}

    class Narrow(FreeCell):
        def declare_piles(self):
            return {name: rule for name, rule in super().declare_piles().items() if name not in dropped}

        def deal(self, seeds):
            return {}

    return Narrow(GAME.rules, 1)


def endgame(game, rng, heights=(7, 11)):
    table, cards = game.set_table([]), []
    for name, suit in zip(game.foundations, SUITS, strict=True):
        whole, height = [f"{rank}{suit}0" for rank in RANKS], rng.randint(*heights)
        table.piles[name] = tuple(whole[:height])
        cards += whole[height:]
    rng.shuffle(cards)
    for name in game.named("cell", 0):
        table.piles[name] = (cards.pop(),) if rng.random() < 0.3 else ()
    for card in cards:
        table.piles[rng.choice(game.columns[0])] += (card,)
    return table


def can_be_won(game, start, most=1500):
    """By every move that the engine lists. None if there are too many tables to look at."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < most:
        table = waiting.pop()
        if game.is_out(table, 0):
            return True
        if (key := frozenset((game.kinds[name], pile) for name, pile in table.piles.items())) not in seen:
            seen.add(key)
            for move in game.moves(table.piles):
                game.move(play := game.begin(table, 0), move.cards[0], move.source, move.target)
                waiting.append(play.table)
    return None if waiting else False


@pytest.mark.parametrize(("columns", "cells"), [(2, 3), (3, 1), (3, 2), (4, 0), (4, 1)])
def test_verdicts_agree_with_a_plain_exhaustive_search(columns, cells):
    game, rng, outcomes = narrow_game(columns, cells), Random(f"{columns} {cells}"), Counter()
    for _ in range(100):
        table = endgame(game, rng)
        outcomes[expected := can_be_won(game, table)] += 1
        if expected is not None:
            assert solve(game, table, Budget()).verdict == ("winnable" if expected else "unwinnable"), table
    assert min(outcomes[True], outcomes[False]) >= 5
    assert outcomes[None] <= 10


@pytest.mark.parametrize("deal", WINNABLE)
def test_a_winnable_deal_has_a_short_line_that_wins_in_a_room_and_sends_safe_cards_up_at_once(deal):
    verdict, line, _ = solve(GAME, dealt(deal), ENOUGH)
    assert (verdict, len(line) <= 115) == ("winnable", True)
    offline = OfflineRoom(deal=deal, game="freecell")
    for step in written(line).split():
        if not offline.result:
            piles = offline.room.table.piles
            free = {f"{card[:2]}>f" for card in safe_cards(GAME, piles) if (card,) in [p[-1:] for p in piles.values()]}
            assert step in free or not free
            offline.play(step)
    assert offline.result == ([0], "out")


@pytest.mark.parametrize("deal", [146_692, 186_216, 455_889, 781_948])
def test_a_deal_that_cannot_be_won_is_proved_so(deal):
    assert solve(GAME, dealt(deal), ENOUGH)[:2] == ("unwinnable", [])


def test_the_hardest_lost_deal_is_proved_within_the_budget_of_a_question():
    found = assess(GAME.rules, dealt(11_982), [])
    assert (found.position, found.deal, found.winnable_until) == ("unwinnable", "unwinnable", None)


def test_a_budget_of_positions_is_kept_and_gives_the_same_answer_again():
    assert solve(GAME, dealt(11_982), Budget(nodes=100)) == ("unknown", [], 100)
    solution = solve(GAME, dealt(1), ENOUGH)
    assert solve(GAME, dealt(1), Budget(nodes=solution.nodes)) == solution


def test_a_table_without_a_whole_deck_is_refused():
    with pytest.raises(ValueError, match="52 cards"):
        solve(GAME, position_in("freecell", t0="AH").room.table, ENOUGH)


def test_a_review_names_the_move_to_a_cell_that_lost_the_game():
    room = OfflineRoom(deal=9, game="freecell").play(ONLY_A_SLIDE_IS_LEFT).room
    found = assess(room.config.rules, room.table, room.undos)
    assert (found.position, found.deal, found.winnable_until) == ("unwinnable", "winnable", 2)
    assert found.losing_move == "moving the king of clubs from a column to a cell"
    after_it = OfflineRoom(deal=9, game="freecell").play(ONLY_A_SLIDE_IS_LEFT.split()[:3]).room.table
    assert can_be_won(GAME, after_it) is False


async def test_a_server_shows_a_way_to_win_but_chooses_no_deals(serve, connect):
    ada, rules = await connect(await serve()), {"game": "freecell"}
    await ada.create("solo", deal=617, rules=rules)
    await follow_solver(ada, (await ada.ask("assess")).assessment.line)
    assert (ada.snapshot.result.winners, ada.snapshot.assisted) == ([0], True)
    for field, value in [("winnable", True), ("daily", "today")]:
        refused = await refusal(ada.create("solo", rules=rules, **{field: value}))
        assert refused.message == f"{field}: the solver finds deals for solo klondike only."
