"""A player is whoever holds a secret token. The store keeps only its hash, and the one name that the player has."""

import asyncio
from collections.abc import Callable, Iterable
from hashlib import sha256
from operator import not_
from random import Random
from typing import Literal

from pydantic import Field

from solitaire_protocol.messages import Refusal, Welcome
from solitaire_protocol.records import Unranked
from solitaire_protocol.table import Seat
from solitaire_server.formats import Unreadable
from solitaire_server.players import keys
from solitaire_server.players.name_rules import objection
from solitaire_server.players.names import guest_name, tidy_name
from solitaire_server.store import SetScore, Store
from solitaire_server.store.records import Record
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

COLLECTION = "players"
"""Where format 1 kept every identity. It is empty once the store has been migrated."""
KEY = "identity"
SEEN_WITHIN = 3_600_000
"""A visit is written down only if the last one is older than this."""
MOST_REPLACED = 16

Sanction = Literal["hidden", "banned"]


class Identity(Record):
    token_hash: str
    name: str
    seen_at: int = 0
    replaced: list[str] = Field(default_factory=list)
    """Digests of the names that the player has given up, which a device that missed that would write back."""
    changed_in_hello: list[str] = Field(default_factory=list)
    """Digests of the names that a `hello` has changed. Another may change them back, until they are `replaced`."""

    # These are left out unless they are set, so that an older node declines only the players whom it would misjudge.
    sanction: Sanction | None = Field(default=None, exclude_if=not_)
    is_name_locked: bool = Field(default=False, exclude_if=not_)
    """The host has chosen the name, so no rule applies to it, and the player cannot change it."""
    is_program: bool = Field(default=False, exclude_if=not_)

    @property
    def player(self) -> str:
        return _player_id(self.token_hash)

    @property
    def is_moderated(self) -> bool:
        return bool(self.sanction or self.is_name_locked)

    @property
    def unranked(self) -> Unranked | None:
        return self.sanction or ("program" if self.is_program else None)

    def why_no_quick_match(self) -> Refusal | None:
        if self.sanction == "banned":
            return Refusal("illegal_move", text("refusal-banned"))
        return Refusal("illegal_move", text("refusal-program-seeks")) if self.is_program else None

    def why_not_called(self, store: Store, name: str) -> Refusal | None:
        if self.is_name_locked:
            return None if name == self.name else Refusal("illegal_move", text("refusal-name-locked"))
        return objection(store, name, is_program=self.is_program)

    def shown_name(self, store: Store) -> str:
        """A name that is older than a rule against it stays stored, and one guest name always stands in for it."""
        if self.why_not_called(store, self.name):
            return self.new_guest_name(store, Random(self.token_hash))
        return self.name

    def new_guest_name(self, store: Store, rng: Random) -> str:
        names = (guest_name(rng) for _ in range(100))  # The host may have forbidden some of their words, or all.
        allowed = (name for name in names if name != self.name and not objection(store, name, is_program=False))
        return str(next(allowed, text("anonymous-name")))

    def take_name(self, name: str) -> None:
        self.replaced = self.given_up_for(name, self.replaced + self.changed_in_hello)
        self.name, self.changed_in_hello = name, []

    def digest(self, name: str) -> str:
        return sha256(f"{self.token_hash} {name}".encode()).hexdigest()[:12]

    def given_up_for(self, name: str, earlier: list[str]) -> list[str]:
        """The latest of those digests, with the present name's and without the new one's."""
        given_up = dict.fromkeys([*earlier, self.digest(self.name)])
        return [digest for digest in given_up if digest != self.digest(name)][-MOST_REPLACED:]


async def recognise(store: Store, token: str, name: str | None, now: int | None = None) -> Welcome | None:
    """Welcome back the holder of a known token, under a new name if they give one."""
    token_hash, now = _hash(token), now or TimeSource().now()
    player = _player_id(token_hash)
    while True:
        stored = await store.get(keys.profile(player), KEY)
        if (found := stored or await store.get(COLLECTION, player)) is None:
            return None
        if (identity := Identity.read_or_skip(store, keys.profile(player), KEY, found)) is None:
            raise Unreadable
        if identity.token_hash != token_hash:
            return None
        is_new = (name := tidy_name(name or "")) and name not in (identity.name, identity.shown_name(store))
        if is_new and identity.digest(name) not in identity.replaced and not identity.why_not_called(store, name):
            identity.changed_in_hello = identity.given_up_for(name, identity.changed_in_hello)
            identity.name = name
        if now > identity.seen_at + SEEN_WITHIN:
            identity.seen_at = now
        if (new := identity.write()) == stored or await store.swap(keys.profile(player), KEY, stored, new):
            return Welcome(player=player, token=token, name=identity.shown_name(store))


async def enrol(
    store: Store, name: str | None, rng: Random, now: int | None = None, *, is_program: bool = False
) -> Welcome:
    token, now = rng.randbytes(20).hex(), now or TimeSource().now()
    identity = Identity(token_hash=_hash(token), name=tidy_name(name or ""), seen_at=now, is_program=is_program)
    if not identity.name or identity.why_not_called(store, identity.name):
        identity.name = identity.new_guest_name(store, rng)
    await asyncio.gather(
        store.write(idle_review(identity.player, now)),
        store.swap(keys.profile(identity.player), KEY, None, identity.write()),
    )
    return Welcome(player=identity.player, token=token, name=identity.name)


async def rename(store: Store, player: str, typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise Refusal("bad_message", text("refusal-empty-name"))

    def take_name(identity: Identity) -> None:
        if refusal := identity.why_not_called(store, name):
            raise refusal
        identity.take_name(name)

    await change(store, player, take_name)
    return name


async def change(store: Store, player: str, in_place: Callable[[Identity], None]) -> None:
    """Again, if another write came between. An identity that has expired stays gone."""
    while stored := await store.get(keys.profile(player), KEY):
        in_place(identity := Identity.read(stored))
        if await store.swap(keys.profile(player), KEY, stored, identity.write()):
            return


async def identity_of(store: Store, player: str) -> Identity | None:
    return await Identity.get(store, keys.profile(player), KEY)


async def holder_of(store: Store, token: str) -> Identity | None:
    identity = await identity_of(store, _player_id(token_hash := _hash(token)))
    return identity if identity and identity.token_hash == token_hash else None


async def why_unranked(store: Store, player: str) -> Unranked | None:
    return identity.unranked if (identity := await identity_of(store, player)) else None


async def identities_of(store: Store, players: Iterable[str]) -> dict[str, Identity]:
    """Whoever has no readable identity is left out, here and below."""
    asked = list(players)
    found = await asyncio.gather(*(identity_of(store, player) for player in asked))
    return {player: identity for player, identity in zip(asked, found, strict=True) if identity}


async def names_of(store: Store, players: Iterable[str]) -> dict[str, str]:
    """Lists store no names, and ask for them here."""
    return {player: each.shown_name(store) for player, each in (await identities_of(store, players)).items()}


async def ranked_names_of(store: Store, players: Iterable[str]) -> dict[str, str]:
    """Without those who are unranked, and whom a list has yet to drop."""
    found = await identities_of(store, players)
    return {player: each.shown_name(store) for player, each in found.items() if not each.unranked}


async def seats_of(store: Store, players: Iterable[str]) -> dict[str, Seat]:
    """Each name, with whether it is a program's."""
    return {
        player: Seat(player=player, name=each.shown_name(store), program=each.is_program)
        for player, each in (await identities_of(store, players)).items()
    }


IDLE_QUEUES = [f"idle-{digit:x}" for digit in range(16)]
"""Job queues of the players who may have no games, so many that no one key holds them all."""


def idle_review(player: str, now: int) -> SetScore:
    """Has the player looked at in a day, when it is worked out whether and when they expire."""
    return SetScore(IDLE_QUEUES[sum(player.encode()) % len(IDLE_QUEUES)], player, now + 86_400_000)


def _hash(token: str) -> str:
    return sha256(token.strip().encode()).hexdigest()


def _player_id(token_hash: str) -> str:
    return f"p_{token_hash[:16]}"
