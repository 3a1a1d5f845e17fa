"""What bots decide, in drawn positions and in whole games on a simulated clock."""

from itertools import pairwise
from statistics import mean, stdev

import pytest

from benchmarks.tournament import MATCHES, play_match
from harness.offline_room import OfflineRoom
from solitaire_protocol.commands import Options
from solitaire_server.bots.arena import Arena, play
from solitaire_server.bots.levels import LEVELS
from tests.support.positions import race

EASY, MEDIUM, HARD = LEVELS.values()


def intention(offline, level):
    """Seat 0's next command, as in `5H>f`."""
    command = Arena(offline.room, [level]).policies[0].plan.command
    return f"{command.card[:2]}>{command.target.removeprefix('0.')}" if command.type == "move" else command.type


def test_the_hidden_cards_make_no_difference_to_what_a_bot_does():
    def swap_hidden_cards(piles):
        for seat in "01":
            column, stock = piles[f"{seat}.t6"], piles[f"{seat}.stock"]
            piles[f"{seat}.t6"], piles[f"{seat}.stock"] = stock[:6] + column[6:], (column[:6] + stock[6:])[::-1]

    for deal in range(1, 11):
        offline_rooms = OfflineRoom("race", deal), OfflineRoom("race", deal, rearrange=swap_hidden_cards)
        one, other = (Arena(offline.start().room, [HARD]).policies[0].plan for offline in offline_rooms)
        assert one == other


@pytest.mark.parametrize(("level", "seconds"), [("easy", 3), ("medium", 1.6), ("hard", 0.8)])
def test_the_pace_is_as_promised_and_uneven(level, seconds):
    log = play([LEVELS[level]] * 2, 1, "race", Options()).log
    commands = [entry for entry in log if entry.seat == 0]
    pauses = [(second.at - first.at) / 1000 for first, second in pairwise(commands) if first.action != "stuck"]
    assert mean(pauses) == pytest.approx(seconds, rel=0.15)
    assert stdev(pauses) > seconds / 4


def test_a_bot_hurries_only_while_every_person_is_waiting_for_it():
    offline = OfflineRoom("race", seats=3).start()
    offline.room.seats = offline.room.seats_with(0, bot="easy")

    def pause():
        arena = Arena(offline.room, [EASY])
        return arena.policies[0].plan.due - arena.now

    usual = pause()
    offline.play("stuck", seat=1)
    assert pause() == usual
    offline.play("resign", seat=2)
    assert pause() == pytest.approx(usual / 6, abs=1)


def test_hard_keeps_back_a_card_that_would_let_a_rival_up():
    own = {"f0": "AH 2H 3H 4H", "t0": "5H", "stock": "?? ??"}
    assert intention(race(own, {"t0": "?? 9S"}), HARD) == "5H>f"
    assert intention(race(own, {"t0": "?? 6H"}), HARD) == "draw"
    assert intention(race(own, {"t0": "?? 6H"}), HARD._replace(watches_rivals=False)) == "5H>f"


def test_in_turns_hard_plays_what_it_can_before_a_draw_ends_its_turn():
    offline = race({"f0": "AH 2H 3H 4H", "t0": "5H", "stock": "?? ??"}, {"t0": "?? 6H"})
    offline.room.turn = 0
    assert intention(offline, HARD) == "5H>f"


def test_hard_hurries_a_card_that_a_rival_could_play_first():
    own = {"f0": "AH 2H 3H 4H", "t0": "5H", "t1": "?? 8C", "t2": "9D"}
    assert intention(race(own, {"t0": "?? 5H", "t1": "6H"}), HARD) == "5H>f"


@pytest.mark.parametrize(("level", "command"), [(HARD, "stuck"), (MEDIUM, "draw")])
def test_only_hard_remembers_that_its_stock_is_of_no_use(level, command):
    offline = race({"t0": "?? 5S", "waste": "9H 9D 9C"}, {"t0": "?? 5S", "stock": "AH"})
    arena = Arena(offline.room, [level])
    arena.store(offline.decide("draw"))
    assert arena.policies[0].plan.command.type == command


def test_a_stuck_bot_plays_on_when_a_rival_opens_the_way():
    offline = race({"t0": "?? 2H"}, {"t0": "?? AH", "stock": "??"})
    arena = Arena(offline.room, [HARD])
    arena.step()
    assert (offline.room.seats[0].stuck, arena.policies[0].plan) == (True, None)
    offline.now = arena.now
    arena.store(offline.decide("AH>f", seat=1))
    arena.step()
    assert offline.pile("f0") == "AH 2H"


@pytest.mark.parametrize("rules", [{}, {"draw": 3}, {"passes": 1}], ids=str)
@pytest.mark.parametrize(
    ("mode", "levels"), [("race", [EASY, MEDIUM, HARD, HARD]), ("turns", [EASY, HARD])], ids=["four", "turns"]
)
def test_bots_finish_a_game_under_any_rules_without_a_clock_running_out(mode, levels, rules):
    arena = play(levels, 2, mode, Options(**rules))
    assert arena.room.result.reason in ("out", "blocked")
    assert "time_out" not in {entry.action for entry in arena.log}


@pytest.mark.parametrize("match", MATCHES, ids=str)
def test_a_small_tournament_ends_every_race_and_favours_the_stronger_bot(match):
    """At equal pace a dozen races are too few to go by wins, so this counts cards."""
    outcomes = play_match(match, 12 if match.equal_pace else 4, "race", Options())
    assert {outcome.reason for outcome in outcomes} <= {"out", "blocked"}
    assert sum(outcome.lead for outcome in outcomes) > 0
    assert match.equal_pace or sum(outcome.verdict == "won" for outcome in outcomes) > 2
