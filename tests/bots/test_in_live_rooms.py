"""Bots and people in the rooms of real nodes."""

import time

import pytest

from solitaire_protocol.messages import Event, Snapshot
from solitaire_server.bots.hook import SIT_AGAIN_AFTER
from solitaire_server.bots.levels import LEVELS
from solitaire_server.bots.policy import BotPolicy
from solitaire_server.replays.verify import verify_replay
from solitaire_server.rooms.entries import Entry
from solitaire_server.runtime.runner import PRESENCE_TTL
from solitaire_server.time_source import TimeSource
from tests.support.clients import begin_game
from tests.support.clock import ManualClock
from tests.support.waiting import eventually


async def start(host, *guests, mode="race", bot="hard", **options):
    """Begin a game, and give the list to which the events that the last person hears are added."""
    people, events = (host, *guests), []
    people[-1].on_message = lambda message: isinstance(message, Event) and events.append(message)
    await begin_game(host, guests, mode, bot=bot, **options)
    return events


def plays(events, seat):
    return [event for event in events if event.seat == seat and event.transfers]


async def log_of(node, person):
    return [Entry.read(line.text) for line in await node.app.context.store.read(person.snapshot.room)]


async def test_a_bot_is_labelled_and_sees_only_what_its_rival_sees(serve, connect, clock, pass_time, monkeypatch):
    shown, see = [], BotPolicy.see
    monkeypatch.setattr(
        BotPolicy, "see", lambda policy, message, now: (shown.append(message), see(policy, message, now))
    )
    node = await serve(clock=clock)
    ada = await connect(node)
    events = await start(ada)
    await pass_time(node, until=lambda: len(plays(events, 1)) >= 10)
    await ada.ask("draw")
    assert (ada.snapshot.seats[1].bot, ada.snapshot.seats[1].name) == ("hard", "Hard bot")
    [snapshot] = [message for message in shown if isinstance(message, Snapshot)]
    assert snapshot.seeds is None
    assert not any(card for pile in snapshot.piles.values() for card in pile[:-1])
    heard = [event for event in events if event.seq > snapshot.seq]
    assert [message for message in shown if isinstance(message, Event)][: len(heard)] == heard


@pytest.mark.parametrize(("level", "seconds"), [("easy", 3), ("medium", 1.6), ("hard", 0.8)])
async def test_a_bot_keeps_its_pace_by_the_nodes_clock(serve, connect, clock, pass_time, level, seconds):
    node = await serve(clock=clock)
    events = await start(await connect(node), bot=level)
    await pass_time(node, until=lambda: len(plays(events, 1)) > 30, tick=seconds / 8)
    first, *_, last = plays(events, 1)[:31]
    assert (last.at - first.at) / 30_000 == pytest.approx(seconds, rel=0.35)


async def test_a_bot_says_when_it_is_stuck_and_the_game_is_not_rated(serve, connect, clock, pass_time):
    node = await serve(clock=clock)
    ada = await connect(node)
    await start(ada, rules={"draw": 3, "passes": 1})
    await pass_time(node, until=lambda: ada.snapshot.seats[1].stuck)
    assert (await ada.ask("stuck")).result.reason == "blocked"
    races = (await ada.ask("statistics")).races
    assert (ada.snapshot.rated, races.played, races.played_bots, races.rating, races.ratings) == (False, 1, 1, 1500, [])
    assert (await ada.ask("leaders")).leaders == []


async def test_bots_accept_a_rematch_but_never_ask_for_one(serve, connect, clock, pass_time):
    node = await serve(clock=clock)
    ada = await connect(node)
    events = await start(ada)
    await ada.ask("resign")
    later = clock.now() + 10_000
    await pass_time(node, until=lambda: clock.now() > later)
    await ada.ask("rematch")
    assert [event.seat for event in events if event.action == "rematch"] == [0]
    await pass_time(node, until=lambda: ada.snapshot.next_room)
    assert (await ada.join(ada.snapshot.next_room)).series == [0, 1]
    events.clear()
    await ada.ask("ready")
    await pass_time(node, until=lambda: plays(events, 1))
    assert (ada.snapshot.seats[1].bot, ada.snapshot.rated) == ("hard", False)


async def test_bots_neither_play_on_without_people_nor_keep_the_room_open(serve, connect, clock, pass_time):
    node = await serve(clock=clock)
    ada, watcher = await connect(node), await connect(node)
    events = await start(ada, seats=3)
    await pass_time(node, until=lambda: plays(events, 1))
    await watcher.join(ada.snapshot.room, "spectator")
    await ada.close()
    await eventually(lambda: not node.registry.runners[ada.snapshot.room].replica.presence.seated)
    as_left, later = await log_of(node, ada), clock.now() + 180_000
    await pass_time(node, until=lambda: clock.now() > later, tick=5)
    await watcher.close()
    await pass_time(node, until=lambda: not node.registry.runners, tick=5)
    assert await log_of(node, ada) == as_left

    await ada.reconnect()
    events.clear()
    await pass_time(node, until=lambda: plays(events, 1) and plays(events, 2))
    assert ada.snapshot.phase == "playing"


async def test_a_bot_takes_turns_to_the_end_of_a_game(serve, connect, clock, pass_time):
    node = await serve(clock=clock)
    ada = await connect(node)
    events = await start(ada, mode="turns", rules={"draw": 3})
    while not ada.snapshot.result:
        await pass_time(node, until=lambda: ada.snapshot.turn == 0)
        await ada.ask("stuck" if ada.snapshot.seats[1].stuck or ada.snapshot.seats[1].blocked else "draw")
    assert {"move", "draw"} <= {event.action for event in events if event.seat == 1} <= {"sit", "move", "draw", "stuck"}
    assert ada.snapshot.result.reason == "blocked"
    verify_replay((await ada.ask("replay", room=ada.snapshot.room)).replay)


async def test_two_people_and_two_bots_race_on_when_the_host_gives_up(serve, connect, redis_url, clock, pass_time):
    nodes = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, bo = await connect(nodes[0]), await connect(nodes[1])
    events = await start(ada, bo, seats=4, bots=2, rules={"passes": 1})
    assert [seat.bot for seat in bo.snapshot.seats] == [None, None, "hard", "hard"]
    await pass_time(*nodes, until=lambda: len(plays(events, 2)) > 5 and len(plays(events, 3)) > 5)
    assert sorted(entry.seat for entry in await log_of(nodes[0], ada) if entry.action == "sit") == [1, 2, 3]

    await ada.ask("resign")
    await ada.close()
    events.clear()
    await pass_time(*nodes, until=lambda: bo.snapshot.seats[2].stuck and bo.snapshot.seats[3].stuck)
    assert min(len(plays(events, 2)), len(plays(events, 3))) > 10
    assert (await bo.ask("stuck")).result.reason == "blocked"
    verify_replay((await bo.ask("replay", room=bo.snapshot.room)).replay)


async def test_a_race_that_is_left_to_the_bots_ends(serve, connect, clock):
    node = await serve(clock=clock)
    ada = await connect(node)
    await start(ada, seats=3)
    await ada.ask("resign")
    await ada.close()
    [runner] = node.registry.runners.values()
    await eventually(lambda: runner.replica.presence.away_since[0])
    clock.advance(3)
    await eventually(lambda: runner.replica.room.result)
    assert 0 not in (await ada.reconnect()).result.winners
    verify_replay((await ada.ask("replay", room=ada.snapshot.room)).replay)


class FastClock(TimeSource):
    """So far ahead of another that the people on that one's node seem to have gone."""

    LEAD = 2 * PRESENCE_TTL

    def __init__(self, clock):
        self._clock = clock

    def now(self):
        return self._clock.now() + self.LEAD

    def call_at(self, instant, callback):
        return self._clock.call_at(instant - self.LEAD, callback)


async def test_a_bot_never_plays_twice_when_two_nodes_both_think_they_host(serve, connect, redis_url, clock, pass_time):
    nodes = [await serve(store=redis_url, clock=each) for each in (clock, FastClock(clock))]
    ada, bo = await connect(nodes[0]), await connect(nodes[1])
    await bo.join((await ada.create("race", seats=3, bot="hard", bots=1)).room)
    await ada.ask("ready")
    await bo.ask("ready")
    later = clock.now() + 30_000
    await pass_time(*nodes, until=lambda: clock.now() >= later, tick=0.2)
    by_bot = [entry for entry in await log_of(nodes[0], ada) if entry.seat == 2]
    ids = [entry.id for entry in by_bot if entry.id]
    assert ids == sorted(set(ids))
    assert 0 < len(ids) <= 30_000 / LEVELS["hard"].pace * 1.25
    assert 2 < len(by_bot) - len(ids) <= 2 * (30_000 / SIT_AGAIN_AFTER + 1)


class TestDeath:
    @pytest.fixture
    def clock(self):
        """A process keeps real time, so the other node starts from that."""
        return ManualClock(time.time_ns() // 1_000_000)

    async def test_bots_outlive_their_node(self, launch, serve, connect, redis_url, clock, pass_time):
        [doomed], survivor = await launch(redis_url), await serve(store=redis_url, clock=clock)
        clock.advance(time.time() - clock.now() / 1000)
        ada, bo, cy = await connect(doomed), await connect(survivor), await connect(doomed)
        in_company, alone = await start(ada, bo, seats=3, bots=1), await start(cy)
        await eventually(lambda: plays(in_company, 2) and plays(alone, 1))
        await doomed.kill()

        await cy.reconnect(survivor.ws_url)  # Ada does not come back.
        in_company.clear()
        alone.clear()
        await pass_time(survivor, until=lambda: len(plays(in_company, 2)) > 5 and len(plays(alone, 1)) > 5)
        assert bo.snapshot.phase == cy.snapshot.phase == "playing"
