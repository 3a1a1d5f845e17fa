"""A player is whoever holds a secret token. The store keeps only its hash."""

from hashlib import sha256
from random import Random

from solitaire_protocol.messages import Welcome
from solitaire_server.players.names import guest_name, tidy_name
from solitaire_server.store import Store
from solitaire_server.store.records import Record

COLLECTION = "players"


class Identity(Record):
    token_hash: str
    name: str

    @property
    def player(self) -> str:
        return _player_id(self.token_hash)


async def recognise(store: Store, token: str, name: str | None) -> Welcome | None:
    """Welcome back the holder of a known token, under a new name if they give one."""
    token_hash = _hash(token)
    stored = await store.get(COLLECTION, _player_id(token_hash))
    if stored is None or (identity := Identity.read(stored)).token_hash != token_hash:
        return None
    if (name := tidy_name(name or "")) and name != identity.name:
        identity.name = name
        await store.swap(COLLECTION, identity.player, stored, identity.write())
    return Welcome(player=identity.player, token=token, name=identity.name)


async def enrol(store: Store, name: str | None, rng: Random) -> Welcome:
    token = rng.randbytes(20).hex()
    identity = Identity(token_hash=_hash(token), name=tidy_name(name or "") or guest_name(rng))
    await store.swap(COLLECTION, identity.player, None, identity.write())
    return Welcome(player=identity.player, token=token, name=identity.name)


def _hash(token: str) -> str:
    return sha256(token.strip().encode()).hexdigest()


def _player_id(token_hash: str) -> str:
    return f"p_{token_hash[:16]}"
