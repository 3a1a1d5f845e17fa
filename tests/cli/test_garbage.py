"""A node collects only its newest objects, so whatever lives longer must leave no cycles."""

import gc
import sys

import pytest

from solitaire_server.api.player_session import PlayerSession
from solitaire_server.api.session import Session
from solitaire_server.cli import garbage
from solitaire_server.cli.garbage import Collector
from solitaire_server.net.http_connection import HttpConnection
from solitaire_server.net.sockets import Socket
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.runner import LINGER
from solitaire_server.tournaments.replica import TournamentReplica
from tests.support.waiting import eventually

LONG_LIVED = HttpConnection, Socket, Session, PlayerSession, Room, TournamentReplica


@pytest.fixture
def uncollected():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def in_cycles():
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        gc.collect()
        return {type(each) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


async def test_connections_rooms_and_tournaments_are_freed_without_a_collection(
    uncollected, serve, clock, store_url, connect, start_race
):
    node = await serve(clock, store=store_url)
    ada, bo, watcher = await start_race([node], listed=True)
    await ada.ask("draw")
    await bo.ask("resign")
    await ada.create("race", bot="easy")
    await ada.ask("ready")
    await ada.until(lambda: ada.snapshot.phase == "playing")
    await ada.ask("resign")
    await ada.ask("create_club", name="Sundays")
    await bo.ask("create_tournament", name="Friday", minutes=30)
    await watcher.ask("seek")
    for client in ada, bo, watcher:
        await client.socket.close()

    def have_closed():
        clock.advance(LINGER / 1000)
        return not (node.registry.runners or node.app.tournaments.registry.runners)

    await eventually(have_closed)
    assert in_cycles().isdisjoint(LONG_LIVED)


@pytest.fixture
def blocks(monkeypatch):
    """The heap's size, which is a million at the start."""
    blocks = [1_000_000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks[0])
    monkeypatch.setattr(garbage, "BLOCKS_PER_TASK", 0)
    return blocks


async def test_the_whole_heap_is_collected_while_it_is_small_and_then_each_time_it_doubles(blocks, monkeypatch):
    collector, collected_at = Collector(), []
    monkeypatch.setattr(gc, "collect", lambda: collected_at.append(blocks[0]) or 0)
    for blocks[0] in 1_050_000, 1_500_000, 2_100_000, 2_100_000, 4_000_000, 4_300_000:
        collector.review()
    assert collected_at == [1_050_000, 2_100_000, 4_300_000]


async def test_a_heap_that_connections_and_rooms_explain_is_left_alone(blocks, monkeypatch):
    collector, collected = Collector(), []
    monkeypatch.setattr(gc, "collect", lambda: collected.append(True) or 0)
    monkeypatch.setattr(garbage, "BLOCKS_PER_TASK", 9_000_000)
    blocks[0] = 10_000_000
    collector.review()
    assert not collected
