"""A room's log, as it is stored.

An entry records what happened and not what was asked, so an old log replays whatever the rules have become.
"""

from hashlib import sha256
from typing import Literal

import msgspec
from msgspec.structs import replace
from pydantic import BaseModel

from solitaire_protocol.advice import Hint
from solitaire_protocol.messages import Action
from solitaire_protocol.records import RatingChange
from solitaire_protocol.table import Clock, Phase, Reaction, Result, Seat
from solitaire_server.engine.cards import Card
from solitaire_server.engine.table import Piles, Tally, Transfer
from solitaire_server.formats import Stored, Unreadable, dump, format_of
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.text import text


def seed_hash(seeds: list[str]) -> str:
    return sha256(" ".join(seeds).encode()).hexdigest()


class Opening(Stored):
    format: Literal[1]
    terms: RoomConfig
    """Under its stored name."""
    seeds: list[str]
    piles: Piles

    @property
    def seed_hash(self) -> str | None:
        return None if self.terms.deal else seed_hash(self.seeds)


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One change. A field that is None has not changed.

    Every move makes one, and a struct is made and written in a tenth of the time of a pydantic model.
    """

    at: int
    action: Action
    seat: int | None = None
    id: int | None = None
    opening: Opening | None = None
    """In the first entry, and again whenever the host changes the room."""
    connection: str | None = None
    """The connection that holds `seat` from now on."""
    phase: Phase | None = None
    turn: int | None = None
    seats: list[Seat | None] | None = None
    transfers: list[Transfer] | None = None
    tally: Tally | None = None
    clock: Clock | None = None
    progress: bool | None = None
    """The two minutes after which a race stalls begin again."""
    finishable: bool | None = None
    assisted: bool | None = None
    result: Result | None = None
    reaction: Reaction | None = None
    next_room: str | None = None
    hint: Hint | None = None
    listed: bool | None = None
    without: list[int] | None = None
    """The seats that the rematch does not wait for. Format 1 lacks it."""
    ratings: list[RatingChange] | None = None
    """With the result of a rated room: each seat's change, or none if too few moves were made. Format 1 lacks it."""
    shifts: int | None = None
    """Shifts since the last progress. Above 0, the transfers end with one. Format 1 lacks it, and the next two."""
    removed: list[str] | None = None
    club_id: str | None = None
    """A club has been made of the finished game."""
    late: list[tuple[Card, int]] | None = None
    """Cards that lost their place to a rival's, and when they arrived. For the review only. Format 1 lacks it."""
    offline: bool | None = None
    """It was played with no connection, at the time that its `clock` has. Format 1 lacks it."""
    format: Literal[2] | None = None
    """Set in the store if the entry uses anything that format 1 lacks. Nodes of that format decline the field."""

    def write(self) -> str:
        has_models = self.opening or self.seats or self.clock or self.result  # Most moves have none.
        is_newer = self.without or self.ratings is not None or self.shifts is not None or self.removed or self.club_id
        if (
            is_newer
            or self.late
            or self.offline
            or (self.opening and self.id)
            or (has_models and format_of([self.opening, self.seats, self.clock, self.result]) > 1)
        ):
            return _ENCODER.encode(replace(self, format=2)).decode()
        return _ENCODER.encode(self).decode()

    @staticmethod
    def read(text: str) -> "Entry":
        try:
            return _DECODER.decode(text)
        except msgspec.DecodeError:
            raise Unreadable from None


def _write_model(model: BaseModel) -> msgspec.Raw:
    if isinstance(model, Hint) and model.key:  # A log holds no sentence. Older ones have the English, and no key.
        model = model.model_copy(update={"reason": ""})
    return msgspec.Raw(dump(model))


def _read_model(kind: type[BaseModel], fields: object) -> BaseModel:
    model = kind.model_validate(fields, extra="forbid")
    if isinstance(model, Hint) and model.key:
        return model.model_copy(update={"reason": str(text(model.key, **model.params))})
    return model


_ENCODER = msgspec.json.Encoder(enc_hook=_write_model)
_DECODER = msgspec.json.Decoder(Entry, dec_hook=_read_model)
