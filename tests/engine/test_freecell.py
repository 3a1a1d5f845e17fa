import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import FREECELL
from solitaire_protocol.messages import Refusal
from tests.support.positions import position_in, up_to

COLUMNS = [f"t{index}" for index in range(8)]
FILLED = {name: f"2D{index} KD{index}" for index, name in enumerate(COLUMNS)}
FULL_CELLS = {"c0": "KC", "c1": "KH", "c2": "KS", "c3": "8D"}


def freecell(**piles):
    return position_in("freecell", **FILLED | piles)


@pytest.mark.parametrize("game", FREECELL, ids=lambda game: game["deal"])
def test_a_deal_is_microsofts_and_its_line_wins(game):
    table = OfflineRoom(game="freecell", deal=game["deal"])
    assert [table.pile(name) for name in COLUMNS] == game["columns"]
    assert table.play_out(game["moves"]).result == (([0], "out") if game["winnable"] else None)


def test_the_deal_numbers_end_where_microsofts_do():
    assert OfflineRoom(game="freecell", deal=2**31 - 1).seen.deal == 2**31 - 1
    with pytest.raises(Refusal, match="the last deal of freecell is 2,147,483,647"):
        OfflineRoom(game="freecell", deal=2**31)


def test_a_column_builds_down_in_alternate_colours_and_anything_fills_a_space():
    table = freecell(t0="8S", t1="7C 7H", t2="")
    assert table.play("7H>t0").refusal("7C>t0") == "The 7 of clubs needs a red 8."
    assert table.play("7C>t2").pile("t2") == "7C"


def test_a_cell_holds_one_card():
    table = freecell(t0="8S 7H", t1="8C")
    assert table.refusal("8S>c0") == "Cards go to a cell one at a time."
    assert table.play("7H>c0").refusal("8S>c0") == "A cell holds one card."
    assert table.play("7H>t1").pile("t1") == "8C 7H"


def test_with_one_cell_and_one_column_free_four_cards_move_onto_a_card_but_two_into_the_space():
    table = freecell(**FULL_CELLS | {"c3": ""}, t0="TH 9S 8H 7S 6H", t1="TD", t2="", t3="JS")
    assert table.refusal("TH>t3") == "That is 5 cards, and the empty cells and columns allow 4."
    assert table.refusal("8H>t2") == "That is 3 cards, and the empty cells and columns allow 2."
    assert table.play("9S>t1").pile("t1") == "TD 9S 8H 7S 6H"
    assert table.play("7S>t2").pile("t2") == "7S 6H"


def test_cards_out_of_order_do_not_move_together():
    assert freecell(t0="8S 7C", t1="9H").refusal("8S>t1") == "Cards move together only if they form a run."


def test_there_is_no_stock_and_no_way_back_from_a_foundation():
    table = freecell(f0=up_to("2H"), t0="3S")
    assert table.refusal("draw") == "This game has no stock."
    assert table.refusal("2H>t0") == "Cards do not come back from a foundation in this game."


def test_the_game_finishes_itself_once_no_card_lies_on_a_lower_one():
    home = {"f0": up_to("KC"), "f1": up_to("KD"), "f2": up_to("JH"), "f3": up_to("JS")}
    table = position_in("freecell", **home, t0="QH KH", t1="QS KS")
    assert table.play("KH>c0").result is None
    assert table.play("KS>t2").result == ([0], "out")


def test_the_game_is_dead_when_no_card_can_move():
    table = freecell(**FULL_CELLS | {"c3": ""}, t0="5C 8D").play("8D>c3")
    assert table.seen.seats[0].blocked
    assert not table.play("undo").seen.seats[0].blocked
