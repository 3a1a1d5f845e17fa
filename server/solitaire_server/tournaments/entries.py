"""A tournament's log, as it is stored. Like a room's, it records what happened and not what was asked."""

from typing import Literal

import msgspec

from solitaire_protocol.table import Level, Rules
from solitaire_server.formats import Stored, Unreadable


class Opening(Stored):
    """The first line."""

    tournament: str
    """Its name. It comes first, which is how a tournament's log is told from a room's."""
    format: Literal[2] = 2
    at: int
    rules: Rules
    minutes: int
    organiser: str
    key: str
    club: str | None = None


class _Change(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag=True, gc=False):
    """Each is stored under its class's name."""


class Asked(_Change, frozen=True):
    """For a game. The first time, the player joins the field."""

    player: str
    bot: Level | None = None


class SatOut(_Change, frozen=True):
    player: str


class Removed(_Change, frozen=True):
    player: str


class Readmitted(_Change, frozen=True):
    player: str


class Forgotten(_Change, frozen=True):
    """The player has deleted their games."""

    player: str


class MadeOrganiser(_Change, frozen=True):
    player: str


class Started(_Change, frozen=True):
    pass


class Retimed(_Change, frozen=True):
    minutes: int


class Ended(_Change, frozen=True):
    """By an organiser, before its time."""


class Stopped(_Change, frozen=True):
    """An organiser wants the games in progress decided now."""


class Paired(_Change, frozen=True):
    room: str
    players: tuple[str, str]


class Counted(_Change, frozen=True):
    """The lists are of seats, or by seat."""

    room: str
    winners: list[int]
    scores: list[int]
    cards: list[int]
    absent: list[int] = []
    """Those who did not turn up."""


class Voided(_Change, frozen=True):
    """A game whose room is gone. Both players wait for another."""

    room: str


class Finished(_Change, frozen=True):
    pass


PlayerChange = Asked | SatOut | Removed | Readmitted | Forgotten
Change = PlayerChange | MadeOrganiser | Started | Retimed | Ended | Stopped | Paired | Counted | Voided | Finished


class Entry(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    """Each further line: all that one node decided together, so that a crowd costs a few writes."""

    at: int
    changes: list[Change]

    def write(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def read(text: str) -> "Entry":
        try:
            return _DECODER.decode(text)
        except msgspec.DecodeError:
            raise Unreadable from None


_DECODER = msgspec.json.Decoder(Entry)
