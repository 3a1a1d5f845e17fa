"""A simulation that passes means something only if it fails on a server that is wrong."""

import asyncio
import re
from unittest.mock import ANY

import pytest
from msgspec.structs import replace

from solitaire_server.rooms import deadlines, view
from solitaire_server.rooms.house_rules import match
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.feed import ResultFeed
from solitaire_server.runtime.presence import PresenceTracker
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import ANY as ANY_VALUE
from solitaire_server.store import Line, Unavailable
from solitaire_server.tournaments import state as tournament_state
from solitaire_server.tournaments.games import Games
from solitaire_server.tournaments.state import Entrant
from tests.simulation.clubs import ClubWorld
from tests.simulation.lobby import LobbyWorld
from tests.simulation.store import MemoryStore
from tests.simulation.tournaments import TournamentWorld
from tests.simulation.world import World, simulate


def comparing_only_the_count(patch):
    class AnyTag(str):
        __hash__ = str.__hash__

        def __eq__(self, other):
            return True

    line = RoomContext.line
    patch(RoomContext, "line", lambda context, entry: Line(AnyTag(line(context, entry).tag), entry.write()))


def acknowledging_before_storing(patch):
    async def commit(replica, decision):
        if entry := decision(replica.context.time.now()):
            head, line = replica.head, replica.context.line(entry)
            replica._apply(line.tag, entry)
            await replica.context.store.append(replica.room.code, head, line, replica.context.keep_unfinished)

    patch(Replica, "_commit", commit)


def showing_hidden_cards(patch):
    patch(view, "_shown", str.upper)


def forgetting_the_last_id(patch):
    apply = Room.apply
    patch(Room, "apply", lambda room, entry: apply(room, replace(entry, id=None)))


def answering_a_late_write_again(patch):
    apply = Replica._apply

    def apply_without_doubt(replica, tag, entry):
        replica._in_doubt.clear()
        apply(replica, tag, entry)

    patch(Replica, "_apply", apply_without_doubt)


def trusting_notifications(patch):
    check_in = MemoryStore.check_in

    async def check_in_without_comparing_heads(*arguments):
        return (await check_in(*arguments))._replace(head=ANY)

    patch(MemoryStore, "check_in", check_in_without_comparing_heads)


def running_the_clock_through_an_outage(patch):
    patch(deadlines, "resume", lambda room, now: None)


def counting_an_outage_as_absence(patch):
    patch(PresenceTracker, "reset_absences", lambda presence, now, fates=(): None)


def adding_a_game_that_is_there_already(patch):
    """As a node would that takes a write whose reply was lost for one that failed."""
    get, write = MemoryStore.get, MemoryStore.write

    async def miss_games(store, collection, key):
        return (
            None
            if collection.startswith("games:") and key == missed.pop(store.node, None)
            else await get(store, collection, key)
        )

    async def overwrite_games(store, *writes):
        if writes[0][0].startswith("games:"):
            writes = writes[0]._replace(old=ANY_VALUE), *writes[1:]
        try:
            return await write(store, *writes)
        except Unavailable:
            missed[store.node] = writes[0][1]
            raise

    missed = {}
    patch(MemoryStore, "get", miss_games)
    patch(MemoryStore, "write", overwrite_games)


def leaving_the_feed_after_one_round(patch):
    async def deliver(feed, lease):
        if (room := await load_room(feed._store, lease.job)) and room.result:
            await feed._offer(room)

    patch(ResultFeed, "_deliver", deliver)


def counting_only_where_the_room_is(patch):
    patch(ResultFeed, "run", lambda feed: asyncio.Event().wait())


def counting_a_clubs_game_without_its_mark(patch):
    get, write = MemoryStore.get, MemoryStore.write

    async def miss_the_mark_once(store, collection, key):
        found = await get(store, collection, key)
        if found and collection.startswith("club-counted:") and (store, key) not in missed:
            missed.add((store, key))
            return None
        return found

    async def overwrite_marks(store, *writes):
        blind = [each._replace(old=ANY_VALUE) if each[0].startswith("club-counted:") else each for each in writes]
        return await write(store, *blind)

    missed = set()
    patch(MemoryStore, "get", miss_the_mark_once)
    patch(MemoryStore, "write", overwrite_marks)


def carrying_on_the_sheet_from_before_the_round(patch):
    patch(match, "for_next_room", lambda room, seats: room.config.match)


def failures(seeds, kind):
    """One fault can break several promises, and which comes first is chance."""
    for seed in seeds:
        try:
            simulate(seed, kind=kind)
        except AssertionError as failure:
            yield failure


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (comparing_only_the_count, "never stored|not conserved|took effect twice"),
        (acknowledging_before_storing, "was sent, but is not stored"),
        (showing_hidden_cards, "A hidden card was sent"),
        (forgetting_the_last_id, "took effect twice"),
        (answering_a_late_write_again, "An answer that nobody was waiting for"),
        (trusting_notifications, "do not converge"),
        (running_the_clock_through_an_outage, "stalled because of an outage"),
        (counting_an_outage_as_absence, "forfeited"),
    ],
)
def test_a_planted_fault_in_a_room_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch.setattr)
    check_caught_with_a_seed_that_replays_it(complaint, World)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (adding_a_game_that_is_there_already, "counted twice"),
        (leaving_the_feed_after_one_round, "The result of|The leaderboard has"),
        (counting_only_where_the_room_is, "never seen to"),
    ],
)
def test_a_planted_fault_between_rooms_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch.setattr)
    check_caught_with_a_seed_that_replays_it(complaint, LobbyWorld)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (counting_a_clubs_game_without_its_mark, "counted twice"),
        (carrying_on_the_sheet_from_before_the_round, "A round is lost"),
    ],
)
def test_a_planted_fault_in_a_club_or_a_match_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch.setattr)
    check_caught_with_a_seed_that_replays_it(complaint, ClubWorld)


def pairing_players_who_are_in_a_game(patch):
    patch(Entrant, "is_free", property(lambda entrant: entrant.status in ("waiting", "playing")))


def opening_no_room_for_players_who_have_gone(patch):
    patch(Games, "sweep", lambda games: asyncio.sleep(0))


def counting_a_shared_win_as_a_whole_one(patch):
    patch(tournament_state, "SHARED_WIN", tournament_state.WIN)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (pairing_players_who_are_in_a_game, "is in both|in two games"),
        (opening_no_room_for_players_who_have_gone, "wait for ever|never ends"),
        (counting_a_shared_win_as_a_whole_one, "the finished games give"),
    ],
)
def test_a_planted_fault_in_a_tournament_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch.setattr)
    check_caught_with_a_seed_that_replays_it(complaint, TournamentWorld)


def check_caught_with_a_seed_that_replays_it(complaint, kind):
    caught = next((failure for failure in failures(range(200), kind) if re.search(complaint, str(failure))), None)
    assert caught, f"No seed complains of: {complaint}"
    seed = re.search(r"--replay (\d+)", caught.__notes__[-1])[1]
    with pytest.raises(AssertionError, match=re.escape(str(caught))):
        simulate(int(seed), kind=kind)
