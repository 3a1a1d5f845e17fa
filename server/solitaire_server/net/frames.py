"""From a frame to a command, and from a refusal to a frame."""

from typing import cast

from pydantic import ValidationError
from pydantic_core import from_json

from solitaire_protocol.commands import COMMAND, Command
from solitaire_protocol.messages import Error, Refusal, Refused, encode
from solitaire_server import metrics
from solitaire_server.rooms.attendance import Link
from solitaire_server.store import Unavailable

UNAVAILABLE = Refusal("unavailable", "The server cannot reach its storage just now. Try again in a moment.")


class BadFrame(Refusal):
    def __init__(self, message: str, command_id: int | None = None) -> None:
        super().__init__("bad_message", message)
        self.command_id = command_id


def parse(frame: str | bytes) -> Command:
    if isinstance(frame, bytes):
        raise BadFrame("Send JSON in text frames, not binary ones.")
    try:
        return cast("Command", COMMAND.validator.validate_json(frame, by_name=False))
    except ValidationError as error:
        raise BadFrame(_complaint(error), _id_in(frame)) from None


def refuse(link: Link, command_id: int | None, why: Refusal | Unavailable) -> None:
    why = why if isinstance(why, Refusal) else UNAVAILABLE
    metrics.REFUSALS.labels(why.code).inc()
    if command_id is None:
        link.send(encode(Error(code=why.code, message=why.message)))
    else:
        link.send(encode(Refused(id=command_id, code=why.code, message=why.message)))


def _complaint(error: ValidationError) -> str:
    problem = error.errors()[0]
    match problem["type"]:
        case "json_invalid":
            return f"{problem['msg']}."
        case "dict_type" if not problem["loc"]:
            return "A frame must hold one JSON object."
        case "union_tag_not_found" | "union_tag_invalid":
            expected = problem.get("ctx", {}).get("expected_tags")
            return f"type: must be one of {expected}." if expected else "type: Field required."
    field = ".".join(str(part)[:40] for part in problem["loc"][1:])
    return f"{field}: {problem['msg']}."


def _id_in(frame: str) -> int | None:
    try:
        fields = from_json(frame)
    except ValueError:
        return None
    found = fields.get("id") if isinstance(fields, dict) else None
    return found if type(found) is int and 0 < found < 2**53 else None
