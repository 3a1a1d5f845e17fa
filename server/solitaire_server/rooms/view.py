"""What a room shows. All that players and spectators are sent passes through here, and no hidden card does."""

from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import Struct, defstruct

from solitaire_protocol.messages import Event, Refusal, Snapshot
from solitaire_protocol.table import Mark, Offer, Piles
from solitaire_protocol.versions import Version, can_read
from solitaire_server.engine.cards import Card, is_face_down
from solitaire_server.rooms.entries import Entry, to_json
from solitaire_server.rooms.state import Room
from solitaire_server.text import text

PUBLIC = [field for field in Entry.__struct_fields__ if field in Event.model_fields and field != "transfers"]
"""What an event repeats from its entry as it stands."""
WORKED_OUT = [field for field in Event.model_fields if field not in ("type", *PUBLIC)]

# The fields of an `Event`, in a struct, which is made and written in a tenth of the model's time.
_News: Any = defstruct(
    "News", [(field, Any, None) for field in PUBLIC + WORKED_OUT], tag="event", omit_defaults=True, gc=False
)
_public_part = attrgetter(*PUBLIC)


class _SeenTransfer(Struct, rename={"source": "from", "target": "to"}, gc=False):
    source: str
    target: str
    cards: list[Card | None]


def check_readable(protocol: Version, *shown: object) -> None:
    """Refuse to show a connection a room or a replay that its protocol cannot describe."""
    if not can_read(protocol, shown):
        raise Refusal("bad_message", text("refusal-needs-newer-client", protocol=protocol))


def snapshot(room: Room, seat: int | None, now: int, answering: int | None = None) -> Snapshot:
    tally = room.table.tally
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
        source="quick_match" if room.config.skills else "invitation",
        rated=bool(room.config.skills),
        listed=room.listed,
        reserved=bool(room.config.skills or room.config.series),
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
        offers=_offers(room),
        moves=room.moves,
        assisted=room.assisted,
        result=room.result,
        timeline=_timeline(room) if room.result else [],
        series=room.series,
        next_room=room.next_room,
    )


def event(room: Room, entry: Entry) -> bytes:
    """The frame of an `Event`, for an entry that has just been applied."""
    news = _News(*_public_part(entry))
    news.seq = room.seq
    if entry.transfers:
        news.moves = room.moves
        news.transfers = [
            _SeenTransfer(moved.source, moved.target, list(map(_shown, moved.cards))) for moved in entry.transfers
        ]
    if tally := entry.tally:
        news.scores, news.turnovers = tally.scores, tally.turnovers
        if room.config.rules.timed:
            news.scored_at = tally.scored_at
    if room.is_solo:
        news.offers = _offers(room)
        if entry.hint and entry.hint.key:  # A hint without a key was stored with its English.
            news.hint = entry.hint.model_copy(update={"reason": text(entry.hint.key, **entry.hint.params)})
    if entry.action == "deal":
        news.piles = _piles(room)
    if entry.result:
        news.timeline, news.series, news.seeds = _timeline(room), room.series, room.opening.seeds
    return to_json(news)


@cache
def _shown(card: Card) -> Card | None:
    return None if is_face_down(card) else card


def _piles(room: Room) -> Piles:
    return {name: list(map(_shown, cards)) if room.dealt else [] for name, cards in room.table.piles.items()}


def _offers(room: Room) -> list[Offer]:
    offers: dict[Offer, object] = {"undo": room.undos, "redo": room.redos, "finish": room.finishable}
    return [offer for offer, possible in offers.items() if possible and room.phase == "playing"]


def _timeline(room: Room) -> list[Mark]:
    return [Mark(elapsed=elapsed, scores=list(scores)) for elapsed, scores in room.timeline]
