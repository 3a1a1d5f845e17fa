from collections import Counter

import pytest

from harness.offline_room import OfflineRoom
from tests.support.positions import position_in

COLUMNS = [f"t{index}" for index in range(10)]
FILLED = {name: f"KD{index}" for index, name in enumerate(COLUMNS)}
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = "2C 3C 4C 5C 6C 7C 8C 9C TC AS"


def spider(**piles):
    return position_in("spider", {"suits": 4}, **piles)


@pytest.mark.parametrize(
    ("suits", "tops", "each"),
    [
        (1, "6S 4S 7S JS AS 8S 6S 4S KS 2S", dict.fromkeys("S", 104)),
        (2, "6H 4S 7S JH AS 8S 6H 4H KH 2H", dict.fromkeys("HS", 52)),
        (4, "6H 4C 7C JD AC 8S 6H 4H KD 2D", dict.fromkeys("CDHS", 26)),
    ],
)
def test_deal_one_never_changes(suits, tops, each):
    table = OfflineRoom(game="spider", suits=suits)
    shown = [table.pile(name) for name in COLUMNS]
    assert shown == ["?? " * (5 if index < 4 else 4) + top for index, top in enumerate(tops.split())]
    assert Counter(card[1] for card in " ".join(table.dealt(*COLUMNS, "stock")).split()) == each
    table.play("draw")
    assert "".join(table.pile(name)[-2] for name in COLUMNS) == "67J253999J"


def test_a_column_builds_down_in_any_suit_and_anything_fills_a_space():
    table = spider(t0="8S", t1="7H", t2="?? 5D", t3="AC", t4="KC")
    assert table.refusal("5D>t0") == "The 5 of diamonds needs a 6."
    assert table.refusal("KC>t3") == "A king can only go to an empty column."
    assert table.play("7H>t0 5D>t9").dealt("t0", "t9") == ["8S 7H", "5D"]


def test_only_a_run_in_one_suit_moves_together():
    table = spider(t0="8S 7H 6H", t1="9S", t2="8C")
    assert table.refusal("8S>t1") == "Cards move together only if they form a run in one suit."
    assert table.play("7H>t2").pile("t2") == "8C 7H 6H"


def test_the_stock_deals_five_rows():
    table = OfflineRoom(game="spider").play("draw " * 5)
    assert [len(table.seen.piles[f"0.{name}"]) for name in COLUMNS] == [11] * 4 + [10] * 6
    assert table.refusal("draw") == "There are no cards left to draw."


def test_the_stock_does_not_deal_while_a_column_is_empty():
    table = spider(**FILLED | {"t0": "9H 8H", "t1": ""}, stock=ROW)
    assert table.refusal("draw") == "Every column needs a card before the stock can deal."
    assert table.play("8H>t1 draw").dealt("t0", "t1") == ["9H AS", "8H TC"]


def test_a_whole_suit_leaves_by_itself_and_comes_back_with_an_undo():
    table = spider(t0=f"5d {KING_TO_TWO}", t1="4C AS", t2="AH")
    assert table.refusal("AS>f") == "A whole suit leaves by itself, from king to ace."
    assert table.play("AH>t0").score == 0
    assert table.play("undo AS>t0").pile("t0") == "5D"
    assert (table.pile("f0"), table.score) == (f"{KING_TO_TWO} AS", 13)
    assert (table.play("undo").pile("t0"), table.score) == (f"?? {KING_TO_TWO}", 0)


def test_a_dealt_card_can_complete_a_suit():
    assert spider(**FILLED | {"t0": KING_TO_TWO}, stock=ROW).play("draw").score == 13


def test_a_suit_that_is_partly_face_down_stays():
    assert spider(t0="ks" + KING_TO_TWO[2:], t1="AS").play("AS>t0").score == 0


def test_the_game_is_dead_with_no_move_and_no_stock_or_with_too_few_cards_to_deal_on():
    assert spider(**FILLED, stock="2C 2D 2H 2S 4C 4D 4H 4S 6C 6D").play("draw").seen.seats[0].blocked
    assert spider(t0="9H 8H", stock=ROW).play("8H>t1").seen.seats[0].blocked
