"""From a frame to a command, and from a refusal to a frame."""

from pydantic import ValidationError
from pydantic_core import from_json

from solitaire_protocol.commands import COMMAND, Command
from solitaire_protocol.messages import Refusal, encode
from solitaire_server import metrics
from solitaire_server.runtime.presence import Peer
from solitaire_server.store import Unavailable
from solitaire_server.text import text

UNAVAILABLE = Refusal("unavailable", text("refusal-store-unavailable"))
_validate = COMMAND.validator.validate_json


class BadFrame(Refusal):
    def __init__(self, message: str, command_id: int | None = None) -> None:
        super().__init__("bad_message", message)
        self.command_id = command_id


def parse(frame: str | bytes) -> Command:
    if isinstance(frame, bytes):
        raise BadFrame(text("refusal-binary-frame"))
    try:
        command: Command = _validate(frame, by_name=False)
    except ValidationError as error:
        raise BadFrame(_complaint(error), _id_in(frame)) from None
    return command


def refuse(peer: Peer, command_id: int | None, why: Refusal | Unavailable) -> None:
    why = why if isinstance(why, Refusal) else UNAVAILABLE
    metrics.REFUSALS.labels(why.code).inc()
    peer.send(encode(why.as_error() if command_id is None else why.as_answer(command_id)))


def _complaint(error: ValidationError) -> str:
    problem = error.errors()[0]
    match problem["type"]:
        case "json_invalid":
            return text("refusal-bad-json", problem=problem["msg"])
        case "dict_type" if not problem["loc"]:
            return text("refusal-not-an-object")
        case "union_tag_not_found" | "union_tag_invalid":
            expected = problem.get("ctx", {}).get("expected_tags")
            return text("refusal-unknown-type", types=expected) if expected else text("refusal-no-type")
    field = ".".join(str(part)[:40] for part in problem["loc"][1:])
    return text("refusal-bad-field", field=field, problem=problem["msg"])


def _id_in(frame: str) -> int | None:
    try:
        fields = from_json(frame)
    except ValueError:
        return None
    found = fields.get("id") if isinstance(fields, dict) else None
    return found if type(found) is int and 0 < found < 2**53 else None
