from itertools import islice, product
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import hint
from solitaire_server.advice.hints.foresight import lines
from solitaire_server.advice.hints.klondike import ranking
from solitaire_server.engine import game_for
from solitaire_server.engine.cards import is_face_down
from solitaire_server.engine.table import Table
from tests.support.positions import position, race, up_to
from tests.support.random_play import play_at_random

LONGEST_GAME = 2000
RULE_SETS = list(product([1, 3], [None, 1, 3], [True, False]))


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


def test_in_draw_three_an_ace_waits_until_the_stock_has_been_seen():
    why = "See the whole stock first: playing the ace of diamonds changes which cards come up."
    assert hint_at(position({"draw": 3}, waste="7C 5H AD", stock="2C")) == (None, why)
    assert hint_at(position({"draw": 1}, waste="7C 5H AD", stock="2C")).step == ("AD0", "0.waste", "f")


def test_one_safe_card_is_not_drawn_past_for_another():
    for waste in ("AC 7D AH", "AH 7D AC"):
        assert hint_at(position({"draw": 1}, waste=waste)).step == (f"{waste[-2:]}0", "0.waste", "f")


def reasons_until_a_card_is_turned(table):
    def hidden():
        return sum(table.seen.piles[name].count(None) for name in table.room.game.columns[0])

    at_first, reasons = hidden(), []
    while hidden() == at_first:
        step, reason = hint_at(table)
        table.play([{"type": "move", **dict(zip(("card", "from", "to"), step, strict=True))} if step else "draw"])
        reasons += [reason] if step else []
    return reasons


def test_a_long_line_is_followed_and_cards_that_it_does_not_need_are_kept():
    table = position({"draw": 1}, t0="?? 2C", t1="8S", t2="QS", waste="3D 4S 5H 6C 7H JD")
    cards = ["7 of hearts", "6 of clubs", "5 of hearts", "4 of spades", "3 of diamonds"]
    assert reasons_until_a_card_is_turned(table) == [
        *(f"Playing the {card} leads to turning a hidden card." for card in cards),
        "Moving the 2 of clubs turns a hidden card.",
    ]


def test_two_cards_are_taken_back_to_turn_one():
    table = position({"draw": 1}, f0=up_to("5H"), f1=up_to("4S"), t0="?? 3D", t1="6S")
    assert reasons_until_a_card_is_turned(table) == [
        "Taking back the 5 of hearts gives the 4 of spades a place.",
        "Taking back the 4 of spades gives the 3 of diamonds a place.",
        "Moving the 3 of diamonds turns a hidden card.",
    ]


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


@pytest.mark.parametrize(("draw", "passes", "take_back"), RULE_SETS)
def test_nor_does_it_under_any_rules_or_after_moves_that_were_no_hints(draw, passes, take_back):
    rng = Random(f"unseen {draw} {passes} {take_back}")
    table = OfflineRoom(deal=rng.randrange(1, 10**6), draw=draw, passes=passes, take_back=take_back)
    game = table.room.game
    for _ in range(3):
        astray = [table.room.table.copy() for _ in play_at_random(table, rng, 25)]
        for cards in (*astray, *islice(follow(game, table.room.table), 15)):
            assert hint(game, with_unseen_cards_shuffled(cards, rng)) == hint(game, cards)


def is_won_or_blocked(game, table):
    """But for taking back: hints do not try every way of doing that."""
    one_way = game_for(game.rules.model_copy(update={"take_back": False}), 1)
    return game.is_out(table, 0) or one_way.is_blocked(table, 0)


@pytest.mark.parametrize(("draw", "passes", "take_back"), RULE_SETS)
def test_hints_are_legal_and_end_only_when_the_game_is_won_or_blocked(draw, passes, take_back):
    rng = Random(f"{draw} {passes} {take_back}")
    for steps_astray in (0, 0, 0, 10, 20):
        table = OfflineRoom(deal=rng.randrange(1, 10**6), draw=draw, passes=passes, take_back=take_back)
        list(play_at_random(table, rng, steps_astray))
        game = table.room.game
        *_, last = table.room.table, *follow(game, table.room.table)
        assert is_won_or_blocked(game, last)


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("most", [3, 10, 30])
def test_hints_do_not_go_round_in_circles_when_the_search_keeps_giving_up(draw, most, monkeypatch):
    monkeypatch.setattr(lines, "ENOUGH", most // 2)
    monkeypatch.setattr(lines, "MOST", most)
    rng = Random(f"{draw} {most}")
    for steps_astray in (0, 30, 60):
        table = OfflineRoom(deal=rng.randrange(1, 10**6), draw=draw)
        list(play_at_random(table, rng, steps_astray))
        *_, last = table.room.table, *follow(table.room.game, table.room.table)
        assert is_won_or_blocked(table.room.game, last)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_player_who_forgets_the_stock_does_not_miss_a_play_for_ever(draw):
    def forgetful(game, table):
        piles = {name: [None if is_face_down(card) else card for card in pile] for name, pile in table.piles.items()}
        return next((scored.suggestion for scored in ranking(game, piles, 0, True)), None)

    for deal in range(1, 6):
        room = OfflineRoom(deal=deal, draw=draw).room
        *_, last = follow(room.game, room.table, forgetful)
        assert is_won_or_blocked(room.game, last)
