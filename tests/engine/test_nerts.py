"""The rules of Nerts."""

import pytest

from harness.offline_room import OfflineRoom
from solitaire_protocol.commands import Goal
from solitaire_protocol.messages import Refusal
from solitaire_server.engine.deals import deck, shuffled
from tests.support.positions import NERTS_SIDE, nerts, up_to

DEAD = {"reserve": "?? 9S", "t0": "KS", "t1": "KC", "t2": "5S", "t3": "5C"}


def test_the_deal_is_a_reserve_of_13_then_four_columns_then_the_stock():
    table = OfflineRoom("race", deal=7, game="nerts").start()
    cards = [card[:2] for card in shuffled(deck(0), "7")]
    assert table.dealt("reserve", "t0", "t1", "t2", "t3") == [" ".join(cards[:13]), *cards[13:17]]
    assert table.pile("reserve") == "?? " * 12 + cards[12]
    assert table.dealt("stock") == [" ".join(cards[:16:-1])]
    assert table.play("draw").pile("waste") == " ".join(cards[17:20])


@pytest.mark.parametrize("seats", range(2, 7))
def test_scores_start_at_the_head_starts_and_the_deal_charges_for_the_reserve(seats):
    table = OfflineRoom("race", seats=seats, game="nerts", handicap=[7, *[0] * (seats - 1)])
    assert table.seen.scores == table.seen.handicap == [7, *[0] * (seats - 1)]
    assert table.start().events[-1].scores == [-19, *[-26] * (seats - 1)]
    assert (table.seen.handicap[0], len(table.room.game.foundations)) == (7, 4 * seats)


def test_the_reserve_gives_its_top_card_for_two_points_and_the_next_turns_up():
    table = nerts(NERTS_SIDE | {"reserve": "?? 3d ah 8H"}, NERTS_SIDE)
    assert (table.score, table.play("8H>t0").score, table.pile("reserve")) == (-8, -6, "?? ?? AH")
    assert table.play("AH>f").score == -3
    assert table.refusal("9S>reserve") == "Cards cannot be put on the reserve."


def test_a_space_takes_any_card_and_nothing_fills_it_by_itself():
    side = NERTS_SIDE | {"t1": "8H 7C", "t2": "4D", "waste": "2S", "reserve": "?? QC"}
    table = nerts(side, NERTS_SIDE).play("8H>t0")
    assert (table.pile("t0"), table.pile("t1"), table.pile("reserve")) == ("9S 8H 7C", "", "?? QC")
    assert all(table.decide(f"{card}>t1").transfers for card in ("QC", "2S", "4D", "7C"))


def test_columns_do_not_wrap():
    table = nerts(NERTS_SIDE | {"t1": "AS", "t2": "KH"}, NERTS_SIDE)
    assert table.refusal("KH>t1") == "A king can only go to an empty column."


@pytest.mark.parametrize(("rivals_cards", "winners"), [("4H1", [0]), ("5H1", [0, 1]), ("6H1", [1])])
def test_an_empty_reserve_ends_the_round_and_the_highest_score_wins_whoever_went_out(rivals_cards, winners):
    table = nerts(NERTS_SIDE | {"reserve": "AC", "f0": up_to(rivals_cards)}, NERTS_SIDE).play("AC>f")
    assert (table.result, table.seen.fates) == ((winners, "out"), ["out", None])


def test_a_head_start_ends_no_round_at_52():
    table = nerts(NERTS_SIDE | {"t1": "KH", "f0": up_to("QH"), "f1": up_to("9C")}, NERTS_SIDE, handicap=[40, 0])
    assert (table.play("KH>f").score, table.result) == (58, None)


def test_a_seat_that_has_left_or_resigned_cannot_win_when_another_goes_out():
    leader = NERTS_SIDE | {"f0": up_to("KH1"), "f1": up_to("KS2")}
    table = nerts(NERTS_SIDE | {"reserve": "AC"}, leader, NERTS_SIDE, NERTS_SIDE).play("resign", 2)
    table.away_since[1] = table.now
    assert table.wait(60).play("AC>f").result == ([0], "out")


@pytest.mark.parametrize(
    ("change", "is_blocked"),
    [
        ({}, True),
        ({"reserve": "?? 4H"}, False),
        ({"t3": "4H"}, False),
        ({"t3": ""}, False),
        ({"t0": "6H 5C", "t3": "6D"}, False),
        ({"t0": "KS 6H 5C", "t2": "QS 6D", "t3": "9C"}, True),
        ({"t0": "KS 6H 5C", "t2": "QS 6D", "t3": "9C", "f0": up_to("5H1")}, False),
        ({"waste": "7S 7C QH 8S"}, False),
        ({"waste": "7S QH 7C 8S"}, True),
    ],
)
def test_a_seat_is_blocked_when_no_play_of_its_own_leads_to_progress(change, is_blocked):
    table = nerts(DEAD | change, NERTS_SIDE)
    assert table.room.game.is_blocked(table.room.table, 0) == is_blocked


def test_the_shift_always_applies_and_three_in_vain_end_the_round():
    table = nerts(DEAD | {"waste": "7S 7C 8S AH 8C"}, DEAD).play("stuck").play("stuck", 1)
    assert table.play("draw").pile("waste") == "7C 8S AH"
    table.play("AH>f")
    while not table.result:
        table.play("stuck")
    assert table.result == ([0], "blocked")


def test_a_match_adds_scores_below_zero():
    table = nerts(NERTS_SIDE | {"reserve": "AC"}, NERTS_SIDE, match=Goal(points=100)).play("AC>f")
    assert (table.seen.match.totals, table.seen.match.winners) == ([1, -4], None)


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"mode": "solo"}, "mode: nerts is played only as a race."),
        ({"mode": "turns"}, "mode: nerts is played only as a race."),
        ({"seats": 1}, "seats: solo has one seat"),
        ({"seats": 5, "game": "klondike"}, "seats: solo has one seat"),
        ({"draw": 1}, "rules.draw: nerts cannot be played that way."),
        ({"passes": 3}, "rules.passes: nerts cannot be played that way."),
        ({"shift": False}, "rules.shift: nerts cannot be played that way."),
    ],
)
def test_what_is_not_nerts_is_refused_with_the_field_named(asked, why):
    with pytest.raises(Refusal) as refused:
        OfflineRoom(**{"mode": "race", "game": "nerts"} | asked)
    assert refused.value.message.startswith(why)
