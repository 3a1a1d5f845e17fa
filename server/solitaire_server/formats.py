"""How anything is written to the store and read back, and which format it has.

A node must decline what a newer one wrote, and not act on the half that it understands. This one declines any unknown
field, however deep. The first release drops unknown fields of the protocol's models, so a log entry or a record that
uses a field that those lacked is marked as format 2. All else keeps its bytes and its mark, and needs no migration.

A whole store has a format too, which says where things are kept. A node does not open a store of a newer one.
"""

from functools import cache
from typing import Any, Literal, Self, get_args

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
    return model.__pydantic_serializer__.to_json(model, exclude=_unused(model) or None, exclude_none=exclude_none)


def format_of(value: object) -> Format:
    """The oldest format that holds all of a model, or of a list of them."""
    if isinstance(value, list):
        return max(map(format_of, filter(None, value)), default=1)
    if not isinstance(value, BaseModel):
        return 1
    newer, nested = _fields_of(type(value))
    if any(getattr(value, name) != default for name, default in newer.items()):
        return 2
    return format_of([getattr(value, name) for name in nested]) if nested else 1


def _unused(value: object) -> dict[Any, Any]:
    """The newer fields that are at their defaults, in the form of pydantic's `exclude`."""
    if isinstance(value, list):
        return {index: _unused(item) for index, item in enumerate(value)}
    if not isinstance(value, BaseModel):
        return {}
    newer, nested = _fields_of(type(value))
    unused = {name: True for name, default in newer.items() if getattr(value, name) == default}
    return {name: _unused(getattr(value, name)) for name in nested} | unused


@cache
def _fields_of(model: type[BaseModel]) -> tuple[dict[str, object], list[str]]:
    """The fields that format 1 lacks, with their defaults, and the fields that can hold other models."""
    fields = model.model_fields
    known = FORMAT_1_FIELDS[model.__name__].split() if model.__name__ in FORMAT_1_FIELDS else fields
    newer = {name: field.get_default(call_default_factory=True) for name, field in fields.items() if name not in known}
    return newer, [name for name, field in fields.items() if _holds_models(field.annotation)]


def _holds_models(annotation: object) -> bool:
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    return is_model or any(map(_holds_models, get_args(annotation)))
