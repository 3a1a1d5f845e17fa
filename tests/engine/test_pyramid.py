"""The places are numbered from the apex: `p1` and `p2` cover `p0`, `p3` and `p4` cover `p1`, and so on."""

from harness.offline_room import OfflineRoom
from tests.support.positions import position_in

STRICT = {"strict": True}


def pyramid(rules=None, **piles):
    return position_in("pyramid", rules, **{"p0": "9D"} | piles)


def test_deal_fifteen_never_changes():
    table = OfflineRoom(game="pyramid", deal=15)
    assert " ".join(table.pile(f"p{place}") for place in range(28)) == (
        "7D 9D 5C 3C KS QC TC AC 6D 8D JC 2D KD 3H 8C QD JH TD 4D 3D QS JS 7S 2H 6C 2C 4C 2S"
    )
    assert table.pile("stock").split() == ["??"] * 24
    assert table.play("draw draw").dealt("hand", "waste") == ["5S", "7H"]


def test_two_cards_that_make_thirteen_leave_together():
    table = pyramid(p3="QH", p4="AS", p5="2C")
    assert table.refusal("QH>p5") == "The queen of hearts needs an ace to make 13."
    assert table.refusal("QH>p6") == "There is no card there."
    assert table.play("QH>p4").dealt("p3", "p4", "f0") == ["", "", "AS QH"]
    assert table.score == 2


def test_only_a_king_leaves_alone():
    table = pyramid(p1="KH", p2="5S")
    assert table.refusal("5S>f") == "Only a king leaves alone. Other cards leave in pairs that make 13."
    assert table.refusal("KH>p2") == "A king leaves alone."
    assert table.play("KH>f").pile("f0") == "KH"
    assert "do not come back" in table.refusal("KH>p1")


def test_a_card_is_free_only_when_both_that_cover_it_have_gone():
    table = pyramid(p1="KH", p2="KS", hand="4C").play("KH>f")
    assert table.refusal("9D>hand") == table.refusal("4C>p0") == "That card is still covered."
    assert table.play("KS>f 4C>p0").result == ([0], "out")


def test_a_card_does_not_pair_with_one_that_covers_it():
    table = pyramid(p1="4C")
    assert table.refusal("4C>p0") == table.refusal("9D>p1") == "That card is still covered."


def test_the_card_just_turned_and_the_top_of_the_waste_are_both_available():
    table = pyramid(p1="8H", p2="7H", stock="6C 7S 6S 5S").play("draw draw draw")
    assert table.refusal("5S>p1") == "Only the top card of the waste can be played."
    assert table.play("7S>waste").dealt("hand", "waste") == ["", "5S"]
    assert table.play("draw 5S>p1 6C>p2").dealt("hand", "waste", "p1", "p2") == [""] * 4


def test_there_are_three_passes_in_the_same_order():
    table = pyramid(stock="3C 2C").play("draw draw draw")
    assert table.dealt("stock", "hand", "waste") == ["3C 2C", "", ""]
    assert table.play("draw " * 5).refusal("draw") == "That was the last pass through the stock."
    assert (table.pile("hand"), table.seen.seats[0].blocked) == ("3C", True)


def test_the_game_is_dead_once_no_card_that_will_be_drawn_can_leave():
    assert not pyramid(stock="3C 2C").play("draw").seen.seats[0].blocked
    assert pyramid(stock="3C 2C").play("draw draw").seen.seats[0].blocked
    table = pyramid(stock="3C 2C 4C")
    assert not table.play("draw " * 10).seen.seats[0].blocked
    assert table.play("draw").seen.seats[0].blocked


def test_the_strict_game_has_one_pass_and_every_card_must_go():
    piles = {"stock": "KC 4C"}
    assert pyramid(**piles).play("draw 4C>p0").result == ([0], "out")
    table = pyramid(STRICT, **piles).play("draw 4C>p0 draw")
    assert table.refusal("draw") == "That was the last pass through the stock."
    assert table.play("KC>f").result == ([0], "out")
