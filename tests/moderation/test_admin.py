"""What a host does to a player, beside a server that goes on running."""

import pytest

from harness.server_process import run_command
from solitaire_server.lobby.live_list import BY_APPEAL
from solitaire_server.players import identity
from tests.support import daily
from tests.support.clients import begin_game, refusal
from tests.support.rated import beat
from tests.support.stores import all_text
from tests.support.waiting import eventually

SPAM = "Buy Pills"
on_every_store = pytest.mark.parametrize("store_url", ["sqlite", "redis", "cluster"], indirect=True)


@on_every_store
async def test_a_rename_reaches_every_copy_and_sticks(serve, connect, store_url, clock, admin, told):
    node = await serve(store=store_url, clock=clock)
    spammer, bo = await connect(node, name=SPAM), await connect(node, name="Bo")
    rated = await beat(spammer, bo)
    await bo.ask("statistics")
    await begin_game(spammer, [bo], "race")
    assert "cannot change" in await admin(store_url, "rename", "buy PILLS")

    name = (await told(bo, "leaders")).leaders[0].name
    assert SPAM not in await all_text(store_url)
    assert (await bo.ask("history")).games[0].rivals == [name]
    assert name in [seat.name for seat in (await bo.ask("replay", room=rated)).replay.seats]
    await eventually(lambda: clock.advance(1) or bo.snapshot.seats[0].name == name)
    await bo.ask("draw")

    assert (await connect(node, token=spammer.welcome.token, name="Pills 2")).welcome.name == name
    await spammer.ask("forget")
    assert (await refusal(spammer.ask("rename", name=SPAM))).key == "refusal-name-locked"
    await admin(store_url, "rename", spammer.welcome.player.upper(), " The  Host ")
    assert (await spammer.ask("statistics")).name == "The Host"
    await admin(store_url, "unlock", "the host")
    assert (await spammer.ask("rename", name="Ada")).name == "Ada"


@on_every_store
async def test_a_hidden_player_leaves_every_list_and_comes_back(serve, connect, store_url, clock, admin, told):
    node = await serve(store=store_url, clock=clock)
    await daily.publish(node)
    ada, bo, cy = [await connect(node, name=name) for name in ("Ada", "Bo", "Cy")]
    await beat(ada, bo)
    for player, seconds in ((ada, 1), (bo, 3)):
        await daily.begin(player)
        clock.advance(seconds)
        await daily.win(player)
    await ada.create("solo", listed=True)
    await eventually(lambda: node.app.store.count(BY_APPEAL))

    async def lists():
        board, day = await told(bo, "leaders"), await bo.ask("daily", draw=daily.DRAW)
        places = [[(each.place, each.name) for each in rows] for rows in (board.leaders, day.best)]
        return places, (board.players, day.players), (board.own.place, day.own.place)

    before = await lists()
    assert before == ([[(1, "Ada"), (2, "Bo")]] * 2, (2, 2), (2, 2))
    for player in ("ada", "cy"):
        await admin(store_url, "hide", player)
    await daily.begin(cy)
    clock.advance(9)
    assert (await daily.win(cy)).unlisted == "unranked"

    async def show_only_bo():
        return await lists() == ([[(1, "Bo")]] * 2, (1, 1), (1, 1))

    await eventually(show_only_bo)  # The feed enters Cy's win before it withholds it, and may be between the two.
    assert (await bo.ask("watch")).rooms == []
    assert ((own := await ada.ask("leaders")).own, own.unranked) == (None, "hidden")
    assert (await refusal(ada.ask("publish"))).key == "refusal-hidden"

    async def is_unlisted():
        clock.advance(1)
        return not await node.app.store.count(BY_APPEAL)

    async def is_listed():
        return (await told(bo, "watch")).rooms

    await eventually(is_unlisted)
    await admin(store_url, "unhide", "ada")
    assert await lists() == before
    await eventually(is_listed)
    await admin(store_url, "unban", "cy")
    assert [name for name, _ in await daily.listed(bo)] == ["Ada", "Bo", "Cy"]


@on_every_store
async def test_a_ban_ends_a_search_and_outlasts_deletion_and_idleness(serve, connect, store_url, clock, admin):
    node = await serve(store=store_url, clock=clock, keep_idle_days=1)
    ada, idle = await connect(node, name="Ada"), await connect(node)
    await ada.ask("seek")
    await admin(store_url, "ban", "ada")
    await eventually(lambda: clock.advance(1) or ada.errors)
    assert [error.key for error in ada.errors] == ["refusal-banned"]
    await ada.create("solo")
    await ada.ask("draw")
    await ada.ask("forget")

    async def has_expired():
        clock.advance(86_400)
        return not await identity.identity_of(node.app.store, idle.welcome.player)

    await eventually(has_expired)
    back = await connect(node, token=ada.welcome.token)
    assert (await refusal(back.ask("seek"))).key == "refusal-banned"
    assert "banned" in await admin(store_url, "find")
    await admin(store_url, "unban", ada.welcome.player)
    assert (await back.ask("seek")).queued


async def test_a_player_is_found_as_a_host_would_ask_and_never_guessed_at(serve, connect, sqlite_url, admin, tmp_path):
    node = await serve(store=sqlite_url)
    names = ("Ada", "Adam", "Bo", "bo", "[red]\N{CYRILLIC CAPITAL LETTER DZE}pam")
    ada, adam, bo, other_bo, spammer = [await connect(node, name=name) for name in names]
    room = (await adam.create("solo")).room
    await identity.change(node.app.store, spammer.welcome.player, lambda it: it.take_name(it.name + "\x1b[2J\u202e"))

    async def found(*arguments, status=0):
        said = await admin(sqlite_url, *arguments, status=status)
        return [each for each in (ada, adam, bo, other_bo, spammer) if each.welcome.player in said]

    assert await found("find", "ADA") == [ada, adam]
    assert await found("find", f"https://cards.example/r/{room.lower()}?watch") == [adam]
    assert await found("hide", " ada ") == [ada]
    assert await found("ban", "Bo", status=1) == [bo, other_bo]
    assert await found("ban", "dam", status=1) == [adam]
    assert await found("ban", "", status=1) == await found("ban", "nobody", status=1) == []
    assert await found("find") == [ada]
    assert (await admin(sqlite_url, "find", "spam")).endswith(f'"{names[-1]}\\x1b[2J\\u202e"\n')
    await admin(f"sqlite:///{tmp_path}/mistyped.db", "reports", status=1)
    assert not (tmp_path / "mistyped.db").exists()


async def test_a_backup_from_before_a_ban_puts_nobody_back_on_a_list(
    serve, connect, redis_url, clock, admin, told, tmp_path
):
    node = await serve(store=redis_url, clock=clock)
    await daily.publish(node)
    ada = await connect(node, name="Ada")
    await daily.begin(ada)
    await daily.win(ada)
    assert (await told(ada, "daily", draw=daily.DRAW)).players == 1
    await run_command("export", tmp_path / "games.backup", "--store", redis_url)
    await admin(redis_url, "ban", "Ada")
    assert (await run_command("import", tmp_path / "games.backup", "--store", redis_url)).returncode == 0
    assert (await told(ada, "daily", draw=daily.DRAW)).players == 0
