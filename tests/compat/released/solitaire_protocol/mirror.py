"""A client's copy of a room. Following a game needs no rules."""

from solitaire_protocol.messages import Event, Snapshot

_REPLACED = (Event.model_fields.keys() & Snapshot.model_fields.keys()) - {"type", "id", "seat", "piles"}


def follow(table: Snapshot, event: Event) -> Snapshot:
    """The room after one more event."""
    if event.seq != table.seq + 1:
        raise ValueError(f"Event {event.seq} does not follow {table.seq}.")
    piles = dict(event.piles or table.piles)
    for transfer in event.transfers or ():
        piles[transfer.source] = piles[transfer.source][: -len(transfer.cards)]
        piles[transfer.target] = piles[transfer.target] + transfer.cards
    changes = {name: value for name in _REPLACED if (value := getattr(event, name)) is not None}
    if event.id and event.seat == table.seat:
        changes["last_id"] = event.id
    return table.model_copy(update=changes | {"piles": piles})
