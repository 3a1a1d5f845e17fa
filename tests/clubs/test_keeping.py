"""How long a club is kept, its backup, damage, and what a deletion takes from it."""

from harness.server_process import run_command
from solitaire_server.clubs import keys
from solitaire_server.players.identity import IDLE_QUEUES
from solitaire_server.store import SetRecord
from tests.support.clients import begin_game, refusal
from tests.support.clubs import beat, found_club, id_of, standings
from tests.support.stores import all_text
from tests.support.waiting import eventually

DAY = 86_400


async def test_a_club_and_its_members_last_until_two_years_after_its_last_use(serve, connect, clock, store_url):
    node = await serve(store=store_url, clock=clock)
    ada = await connect(node)
    used, unused = await ada.ask("create_club"), await ada.ask("create_club")
    await ada.close()

    async def clubs_after(days):
        async def none_is_due():
            clock.advance(600)
            return not any([await node.app.store.count(name, clock.now()) for name in ["idle-clubs", *IDLE_QUEUES]])

        clock.advance(days * DAY)
        await eventually(none_is_due)
        back = await connect(node, token=ada.welcome.token)
        return back, {club.code for club in (await back.ask("clubs")).clubs}

    back, codes = await clubs_after(720)
    assert codes == {used.code, unused.code}
    await back.ask("join_club", code=used.code)
    back, codes = await clubs_after(20)
    assert codes == {used.code}
    assert (await refusal(back.ask("join_club", code=unused.code))).key == "refusal-no-such-club"
    assert await node.app.store.read(unused.code) == []


async def test_a_backup_takes_a_club_from_sqlite_to_redis(serve, connect, sqlite_url, redis_url, tmp_path):
    old = await serve(store=sqlite_url)
    ada, bo = await connect(old, name="Ada"), await connect(old, name="Bo")
    club = await found_club(ada, bo, name="Sundays")
    await beat(bo, ada)
    await run_command("export", tmp_path / "backup", "--store", sqlite_url)
    await run_command("import", tmp_path / "backup", "--store", redis_url)

    back = await connect(await serve(store=redis_url), token=ada.welcome.token)
    restored = await back.ask("join_club", code=club.code, role="spectator")
    assert (restored.name, standings(restored)) == ("Sundays", [("Bo", 1, 1), ("Ada", 1, 0)])
    assert (await back.ask("head_to_head", code=club.code, player=id_of(ada), rival=id_of(bo))).lost == 1
    assert [each.code for each in (await back.ask("clubs")).clubs] == [club.code]


async def test_a_deletion_takes_the_player_out_of_present_and_former_clubs(serve, connect, sqlite_url):
    node = await serve(store=sqlite_url)
    ada, bo = await connect(node, name="Ada"), await connect(node, name="Bodil")
    former = await found_club(bo, ada)
    await beat(bo, ada)
    await bo.ask("leave_club", code=former.code)
    present = await found_club(bo, ada)
    await beat(bo, ada)

    await bo.ask("forget")
    await ada.until(lambda: standings(ada.club) == [("Ada", 1, 0)] and ada.club.founder == id_of(ada))
    assert "Bodil" not in await all_text(sqlite_url)
    assert (await bo.ask("clubs")).clubs == []
    for club in (former, present):
        rejoined = await bo.ask("join_club", code=club.code)
        assert (rejoined.members[1].played, rejoined.recent[0].seats[0].player) == (0, None)


async def test_a_damaged_club_holds_up_neither_its_games_nor_the_players_other_clubs(people, node, caplog):
    ada, bo, _ = people
    sound, damaged = await found_club(ada), await found_club(ada, bo)
    await begin_game(ada, [bo], "race", club=damaged.code)
    await node.app.store.write(SetRecord(keys.profile(damaged.club_id), keys.CLUB, "{"))
    await bo.ask("resign")
    assert (await ada.ask("statistics")).races.won == 1
    assert [club.code for club in (await ada.ask("clubs")).clubs] == [sound.code]
    assert (await refusal(ada.ask("join_club", code=damaged.code))).key == "refusal-unreadable"
    assert damaged.club_id in caplog.text


async def test_what_a_club_reads_does_not_grow_with_its_games(people, node):
    ada, bo, _ = people
    club = await found_club(ada, bo)

    async def size_after(games):
        for _ in range(games):
            await beat(ada, bo)
        return len(await node.app.store.get(keys.profile(club.club_id), keys.CLUB))

    assert await size_after(21) + 20 > await size_after(10)
    assert (ada.club.played, len(ada.club.recent)) == (31, 20)


async def test_a_deletion_leaves_no_link_to_the_rooms_that_it_removes(people):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    for ending in (["resign"], []):
        await begin_game(bo, [], "race", club=club.code, bot="easy")
        for command in ending:
            await bo.ask(command)
    await ada.until(lambda: ada.club.recent and ada.club.room == bo.snapshot.room)
    await bo.ask("forget")
    await ada.until(lambda: (ada.club.recent, ada.club.games) == ([], []))
