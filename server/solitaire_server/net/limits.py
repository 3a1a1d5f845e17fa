"""How much one connection, or one address, may ask of a node. Every limit is far above real play."""

from math import inf
from typing import NamedTuple

from solitaire_protocol.messages import Refusal
from solitaire_server.text import text

LARGEST_HEAD = 64 * 1024
"""A request's target and headers. Other sites on the same domain can fill them with cookies."""
LONGEST_TARGET = 8 * 1024
LARGEST_BODY = 128
MOST_HTTP = 8192
"""Connections to a node that are not WebSockets."""
MOST_HTTP_FROM_AN_ADDRESS = 6 * 256
"""A browser opens six."""
LARGEST_FRAME = 4096
HELLO_WITHIN = 10_000
MOST_UNANSWERED = 16
"""Frames read ahead of the one that is being answered. Beyond that, the socket is not read."""
MOST_QUEUED = 256 * 1024
"""Bytes waiting for a client that does not read, beyond what the kernel holds."""
COSTS = {
    **dict.fromkeys(("create", "join", "place", "rename", "configure", "head_to_head"), 5),
    **dict.fromkeys(("daily", "hint", "seek"), 10),
    **dict.fromkeys(("create_club", "join_club", "leave_club", "change_club"), 10),
    **dict.fromkeys(("create_tournament", "join_tournament", "change_tournament", "tournament_results"), 5),
    **dict.fromkeys(("start_tournament", "end_tournament", "sit_out", "tournaments"), 5),
    **dict.fromkeys(("statistics", "history", "forget", "clubs", "report"), 20),
    **dict.fromkeys(("replay", "review", "trend"), 40),
}
"""What counts as more than one command, because it searches, reads whole logs or sends a whole table."""


class Rate(NamedTuple):
    burst: float
    per_minute: int


class Limits(NamedTuple):
    commands: Rate = Rate(120, 2400)
    excess: Rate = Rate(200, 600)
    """Frames beyond `commands`, and control frames. A connection that uses these up too is dropped."""

    # For each address. A school or an office may have only one.
    connections: float = 256
    rooms: Rate = Rate(300, 120)
    identities: Rate = Rate(300, 10)
    wrong_codes: Rate = Rate(60, 20)
    solving: Rate = Rate(60, 30)
    clubs: Rate = Rate(20, 1)
    """Tournaments count as clubs."""
    reports: Rate = Rate(20, 1)
    advice: Rate = Rate(300, 600)
    """Hints and reviews."""


_ANY = Rate(inf, 60_000)
NO_LIMITS = Limits(
    commands=_ANY,
    excess=_ANY,
    connections=inf,
    rooms=_ANY,
    identities=_ANY,
    wrong_codes=_ANY,
    solving=_ANY,
    clubs=_ANY,
    reports=_ANY,
    advice=_ANY,
)


class TokenBucket:
    """A token bucket, kept as the one instant at which it will be full again."""

    __slots__ = ("_depth", "_interval", "full_at")

    def __init__(self, rate: Rate) -> None:
        self._interval = 60_000 // rate.per_minute
        self._depth = rate.burst * self._interval
        self.full_at = 0

    def has(self, now: int) -> bool:
        return self.full_at + self._interval - now <= self._depth

    def take(self, now: int, cost: int = 1) -> bool:
        full_at = (self.full_at if self.full_at > now else now) + cost * self._interval
        if enough := full_at - now <= self._depth:
            self.full_at = full_at
        return enough

    def spend(self, now: int, on: str) -> None:
        if not self.take(now):
            raise too_many(on)


def too_many(things: str) -> Refusal:
    return Refusal("rate_limited", text("refusal-too-many-from-address", things=things))


class AddressLimits:
    """The token buckets of one address, and its open connections."""

    __slots__ = ("advice", "clubs", "connections", "identities", "rates", "reports", "rooms", "solving", "wrong_codes")

    def __init__(self, rates: Limits) -> None:
        self.rates = rates
        self.connections = 0
        self.rooms = TokenBucket(rates.rooms)
        self.identities = TokenBucket(rates.identities)
        self.wrong_codes = TokenBucket(rates.wrong_codes)
        self.solving = TokenBucket(rates.solving)
        self.clubs = TokenBucket(rates.clubs)
        self.reports = TokenBucket(rates.reports)
        self.advice = TokenBucket(rates.advice)

    def is_untouched(self, now: int) -> bool:
        buckets = self.rooms, self.identities, self.wrong_codes, self.solving, self.clubs, self.reports, self.advice
        return not self.connections and all(bucket.full_at <= now for bucket in buckets)
