"""What the server says is a key and parameters, from which a client makes its own sentence."""

from typing import Self

from solitaire_protocol.table import Model

Params = dict[str, str | int]


class Phrase(Model):
    """A key of the catalogue, and the values of its variables."""

    key: str
    params: Params


class Sentence(str):
    """A phrase in English. It is a string, and also keeps the key and parameters that it was made from."""

    key: str
    params: Params

    def __new__(cls, english: str, key: str = "", params: Params | None = None) -> Self:
        sentence = super().__new__(cls, english)
        sentence.key, sentence.params = key, params or {}
        return sentence

    @classmethod
    def of(cls, words: str) -> "Sentence":
        """A plain string has an empty key."""
        return words if isinstance(words, Sentence) else cls(words)
