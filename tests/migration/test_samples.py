"""Each sample opens whole, in each of its forms. Add a sample for a new format; never rewrite one."""

import pytest

from solitaire_server.players import keys
from solitaire_server.runtime.feed import FEED
from tests.support.clients import refusal
from tests.support.samples import FORMAT_1, FORMAT_2, Sample, contents_of
from tests.support.waiting import eventually


@pytest.fixture(params=[FORMAT_1, FORMAT_2], ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture(params=["sqlite", "rdb", "backup"])
async def url(request, sample, tmp_path, cleanup, sqlite_url):
    if request.param == "rdb":
        return cleanup.enter_context(sample.as_redis(tmp_path)).url
    if request.param == "sqlite":
        return sample.as_sqlite(tmp_path)
    assert (await sample.imported(sqlite_url)).keys() == {"added"}
    return sqlite_url


async def test_the_answers_are_the_same_and_the_games_go_on(sample, url, serve, connect, caplog):
    node = await serve(store=url, clock=sample.clock())
    await sample.check_answers(node)
    bo = await connect(node, token=sample.tokens["bo"])
    assert (await bo.ask("history", page=1)).games == (await bo.ask("history")).games
    assert (await refusal(bo.ask("replay", room=sample.rooms["expired_rated"]))).code == "no_such_room"
    assert (await bo.join(sample.rooms["unfinished"])).seat == 0
    await bo.ask("resign")
    assert (await bo.ask("history", page=1)).games[0].room == sample.rooms["unfinished"]
    assert not [message for message in caplog.messages if "damaged" in message]


async def test_an_uncounted_result_is_counted_with_nobody_looking(sample, url, serve, connect):
    node = await serve(store=url, clock=(clock := sample.clock()))
    store, room = node.app.store, sample.rooms["uncounted"]
    players = [(await connect(node, token=sample.tokens[who])).welcome.player for who in ("cy", "di")]
    assert not any([await store.get(keys.games(player), room) for player in players])

    async def counted():
        clock.advance(1)
        return not await store.count(FEED)

    await eventually(counted)
    assert all([await store.get(keys.games(player), room) for player in players])


async def test_a_deletion_leaves_the_name_nowhere_and_spares_a_namesake(sample, url, serve, connect):
    node = await serve(store=url, clock=sample.clock())
    players = {who: await connect(node, token=token) for who, token in sample.tokens.items()}

    async def rivals(who, room):
        [game] = [game for game in (await players[who].ask("history")).games if game.room == sample.rooms[room]]
        return game.rivals

    await players["twin"].ask("forget")
    assert await rivals("di", "expired_twins") == ["Cyprian", "Anonymous"]
    assert await rivals("ada", "three") == ["Anonymous", "Cyprian"]
    for who in ("ada", "cy", "bo", "di", "idle"):
        assert sample.names[who] in repr(await contents_of(url))
        await players[who].ask("forget")
        assert sample.names[who] not in repr(await contents_of(url))
        if who == "ada":
            assert await rivals("di", "expired_with_a_bot") == ["Anonymous", "Easy bot"]
            assert [win.name for win in (await players["di"].ask("daily", draw=3)).best] == ["Dilys"]


async def test_a_club_opens_with_its_record_and_its_paused_match(store_url, serve, connect):
    sample = Sample("format-2-clubs")
    await sample.imported(store_url)
    await sample.check_answers(node := await serve(store=store_url, clock=sample.clock()))
    bo = await connect(node, token=sample.tokens["bo"])
    club = await bo.ask("join_club", code=sample.rooms["old_link"])
    assert (club.name, club.adjusts, club.saved.wins, club.saved.rules.shift) == ("Sundays", True, 2, True)
    assert [(member.won, member.head_start) for member in club.members] == [(1, 0), (0, 7)]
    room = await bo.join(sample.rooms["paused"])
    assert (room.clock.pause.by, room.scores, room.match.totals) == (0, [0, 9], [1, 0])
    assert (await bo.ask("resign")).match.winners == [0]


async def test_a_tournament_opens_halfway_through_and_is_played_to_its_end(store_url, serve, connect):
    sample = Sample("format-2-tournament")
    await sample.imported(store_url)
    await sample.check_answers(node := await serve(store=store_url, clock=sample.clock()))
    bo, code = await connect(node, token=sample.tokens["bo"]), sample.rooms["tournament"]
    await bo.join(sample.rooms["running"])
    await bo.ask("resign")
    await bo.ask("join_tournament", code=code)
    ended = await bo.ask("end_tournament", code=code)
    assert (ended.phase, ended.minutes, [row.points for row in ended.standings]) == ("finished", 30, [4, 0])
    [kept] = (await bo.ask("join_club", code=sample.rooms["club"])).tournaments
    assert [winner.name for winner in kept.winners] == [sample.names["ada"]]
