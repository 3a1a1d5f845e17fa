"""Writes schema.json from the models. With `--check`, it fails if the file is stale instead."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from solitaire_protocol.commands import COMMAND
from solitaire_protocol.messages import MESSAGE

FILE = Path(__file__).with_name("schema.json")

# Events leave out nulls, at any depth. Every other field of what the server sends is always there.
_SPARSE = {"Event", "Clock", "Hint", "Seat", "Pause"}


class _Wire(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # Each title would become a type of its own in the page's declarations.

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, described = schema["cls"], super().model_schema(schema)
        sent = self.mode == "serialization"
        always_whole = sent and model.__name__ not in _SPARSE
        described["required"] = [
            field.alias or name
            for name, field in model.model_fields.items()
            if always_whole or field.is_required() or name == "type" or (sent and field.default is not None)
        ]
        if model.__name__ in ("Club", "Tournament"):
            described["required"].remove("id")
        if model.__name__ == "Person":
            described["required"].remove("program")
        return described


def schema() -> dict[str, Any]:
    unions, definitions = TypeAdapter.json_schemas(
        [("Command", "validation", COMMAND), ("Message", "serialization", MESSAGE)], schema_generator=_Wire
    )
    named = {name: union for (name, _), union in unions.items()}
    return {
        "$schema": _Wire.schema_dialect,
        "title": "Protocol",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named],
        "$defs": definitions["$defs"] | named,
    }


if __name__ == "__main__":
    text = json.dumps(schema(), indent=2) + "\n"
    if "--check" not in sys.argv:
        FILE.write_text(text)
    elif FILE.read_text() != text:
        sys.exit("schema.json is stale. Run `make generate`.")
