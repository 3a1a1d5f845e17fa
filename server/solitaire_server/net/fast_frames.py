"""Short cuts past websockets for the two frames that nearly every move consists of (RFC 6455, section 5.2)."""

from functools import lru_cache

from websockets.frames import Frame, Opcode

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

WHOLE_TEXT, MASKED = 0x81, 0x80
LONG = 126
"""From this length on, a frame gives its length in two further bytes."""
HEADER = 6
"""The size of a client's, with its mask."""

_LONG_TEXT = bytes((WHOLE_TEXT, LONG))


@lru_cache(maxsize=1)  # A room sends the same text to each of its members in turn.
def framed(text: bytes) -> bytes:
    if LONG <= len(text) < 2**16:
        return _LONG_TEXT + len(text).to_bytes(2) + text
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def lone_text(data: bytes) -> bytes | None:
    """The text, if the data is exactly one short text frame from a client."""
    length = len(data) - HEADER
    if 0 < length < LONG and data[0] == WHOLE_TEXT and data[1] == MASKED | length:
        return apply_mask(data[HEADER:], data[2:HEADER])
    return None


def least_size(frame: Frame) -> int:
    """How many bytes a client needs for a frame."""
    return HEADER + len(frame.data) + 2 * (len(frame.data) >= LONG)
