"""Whatever a client sends, it gets one answer, and no other room notices."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solitaire_protocol.messages import MESSAGE
from solitaire_protocol.schema import schema
from solitaire_server.api.session import Session
from solitaire_server.net.limits import NO_LIMITS, AddressLimits
from tests.support.clock import ManualClock
from tests.support.waiting import eventually

DEFINITIONS = schema()["$defs"]

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
piles = st.sampled_from(["f", "f0", "f7", "0.t0", "0.t6", "1.t1", "0.waste", "0.stock", ""])


def plausible(described):
    """Values that the schema allows, so that the fuzzing gets past validation."""
    if "$ref" in described:
        return plausible(DEFINITIONS[described["$ref"].rpartition("/")[2]])
    if choices := described.get("anyOf") or described.get("oneOf"):
        return st.one_of(*map(plausible, choices))
    if "items" in described:
        return st.lists(plausible(described["items"]), max_size=3)
    if "properties" in described:
        fields = {name: plausible(field) for name, field in described["properties"].items()}
        required = {name: fields.pop(name) for name in described["required"]}
        return st.fixed_dictionaries(required, optional=fields)
    if "const" in described or "enum" in described:
        return st.sampled_from(described.get("enum") or [described["const"]])
    if described.get("format") == "date":
        return st.dates().map(str)
    if "pattern" in described:
        return st.from_regex(described["pattern"], fullmatch=True)
    by_type = {"integer": st.integers(1, 4), "boolean": st.booleans(), "null": st.none(), "string": piles | st.text()}
    return by_type[described["type"]]


commands = plausible(DEFINITIONS["Command"])
FIELDS = sorted({field for described in DEFINITIONS.values() for field in described.get("properties", ())})
spoilt = st.builds(lambda command, field, value: command | {field: value}, commands, st.sampled_from(FIELDS), anything)
frames = st.lists(commands | commands | spoilt | anything | st.binary(max_size=5), max_size=12)


class Ear:
    def __init__(self):
        self.heard = []

    def send(self, frame):
        self.heard.append(MESSAGE.validate_json(frame))

    def answers(self):
        """`forget` also deletes the solo game that one is in, and the news of that is no answer."""
        heard = [told for told in self.heard if (told.type, getattr(told, "code", None)) != ("error", "no_such_room")]
        return [told for told in heard if told.type in ("welcome", "error") or getattr(told, "id", None)]

    def hang_up(self):
        pytest.fail("Nothing here is a reason to hang up.")


@pytest.fixture
async def bystander(serve, start_race):
    node = await serve(clock=ManualClock())
    ada, _, _ = await start_race([node])
    return node, ada.snapshot.room


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(start=st.sampled_from(["solo", "race", "watch"]), frames=frames)
async def test_no_input_causes_a_traceback_or_touches_another_room(bystander, start, frames):
    (node, room), ear = bystander, Ear()
    log = await node.registry.context.store.read(room)
    session = Session(node.app, ear, AddressLimits(NO_LIMITS))
    enter = {"type": "join", "room": room} if start == "watch" else {"type": "create", "mode": start, "deal": 1}
    for number, frame in enumerate([{"type": "hello", "protocol": 1}, enter | {"id": 1}, *frames]):
        if isinstance(frame, dict) and type(frame.get("id")) is int and frame["id"] in range(1, 5):
            frame = frame | {"id": number}
        ear.heard.clear()
        await session.receive(frame if isinstance(frame, bytes) else json.dumps(frame))
        assert len(await eventually(ear.answers)) == 1, ear.heard
    session.end()
    assert await node.registry.context.store.read(room) == log
