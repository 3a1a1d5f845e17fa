"""A club's code holds a log of one line, so that no room can be given the same code."""

from collections.abc import Sequence
from typing import Literal

from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Stored
from solitaire_server.store import Line
from solitaire_server.text import text


class ClubLink(Stored):
    club: str
    format: Literal[2] = 2

    @staticmethod
    def of(lines: Sequence[Line]) -> "ClubLink | None":
        return ClubLink.read(lines[0].text) if lines and lines[0].text.startswith('{"club":') else None


class NotARoom(Refusal):
    def __init__(self, code: str) -> None:
        super().__init__("no_such_room", text("refusal-code-is-a-club", code=code))
