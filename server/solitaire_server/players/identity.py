"""A player is whoever holds a secret token. The store keeps only its hash, and the one name that the player has."""

import asyncio
from collections.abc import Iterable
from hashlib import sha256
from random import Random

from pydantic import Field

from solitaire_protocol.messages import Refusal, Welcome
from solitaire_server.formats import Unreadable
from solitaire_server.players import keys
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


class Identity(Record):
    token_hash: str
    name: str
    seen_at: int = 0
    replaced: list[str] = Field(default_factory=list)
    """Digests of the names that the player has given up, which a device that missed that would write back."""
    changed_in_hello: list[str] = Field(default_factory=list)
    """Digests of the names that a `hello` has changed. Another may change them back, until they are `replaced`."""

    @property
    def player(self) -> str:
        return _player_id(self.token_hash)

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
        if (name := tidy_name(name or "")) and name != identity.name and identity.digest(name) not in identity.replaced:
            identity.changed_in_hello = identity.given_up_for(name, identity.changed_in_hello)
            identity.name = name
        if now > identity.seen_at + SEEN_WITHIN:
            identity.seen_at = now
        if (new := identity.write()) == stored or await store.swap(keys.profile(player), KEY, stored, new):
            return Welcome(player=player, token=token, name=identity.name)


async def enrol(store: Store, name: str | None, rng: Random, now: int | None = None) -> Welcome:
    token, now = rng.randbytes(20).hex(), now or TimeSource().now()
    identity = Identity(token_hash=_hash(token), name=tidy_name(name or "") or guest_name(rng), seen_at=now)
    await asyncio.gather(
        store.write(idle_review(identity.player, now)),
        store.swap(keys.profile(identity.player), KEY, None, identity.write()),
    )
    return Welcome(player=identity.player, token=token, name=identity.name)


async def rename(store: Store, player: str, typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise Refusal("bad_message", text("refusal-empty-name"))
    while stored := await store.get(keys.profile(player), KEY):
        identity = Identity.read(stored)
        identity.replaced = identity.given_up_for(name, identity.replaced + identity.changed_in_hello)
        identity.name, identity.changed_in_hello = name, []
        if await store.swap(keys.profile(player), KEY, stored, identity.write()):
            break
    return name


async def names_of(store: Store, players: Iterable[str]) -> dict[str, str]:
    """Lists store no names, and ask for them here. Whoever has no readable identity is left out."""
    asked = list(players)
    found = await asyncio.gather(*(Identity.get(store, keys.profile(player), KEY) for player in asked))
    return {player: identity.name for player, identity in zip(asked, found, strict=True) if identity}


IDLE_QUEUES = [f"idle-{digit:x}" for digit in range(16)]
"""Job queues of the players who may have no games, so many that no one key holds them all."""


def idle_review(player: str, now: int) -> SetScore:
    """Has the player looked at in a day, when it is worked out whether and when they expire."""
    return SetScore(IDLE_QUEUES[sum(player.encode()) % len(IDLE_QUEUES)], player, now + 86_400_000)


def _hash(token: str) -> str:
    return sha256(token.strip().encode()).hexdigest()


def _player_id(token_hash: str) -> str:
    return f"p_{token_hash[:16]}"
