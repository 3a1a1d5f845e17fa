"""Every name of the first release still works. `released/names.txt` lists them, and is never changed."""

import asyncio
import inspect
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from harness.redis_server import RedisServer, Sentinel, free_port
from solitaire_protocol.commands import Act, Create, Leaders
from solitaire_protocol.messages import MESSAGE
from solitaire_protocol.table import Seat
from solitaire_server.compat.names import RELEASED
from tests.support.waiting import eventually

NAMES = Path(__file__).parent / "released" / "names.txt"
MODULES = {block.split()[0]: block.splitlines()[1:] for block in re.split(r"\n(?=\S)", NAMES.read_text())}


def is_set_on_instances(cls, name):
    sources = (inspect.getsource(base) for base in cls.__mro__ if base.__module__.startswith("solitaire"))
    return any(re.search(rf"self\.{name}\b|^    {name}:", source, re.MULTILINE) for source in sources)


@pytest.mark.parametrize("name", MODULES)
def test_a_module_has_all_its_names_and_they_take_their_arguments(name):
    module = import_module(name)
    for line in MODULES[name]:
        top, member, arguments = re.fullmatch(r"  (\w+)\.?(\w*)(?:\((.*)\))?", line).groups()
        found = getattr(module, top)
        if member and not hasattr(found, member):
            assert arguments is None, line
            assert is_set_on_instances(found, member), line
        elif member:
            found = getattr(found, member)
        if arguments:
            taken = [name for name in inspect.signature(found).parameters if name not in ("self", "cls")]
            assert ", ".join([*taken, ""]).startswith(f"{arguments}, "), line


def test_the_table_leads_from_released_names_to_ones_that_exist():
    for old in RELEASED:
        released = {re.match(r"  (\w+)", line)[1] for line in MODULES[old.module]}
        # The store's package imported the first without listing it. The second is what `Services.ledger` holds.
        assert old.names.keys() - released <= {"Inventory", "GameHistory"}
        for new in old.names.values():
            found = getattr(import_module(new.module), new.name)
            for member in new.members.values():
                assert ":" in member or hasattr(found, member) or is_set_on_instances(found, member), new


def test_a_moved_module_can_be_the_first_import_and_loads_only_what_it_needs():
    program = """if True:
        import sys
        from solitaire_server.engine.klondike import *
        from solitaire_server.engine.games import klondike
        assert Klondike is klondike.Klondike and "solitaire_server.store" not in sys.modules
        import solitaire_server
        assert solitaire_server.engine.spider.Spider and solitaire_server.timekeeper.Timekeeper
        from solitaire_server.net.limits import *
        from solitaire_server.store import *
        assert Allowance is TokenBucket and Roll is Heartbeat
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def test_what_was_never_there_is_still_missing():
    with pytest.raises(ImportError):
        from solitaire_server.rooms.hall import Lobby
    with pytest.raises(ImportError):
        from solitaire_server.net.limits import Lobby  # noqa: F401


def test_a_released_program_judges_moves_and_words_them():
    from solitaire_server.advice.hints import hint
    from solitaire_server.advice.hints.suggestion import suggest
    from solitaire_server.engine.cards import card_name
    from solitaire_server.engine.game import BadOption
    from solitaire_server.engine.piles import BUILDS, IllegalMove
    from solitaire_server.rooms import seating, solo
    from solitaire_server.rooms.decide import decide
    from solitaire_server.rooms.entry import Entry
    from solitaire_server.rooms.room import Moment, Room
    from solitaire_server.rooms.terms import terms_for

    terms = terms_for(Create(id=1, mode="solo", deal=2), countdown=0, chance=Random(0))
    first = seating.create(terms=terms, seats=[Seat(player="p", name="Ada")], connection="c", now=1, chance=Random(0))
    room = Room("K7QM2X", first)
    assert room.terms is terms
    assert decide(room, 0, "c", Act(id=1, type="draw"), moment=Moment(1, [None])).transfers
    solo.decide(room, Act(id=1, type="resign"), entry := Entry(at=1, action="resign"))
    assert entry.result.reason == "resigned"

    assert hint(room.game, room.table).reason.endswith("turns a hidden card.")
    move = next(room.game.moves(room.table.piles))
    assert suggest(room.game, move, "Try the {card}.").reason == f"Try the {card_name(move.cards[0])}."
    assert card_name("QH0") == "queen of hearts"
    assert BUILDS["down_in_alternate_colours"].needs("QH0", "king") == "a black king"
    assert (IllegalMove("No.").message, BadOption("deal", "Why not").message) == ("No.", "deal: Why not.")


async def test_a_released_program_runs_a_room_with_a_duty_of_its_own(tmp_path, cleanup):
    from solitaire_server.net import errands
    from solitaire_server.net.guest import Guest
    from solitaire_server.net.limits import NO_LIMITS, Quota
    from solitaire_server.net.services import Services
    from solitaire_server.rooms.attendance import Link
    from solitaire_server.rooms.duties import CountResult
    from solitaire_server.rooms.hall import Hall
    from solitaire_server.settings import Settings
    from solitaire_server.store import open_store
    from solitaire_server.timekeeper import Timekeeper

    heard, attended = [], asyncio.Queue()

    class Line(Link):
        def send(self, frame):
            heard.append(MESSAGE.validate_json(frame).type)

    class Report(CountResult):
        async def attend(self):
            await super().attend()
            attended.put_nowait((self.replica.room.phase, len(self.replica.attendance.note().seated)))

    store = await open_store(f"sqlite:///{tmp_path}/games.db")
    cleanup.push_async_callback(store.close)
    services = Services(Settings(), store, Timekeeper(), chance=Random(0))
    services.hall = Hall(house=services.house, duties=[Report])
    cleanup.push_async_callback(services.close)
    guest = Guest(services=services, link=Line(), quota=Quota(limits=NO_LIMITS), player=Seat(player="p", name="Ada"))
    await guest.obey(Create(id=1, mode="solo"))
    assert await attended.get() == ("playing", 1)
    await guest.play(Act(id=2, type="draw"))
    await guest.play(Act(id=3, type="resign"))
    while await attended.get() != ("finished", 1):
        pass
    assert (heard[0], heard.count("event"), len(services.hall.stewards)) == ("snapshot", 2, 1)
    assert len(await store.records(shelf="games:p")) == 1
    assert (await errands.run(services, "p", Leaders(id=4))).leaders == []


async def test_a_released_program_finds_the_primary_and_looks_into_it(tmp_path, cleanup):
    from redis.asyncio import Connection

    from solitaire_server.store import NO_LOG, Line, open_store
    from solitaire_server.store.redis.address import Address
    from solitaire_server.store.redis.inventory import RedisInventory
    from solitaire_server.store.redis.pipeline import Pipeline
    from solitaire_server.store.redis.sentinel import Sentinels

    redis = cleanup.enter_context(RedisServer(tmp_path))
    sentinel = cleanup.enter_context(Sentinel(tmp_path, redis))
    places = [("127.0.0.1", free_port()), ("127.0.0.1", sentinel.port)]
    sentinels = Sentinels(places, "cards", lambda host, port: Connection(host=host, port=port, decode_responses=True))
    assert await sentinels.primary() == ("127.0.0.1", redis.port)

    cleanup.push_async_callback((store := await open_store(redis.url)).close)
    await store.restore("K7QM2X", NO_LOG, [Line("a", "the deal")], 60, pack=True)
    cleanup.push_async_callback((address := Address(redis.url)).close)
    cleanup.push_async_callback((pipeline := Pipeline(address)).close)
    assert await pipeline.ask("DBSIZE") == 2
    assert (await RedisInventory(pipeline).log("K7QM2X")).lines == [("a", "the deal")]


def test_patching_a_released_name_reaches_the_code_that_runs(monkeypatch):
    monkeypatch.setattr("solitaire_server.rooms.steward.NOTE_LIFE", 1)
    monkeypatch.setattr("solitaire_server.rooms.steward.RETRY", 2)
    monkeypatch.setattr("solitaire_server.rooms.deadlines.STALL_AFTER", 3)
    runner, race = import_module("solitaire_server.runtime.runner"), import_module("solitaire_server.rooms.modes.race")
    assert (runner.PRESENCE_TTL, runner.RETRY, race.STALL_AFTER) == (1, 2, 3)


def test_a_mock_of_a_released_name_is_taken_back():
    program = """if True:
        from unittest.mock import patch
        from solitaire_server.net import sockets
        with patch("solitaire_server.net.sockets.PULSE", 1):
            assert sockets.PING_INTERVAL == 1
        assert sockets.PING_INTERVAL == sockets.PULSE == 20
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def test_released_names_can_be_pickled_replaced_and_mixed_in():
    from solitaire_server.engine.piles import Build
    from solitaire_server.rooms.duties import Duty
    from solitaire_server.rooms.house import House
    from solitaire_server.rooms.seating import open_room
    from solitaire_server.rooms.terms import terms_for
    from solitaire_server.store import NO_LOG, Roll

    class Greeting:
        def attend(self):
            return "Hello"

    class Greet(Greeting, Duty):
        pass

    assert Greet(None).on_update() == "Hello"
    assert pickle.loads(pickle.dumps([terms_for, open_room])) == [terms_for, open_room]
    assert replace(House(None, None, "first", 0, 0, 0), scorer="second").results == "second"
    assert Roll(NO_LOG, notes={})._replace(notes={"node": "note"}).notes == {"node": "note"}
    assert Build(None, None, needs=lambda card, under: f"any {under}").needs("QH0", "jack") == "any jack"


async def test_a_released_program_pairs_players_of_its_own_and_reads_the_whole_watch_list(serve, connect):
    from solitaire_protocol.commands import Seek
    from solitaire_server.players.matchmaking import Matchmaker
    from solitaire_server.players.watch import WatchList
    from solitaire_server.rooms.entry import Skill

    node = await serve()
    matchmaker, seats = (
        Matchmaker(house=node.app.house),
        [Seat(player=name.lower(), name=name) for name in ("Ada", "Bo")],
    )
    searches = (matchmaker.seek(player=seat, skill=Skill(1800, 70), command=Seek(id=1)) for seat in seats)
    [room] = set(await asyncio.gather(*searches))
    visitor = await connect(node, name="Cy")
    table = await visitor.join(room, "spectator")
    assert sorted((seat.name, seat.rating) for seat in table.seats) == [("Ada", 1800), ("Bo", 1800)]

    await visitor.create("solo", listed=True)
    rooms = WatchList(node.app.house.store, node.app.house.time).rooms
    [listing] = await eventually(lambda: rooms.forget() or rooms.get())
    assert (listing.room, listing.seats[0].name) == (visitor.table.room, "Cy")
