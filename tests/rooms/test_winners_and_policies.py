"""What a game, a mode and a room's policy each decide by themselves, and what an event shows."""

import json

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_server.engine import GAMES, game_for
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.engine.table import Transfer
from solitaire_server.players.ratings import change_for
from solitaire_server.rooms import view
from solitaire_server.rooms.config import RoomPolicy, Skill
from solitaire_server.rooms.entries import Entry
from tests.support.positions import race, up_to

BUSY = {"t0": "?? 9S", "stock": "?? ??"}


@pytest.fixture
def lowest_score_wins(monkeypatch):
    class Misere(Klondike):
        def winners_on_the_count(self, tally, racers):
            return [min(racers, key=tally.scores.__getitem__)]

        def winners_when_out(self, tally, seat, racers):
            return self.winners_on_the_count(tally, racers)

    monkeypatch.setitem(GAMES, "klondike", Misere)
    game_for.cache_clear()
    yield
    game_for.cache_clear()


def waiting_room(**policy):
    table = OfflineRoom("race")
    table.room.config = table.room.config.with_policy(RoomPolicy(**{"source": "club"} | policy))
    table.room.seats[1] = player(1)
    return table


def test_the_game_says_who_has_won(lowest_score_wins):
    assert race({"t0": "KH", "f0": up_to("QH")}, BUSY).play("KH>f").result == ([1], "out")
    assert race(BUSY | {"t1": "AH"}, BUSY).play("AH>f").wait(120).result == ([1], "stalled")


def test_playing_a_card_from_the_reserve_is_progress_and_sliding_one_is_not():
    game = OfflineRoom(game="canfield").room.game
    assert game.is_progress(Transfer("0.reserve", "0.t0", ("5H0",)))
    assert not game.is_progress(Transfer("0.t1", "0.t0", ("5H0",)))


@pytest.mark.parametrize(("source", "result"), [("club", None), ("tournament", ([], "called_off"))])
def test_only_players_whom_the_server_paired_are_called_off(source, result):
    table = waiting_room(source=source).wait(60)
    assert (table.seen.source, table.result) == (source, result)


@pytest.mark.parametrize("reserved", [False, True])
def test_only_a_reserved_seat_is_kept_for_an_absent_player(reserved):
    table = waiting_room(reserved=reserved)
    table.away_since[1] = table.now
    assert (table.wait(60).room.seats[1] is not None) == table.seen.reserved == reserved


def test_a_room_can_be_always_listed_without_being_rated():
    table = waiting_room(always_listed=True)
    assert "always listed" in table.refusal({"type": "publish", "listed": False})
    assert not table.seen.rated


@pytest.mark.parametrize("rated", [False, True])
def test_knowing_the_players_skills_does_not_make_a_room_rated(rated):
    room = race(BUSY, BUSY).play("resign").room
    room.config.skills = [Skill(1500, 150)] * 2
    room.config = room.config.with_policy(RoomPolicy(source="tournament", rated=rated))
    assert (change_for(room, 0) is not None) == rated


def test_an_event_shows_no_field_of_an_entry_that_is_not_on_the_list():
    class WithSecrets(Entry, kw_only=True):
        seeds: list[str]

    entry = WithSecrets(at=5, action="sit", seat=0, connection="c9", progress=True, seeds=["secret"])
    shown = json.loads(view.event(race(BUSY, BUSY).room, entry))
    assert shown.keys() == {"type", "seq", "at", "action", "seat"}
