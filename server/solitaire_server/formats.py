"""How anything is written to the store and read back, and which format it has.

A node must decline what a newer one wrote, and not act on the half that it understands. This one declines any unknown
field, however deep. A node that knows only format 1 drops unknown fields of the protocol's models, so whatever uses a
field that format 1 lacks is marked as format 2. All else stays format 1, and old and new nodes can share it.
"""

from functools import cache
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from solitaire_protocol.messages import Refusal
from solitaire_server.text import text

Format = Literal[1, 2]

FORMAT_1_FIELDS = {
    "RoomConfig": "mode rules deal countdown series skills winnable daily first_attempt",
    "Rules": "game draw passes take_back scoring timed suits strict",
    "Seat": "player name bot rating ready stuck blocked resigned rematch",
    "Clock": "elapsed since deadline",
    "Result": "winners reason",
    "GameRecord": "room mode rules deal daily finished_at won tied reason milliseconds score moves assisted rivals "
    "against_bots rating",
    "RatingChange": "points doubt",
    "DailyWin": "player name milliseconds moves",
    "Listing": "room mode rules rated seats scores spectators",
    "Leader": "player name rating games provisional",
}
"""Nothing is ever added here. A new field of one of these models needs a default that means "as before"."""


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", text("refusal-unreadable"))


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def write(self) -> str:
        return dump(self).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text, extra="forbid")
        except ValidationError:
            raise Unreadable from None


def dump(model: BaseModel, *, exclude_none: bool = True) -> bytes:
    """As JSON, without the newer fields that it does not use."""
    return model.__pydantic_serializer__.to_json(model, exclude=_unused(model), exclude_none=exclude_none)


def format_of(value: object) -> Format:
    """The oldest format that holds all of a model, or of a list of them."""
    parts, newer = _parts(value)
    is_newer = (part != newer[name] if name in newer else format_of(part) > 1 for name, part in parts.items())
    return 2 if any(is_newer) else 1


def _unused(value: object) -> dict[Any, Any]:
    """The newer fields that are at their defaults, in the form of pydantic's `exclude`."""
    parts, newer = _parts(value)
    unused = {name: part == newer[name] if name in newer else _unused(part) for name, part in parts.items()}
    return {name: excluded for name, excluded in unused.items() if excluded}


def _parts(value: object) -> tuple[dict[Any, object], dict[str, object]]:
    """What a value holds, by field or by index, and the default of each field that format 1 lacks."""
    if isinstance(value, BaseModel):
        return vars(value), _newer_fields(type(value))
    return dict(enumerate(value)) if isinstance(value, list) else {}, {}


@cache
def _newer_fields(model: type[BaseModel]) -> dict[str, object]:
    known = FORMAT_1_FIELDS.get(model.__name__, " ".join(model.model_fields)).split()
    fields = model.model_fields.items()
    return {name: field.get_default(call_default_factory=True) for name, field in fields if name not in known}
