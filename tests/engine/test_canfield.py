from harness.offline_room import OfflineRoom
from tests.support.positions import position_in, up_to

COLUMNS = [f"t{index}" for index in range(4)]


def canfield(**piles):
    """Foundations start at seven."""
    return position_in("canfield", **{"f0": "7H"} | dict.fromkeys(COLUMNS, "3D9") | piles)


def test_deal_seven_never_changes():
    table = OfflineRoom(game="canfield", deal=7)
    assert table.dealt("reserve", "f0") == ["5C 8C KC AH 8H 4C 7S 8D 9C 6D 8S TH 5H", "2H"]
    assert [table.pile(name) for name in ("reserve", *COLUMNS)] == ["?? " * 12 + "5H", "2S", "7H", "4D", "9H"]
    assert (table.pile("stock").split(), table.score) == (["??"] * 34, 1)
    assert table.play("draw").pile("waste") == "3S 4H 9S"


def test_the_dealt_card_sets_the_rank_of_every_foundation():
    table = canfield(t0="AS", t1="7S")
    assert [table.seen.pile_rules[f"f{index}"].starts for index in range(4)] == ["7"] * 4
    assert table.refusal(table.move("AS>f", 0) | {"to": "f1"}) == "Only a 7 can start an empty foundation."
    assert table.play("7S>f").pile("f1") == "7S"


def test_foundations_and_columns_wrap_between_king_and_ace():
    table = canfield(f0="QH", t0="AH", t1="KH", t2="AS")
    assert table.refusal("AH>f") == "The ace of hearts needs the king of hearts."
    assert table.refusal("KH>t0") == "The king of hearts needs a black ace."
    assert table.play("KH>t2").pile("t2") == "AS KH"
    assert table.play("KH>f AH>f").pile("f0") == "QH KH AH"


def test_any_run_moves_whole_or_in_part():
    table = canfield(t0="2H AS KD", t1="2D", t2="3C")
    assert table.play("AS>t1").pile("t1") == "2D AS KD"
    assert table.play("2D>t2").pile("t2") == "3C 2D AS KD"


def test_the_top_of_the_reserve_plays_and_nothing_goes_onto_it():
    table = canfield(reserve="?? 5c 8H", t0="4H")
    assert table.play("8H>f").pile("reserve") == "?? 5C"
    assert table.refusal("4H>reserve") == "Cards cannot be put on the reserve."


def test_a_space_fills_itself_from_the_reserve_and_after_that_takes_any_card():
    table = canfield(reserve="9h 5C", t0="8H", t1="TH", waste="2C JD").play("8H>f")
    assert (table.pile("t0"), table.pile("reserve")) == ("5C", "9H")
    assert table.play("9H>f TH>f").pile("t1") == ""
    assert table.play("JD>t1").pile("t1") == "JD"


def test_the_stock_is_drawn_by_threes_without_limit():
    table = canfield(stock="5C 4C 9C TC")
    assert table.play("draw " * 31).pile("waste") == "TC 9C 4C"


def test_the_game_is_dead_once_the_stock_has_been_seen_to_hold_nothing_within_reach():
    buried, within_reach = canfield(stock="5C 4C 8H TC"), canfield(stock="5C 8H 4C TC")
    assert not buried.play("draw").seen.seats[0].blocked
    assert buried.play("draw").seen.seats[0].blocked
    assert not within_reach.play("draw draw").seen.seats[0].blocked


def test_the_game_finishes_itself_once_nothing_is_left_to_draw():
    home = {f"f{index}": up_to(card) for index, card in enumerate(["KC", "KD", "KH", "TS"])}
    assert position_in("canfield", **home, reserve="ks QS", waste="JS").play("JS>f").result == ([0], "out")
