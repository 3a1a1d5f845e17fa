"""What a room shows. All that players and spectators are sent passes through here, and no hidden card does."""

from solitaire_protocol.messages import Event, Snapshot
from solitaire_protocol.table import Mark, Offer, Piles
from solitaire_server.engine.cards import Cards, is_face_down
from solitaire_server.rooms.entry import Entry, to_json
from solitaire_server.rooms.room import Room

PUBLIC = [field for field in Entry.__struct_fields__ if field in Event.model_fields and field != "transfers"]
"""What an event repeats from its entry as it stands."""


def snapshot(room: Room, seat: int | None, now: int, answering: int | None = None) -> Snapshot:
    tally = room.table.tally
    return Snapshot(
        id=answering,
        room=room.code,
        seq=room.seq,
        at=now,
        seat=seat,
        last_id=0 if seat is None else room.last_ids[seat],
        mode=room.terms.mode,
        rules=room.terms.rules,
        deal=room.terms.deal,
        winnable=room.terms.winnable,
        daily=room.terms.daily,
        rated=bool(room.terms.skills),
        listed=room.listed,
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
    """The frame of an `Event`, for an entry that has just been applied. Making the model would cost five times more."""
    news: dict[str, object] = {"type": "event", "seq": room.seq}
    for field in PUBLIC:
        if (value := getattr(entry, field)) is not None:
            news[field] = value
    if entry.transfers:
        news["transfers"] = [
            {"from": source, "to": target, "cards": _shown(cards)} for source, target, cards in entry.transfers
        ]
        news["moves"] = room.moves
    if tally := entry.tally:
        news["scores"], news["turnovers"] = tally.scores, tally.turnovers
        if room.terms.rules.timed:
            news["scored_at"] = tally.scored_at
    if room.is_solo:
        news["offers"] = _offers(room)
    if entry.action == "deal":
        news["piles"] = _piles(room)
    if entry.result:
        news |= {"timeline": _timeline(room), "series": room.series, "seeds": room.opening.seeds}
    return to_json(news)


def _shown(cards: Cards) -> list[str | None]:
    return [None if is_face_down(card) else card for card in cards]


def _piles(room: Room) -> Piles:
    return {name: _shown(cards) if room.dealt else [] for name, cards in room.table.piles.items()}


def _offers(room: Room) -> list[Offer]:
    offers: dict[Offer, object] = {"undo": room.undos, "redo": room.redos, "finish": room.finishable}
    return [offer for offer, possible in offers.items() if possible and room.phase == "playing"]


def _timeline(room: Room) -> list[Mark]:
    return [Mark(elapsed=elapsed, scores=list(scores)) for elapsed, scores in room.timeline]
