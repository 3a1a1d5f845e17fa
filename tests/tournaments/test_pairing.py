"""Who is paired with whom, and when."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_protocol.commands import Options
from solitaire_server.engine import GAMES
from solitaire_server.tournaments.entries import Opening
from solitaire_server.tournaments.pairing import (
    BOT_AFTER,
    EXPECTED_FOR,
    GATHER_FOR,
    SAME_RIVAL_AFTER,
    choose_pairs,
    have_just_met,
)
from solitaire_server.tournaments.state import Entrant, Tournament

BUSY = Entrant("busy", status="playing")
BOT, OTHER_BOT = Entrant("bot_1", "easy"), Entrant("bot_2", "easy")
RIVALS = Entrant("a", last_rival="b"), Entrant("b", last_rival="a")


def field_of(*entrants):
    rules = GAMES["klondike"].rules_for(Options())
    tournament = Tournament("K7QM2X", Opening(tournament="T", at=0, rules=rules, minutes=30, organiser="o", key="k"))
    tournament.entrants = {entrant.player: entrant for entrant in entrants}
    return tournament


def pairs(*entrants, now=GATHER_FOR):
    return sorted("-".join(sorted(each.player for each in pair)) for pair in choose_pairs(field_of(*entrants), now))


def test_neighbours_in_the_standings_meet():
    points = {"a": 0, "b": 8, "c": 2, "d": 6}
    assert pairs(*(Entrant(player, points=count) for player, count in points.items())) == ["a-c", "b-d"]


def test_the_first_to_be_free_waits_a_moment_for_a_choice_unless_nobody_else_can_come():
    free = Entrant("a"), Entrant("b")
    assert pairs(*free, BUSY, now=GATHER_FOR - 1) == []
    assert pairs(*free, BUSY) == pairs(*free, now=0) == ["a-b"]


def test_two_at_the_bottom_who_have_just_met_split_another_pair():
    assert pairs(Entrant("c", points=4), Entrant("d", points=2), *RIVALS) == ["a-c", "b-d"]


def test_the_same_rival_comes_again_only_after_a_wait_or_when_there_is_no_other():
    assert pairs(*RIVALS, BUSY, now=SAME_RIVAL_AFTER - 1) == []
    assert pairs(*RIVALS, BUSY, now=SAME_RIVAL_AFTER) == ["a-b"]
    assert pairs(*RIVALS, Entrant("c", status="sitting_out"), now=0) == ["a-b"]
    assert pairs(*RIVALS, Entrant("c", status="between_games")) == []
    assert pairs(*RIVALS, Entrant("c", status="between_games", since=-EXPECTED_FOR)) == ["a-b"]


def test_the_odd_player_out_is_paired_next_however_far_off_in_the_standings():
    assert pairs(Entrant("a", points=9, since=2), Entrant("b", points=9, since=1), Entrant("odd")) == ["b-odd"]


@pytest.mark.parametrize(
    ("field", "now", "expected"),
    [
        ((Entrant("a"), BOT), 0, ["a-bot_1"]),
        ((Entrant("a"), BOT, BUSY), BOT_AFTER - 1, []),
        ((Entrant("a"), BOT, BUSY), BOT_AFTER, ["a-bot_1"]),
        ((Entrant("a"), Entrant("b"), BOT, OTHER_BOT), 0, ["a-b"]),
        ((*RIVALS, BOT), 0, ["a-b"]),
        ((*RIVALS, BOT, OTHER_BOT), 0, ["a-bot_1", "b-bot_2"]),
        ((Entrant("a", last_rival="bot_1"), BOT, OTHER_BOT), 0, ["a-bot_2"]),
    ],
)
def test_a_bot_plays_only_a_person_who_has_no_other_rival(field, now, expected):
    assert pairs(*field, now=now) == expected


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 9), st.integers(0, 500)), min_size=2, max_size=10))
def test_after_the_longest_wait_all_but_one_are_paired_once_and_last_rivals_never_before_it(traits):
    free = [
        Entrant(str(number), points=points, last_rival=str(rival), since=since)
        for number, (points, rival, since) in enumerate(traits)
    ]
    paired = [each for pair in choose_pairs(field_of(*free, BUSY), 2 * SAME_RIVAL_AFTER) for each in pair]
    assert len(paired) == len(set(paired)) == len(free) // 2 * 2
    assert min(free, key=lambda each: each.since) in paired
    assert not any(have_just_met(*pair) for pair in choose_pairs(field_of(*free, BUSY), 2 * GATHER_FOR))
