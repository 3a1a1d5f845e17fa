"""The names of keys and channels. A cluster places a key by its hash tag, which is the part in braces."""

import re
from itertools import count

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from ..base import is_spread

FORMAT_KEY = "solitaire:format"
CLUSTER_FORMAT_KEY = "solitaire:cluster-format"
"""A cluster has other names for its collections and ranked sets, and so a mark of its own."""
CLOCK_KEY = "solitaire:clock"
CHANNEL_PREFIX = "solitaire:bell:"
"""Followed by a node's name: the channel on which that node hears "log ROOM", "presence ROOM" or "signal TEXT"."""


def log_key(room: str) -> str:
    """A list of "TAG TEXT", or one item that holds them all packed."""
    return f"solitaire:{{{room}}}:log"


def presence_key(room: str) -> str:
    """A hash from each node's name to "UNTIL PRESENCE"."""
    return f"solitaire:{{{room}}}:presence"


def collection_key(collection: str) -> str:
    return f"solitaire:shelf:{collection}"


def ranked_set_key(ranked_set: str) -> str:
    return f"solitaire:ranked:{ranked_set}"


# The rest is for a cluster.

PARTS = 12
"""Of whatever is spread. Two, three, four and six equal shards each get the same number. It is part of the format."""


def _part_of(text: str) -> int:
    return key_slot(text.encode()) * PARTS // REDIS_CLUSTER_HASH_SLOTS


PART_TAGS = [next(tag for tag in map(str, count()) if _part_of(tag) == part) for part in range(PARTS)]
"""One hash tag in each twelfth of the slots."""


def cluster_keys(key: str) -> list[str]:
    """Where a cluster keeps what a single Redis has under the key of a collection or a ranked set."""
    prefix, kind, name = key.split(":", 2)
    if is_spread(name):
        return [f"{key}{{{tag}}}" for tag in PART_TAGS]
    return ["{}:{}:{}:{{{}}}".format(prefix, kind, *name.split(":", 1))]


def cluster_key(key: str, member: str) -> str:
    """The one of those that has a member. A room's part is in the same twelfth of the slots as its log."""
    keys = cluster_keys(key)
    return keys[_part_of(member) % len(keys)]


def without_tag(name: str) -> str:
    return re.sub(r"(?s):\{(.+)\}$|\{[0-9]+\}$", lambda tag: f":{tag[1]}" if tag[1] else "", name, count=1)


def shard_channel(tag: str, node: str) -> str:
    """A node listens on one for each of the `PART_TAGS`. A message has one or more lines."""
    return f"{CHANNEL_PREFIX}{{{tag}}}:{node}"
