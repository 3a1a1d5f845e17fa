"""What every store promises."""

import asyncio
from random import Random

import pytest

from solitaire_server.store import NO_LOG, CannotOpen, Head, Heartbeat, Line, SetRecord, SetScore, Unavailable
from solitaire_server.store.base import head_of
from solitaire_server.store.records import pages
from solitaire_server.store.redis.cluster import IN_DOUBT_FOR, ClusterStore
from tests.store.logs import AFTER_FIRST, AFTER_SECOND, DAY, FIRST, ROOM, SECOND, refusal
from tests.support.waiting import eventually

AWKWARD = ["", " two  spaces ", "a\r\nb\0c", "=", "'\"%s{}", "Zoë 🂡 王", "007", "x" * 200_000]


@pytest.fixture(params=["sqlite", "redis", "cluster", "valkey", "valkey_cluster"])
def url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def store(url, opened):
    return await opened(url)


async def test_a_log_is_read_back_in_order_from_any_place(store):
    assert await store.read(ROOM) == []
    assert await store.append(ROOM, NO_LOG, FIRST, DAY)
    assert await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert [await store.read(ROOM, start) for start in range(4)] == [[FIRST, SECOND], [SECOND], [], []]
    assert await store.read("ANOTHER") == []


@pytest.mark.parametrize("head", [NO_LOG, Head(1, "other"), Head(1, ""), Head(2, "a"), Head(0, "a")])
async def test_an_append_needs_both_the_length_and_the_tag(store, head):
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    assert not await store.append(ROOM, head, SECOND, DAY)
    assert await store.read(ROOM) == [FIRST]


async def test_a_missing_log_cannot_be_continued(store):
    assert not await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await store.read(ROOM) == []


async def test_of_rival_appends_exactly_one_lands_in_each_room(store):
    tries = [(f"ROOM{n % 10}", Line(f"t{n}", "move")) for n in range(200)]
    landed = await asyncio.gather(*(store.append(room, NO_LOG, line, DAY) for room, line in tries))
    assert sum(landed) == 10
    for (room, line), won in zip(tries, landed, strict=True):
        assert (await store.read(room) == [line]) == won


async def test_a_caller_that_gives_up_does_not_disturb_the_others(store):
    await store.swap("players", "ada", None, "1")
    impatient = asyncio.create_task(store.read(ROOM))
    patient = asyncio.create_task(store.get("players", "ada"))
    asyncio.get_running_loop().call_soon(impatient.cancel)
    assert await patient == "1"
    assert impatient.cancelled()


async def test_text_that_cannot_be_encoded_fails_alone_and_leaves_nothing(store):
    bad, good = await asyncio.gather(
        store.append("BAD", NO_LOG, Line("a", "\ud800"), DAY),
        store.append(ROOM, NO_LOG, FIRST, DAY),
        return_exceptions=True,
    )
    assert isinstance(bad, UnicodeError)
    assert good is True
    assert await store.append("BAD", NO_LOG, FIRST, DAY)


@pytest.mark.parametrize("text", AWKWARD, ids=range(len(AWKWARD)))
async def test_text_comes_back_as_it_went_in(store, text):
    await store.append(ROOM, NO_LOG, Line("a", text), DAY)
    assert await store.read(ROOM) == [Line("a", text)]
    await store.pack(ROOM)
    assert await store.read(ROOM) == [Line("a", text)]
    assert await store.check_in(ROOM, text, 0, 1) == Heartbeat(AFTER_FIRST, {store.node: text})
    assert await store.swap("things", text, None, text)
    assert not await store.swap("things", text, None, "again")
    assert await store.records("things") == {text: text}
    assert await store.swap("things", text, text, None)


async def test_a_log_expires_by_its_last_append_and_frees_its_code(store):
    await store.append("KEPT", NO_LOG, FIRST, 1)
    await store.append("KEPT", AFTER_FIRST, SECOND, DAY)
    await store.restore("PACKED", NO_LOG, [FIRST], 1)
    await store.pack("PACKED")
    await store.append(ROOM, NO_LOG, FIRST, 1)

    async def gone():
        return await store.read(ROOM) == []

    await eventually(gone)
    assert [await store.read(room) for room in ("KEPT", "PACKED")] == [[FIRST, SECOND], []]
    assert (await store.check_in(ROOM, "", 0, 1)).head == NO_LOG
    assert not await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await store.append(ROOM, NO_LOG, SECOND, DAY)
    assert await store.read(ROOM) == [SECOND]


async def test_checking_in_tells_the_head_and_the_latest_presence(store):
    assert await store.check_in(ROOM, "one", 0, 10) == Heartbeat(NO_LOG, {store.node: "one"})
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await store.check_in(ROOM, "two", 5, 15) == Heartbeat(AFTER_SECOND, {store.node: "two"})
    await store.check_out(ROOM)
    assert await store.read(ROOM) == [FIRST, SECOND]


async def test_a_record_changes_only_from_the_value_that_was_seen(store):
    assert not await store.swap("players", "ada", "", "1")
    assert await store.swap("players", "ada", None, "1")
    assert not await store.swap("players", "ada", "0", "2")
    assert not await store.swap("players", "ada", "0", None)
    assert await store.swap("players", "ada", "1", "2")
    assert await store.get("players", "ada") == "2"
    assert await store.swap("players", "ada", "2", None)
    assert await store.get("players", "ada") is None


async def test_collections_are_cleared_one_at_a_time(store):
    await store.swap("lobby", "key", None, "1")
    await store.swap("players", "key", None, "2")
    await store.clear("lobby")
    assert await store.records("lobby") == {}
    assert await store.records("players") == {"key": "2"}


async def test_an_append_makes_its_job_due_only_if_it_lands(store):
    assert not await store.append_and_score(ROOM, AFTER_FIRST, SECOND, DAY, SetScore("feed", ROOM, 5))
    assert await store.page("feed", 0, 9) == ([(ROOM, 5 + IN_DOUBT_FOR)] if isinstance(store, ClusterStore) else [])
    assert await store.append_and_score(ROOM, NO_LOG, FIRST, DAY, SetScore("feed", ROOM, 7))
    assert (await store.read(ROOM), await store.score("feed", ROOM)) == ([FIRST], 7)


async def test_a_log_is_rewritten_or_removed_only_from_the_head_that_was_seen(store):
    assert not await store.rewrite(ROOM, NO_LOG, [FIRST])
    await store.append(ROOM, NO_LOG, SECOND, DAY)
    assert not await store.rewrite(ROOM, AFTER_FIRST, [])
    assert await store.rewrite(ROOM, Head(1, SECOND.tag), [FIRST, SECOND])
    assert await store.read(ROOM) == [FIRST, SECOND]
    assert await store.rewrite(ROOM, AFTER_SECOND, [])
    assert await store.read(ROOM) == []
    assert await store.append(ROOM, NO_LOG, FIRST, DAY)


async def test_a_packed_log_is_read_continued_and_rewritten_like_any_other(store):
    third = Line("c", "a rematch")
    await store.pack(ROOM)
    assert await store.restore(ROOM, NO_LOG, [FIRST, SECOND], DAY)
    for _ in range(2):
        await store.pack(ROOM)
    assert [await store.read(ROOM, start) for start in range(4)] == [[FIRST, SECOND], [SECOND], [], []]
    assert (await store.check_in(ROOM, "", 0, 1)).head == AFTER_SECOND
    for stale in NO_LOG, AFTER_FIRST, Head(1, SECOND.tag):
        assert not await store.append(ROOM, stale, third, DAY)
    assert await store.append(ROOM, AFTER_SECOND, third, DAY)
    assert [await store.read(ROOM, start) for start in range(1, 4)] == [[SECOND, third], [third], []]
    await store.pack(ROOM)
    assert await store.rewrite(ROOM, Head(3, "c"), [SECOND, FIRST])
    assert await store.read(ROOM) == [SECOND, FIRST]
    assert await store.rewrite(ROOM, Head(2, FIRST.tag), [])
    assert await store.append(ROOM, NO_LOG, third, DAY)
    assert await store.read(ROOM) == [third]


async def test_a_line_that_lands_while_a_log_is_packed_is_kept(store):
    lines = [FIRST]
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    for number in range(20):
        line = Line(str(number), "a reaction")
        _, landed = await asyncio.gather(store.pack(ROOM), store.append(ROOM, head_of(lines), line, DAY))
        lines.append(line)
        assert landed
    assert await store.read(ROOM) == lines


async def test_a_whole_log_is_restored_only_onto_the_head_that_was_seen(store):
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    assert not await store.restore(ROOM, NO_LOG, [SECOND], DAY)
    assert await store.restore(ROOM, AFTER_FIRST, [FIRST, SECOND], DAY, pack=True)
    assert await store.read(ROOM) == [FIRST, SECOND]


async def test_writes_are_made_together_or_not_at_all(store):
    game, late = SetRecord("games:ada", ROOM, "won", old=None), 2**53 - 1
    assert not await store.write(game, SetScore("history:ada", ROOM, late, old=0))
    assert await store.records("games:ada") == {}
    assert await store.write(game, SetScore("history:ada", ROOM, late, old=None))
    assert not await store.write(SetScore("history:ada", ROOM, None), game)
    assert await store.write(SetScore("history:ada", ROOM, -1, old=late), SetRecord("games:ada", ROOM, None))
    assert (await store.records("games:ada"), await store.score("history:ada", ROOM)) == ({}, -1)
    with pytest.raises(ValueError, match="span partitions"):
        await store.write(game, SetRecord("games:bo", ROOM, "lost"))
    with pytest.raises(ValueError, match="span partitions"):
        await store.write(SetScore("feed", "one", 1), SetScore("feed", "another", 2))
    with pytest.raises(ValueError, match="out of range"):
        await store.write(game, SetScore("history:ada", ROOM, 2**53 + 1))


@pytest.mark.parametrize("best", ["best", "best:today"])
async def test_a_ranked_set_gives_pages_ranges_and_ranks(store, best):
    rng, scores = Random(0), {}
    some_score = lambda: rng.choice([-1, 1]) * rng.getrandbits(rng.choice([2, 9, 17, 41, 53]))  # noqa: E731
    for _ in range(10):
        changes = {f"m{rng.randrange(150)}": rng.choice([None, some_score(), some_score()]) for _ in range(40)}
        await asyncio.gather(*(store.write(SetScore(best, member, score)) for member, score in changes.items()))
        scores |= changes
    ordered = sorted(((m, s) for m, s in scores.items() if s is not None), key=lambda each: each[::-1])
    assert await store.count(best) == len(ordered)
    assert [await store.page(best, *span) for span in [(0, 5), (40, 500), (500, 5)]] == [
        ordered[:5],
        ordered[40:],
        [],
    ]
    assert await store.between(best, -3, 3, 7) == [each for each in ordered if -3 <= each[1] <= 3][:7]
    limits = [score + step for _, score in ordered[::3] for step in (0, 1)]
    ranks = await asyncio.gather(*(store.count(best, limit) for limit in limits))
    assert ranks == [sum(score < limit for _, score in ordered) for limit in limits]


@pytest.mark.parametrize("things", ["things", "things:ada"])
async def test_a_large_collection_is_read_in_pages(store, things):
    records = {f"key {number}": str(number) for number in range(1200)}
    await asyncio.gather(*(store.write(SetRecord(things, key, value)) for key, value in records.items()))
    assert {key: value async for page in pages(store, things) for key, value in page.items()} == records
    await store.clear(things)
    assert await store.scan(things) == ({}, None)


async def test_what_is_spread_is_written_together_for_one_key(store):
    assert await store.write(SetRecord("listings", ROOM, "a race"), SetScore("best", ROOM, 1))
    assert not await store.write(SetRecord("listings", ROOM, None), SetScore("best", ROOM, None, old=2))
    assert (await store.records("listings"), await store.page("best", 0, 9)) == ({ROOM: "a race"}, [(ROOM, 1)])


async def test_closing_finishes_what_was_asked_and_the_next_node_finds_it(store, url, opened):
    await store.swap("players", "ada", None, "1")
    landed, _ = await asyncio.gather(store.append(ROOM, NO_LOG, FIRST, DAY), store.close())
    assert landed
    with pytest.raises(Unavailable):
        await store.ping()
    again = await opened(url)
    assert again.node != store.node
    assert await again.read(ROOM) == [FIRST]
    assert await again.get("players", "ada") == "1"


async def test_a_command_beside_the_servers_changes_their_store_and_makes_none(url, opened):
    with pytest.raises(CannotOpen, match=r"No such file|No server has used"):
        await opened(url, beside_servers=True)
    server, command = await opened(url), await opened(url, beside_servers=True)
    assert await command.swap("players", "ada", None, "1")
    assert await server.get("players", "ada") == "1"


@pytest.mark.parametrize(
    "bad",
    [
        "",
        "rooms.db",
        "sqlite://rooms.db",
        "sqlite:///",
        "postgres://ada:hunter2@127.0.0.1/db",
        "redis://",
        "redis://:hunter2@/0",
        "redis://ada:hunter2",
        "redis://:hunter2@127.0.0.1:99999",
        "redis://:hunter2@127.0.0.1:1/cards",
        "redis://:hunter2@127.0.0.1:1/0?colour=red",
        "redis://127.0.0.1:1/hunter2@127.0.0.1",
        "redis://127.0.0.1:1#hunter2@127.0.0.1",
        "redis://127.0.0.1:1?hunter2@127.0.0.1",
        "redis+cluster://:hunter2@127.0.0.1:1,127.0.0.1:2/3",
        "redis+cluster://:hunter2@127.0.0.1:1,",
        "redis+cluster://:hunter2@127.0.0.1:1?colour=red",
    ],
)
async def test_a_bad_url_is_answered_with_a_good_one_and_no_password(bad):
    message = await refusal(bad)
    assert "must look like" in message
    assert "hunter2" not in message
