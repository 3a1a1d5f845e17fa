import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import GAMES
from tests.support.positions import position, up_to


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['deal']}-draw-{game['draw']}")
def test_a_numbered_deal_is_dealt_as_published_and_its_line_wins(game):
    table = OfflineRoom(deal=game["deal"], draw=game["draw"])
    dealt = {name: " ".join(card[:2].upper() for card in pile) for name, pile in table.room.table.piles.items()}
    assert [dealt[f"0.t{index}"] for index in range(7)] == game["columns"]
    assert dealt["0.stock"] == game["stock"]
    for step in game["moves"]:
        if not table.result:
            table.play(step)
    assert table.result == ([0], "out")


def test_only_a_king_fills_an_empty_column():
    table = position(t1="?? QH", t2="?? KS")
    assert table.refusal("QH>t0") == "Only a king can start an empty column."
    assert table.play("KS>t0").pile("t0") == "KS"


def test_a_column_builds_down_in_alternate_colours():
    table = position(t0="8S", t1="7C", t2="6H", t3="7D", t4="KD")
    assert table.refusal("7C>t0") == "The 7 of clubs needs a red 8."
    assert table.refusal("6H>t0") == "The 6 of hearts needs a black 7."
    assert table.refusal("KD>t0") == "A king can only go to an empty column."
    assert table.play("7D>t0").pile("t0") == "8S 7D"


def test_part_of_a_run_may_move():
    table = position(t0="9H 8S 7D 6C", t1="8C").play("7D>t1")
    assert (table.pile("t0"), table.pile("t1")) == ("9H 8S", "8C 7D 6C")


def test_an_uncovered_card_turns_up():
    assert position(t0="?? 5c AH").play("AH>f").pile("t0") == "?? 5C"


def test_a_foundation_builds_up_in_suit_one_card_at_a_time():
    table = position(f2="AH", t0="2H AS", t1="3H", t2="2D")
    assert table.refusal("2H>f") == "Cards go to a foundation one at a time."
    assert table.refusal("3H>f") == "The 3 of hearts needs the 2 of hearts."
    assert table.refusal("2D>f") == "The 2 of diamonds needs the ace of diamonds."
    assert table.play("AS>f 2H>f 3H>f").pile("f2") == "AH 2H 3H"


def test_a_named_foundation_must_take_the_card_itself():
    table = position(f0="AH", t0="AS", t1="2H")
    assert table.refusal(table.move("AS>f", 0) | {"to": "f0"}) == "An ace needs an empty foundation."
    assert table.refusal(table.move("2H>f", 0) | {"to": "f1"}) == "Only an ace can start an empty foundation."
    assert table.refusal("AH>f") == "A card cannot move between foundations."


def test_a_card_comes_back_from_a_foundation_only_with_take_back():
    piles = {"f0": up_to("2H"), "t0": "3S"}
    assert position(**piles).play("2H>t0").pile("t0") == "3S 2H"
    assert "do not come back" in position({"take_back": False}, **piles).refusal("2H>t0")


def test_only_the_top_of_the_waste_plays_and_nothing_goes_onto_it():
    table = position(waste="AH 5C", t0="4D")
    assert table.refusal("AH>f") == "Only the top card of the waste can be played."
    assert table.refusal("4D>waste") == "Cards cannot be put on the waste."
    assert table.refusal("4D>t9") == "This table has no such pile."


def test_a_refusal_does_not_tell_where_a_hidden_card_is():
    table = position(t0="ah 5C", t1="?? 6C")
    guess = table.move("AH>f", 0)
    assert table.refusal(guess) == table.refusal(guess | {"from": "0.t1"})


def test_draw_three_leaves_the_last_card_turned_on_top_and_keeps_the_order():
    table = position({"draw": 3}, stock="5C 4C 3C 2C")
    assert table.play("draw").pile("waste") == "2C 3C 4C"
    assert table.play("draw").pile("waste") == "2C 3C 4C 5C"
    assert table.play("draw").pile("stock") == "?? ?? ?? ??"
    assert table.play("draw").pile("waste") == "2C 3C 4C"


def test_three_passes_are_two_turn_overs():
    table = position({"passes": 3}, stock="5C").play("draw " * 5)
    assert table.refusal("draw") == "That was the last pass through the stock."
    assert table.play("undo undo undo").seen.turnovers == [1]
    assert position().refusal("draw") == "There are no cards left to draw."


ENDGAME = {"f0": up_to("KC"), "f1": up_to("KD"), "f2": up_to("TH"), "f3": up_to("TS"), "t6": ""}


def test_the_game_finishes_itself_once_nothing_is_hidden_or_left_to_draw():
    table = position(**ENDGAME, t0="KH QS JH", t1="KS QH", waste="JS").play("JS>t1")
    assert table.result == ([0], "out")
    assert table.events[-1].transfers[0].target == "0.t1"


def test_the_finish_is_offered_as_soon_as_it_is_certain():
    table = position(**ENDGAME, t0="kh QS", t1="KS", stock="JS QH JH", t2="")
    assert table.play("draw").refusal("finish") == "The win is not certain yet."
    assert "finish" in table.play("JH>f draw draw").seen.offers  # One hidden card is no secret.
    assert table.play("finish").result == ([0], "out")


def test_in_draw_one_the_finish_does_not_wait_for_the_stock_to_be_seen():
    piles = ENDGAME | {"t0": "KH QS", "t1": "KS", "stock": "JS QH JH"}
    assert position(**piles).play("draw finish").result == ([0], "out")
    assert "finish" not in position({"passes": 1}, **piles).play("draw").seen.offers


def test_no_finish_is_offered_when_draw_three_buries_a_card_for_good():
    piles = ENDGAME | {"t0": "KH", "t1": "KS", "t2": "QS", "f3": up_to("JS"), "f2": up_to("8H")}
    assert (
        "finish" not in position({"draw": 3}, **piles, stock="QH TH 9H", t3="JH").play("draw").play("QH>t1").seen.offers
    )
