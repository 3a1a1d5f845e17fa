"""A game through closed tabs, outages and failovers."""

import json
import re

import pytest

from harness.winning_lines import SHORTEST, card_and_target, play_line
from solitaire_protocol.messages import encode
from solitaire_server.rooms.deadlines import resume
from solitaire_server.runtime.presence import NodePresence
from solitaire_server.runtime.runner import PRESENCE_TTL
from solitaire_server.store import Unavailable
from tests.support.clock import ManualClock
from tests.support.processes import FRIENDLY


async def test_closing_the_tab_during_the_automatic_finish_records_exactly_one_win(serve_pair, connect):
    nodes = await serve_pair()
    rehearsal, ada = await connect(nodes[0]), await connect(nodes[0])
    await rehearsal.create("solo", **FRIENDLY)
    await play_line(rehearsal, SHORTEST["moves"])
    *line, last = SHORTEST["moves"][: rehearsal.snapshot.moves]
    room = (await ada.create("solo", **FRIENDLY)).room
    await play_line(ada, line)
    card, target = card_and_target(last)
    source = next(name for name, pile in ada.snapshot.piles.items() if card in pile)
    await ada.socket.send(json.dumps({"type": "move", "id": 999, "card": card, "from": source, "to": target}))
    await ada.close()

    for node in nodes:
        again = await connect(node, token=ada.welcome.token)
        await again.join(room, "spectator")
        await again.until(lambda again=again: again.snapshot.result)
        assert [(game.room, game.won) for game in (await again.ask("history")).games] == [(room, True)]


@pytest.mark.parametrize(("outage", "has_kept_seat"), [(25, False), (60, True)])
async def test_an_outage_stalls_no_race_even_if_a_failover_then_loses_its_resumption(
    redis_url, serve, connect, start_race, outage, has_kept_seat
):
    clock = ManualClock()
    first, second = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, _, _ = await start_race([first])
    clock.advance(90)
    await ada.until(lambda: ada.snapshot.clock.deadline)
    connection = first.registry.runners[ada.snapshot.room].replica.room.connections[1]
    await first.registry.close()
    clock.advance(outage)
    left_behind = NodePresence(
        seated=[connection if has_kept_seat else "one whose sitting down was lost too"], spectators=0
    )
    await first.registry.context.store.check_in(
        ada.snapshot.room, left_behind.write(), clock.now(), clock.now() + PRESENCE_TTL
    )

    table = await (await connect(second, token=ada.welcome.token)).join(ada.snapshot.room)
    assert (table.phase, table.clock.deadline) == ("playing", None)


async def test_an_absence_never_counts_from_before_the_players_last_move(serve, start_race):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada, bo, _ = await start_race([node])
    presence = node.registry.runners[ada.snapshot.room].replica.presence
    presence.away_since[1] = clock.now()  # As on a node that has missed the news of Bo's arrival.
    await bo.ask("draw")
    assert presence.away_since == [None, None]


async def test_a_resumption_on_one_node_restarts_an_absence_on_every_node(redis_url, serve, start_race):
    clock = ManualClock()
    nodes = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, bo, _ = await start_race(nodes)
    await bo.close()
    await ada.until(lambda: ada.presence.away_since[1])
    clock.advance(2)
    replica = nodes[1].registry.runners[ada.snapshot.room].replica
    await replica._commit(lambda now: resume(replica.room, now))
    await ada.until(lambda: ada.presence.away_since[1] == clock.now())
    assert ada.snapshot.clock.since == clock.now()


async def test_undo_and_redo_show_no_card_that_was_not_face_up(serve, connect):
    ada, frames = await connect(await serve()), []
    ada.on_message = lambda message: frames.append(encode(message).decode())
    await ada.create("solo")
    for command in ("draw", "undo", "redo", "undo"):
        await ada.ask(command)
    assert set((await ada.reconnect()).piles["0.stock"]) == {None}
    assert len(set(re.findall(r'"[A2-9TJQK][CDHS]\d"', "".join(frames)))) == 8


async def test_a_join_whose_reply_was_lost_gives_way_to_one_that_came_after_it(serve, connect, redis_url, monkeypatch):
    slow, other = await serve(store=redis_url), await serve(store=redis_url)
    second = await connect(other)
    room = (await second.create("race")).room
    append = slow.app.store.append

    async def lose_the_reply(*arguments):
        monkeypatch.undo()
        await append(*arguments)
        await second.join(room)
        raise Unavailable("No answer.")

    first = await connect(slow, token=second.welcome.token)
    monkeypatch.setattr(slow.app.store, "append", lose_the_reply)
    await first.join(room)
    await first.until(lambda: first.errors)
    assert [error.code for error in first.errors] == ["replaced"]
    assert (await second.ask("ready")).seats[0].ready
