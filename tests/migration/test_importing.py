"""Importing into a store that already has the same players, and from a Redis that was not still."""

import pytest

from harness.server_process import run_command
from solitaire_server.lobby.leaderboard import RANKED_SET
from solitaire_server.store import backup
from solitaire_server.store.backup import SavedRecord, SavedScore
from tests.support.rated import beat
from tests.support.samples import FORMAT_1, contents_of

TOKENS = FORMAT_1.tokens


@pytest.fixture
async def migrated_backup(tmp_path):
    """The sample, as a backup of today's format."""
    await FORMAT_1.imported(url := f"sqlite:///{tmp_path}/source.db")
    file = tmp_path / "today.backup"
    assert not (await run_command("export", file, "--store", url)).returncode
    return file


@pytest.fixture(params=["format 1", "today's"])
def any_backup(request, migrated_backup):
    return FORMAT_1.backup if request.param == "format 1" else migrated_backup


def rewritten(file, change):
    items = list(backup.read(file))
    with backup.writing(copy := file.with_name("changed.backup")) as add:
        for item in filter(None, map(change, items)):
            add(item)
    return copy


async def test_a_second_import_changes_nothing(store_url, any_backup):
    await FORMAT_1.imported(store_url, any_backup)
    before = await contents_of(store_url)
    await FORMAT_1.imported(store_url, any_backup)
    assert await contents_of(store_url) == before


async def test_games_from_both_sides_add_up(redis_url, migrated_backup, any_backup, serve, connect):
    """The store lacks a race that Bo won against Ada, and has a later one that the backup lacks."""
    lost = FORMAT_1.rooms["rated"]
    await FORMAT_1.imported(redis_url, rewritten(migrated_backup, lambda item: lost not in repr(item)[:99] and item))
    node = await serve(store=redis_url, clock=FORMAT_1.clock())
    ada, bo = [await connect(node, token=TOKENS[who]) for who in ("ada", "bo")]
    assert (await bo.ask("statistics")).races.played == 5
    later = await beat(bo, ada)
    gain = (await bo.ask("history")).games[0].rating.points

    await FORMAT_1.imported(redis_url, any_backup)
    races = (await bo.ask("statistics")).races
    assert (races.played, races.rating) == (7, 1543 + gain)
    assert {lost, later} < {game.room for game in (await bo.ask("history", page=1)).games}
    assert await node.app.store.score(RANKED_SET, bo.welcome.player) == -races.rating


async def test_what_a_player_has_deleted_since_the_backup_does_not_come_back(redis_url, any_backup, serve, connect):
    await FORMAT_1.imported(redis_url, any_backup)
    ada = await connect(await serve(store=redis_url, clock=FORMAT_1.clock()), token=TOKENS["ada"])
    await ada.ask("forget")
    assert (await FORMAT_1.imported(redis_url, any_backup))["deleted"]
    assert FORMAT_1.names["ada"] not in repr(await contents_of(redis_url))
    assert not (await ada.ask("history")).games
    assert ada.welcome.player not in {win.player for win in (await ada.ask("daily", draw=3)).best}


async def test_totals_and_places_that_were_read_at_other_instants_are_set_right(store_url, migrated_backup, serve):
    def out_of_step(item):
        match item:
            case SavedScore(ranked_set="leaders"):
                return item.model_copy(update={"score": 7})
            case SavedScore() if item.ranked_set.startswith("history:"):
                return item.model_copy(update={"member": item.member.replace(FORMAT_1.rooms["rated"], "GHOST2")})
            case SavedRecord(key="races"):
                return item.model_copy(update={"value": '{"played":99}'})
        return item

    await FORMAT_1.imported(store_url, rewritten(migrated_backup, out_of_step))
    assert await contents_of(store_url) == await contents_of(f"sqlite:///{migrated_backup.parent}/source.db") | {
        name: found for name, found in (await contents_of(store_url)).items() if name.startswith("ranked idle-")
    }
    await FORMAT_1.check_answers(await serve(store=store_url, clock=FORMAT_1.clock()))
