"""What a room shows. Every snapshot and event is made here, and this is where face-down cards are blanked."""

from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import Raw, Struct, defstruct, json
from pydantic import BaseModel

from solitaire_protocol.messages import Event, Refusal, Snapshot
from solitaire_protocol.table import Mark, Match, Piles, RatingResult, Unrated
from solitaire_protocol.versions import Version, can_read
from solitaire_server.engine.cards import Card, is_face_down
from solitaire_server.rooms.config import UNRATED_QUICK_MATCH
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.house_rules.match import standing
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.rating import changes_in
from solitaire_server.rooms.state import Room
from solitaire_server.text import text

PUBLIC = [
    "at",
    "action",
    "seat",
    "id",
    "phase",
    "turn",
    "seats",
    "clock",
    "assisted",
    "offline",
    "result",
    "reaction",
    "next_room",
    "hint",
    "listed",
    "shifts",
    "removed",
    "club_id",
]
"""The fields that an event copies from its entry. No other field of an entry is sent as it is stored."""
WORKED_OUT = [field for field in Event.model_fields if field not in ("type", *PUBLIC)]
"""The rest of an event's fields. They are left out unless `event` sets them."""

# The fields of an `Event`, in a struct, which is made and written in a tenth of the model's time.
_EventFrame: Any = defstruct(
    "EventFrame", [(field, Any, None) for field in PUBLIC + WORKED_OUT], tag="event", omit_defaults=True, gc=False
)
_public_part = attrgetter(*PUBLIC)


class _SeenTransfer(Struct, rename={"source": "from", "target": "to"}, gc=False):
    source: str
    target: str
    cards: list[Card | None]


def _write_model(model: BaseModel) -> Raw:
    """A match keeps its null `winners`, as in a snapshot."""
    return Raw(model.__pydantic_serializer__.to_json(model, exclude_none=not isinstance(model, Match)))


to_json = json.Encoder(enc_hook=_write_model).encode


def check_readable(protocol: Version, *shown: object) -> None:
    """Refuse to show a connection a room or a replay that its protocol cannot describe."""
    if not can_read(protocol, shown):
        raise Refusal("bad_message", text("refusal-needs-newer-client", protocol=protocol))


def snapshot(room: Room, seat: int | None, now: int, answering: int | None = None) -> Snapshot:
    tally, policy = room.table.tally, room.config.policy
    return Snapshot(
        id=answering,
        room=room.code,
        seq=room.seq,
        at=now,
        seat=seat,
        last_id=0 if seat is None else room.last_ids[seat],
        mode=room.config.mode,
        rules=room.config.rules,
        deal=room.config.deal,
        winnable=room.config.winnable,
        daily=room.config.daily,
        source=policy.source,
        rated=policy.rated,
        listed=room.listed,
        reserved=policy.reserved,
        seed_hash=room.opening.seed_hash,
        seeds=room.opening.seeds if room.result else None,
        pile_rules=room.game.pile_rules,
        phase=room.phase,
        turn=room.turn,
        seats=room.seats,
        piles=_piles(room),
        scores=list(tally.scores),
        scored_at=tally.scored_at,
        turnovers=list(tally.turnovers),
        clock=room.clock,
        offers=mode_of(room).offers(room) or [],
        moves=room.moves,
        assisted=room.assisted,
        offline=room.offline,
        result=room.result,
        fates=room.fates if room.result else [],
        ratings=_ratings(room),
        unrated=_unrated(room),
        timeline=_timeline(room) if room.result else [],
        series=room.series,
        next_room=room.next_room,
        handicap=room.handicap,
        match=standing(room),
        shifts=room.shifts,
        removed=room.removed,
        club_id=room.club_id,
        adjusts=bool(room.config.club and room.config.club.adjusts),
        tournament=room.config.tournament,
    )


def event(room: Room, entry: Entry) -> bytes:
    """The frame of an `Event`, for an entry that has just been applied."""
    shown = _EventFrame(*_public_part(entry))
    shown.seq = room.seq
    if entry.transfers:
        shown.moves = room.moves
        shown.transfers = [
            _SeenTransfer(moved.source, moved.target, list(map(_shown, moved.cards))) for moved in entry.transfers
        ]
    if tally := entry.tally:
        shown.scores, shown.turnovers = tally.scores, tally.turnovers
        if room.config.rules.timed:
            shown.scored_at = tally.scored_at
        if room.phase == "waiting":
            shown.handicap = room.handicap
    shown.offers = mode_of(room).offers(room)
    if entry.action == "deal":
        shown.piles = _piles(room)
    if entry.result:
        shown.timeline, shown.series, shown.seeds = _timeline(room), room.series, room.opening.seeds
        shown.fates, shown.ratings, shown.unrated = room.fates, _ratings(room) or None, _unrated(room)
        shown.match = standing(room)
    return to_json(shown)


@cache
def _shown(card: Card) -> Card | None:
    return None if is_face_down(card) else card


def _piles(room: Room) -> Piles:
    return {name: list(map(_shown, cards)) if room.dealt else [] for name, cards in room.table.piles.items()}


def _ratings(room: Room) -> list[RatingResult | None]:
    befores = [seat.rating if seat else None for seat in room.seats]
    return [
        None if before is None else RatingResult(before=before, after=before + change.points)
        for before, change in zip(befores, changes_in(room), strict=False)
    ]


def _unrated(room: Room) -> Unrated | None:
    if room.config.policy == UNRATED_QUICK_MATCH:
        return "same_rival"
    return "too_few_moves" if room.dealt and room.ratings == [] else None


def _timeline(room: Room) -> list[Mark]:
    return [Mark(elapsed=elapsed, scores=list(scores)) for elapsed, scores in room.timeline]
