"""The two versions of the protocol, which differ in what a client does with a value that it does not know.

A client that says 2 tolerates it, so there need never be a 3. One that says 1 may reject the whole message, so it is
sent only the values that protocol 1 had.
"""

from collections.abc import Container
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ValidationError, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

Version = Literal[1, 2]
LATEST: Version = 2

TOLERANT = "tolerant"
"""As pydantic's validation context, it lets `Open` fields hold unknown values."""

PROTOCOL_1: dict[str, Container[object]] = {
    "game": {"klondike", "spider", "freecell", "pyramid", "canfield"},
    "mode": {"solo", "race", "turns"},
    "draw": {1, 3},
    "passes": {1, 3},
    "suits": {1, 2, 4},
    "scoring": {"standard", "vegas", "none"},
    "kind": {"stock", "waste", "column", "foundation", "cell", "reserve", "pyramid", "hand"},
    "gives": {"nothing", "top", "run", "suited_run"},
    "builds": {"never", "down_in_alternate_colours", "down_in_any_suit", "up_in_suit", "to_thirteen", "kings"},
    "bot": {"easy", "medium", "hard"},
    "reason": {"out", "blocked", "stalled", "resigned", "abandoned", "called_off"},
    "action": {"move", "draw", "undo", "redo", "finish", "stuck", "resign", "time_out"},
    "format": {1},
}
"""What each enumerated field of a room, a list or a replay could hold. Nothing is ever added here."""


def _tolerate(value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    try:
        return validate(value)
    except ValidationError:
        if info.context == TOLERANT and isinstance(value, str | int):
            return value
        raise


T = TypeVar("T")
Open = Annotated[T, WrapValidator(_tolerate)]
"""An enumerated field of a message, to which a later server may add values."""


def can_read(version: Version, value: object) -> bool:
    """Whether a client can read a part of a room, a list or a replay, with all that is nested in it."""
    if version > 1:
        return True
    if isinstance(value, list | tuple):
        return all(can_read(version, item) for item in value)
    fields = vars(value) if isinstance(value, BaseModel) else value if isinstance(value, dict) else {}
    return all(
        field is None or (field in PROTOCOL_1[name] if name in PROTOCOL_1 else can_read(version, field))
        for name, field in fields.items()
    )


def readable(version: Version, items: list[T]) -> list[T]:
    """Without those that a client cannot read."""
    return [item for item in items if can_read(version, item)]
