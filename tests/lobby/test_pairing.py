import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_server.lobby.pairing import choose_pairs
from solitaire_server.lobby.tickets import Ticket


def ticket(player, rating, since=0):
    return Ticket(player=str(player), number=f"{player} {since}", node="", draw=1, since=since, rating=rating)


@pytest.mark.parametrize(
    ("gap", "waited", "is_paired"),
    [
        (200, 0, True),
        (201, 0, False),
        (500, 9_000, False),
        (500, 10_000, True),
        (3000, 19_999, False),
        (3000, 20_000, True),
    ],
)
def test_the_window_widens_with_the_longer_wait(gap, waited, is_paired):
    old, new = ticket("old", 1000), ticket("new", 1000 + gap, since=waited)
    assert choose_pairs([new], [old], now=waited) == [(old, new)] * is_paired


def test_of_two_who_are_as_near_the_one_who_has_waited_longer_is_taken():
    older, newer, own = ticket("older", 1650, 1), ticket("newer", 1350, 2), ticket("own", 1500, 3)
    assert choose_pairs([own], [newer, older], now=3) == [(older, own)]


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1000, 2000), st.integers(0, 5_000)), max_size=12))
def test_nobody_is_in_two_pairs_and_no_two_who_are_near_are_left(rows):
    tickets = [ticket(*row) for row in rows]
    paired = [each.player for pair in choose_pairs(tickets, [], now=5_000) for each in pair]
    assert len(paired) == len(set(paired))
    left = [each for each in tickets if each.player not in paired]
    assert all(abs(one.rating - other.rating) > 200 for one in left for other in left if one.player != other.player)
