"""Hints in Spider, FreeCell, Pyramid and Canfield."""

from random import Random

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import FAMILY
from solitaire_server.advice.hints import hint
from tests.advice.test_hints import follow, hint_at, with_unseen_cards_shuffled
from tests.support.positions import position_in
from tests.support.random_play import play_at_random

BESIDES = {
    "spider": {f"t{index}": f"KD{index}" for index in range(10)},
    "freecell": {f"t{index}": f"2D{index} KD{index}" for index in range(8)},
    "pyramid": {"p0": "9D"},
    "canfield": {"f0": "7H"} | {f"t{index}": f"3D{index}" for index in range(4)},
}
"""Cards that can do nothing, for the piles that a test does not draw."""


def position(game, **piles):
    return position_in(game, **BESIDES[game] | piles)


def told(table):
    return table.play("hint").events[-1].hint


@pytest.mark.parametrize(
    ("game", "piles", "step", "reason"),
    [
        ("spider", {"t0": "?? 5H", "t1": "6S", "t2": "6H"}, "5H>t2", "Moving the 5 of hearts turns a hidden card."),
        (
            "spider",
            {"t0": "6S 5H", "t1": "9C 6H", "stock": "2C " * 10},
            "5H>t1",
            "Moving the 5 of hearts joins cards of one suit.",
        ),
        (
            "spider",
            {"t0": "?? 8H 5H", "t1": "6S", "t2": "9H"},
            "5H>t1",
            "Moving the 5 of hearts makes way for a better move.",
        ),
        ("spider", {"stock": "2C " * 10}, None, "Deal a new row: no move in sight improves the columns."),
        ("freecell", {"t0": "5S AH"}, "AH>f", "The ace of hearts can go up: nothing needs it any more."),
        ("freecell", {"t0": "5S AH 9C"}, "9C>c0", "Moving the 9 of clubs helps to free the ace of hearts."),
        ("freecell", {"c2": "9C", "t0": "TH"}, "9C>t0", "Playing the 9 of clubs frees a cell."),
        ("pyramid", {"p3": "6C", "p4": "7C", "hand": "KS"}, "KS>f", "The king of spades leaves alone."),
        (
            "pyramid",
            {"p3": "6C", "p4": "7C", "hand": "7S"},
            "6C>p4",
            "The 6 of clubs and the 7 of clubs make 13.",
        ),
        ("pyramid", {"hand": "6C", "waste": "4S 7S"}, None, "Draw until the 4 of spades comes up."),
        ("pyramid", {"stock": "2C"}, None, "Draw, to see what the stock holds."),
        ("canfield", {"reserve": "2C", "waste": "2S"}, "2C>t3", "Playing the 2 of clubs gets it out of the reserve."),
        ("canfield", {"t0": "AS KH", "t1": "2H", "waste": "5C"}, "AS>t1", "Moving the ace of spades clears a column."),
        (
            "canfield",
            {"f0": "7H 8H", "t0": "9H 8S", "t1": "9D"},
            "8S>t1",
            "Moving the 8 of spades frees the card beneath to go up.",
        ),
        ("canfield", {"waste": "5C 5S 8H JC"}, None, "Draw until the 8 of hearts comes up."),
    ],
)
def test_a_hint_names_a_step_and_its_reason(game, piles, step, reason):
    table = position(game, **piles)
    move = step and table.move(step, 0)
    assert hint_at(table) == (move and (move["card"], move["from"], move["to"]), reason)


def test_in_spider_a_sorted_run_is_split_so_that_the_stock_can_deal():
    table = position("spider", t0="9H 8H 7H", t1="5S 4S", t2="6S", stock="2C " * 10).play("5S>t2")
    assert not table.seen.seats[0].blocked
    split = told(table)
    assert split.reason.endswith("fills a space, so that the stock can deal.")
    assert told(table.play([{"type": "move"} | split.move.model_dump()])).kind == "draw"


def test_in_canfield_a_run_that_was_moved_into_a_space_is_not_moved_straight_back():
    table = position("canfield", f0="7H 8H", t0="9H 8S", t1="")
    assert hint_at(table).step == ("8S0", "0.t0", "0.t1")
    assert hint_at(table.play("8S>t1")).step == ("9H0", "0.t0", "f")


@pytest.mark.parametrize(
    ("game", "piles", "reason"),
    [
        ("spider", {}, "No useful move is left."),
        ("spider", {"t0": "6S 5H", "t1": "6C"}, "No useful move is left."),
        (
            "freecell",
            {"t0": "2H KS QH", "t1": "2S KC", "c0": "9C", "c1": "9D", "c2": "9H", "c3": "9S"},
            "No useful move is left.",
        ),
        ("pyramid", {"waste": "2C 3C"}, "No useful move is left."),
        ("pyramid", {"waste": "6C 7C 2C"}, "No useful move is in sight."),
        ("canfield", {"waste": "5C 8H 5S JC"}, "No useful move is left."),
    ],
)
def test_a_hint_does_not_slide_cards_or_cycle_the_stock_for_nothing(game, piles, reason):
    answer = told(position(game, **piles))
    assert (answer.kind, answer.reason) == ("nothing", reason)


@pytest.mark.parametrize("name", FAMILY)
def test_hints_are_legal_blind_to_unseen_cards_and_never_come_back_to_a_position(name):
    rng = Random(name)
    for steps_astray in (0, 30):
        offline = OfflineRoom(deal=rng.randrange(1, 10**6), **FAMILY[name]["rules"])
        list(play_at_random(offline, rng, steps_astray))
        game, visited = offline.room.game, []
        for table in follow(game, offline.room.table):
            visited.append((*table.piles.values(), table.tally.turnovers))
            if rng.random() < 0.2:
                assert hint(game, with_unseen_cards_shuffled(table, rng)) == hint(game, table)
        assert len(set(visited)) == len(visited)


@pytest.mark.parametrize(("name", "deal"), [("spider-1", 2), ("freecell", 2), ("pyramid", 3), ("canfield", 24)])
def test_hints_alone_can_win(name, deal):
    room = OfflineRoom(deal=deal, **FAMILY[name]["rules"]).room
    *_, last = follow(room.game, room.table)
    assert room.game.is_out(last, 0)
