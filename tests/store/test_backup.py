"""The backup file, and what goes into it and comes out."""

import gzip

import pytest

from solitaire_server.store import NO_LOG, CannotOpen, Line, SetScore, backup, open_reader
from solitaire_server.store.backup import BadBackup, SavedLog, SavedRecord, SavedScore
from solitaire_server.store.transfer import restore, saved_collection, saved_log, saved_ranked_set
from tests.store.logs import AFTER_FIRST, DAY, FIRST, ROOM, SECOND

ITEMS = [
    SavedLog(room=ROOM, life=DAY, lines=[FIRST, SECOND]),
    SavedRecord(shelf="a shelf of next year's: {*}", key="ключ", value='two\nlines \u2028 "quoted"'),
    SavedScore(ranked_set="a ranking: {*}", member="ключ", score=1 - 2**53),
]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    with backup.writing(path := tmp_path / "backups" / "games.backup") as add:
        for item in ITEMS:
            add(item)
    return path


async def restored(store):
    return [outcome async for outcome in restore(store, iter(ITEMS))]


async def test_what_is_restored_is_exported_again_with_the_life_it_has_left(any_url, opened):
    store = await opened(any_url)
    assert await restored(store) == ["added"] * 3
    assert await restored(store) == ["present"] * 3
    await store.ping()
    await store.check_in(ROOM, "not worth keeping", 0, 10)
    async with open_reader(any_url) as reader:
        [log] = [item for room in await reader.rooms() async for item in saved_log(reader, room)]
        records = [
            item for collection in await reader.collections() async for item in saved_collection(reader, collection)
        ]
        scores = [item for name in await reader.ranked_sets() async for item in saved_ranked_set(reader, name)]
    assert (log.room, log.lines, records + scores) == (ROOM, [FIRST, SECOND], ITEMS[1:])
    assert DAY - 100 < log.life <= DAY


async def test_an_interrupted_import_is_finished_by_the_next(any_url, opened):
    store = await opened(any_url)
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await restored(store)
    assert await store.read(ROOM) == [FIRST, SECOND]


async def test_what_has_changed_since_the_backup_is_kept(any_url, opened):
    store, (_, record, score) = await opened(any_url), ITEMS
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await store.append(ROOM, AFTER_FIRST, other := Line("c", "another move"), DAY)
    await store.swap(record.shelf, record.key, None, "newer")
    await store.write(SetScore(score.ranked_set, score.member, 7))
    assert await restored(store) == ["kept"] * 3
    assert (await store.read(ROOM), await store.get(record.shelf, record.key)) == ([FIRST, other], "newer")
    assert await store.score(score.ranked_set, score.member) == 7


async def test_a_store_that_was_never_used_is_not_taken_for_an_empty_one(any_url, tmp_path):
    with pytest.raises(CannotOpen, match=r"No such file|No server has used"):
        await open_reader(any_url).__aenter__()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "handle", [gzip.compress, bytes.rstrip, lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n\r\n")]
)
def test_a_backup_survives_gzip_and_editors(file, handle):
    file.write_bytes(handle(file.read_bytes()))
    assert list(backup.read(file)) == ITEMS


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda text: b"", "is not a backup"),
        (lambda text: text[:-20], "is cut short"),
        (lambda text: text[: text.rindex(b'{"sha256')], "is cut short"),
        (lambda text: gzip.compress(text)[:-20], "is cut short"),
        (lambda text: text.replace(b"a move", b"a dove"), "does not match its checksum"),
        (lambda text: text.replace(b"a move", b"\xff\x00"), "damaged at line 2"),
        (lambda text: text.replace(b'"format":2', b'"format":3'), "newer format 3"),
        (lambda text: b"\n" * 2000 + text, "is not a backup"),
        (lambda text: text.replace(b"\n", b"\n" * 2000), "after line 1: too many blank lines"),
        (lambda text: text * 2, "goes on after the backup's end, at line 6"),
    ],
)
def test_a_bad_backup_is_told_its_fault(file, harm, cause):
    file.write_bytes(harm(file.read_bytes()))
    with pytest.raises(BadBackup, match=cause):
        list(backup.read(file))


def test_an_export_that_fails_leaves_the_last_backup_and_nothing_else(file):
    def fail_halfway():
        with backup.writing(file) as add:
            add(ITEMS[0])
            raise OSError(28, "No space left on device")

    with pytest.raises(BadBackup, match="No space left"):
        fail_halfway()
    assert (list(file.parent.iterdir()), list(backup.read(file))) == ([file], ITEMS)


def test_an_export_replaces_only_a_backup(file):
    file.write_text("a diary")
    with pytest.raises(BadBackup, match="exists and is not a backup"), backup.writing(file):
        pass
    assert file.read_text() == "a diary"
