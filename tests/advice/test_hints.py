from itertools import product
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import hint
from solitaire_server.advice.hints.klondike import ranking
from solitaire_server.engine import game_for
from solitaire_server.engine.cards import is_face_down
from solitaire_server.engine.table import Table
from tests.support.positions import position, race, up_to
from tests.support.random_play import play_at_random

LONGEST_GAME = 2000


def hint_at(table):
    return hint(table.room.game, table.room.table)


def follow(game, table, advise=hint):
    """Take advice, through the engine, until there is none. Yields the table after each step."""
    play = game.begin(table, 0)
    for _ in range(LONGEST_GAME):
        if not (suggestion := advise(game, play.table)):
            return
        if suggestion.step:
            game.move(play, *suggestion.step)
        else:
            game.draw(play)
        yield play.table.copy()
    pytest.fail("The advice goes round in circles.")


@pytest.mark.parametrize(
    ("piles", "step", "reason"),
    [
        (
            {"t0": "?? 5H", "t1": "6S", "t2": "AC"},
            ("AC0", "0.t2", "f"),
            "The ace of clubs can go up: nothing needs it any more.",
        ),
        (
            {"t0": "?? 5H", "t1": "6S", "t2": "?? ?? 5D"},
            ("5D0", "0.t2", "0.t1"),
            "Moving the 5 of diamonds turns a hidden card.",
        ),
        (
            {"t0": "?? 4C", "t1": "6S", "waste": "5H"},
            ("5H0", "0.waste", "0.t1"),
            "Playing the 5 of hearts leads to turning a hidden card.",
        ),
        (
            {"t1": "6S", "waste": "5H"},
            ("5H0", "0.waste", "0.t1"),
            "Playing the 5 of hearts gets it out of the waste.",
        ),
        (
            {"f0": up_to("4H"), "t0": "5H"},
            ("5H0", "0.t0", "f"),
            "The 5 of hearts can go up, and nothing better is in sight.",
        ),
        (
            {"f0": up_to("4H"), "t0": "5H 4S", "t1": "5D"},
            ("4S0", "0.t0", "0.t1"),
            "Moving the 4 of spades frees the 5 of hearts to go up.",
        ),
        (
            {"t0": "5H", "t1": "6S", "t2": "?? KD", "t3": "KH", "t4": "KS", "t5": "KC"},
            ("5H0", "0.t0", "0.t1"),
            "Moving the 5 of hearts clears a column for the king of diamonds.",
        ),
        (
            {"f2": up_to("5H"), "t0": "?? 4C", "t1": "6S"},
            ("5H0", "f2", "0.t1"),
            "Taking back the 5 of hearts gives the 4 of clubs a place.",
        ),
        ({"t1": "6S", "waste": "5H", "stock": "2C"}, None, "Draw, to see what the stock holds."),
        ({"t1": "6S", "waste": "5H 2C"}, None, "Draw until the 5 of hearts comes up."),
    ],
)
def test_a_hint_names_a_step_and_its_reason(piles, step, reason):
    assert hint_at(position({"draw": 1}, **piles)) == (step, reason)


@pytest.mark.parametrize(
    ("rules", "piles"),
    [
        pytest.param({}, {"t0": "?? 6S 5H", "t1": "6C"}, id="sliding to a twin"),
        pytest.param({}, {"t0": "5H", "t1": "6S"}, id="clearing a column for no king"),
        pytest.param({}, {"t0": "KS QH"}, id="moving a king between spaces"),
        pytest.param({}, {"f0": up_to("5H"), "t1": "6S"}, id="taking back for nothing"),
        pytest.param({"draw": 3}, {"waste": "AH 2C 7D"}, id="drawing past the ace"),
        pytest.param({"draw": 1, "passes": 1}, {"waste": "AH 2C"}, id="drawing after the last pass"),
        pytest.param({"take_back": False}, {"f0": up_to("5H"), "t0": "?? 4C", "t1": "6S"}, id="forbidden taking back"),
    ],
)
def test_a_step_that_leads_nowhere_is_no_hint(rules, piles):
    assert hint_at(position(rules, **piles)) is None


def test_in_a_dead_position_the_stock_is_looked_through_once_and_then_nothing_useful_is_left():
    table = position({"draw": 1}, t0="?? 6S 5H", t1="6C", stock="2C 7D JH")
    for _ in range(3):
        assert hint_at(table).step is None
        table.play("draw")
    assert hint_at(table) is None
    assert hint_at(table.play("draw")) is None


def test_a_card_is_not_passed_over_when_it_may_not_come_round_again():
    table = position({"draw": 1, "passes": 1}, t1="6S", waste="5H", stock="2C")
    assert hint_at(table).step == ("5H0", "0.waste", "0.t1")


def test_in_draw_three_a_card_is_played_to_bring_another_within_reach():
    table = position({"draw": 3}, t0="?? 4C", t1="6S", t2="QS", t3="3D", waste="7C 5H JD 7S 7H 2S")
    assert hint_at(table) == (None, "Draw until the jack of diamonds comes up.")


def test_any_seat_of_a_race_is_ranked_from_its_snapshot():
    table = race({"t0": "?? 2H", "f5": "AH"}, {"t0": "?? 2H", "t1": "6S", "waste": "5D", "stock": "AC"})
    ranked = ranking(table.room.game, table.seen.piles, 1, True)
    assert [scored.suggestion.step for scored in ranked] == [("2H1", "1.t0", "f"), ("5D1", "1.waste", "1.t1"), None]


def with_unseen_cards_shuffled(table, rng):
    piles = {name: list(pile) for name, pile in table.piles.items()}
    slots = [
        (name, index)
        for name, pile in piles.items()
        for index, card in enumerate(pile)
        if is_face_down(card) and not (name == "0.stock" and table.tally.turnovers[0])
    ]
    for (name, index), (other, other_index) in zip(slots, rng.sample(slots, len(slots)), strict=True):
        piles[name][index] = table.piles[other][other_index]
    return Table({name: tuple(pile) for name, pile in piles.items()}, table.tally)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_hint_does_not_change_when_unseen_cards_are_rearranged(draw):
    rng = Random(draw)
    for deal in range(1, 5):
        room = OfflineRoom(deal=deal, draw=draw).room
        for table in follow(room.game, room.table):
            assert hint(room.game, with_unseen_cards_shuffled(table, rng)) == hint(room.game, table)


def is_won_or_blocked(game, table):
    """But for taking back: a hint takes back one card at most, and only to put another straight on it."""
    one_way = game_for(game.rules.model_copy(update={"take_back": False}), 1)
    return game.is_out(table, 0) or one_way.is_blocked(table, 0)


@pytest.mark.parametrize(("draw", "passes", "take_back"), list(product([1, 3], [None, 1, 3], [True, False])))
def test_hints_are_legal_and_end_only_when_the_game_is_won_or_blocked(draw, passes, take_back):
    rng = Random(f"{draw} {passes} {take_back}")
    for steps_astray in (0, 0, 0, 10, 20):
        table = OfflineRoom(deal=rng.randrange(1, 10**6), draw=draw, passes=passes, take_back=take_back)
        list(play_at_random(table, rng, steps_astray))
        game = table.room.game
        *_, last = table.room.table, *follow(game, table.room.table)
        assert is_won_or_blocked(game, last)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_player_who_forgets_the_stock_does_not_miss_a_play_for_ever(draw):
    def forgetful(game, table):
        piles = {name: [None if is_face_down(card) else card for card in pile] for name, pile in table.piles.items()}
        return next((scored.suggestion for scored in ranking(game, piles, 0, True)), None)

    for deal in range(1, 6):
        room = OfflineRoom(deal=deal, draw=draw).room
        *_, last = follow(room.game, room.table, forgetful)
        assert is_won_or_blocked(room.game, last)
