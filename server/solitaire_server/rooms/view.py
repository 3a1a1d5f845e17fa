"""What a room shows. All that players and spectators are sent passes through here, and no hidden card does."""

from solitaire_protocol.messages import Event, Snapshot
from solitaire_protocol.table import Mark, Offer, Piles, Transfer
from solitaire_server.engine.cards import Cards, is_face_down
from solitaire_server.rooms.entry import Entry
from solitaire_server.rooms.room import Room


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


def event(room: Room, entry: Entry) -> Event:
    """The news of an entry that has just been applied to the room."""
    tally, transfers = entry.tally, entry.transfers
    return Event(
        seq=room.seq,
        at=entry.at,
        action=entry.action,
        seat=entry.seat,
        id=entry.id,
        transfers=[Transfer(source=source, target=target, cards=_shown(cards)) for source, target, cards in transfers]
        if transfers
        else None,
        piles=_piles(room) if entry.action == "deal" else None,
        phase=entry.phase,
        turn=entry.turn,
        seats=entry.seats,
        scores=list(tally.scores) if tally else None,
        scored_at=tally.scored_at if tally and room.terms.rules.timed else None,
        turnovers=list(tally.turnovers) if tally else None,
        clock=entry.clock,
        offers=_offers(room) if room.is_solo else None,
        moves=room.moves if transfers else None,
        assisted=entry.assisted,
        result=entry.result,
        timeline=_timeline(room) if entry.result else None,
        series=room.series if entry.result else None,
        next_room=entry.next_room,
        reaction=entry.reaction,
        hint=entry.hint,
        listed=entry.listed,
        seeds=room.opening.seeds if entry.result else None,
    )


def _shown(cards: Cards) -> list[str | None]:
    return [None if is_face_down(card) else card for card in cards]


def _piles(room: Room) -> Piles:
    return {name: _shown(cards) if room.dealt else [] for name, cards in room.table.piles.items()}


def _offers(room: Room) -> list[Offer]:
    offers: dict[Offer, object] = {"undo": room.undos, "redo": room.redos, "finish": room.finishable}
    return [offer for offer, possible in offers.items() if possible and room.phase == "playing"]


def _timeline(room: Room) -> list[Mark]:
    return [Mark(elapsed=elapsed, scores=list(scores)) for elapsed, scores in room.timeline]
