"""A node reads all of what another has stored, or declines it. It never reads half."""

import json

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_protocol.commands import Create
from solitaire_protocol.lobby import Listing
from solitaire_protocol.messages import Event
from solitaire_protocol.table import Seat
from solitaire_server import formats
from solitaire_server.engine.table import Tally, Transfer
from solitaire_server.formats import FORMAT_1_FIELDS, Unreadable
from solitaire_server.lobby.live_list import StoredListing
from solitaire_server.rooms import view
from solitaire_server.rooms.config import INVITATION, QUICK_MATCH, REMATCH, RoomPolicy, Skill
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.options import config_for
from solitaire_server.rooms.seating import first_entry
from solitaire_server.rooms.state import Room

RACE = config_for(Create(id=1, mode="race"), 0, None)
CLUB = RoomPolicy(source="club", reserved=True)


def opening(config):
    return first_entry(config, [player(0), player(1)], ["a", "b"], now=0).write()


def listing(seat):
    shown = Listing(room="K7QM2X", mode="race", rules=RACE.rules, rated=False, seats=[seat], scores=[], spectators=0)
    return StoredListing(listing=shown, until=0).write()


@pytest.fixture
def as_if_rating_were_new(monkeypatch):
    monkeypatch.setitem(FORMAT_1_FIELDS, "Seat", FORMAT_1_FIELDS["Seat"].replace("rating", ""))
    formats._fields_of.cache_clear()
    yield
    formats._fields_of.cache_clear()


def test_the_server_knows_which_fields_the_released_models_have(released):
    models = vars(released.table) | vars(released.records) | vars(released.lobby) | {"RoomConfig": released.entry.Terms}
    assert {name: " ".join(models[name].model_fields) for name in FORMAT_1_FIELDS} == FORMAT_1_FIELDS


def test_the_arrays_of_a_log_have_not_grown():
    """A released node ignores the end of a longer array. What is new needs a field of its own in `Entry`."""
    assert (len(Transfer.__struct_fields__), len(Tally.__struct_fields__)) == (3, 5)


@pytest.mark.parametrize(
    ("fields", "policy"),
    [({}, INVITATION), ({"series": [1, 0]}, REMATCH), ({"skills": [Skill(1500, 150)] * 2}, QUICK_MATCH)],
)
def test_a_room_that_uses_nothing_new_is_shared_with_a_released_node(released, fields, policy):
    stored = opening(RACE.model_copy(update=fields).with_policy(policy))
    assert released.entry.Entry.read(stored).write() == stored
    assert Entry.read(stored).opening.terms.policy == policy


def test_a_room_from_a_new_source_is_declined_by_a_released_node(released):
    stored = opening(RACE.with_policy(CLUB))
    assert json.loads(stored)["format"] == 2
    assert Entry.read(stored).opening.terms.policy == CLUB
    with pytest.raises(released.stored.Unreadable):
        released.entry.Entry.read(stored)


def test_a_released_node_reads_what_the_newer_commands_store_but_a_rematch_that_leaves_someone_out(released):
    solo = OfflineRoom().play(["draw", {"type": "away"}, {"type": "away", "away": False}])
    with_a_bot = OfflineRoom("race").play("add_bot ready")
    three = OfflineRoom("race", seats=3).start()
    three.away_since[0] = three.now
    three.wait(60).play("stuck", 1).play("stuck", 2)
    for stored in solo.log + with_a_bot.log + three.log:
        assert released.entry.Entry.read(stored).write() == stored
    with pytest.raises(released.stored.Unreadable):
        released.entry.Entry.read(three.play([{"type": "rematch", "without": [0]}], 1).log[-1])


def test_a_new_field_of_a_seat_makes_format_2_only_where_it_is_used(released, as_if_rating_were_new):
    class Posted(released.stored.Record):
        listing: released.lobby.Listing
        until: int

    plain, rated = player(0), Seat(player="p", name="Ada", rating=1500)
    for write, old, new in [
        (lambda seat: Entry(at=0, action="sit", seats=[None, seat]).write(), released.entry.Entry, Entry),
        (listing, Posted, StoredListing),
    ]:
        assert "rating" not in write(plain)
        assert old.read(write(plain))
        assert new.read(write(rated)).write() == write(rated)
        with pytest.raises(released.stored.Unreadable):
            old.read(write(rated))


@pytest.mark.parametrize(
    ("known", "newer"),
    [('"name":"Ada"', '"name":"Ada","head_start":7'), ('"timed":false', '"timed":false,"jokers":true')],
)
def test_an_unknown_field_is_declined_however_deep_it_lies(known, newer):
    for stored, kind in [(opening(RACE), Entry), (listing(player(0)), StoredListing)]:
        assert kind.read(stored)
        with pytest.raises(Unreadable):
            kind.read(stored.replace(known, newer))


def test_a_longer_tally_is_declined():
    with pytest.raises(Unreadable):
        Entry.read('{"at":0,"action":"draw","tally":[[0],[0],0,0,0,7]}')


def test_a_hint_is_stored_as_a_key_and_a_released_node_still_opens_its_log(released):
    game = OfflineRoom(deal=2).play("hint")
    assert game.events[-1].hint.reason.startswith("Moving the")
    assert "Moving" not in game.log[-1]
    assert Entry.read(game.log[-1]).hint == game.events[-1].hint
    assert released.entry.Entry.read(game.log[-1]).assisted


def test_a_hint_that_was_stored_in_english_still_opens(released):
    hint = released.entry.Hint(kind="draw", reason="Draw, to see what the stock holds.")
    entry = Entry.read(released.entry.Entry(at=0, action="hint", seat=0, id=1, assisted=True, hint=hint).write())
    room = Room("K7QM2X", Entry.read(OfflineRoom().log[0]))
    room.apply(entry)
    shown = Event.model_validate_json(view.event(room, entry)).hint
    assert (shown.reason, shown.key, room.assisted) == (hint.reason, "", True)
