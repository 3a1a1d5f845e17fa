"""Where Redis is and how to connect, with passwords kept out of every message."""

import re
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import Connection
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError

from ..base import CannotOpen
from .sentinel import Place, Sentinels

TIMEOUT = 2.0
"""Seconds that Redis has to answer, connecting included."""

_THROUGH_SENTINELS = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<user>[^/?#]*@)?(?P<hosts>[^/?#@]+)/(?P<service>[^/?#@]+)(?P<rest>.*)",
    re.IGNORECASE,
)
_FROM_A_CLUSTER = re.compile(r"^(MOVED|ASK|CROSSSLOT|CLUSTERDOWN) |not allowed in cluster mode")


class Address:
    def __init__(self, url: str) -> None:
        self._sentinels: Sentinels | None = None
        self._sentinel_login: dict[str, str | None] = {}
        through_sentinels = url.partition("://")[0].lower().endswith("+sentinel")
        try:
            if through_sentinels:
                self._read_sentinels(url)
            else:
                self._read(url)
        except (ValueError, TypeError, RedisError):
            form = (
                "redis+sentinel://user:password@host1:26379,host2:26379/service/0"
                if through_sentinels
                else "redis://host:6379/0 or redis://user:password@host:6379/0"
            )
            raise CannotOpen(
                f"The Redis URL must look like {form}, with any / ? # in the password percent-encoded."
            ) from None
        if not through_sentinels:
            probe = self.connection()
            self._place = f"{probe.host}:{probe.port}"

    def __str__(self) -> str:
        return self._place

    def connection(self) -> Connection:
        """A new connection, to be passed to `connect` before each use."""
        return self._kind(**self._options)

    async def connect(self, connection: Connection) -> None:
        if not connection.is_connected:
            if self._sentinels:
                connection.host, connection.port = await self._sentinels.primary()
            await connection.connect()  # type: ignore[no-untyped-call]

    def explain(self, error: Exception) -> str:
        if isinstance(error, AuthenticationError) or str(error).startswith("NOAUTH"):
            return "The password or user name is missing or wrong."
        if isinstance(error, TimeoutError):
            return f"No answer within {TIMEOUT:g} seconds."
        cause = str(error)
        if _FROM_A_CLUSTER.search(cause):
            return "It is one shard of a Redis Cluster, which is not supported. Use a Redis with cluster-enabled no."
        # A server that does not know AUTH quotes its arguments back, cut short if they are long.
        cause = re.sub(r",? with args beginning with:.*", ".", cause, flags=re.DOTALL)
        for login in (self._options, self._sentinel_login):
            if password := login.get("password"):
                cause = cause.replace(password, "***")
        return " ".join(cause.split())

    def _read(self, url: str) -> None:
        self._options: dict[str, Any] = dict(parse_url(_checked(url)))
        self._kind: type[Connection] = self._options.pop("connection_class", Connection)
        self._sentinel_login = {name: self._options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        self._options.update(
            protocol=2,
            decode_responses=True,
            # A retry could run a script twice.
            retry=Retry(NoBackoff(), 0),
            # One timer for a whole batch costs less than one for each reply.
            socket_timeout=None,
        )
        self.connection()  # It raises for an option that it does not know.

    def _read_sentinels(self, url: str) -> None:
        if not (parts := _THROUGH_SENTINELS.fullmatch(url)):
            raise ValueError
        self._read(f"{parts['scheme']}://{parts['user'] or ''}primary{parts['rest']}")
        places, service = [_place(host) for host in parts["hosts"].split(",")], unquote(parts["service"])
        self._sentinels = Sentinels(places, service, self._sentinel)
        self._place = f"the Sentinels' service {service}"

    def _sentinel(self, host: str, port: int) -> Connection:
        options: dict[str, Any] = {**self._options, **self._sentinel_login, "host": host, "port": port, "db": 0}
        return self._kind(**options)


def _place(sentinel: str) -> Place:
    parts = urlsplit(f"//{sentinel.strip()}")
    if not parts.hostname:
        raise ValueError
    return parts.hostname, parts.port or 26379


def _checked(url: str) -> str:
    """redis-py passes over what it cannot read, and would take part of a password for the host."""
    parts = urlsplit(url)
    if not parts.hostname or not re.fullmatch(r"/?|/[0-9]+/?", parts.path):
        raise ValueError
    if parts.fragment or "@" in parts.query:
        raise ValueError
    return parts.scheme + url[len(parts.scheme) :]
