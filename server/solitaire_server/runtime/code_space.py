"""Rooms, clubs and tournaments share one space of codes. Each holds a log under its own, so no other can take it."""

from collections.abc import Sequence
from typing import Literal

from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Stored
from solitaire_server.store import Line
from solitaire_server.text import text


class ClubLink(Stored):
    """The one line of a club's log."""

    club: str
    format: Literal[2] = 2

    @staticmethod
    def of(lines: Sequence[Line]) -> "ClubLink | None":
        return ClubLink.read(lines[0].text) if lines and lines[0].text.startswith('{"club":') else None


def holds_tournament(lines: Sequence[Line]) -> bool:
    return bool(lines) and lines[0].text.startswith('{"tournament":')


def holds_room(lines: Sequence[Line]) -> bool:
    return bool(lines) and not (ClubLink.of(lines) or holds_tournament(lines))


class NotARoom(Refusal):
    def __init__(self, code: str, lines: Sequence[Line]) -> None:
        key = "refusal-code-is-a-tournament" if holds_tournament(lines) else "refusal-code-is-a-club"
        super().__init__("no_such_room", text(key, code=code))
