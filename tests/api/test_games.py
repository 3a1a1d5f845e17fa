"""Whole games over real sockets, on both stores."""

import asyncio
import re

from harness.winning_lines import GAMES, SHORTEST, play_line
from solitaire_protocol.messages import Event, Refusal, encode
from tests.support.clients import agree, refusal
from tests.support.clock import ManualClock

FRIENDLY = {"deal": SHORTEST["deal"], "rules": {"draw": SHORTEST["draw"]}}


async def test_a_solo_deal_is_won(serve_pair, connect):
    ada = await connect((await serve_pair())[0])
    await ada.create("solo", **FRIENDLY)
    await play_line(ada, SHORTEST["moves"])
    assert ada.snapshot.result.winners == [0]


async def test_two_racers_play_at_once_and_the_first_out_wins(serve_pair, start_race):
    clients = ada, bo, watcher = await start_race(await serve_pair(), **FRIENDLY)
    *line, last = SHORTEST["moves"]
    await asyncio.gather(play_line(ada, line), play_line(bo, line))
    await play_line(bo, [last])
    await agree(*clients)
    assert (watcher.snapshot.scores, watcher.snapshot.result.winners) == ([51, 52], [1])
    assert (await refusal(ada.ask("draw"))).code == "not_playing"


async def test_of_two_cards_sent_to_one_place_one_lands(serve_pair, start_race):
    game, ace = next((g, c[-2:]) for g in GAMES for c in g["columns"] if c[-2] == "A")
    clients = ada, bo, _ = await start_race(await serve_pair(), deal=game["deal"])
    answers = await asyncio.gather(ada.move(f"{ace}0", "f0"), bo.move(f"{ace}1", "f0"), return_exceptions=True)
    assert {type(answer) for answer in answers} == {Event, Refusal}
    assert "got there first" in next(answer.message for answer in answers if isinstance(answer, Refusal))
    await agree(*clients)


async def test_answers_come_in_the_order_of_the_commands(serve_pair, start_race):
    ada, _, _ = await start_race(await serve_pair())
    answered = []
    ada.on_message = lambda message: answered.append(getattr(message, "id", None))
    await asyncio.gather(*(ada.ask(kind) for kind in ("draw", "undo") * 10), return_exceptions=True)
    assert [number for number in answered if number] == list(range(3, 23))


async def test_a_seat_is_taken_back_on_any_node_and_the_old_tab_is_told(serve_pair, start_race, connect):
    nodes = await serve_pair()
    ada, bo, _ = await start_race(nodes)
    drawn = await ada.ask("draw")
    again = await connect(nodes[-1], token=ada.welcome.token)
    table = await again.join(ada.snapshot.room, role=None)
    assert (table.seat, table.last_id, again.welcome.name) == (0, drawn.id, "Ada")
    await ada.until(lambda: [error.code for error in ada.errors] == ["replaced"])
    assert (await refusal(ada.ask("draw"))).code == "replaced"
    assert (await refusal(again.ask("draw", id=drawn.id))).code == "duplicate"
    await again.ask("draw")
    await agree(again, bo)
    assert len(bo.snapshot.piles["0.waste"]) == 2


async def test_nobody_acts_outside_their_role(serve_pair, start_race, connect):
    nodes = await serve_pair()
    ada, _, watcher = await start_race(nodes)
    stranger = await connect(nodes[0])
    assert (await refusal(stranger.ask("draw"))).code == "not_seated"
    assert (await refusal(watcher.ask("draw"))).code == "not_seated"
    assert (await refusal(stranger.join(ada.snapshot.room))).code == "room_full"
    assert (await stranger.join(ada.snapshot.room, role=None)).seat is None


async def test_a_failed_join_leaves_the_player_where_they_were(serve, connect):
    ada = await connect(await serve())
    await ada.create("solo")
    assert (await refusal(ada.join("ZZZZZZ"))).code == "no_such_room"
    assert "never 0, 1, I, L or O" in (await refusal(ada.join("HELLO1"))).message
    assert (await ada.ask("draw")).seat == 0


async def test_a_code_is_accepted_as_people_type_it(serve, connect):
    node = await serve()
    ada, bo = await connect(node), await connect(node)
    code = (await ada.create("race")).room
    for typed in (code.lower(), f" {code[:3]} {code[3:]} ", f"{code[:3]}-{code[3:]}", f"{node.url}r/{code}?x=1"):
        assert (await bo.join(typed, "spectator")).room == code


async def test_presence_counts_spectators_and_lets_an_abandoned_game_be_claimed(serve_pair, start_race):
    clock = ManualClock()
    ada, bo, watcher = await start_race(await serve_pair(clock=clock))
    await ada.until(lambda: (ada.presence.spectators, ada.presence.away_since) == (1, [None, None]))
    await watcher.close()
    await bo.create("solo")
    await ada.until(lambda: (ada.presence.spectators, ada.presence.away_since) == (0, [None, clock.now()]))
    clock.advance(59)
    assert (await refusal(ada.ask("claim"))).code == "illegal_move"
    clock.advance(1)
    assert (await ada.ask("claim")).result.reason == "abandoned"


async def test_a_rival_who_has_just_come_back_cannot_be_claimed_against(serve_pair, start_race):
    clock = ManualClock()
    ada, bo, _ = await start_race(await serve_pair(clock=clock))
    await bo.close()
    await ada.until(lambda: ada.presence.away_since[1])
    clock.advance(65)
    await bo.reconnect()
    assert (await refusal(ada.ask("claim"))).code == "illegal_move"


async def test_moving_to_another_node_does_not_turn_the_clock_back(serve, start_race, redis_url):
    clock = ManualClock()
    first, second = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, _, _ = await start_race([first])
    clock.advance(10)
    assert (await ada.reconnect(second.ws_url)).clock.read(clock.now()) == 10_000


async def test_a_stall_is_announced_and_ends_the_race_once(serve_pair, start_race):
    clock = ManualClock()
    clients = ada, _, _ = await start_race(await serve_pair(clock=clock))
    seq = ada.snapshot.seq
    clock.advance(90)
    await ada.until(lambda: ada.snapshot.clock.deadline)
    clock.advance(30)
    await ada.until(lambda: ada.snapshot.result)
    await agree(*clients)
    assert (ada.snapshot.result.reason, ada.snapshot.seq) == ("stalled", seq + 2)


async def test_no_frame_holds_a_hidden_card_or_a_seed(serve, connect):
    node, frames = await serve(), []
    ada, bo = await connect(node), await connect(node)
    ada.on_message = bo.on_message = lambda message: frames.append(encode(message).decode())
    await bo.join((await ada.create("race")).room)
    await asyncio.gather(ada.ask("ready"), bo.ask("ready"))
    await ada.until(lambda: ada.snapshot.phase == "playing")
    await ada.ask("draw")
    await bo.reconnect()
    sent = "".join(frames)
    assert len(set(re.findall(r'"[A2-9TJQK][CDHS]\d"', sent, re.IGNORECASE))) == 15
    assert not any(seed in sent for seed in node.registry.runners[ada.snapshot.room].replica.room.opening.seeds)


async def test_the_store_never_sees_a_token(serve, connect):
    node = await serve()
    ada = await connect(node)
    [record] = (await node.registry.context.store.records(f"player:{ada.welcome.player}")).values()
    assert ada.welcome.token not in record
    assert (await connect(node, token="made up")).welcome.token != "made up"
