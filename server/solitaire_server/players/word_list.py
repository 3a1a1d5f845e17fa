"""Finding listed words in a name, through case, spacing, accents and look-alike letters.

The look-alikes are Unicode's confusables (UTS 39, https://www.unicode.org/reports/tr39/), as `disarm` has them.
"""

import codecs
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from string import ascii_uppercase

import regex
from disarm import skeleton_key

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_CAPITAL, _SMALL = r"(?:[\p{Lu}\p{Lt}]\p{M}*+)", r"(?:\p{Ll}\p{M}*+)"
_CASELESS = rf"(?:(?![{_UNSPACED}])[\p{{Lm}}\p{{Lo}}]\p{{M}}*+)"
_PIECE = regex.compile(rf"{_CAPITAL}?{_SMALL}+|{_CAPITAL}+(?!{_SMALL})|{_CASELESS}+|\d+|\X")
"""Where a word may begin or end: `XXSpamKing99!` is XX, Spam, King, 99 and !."""
_LETTER = regex.compile(r"\p{L}")
_FLAG_LETTERS = dict(enumerate(ascii_uppercase, ord("\N{REGIONAL INDICATOR SYMBOL LETTER A}")))
_STAND_INS = _FLAG_LETTERS | str.maketrans("3457@$!¡○◯⭕", "eastasiiooo")
_IGNORED = regex.compile(r"(?<=\p{Latin})\p{M}+|[^\p{L}\p{M}\p{N}]|\N{ARABIC TATWEEL}")
_COMMENT = regex.compile(r"(?<!\S)#.*")


class BadWordFile(Exception):
    """The message is one line that names the cause."""


class WordList:
    """A word is found only whole, unless a `*` before or after it lets it run on at that end. A symbol is anywhere."""

    def __init__(self, words: Iterable[str]) -> None:
        words = list(words)
        self._symbols = {word.strip("*\N{VARIATION SELECTOR-16}") for word in words if not skeleton(word)} - {""}
        self._entries = {
            (word.startswith("*"), key, word.endswith("*"))
            for word in words
            for spelling in (word.casefold(), word.upper())  # Greek eta is like an H, and in lower case like an n.
            if (key := skeleton(spelling))
        }
        self._keys = {key for _, key, _ in self._entries}
        self._lengths = {len(key) for key in self._keys}
        self.is_in = lru_cache(maxsize=2**14)(self._is_in)

    @staticmethod
    def read(file: Path) -> "WordList":
        """A word or a phrase on each line, or several with commas between. A `#` begins a comment."""
        try:
            raw = file.expanduser().read_bytes()
            typed = raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
        except OSError as error:
            raise BadWordFile(f"Cannot read the forbidden words in {file}: {error.strerror}.") from None
        except UnicodeError:
            raise BadWordFile(f"Cannot read the forbidden words in {file}: save it as UTF-8.") from None
        return WordList(word.strip() for line in typed.splitlines() for word in _COMMENT.sub("", line).split(","))

    def _is_in(self, name: str) -> bool:
        spellings = (_pieces(name), _pieces(name, in_lower_case=True), _pieces(name, with_stand_ins=False))
        return any(symbol in name for symbol in self._symbols) or any(self._is_among(list(each)) for each in spellings)

    def _is_among(self, pieces: list[str]) -> bool:
        whole, edges = "".join(pieces), {0, *accumulate(map(len, pieces))}
        return any(
            (open_before, key, open_after) in self._entries
            for length in self._lengths
            for start in range(len(whole) - length + 1)
            if (key := whole[start : start + length]) in self._keys
            for open_before in (True, start not in edges)
            for open_after in (True, start + length not in edges)
        )


def skeleton(name: str) -> str:
    """The same for names that look alike."""
    return "".join(_pieces(name))


def _pieces(name: str, *, in_lower_case: bool = False, with_stand_ins: bool = True) -> Iterator[str]:
    for word in name.split():
        # The 4 of "sp4m" is a letter, and that of "Bo 4" is not.
        stand_ins = _STAND_INS if with_stand_ins and _LETTER.search(word) else _FLAG_LETTERS
        for piece in _PIECE.findall(word):
            key = skeleton_key((piece.casefold() if in_lower_case else piece).translate(stand_ins), digit_policy="tr39")
            # Capital I is like l, so with case ignored i is too. UTS 39 has m like rn, which `disarm` leaves apart.
            yield _IGNORED.sub("", unicodedata.normalize("NFD", key)).replace("i", "l").replace("m", "rn")
