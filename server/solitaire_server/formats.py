"""How anything is written to the store and read back."""

from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from solitaire_protocol.messages import Refusal
from solitaire_server.text import text


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", text("refusal-unreadable"))


class Stored(BaseModel):
    # A node must decline what a newer one wrote, and not act on the half that it understands.
    model_config = ConfigDict(extra="forbid")

    def write(self) -> str:
        return self.__pydantic_serializer__.to_json(self, exclude_none=True).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise Unreadable from None
