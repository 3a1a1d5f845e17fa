"""A room's log, as it is stored.

An entry records what happened and not what was asked, so an old log replays whatever the rules have become.
"""

from datetime import date
from hashlib import sha256
from typing import Literal, NamedTuple

import msgspec
from pydantic import BaseModel

from solitaire_protocol.advice import Hint
from solitaire_protocol.messages import Action
from solitaire_protocol.table import Clock, Mode, Phase, Reaction, Result, Rules, Seat
from solitaire_server.engine.table import Piles, Tally, Transfer
from solitaire_server.stored import Stored, Unreadable


class Skill(NamedTuple):
    rating: int
    doubt: int


def seed_hash(seeds: list[str]) -> str:
    return sha256(" ".join(seeds).encode()).hexdigest()


class Terms(Stored):
    """What is settled before the cards are shuffled."""

    mode: Mode
    rules: Rules
    deal: int | None = None
    countdown: int
    """Milliseconds between the last seat being ready and the deal."""
    series: list[int] | None = None
    """In a rematch, each seat's wins so far."""
    skills: list[Skill] | None = None
    """In a rated race, each seat's before it."""
    winnable: bool = False
    daily: date | None = None
    first_attempt: bool = False
    """Whether this game may enter the list of the day's best."""


class Opening(Stored):
    format: Literal[1]
    terms: Terms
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

    def write(self) -> str:
        return to_json(self).decode()

    @staticmethod
    def read(text: str) -> "Entry":
        try:
            return _ENTRIES.decode(text)
        except msgspec.DecodeError:
            raise Unreadable from None


def _write_model(model: BaseModel) -> msgspec.Raw:
    return msgspec.Raw(model.__pydantic_serializer__.to_json(model, exclude_none=True))


def _read_model(kind: type[BaseModel], fields: object) -> BaseModel:
    return kind.model_validate(fields)


to_json = msgspec.json.Encoder(enc_hook=_write_model).encode
_ENTRIES = msgspec.json.Decoder(Entry, dec_hook=_read_model)
