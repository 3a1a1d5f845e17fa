"""Where Redis is and how to connect, with passwords kept out of every message."""

import asyncio
import re
from collections.abc import Awaitable
from contextlib import suppress
from copy import copy
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from redis.asyncio import Connection, ConnectionPool, Redis
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel
from redis.backoff import NoBackoff
from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterCrossSlotError,
    ClusterDownError,
    RedisClusterException,
    RedisError,
)
from redis.exceptions import TimeoutError as RedisTimeoutError

from ..base import CannotOpen
from .cluster_client import ClusterClient

TIMEOUT = 2.0
"""Seconds that Redis has to answer, connecting included."""
SENTINEL_TIMEOUT = 0.5
"""For each Sentinel, so that a silent one leaves time to ask the next."""
CLOSING_TIMEOUT = 0.25
FAILURES = (RedisError, RedisClusterException, OSError)
"""All that redis-py raises when it cannot get an answer."""

Place = tuple[str, int]

_FORMS = {
    "": "redis://host:6379/0 or redis://user:password@host:6379/0",
    "sentinel": "redis+sentinel://user:password@host1:26379,host2:26379/service/0",
    "cluster": "redis+cluster://user:password@host1:6379,host2:6379",
}
_SEVERAL_HOSTS = re.compile(r"(?P<scheme>\w+)\+\w+://(?P<user>[^/?#]*@)?(?P<hosts>[^/?#@]+)(?P<rest>.*)")
_FROM_A_SHARD = AskError, ClusterCrossSlotError, ClusterDownError
_FROM_A_CLUSTER = re.compile(r"^(MOVED|ASK|CROSSSLOT|CLUSTERDOWN) |not allowed in cluster mode")


class Address:
    """The clients that it makes share its connections, until it is closed."""

    def __init__(self, url: str) -> None:
        self._sentinel: Sentinel | None = None
        self._seeds: list[Place] = []
        kind = url.partition("://")[0].lower().partition("+")[2]
        self.is_cluster = kind == "cluster"
        try:
            {"": self._read, "sentinel": self._read_sentinels, "cluster": self._read_cluster}[kind](url)
        except (ValueError, TypeError, *FAILURES):
            raise CannotOpen(
                f"The Redis URL must look like {_FORMS[kind]}, with any / ? # in the password percent-encoded."
            ) from None

    def __str__(self) -> str:
        return self._place

    def of_shard(self, host: str, port: int) -> Self:
        """One server of the cluster."""
        shard = copy(self)
        shard._options = self._options | {"host": host, "port": port}
        shard._pool = ConnectionPool(**shard._options)
        shard._place = f"{host}:{port}"
        return shard

    def client(self) -> Redis:
        return Redis(connection_pool=self._pool)

    def cluster_client(self) -> ClusterClient:
        # It needs a timeout of its own, to pass over a silent server when it asks where the slots are.
        options = self._options_of_a_client()
        options.update(socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT)
        seeds = [ClusterNode(*seed) for seed in self._seeds]
        # It keeps the URL's names, which still lead to a cluster that has come back at new addresses.
        return ClusterClient(startup_nodes=seeds, dynamic_startup_nodes=False, **options)

    def connection(self) -> Connection:
        """A new connection that no client uses, to be passed to `connect` before each use."""
        connection: Connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        return connection

    async def connect(self, connection: Connection) -> None:
        await connection.connect()  # type: ignore[no-untyped-call]

    async def close(self) -> None:
        await hang_up(self._pool.disconnect())
        if self._sentinel:
            await hang_up(self._sentinel.aclose())

    def explain(self, error: BaseException) -> str:
        if isinstance(error, RedisClusterException):
            error = error.__cause__ or error
        if isinstance(error, AuthenticationError) or str(error).startswith("NOAUTH"):
            return "The password or user name is missing or wrong."
        if isinstance(error, TimeoutError | RedisTimeoutError):
            return f"No answer within {TIMEOUT:g} seconds."
        cause = str(error)
        if isinstance(error, MasterNotFoundError):
            return _from_sentinels(cause)
        if cause.startswith("Cluster mode is not enabled"):
            return "It is not a cluster, or this user may not ask for CLUSTER SLOTS. A single Redis takes redis://."
        if cause.startswith("All slots are not covered"):
            return "Some slots have no shard. Finish creating the cluster."
        if not self.is_cluster and (isinstance(error, _FROM_A_SHARD) or _FROM_A_CLUSTER.search(cause)):
            return "It is one shard of a Redis Cluster. Begin the URL with redis+cluster://, and name no database."
        if "DB index is out of range" in cause:  # From Valkey 9 on, a shard answers SELECT as a single server does.
            return (
                "The database's number is out of range. "
                "If it is one shard of a cluster, begin the URL with redis+cluster://, and name no database."
            )
        # A server that does not know AUTH quotes its arguments back, cut short if they are long.
        cause = re.sub(r",? with args beginning with:.*", ".", cause, flags=re.DOTALL)
        for login in (self._options, self._sentinel_login):
            if password := login.get("password"):
                cause = cause.replace(password, "***")
        return " ".join(cause.split())

    def _read(self, url: str) -> None:
        self._options: dict[str, Any] = dict(parse_url(_checked(url)))
        self._sentinel_login = {name: self._options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        self._options.update(
            protocol=2,
            decode_responses=True,
            encoding_errors="replace",  # A damaged byte must spoil only its own record.
            # A retry could run a script twice.
            retry=Retry(NoBackoff(), 0),
            # One timer for a whole batch costs less than one for each reply.
            socket_timeout=None,
        )
        self._pool = ConnectionPool(**self._options)
        probe = self.connection()  # It raises for an option that it does not know.
        self._place = f"{probe.host}:{probe.port}"

    def _read_sentinels(self, url: str) -> None:
        login, places, rest = _split(url, 26379)
        if not (parts := re.fullmatch(r"/([^/?#@]+)(.*)", rest)):
            raise ValueError
        self._read(f"{login}primary{parts[2]}")
        options, service = self._options_of_a_client(), unquote(parts[1])
        timeouts = {"socket_timeout": SENTINEL_TIMEOUT, "socket_connect_timeout": SENTINEL_TIMEOUT}
        self._sentinel = Sentinel(places, sentinel_kwargs=options | self._sentinel_login | timeouts | {"db": 0})
        self._pool = self._sentinel.master_for(service, **options).connection_pool
        self._place = f"the Sentinels' service {service}"

    def _read_cluster(self, url: str) -> None:
        login, self._seeds, rest = _split(url, 6379)
        self._read(f"{login}shard{rest}")
        self.cluster_client()  # It raises for a database, and for an option that it does not know.
        self._place = ",".join(f"{host}:{port}" for host, port in self._seeds)

    def _options_of_a_client(self) -> dict[str, Any]:
        options = {name: value for name, value in self._options.items() if name not in ("host", "port")}
        return options | {"ssl": True} if options.pop("connection_class", None) else options


async def hang_up(closing: Awaitable[object]) -> None:
    """With TLS, closing waits for the server's answer, which a frozen one never gives."""
    with suppress(*FAILURES):
        await asyncio.wait_for(closing, CLOSING_TIMEOUT)


def _split(url: str, default_port: int) -> tuple[str, list[Place], str]:
    """The start of a URL for one host, the hosts, and what follows them."""
    if not (parts := _SEVERAL_HOSTS.fullmatch(url)):
        raise ValueError
    hosts = [urlsplit(f"//{host.strip()}") for host in parts["hosts"].split(",")]
    if not all(host.hostname for host in hosts):
        raise ValueError
    places = [(str(host.hostname), host.port or default_port) for host in hosts]
    return f"{parts['scheme']}://{parts['user'] or ''}", places, parts["rest"]


def _checked(url: str) -> str:
    """redis-py passes over what it cannot read, and would take part of a password for the host."""
    parts = urlsplit(url)
    if not parts.hostname or not re.fullmatch(r"/?|/[0-9]+/?", parts.path):
        raise ValueError
    if parts.fragment or "@" in parts.query:
        raise ValueError
    return parts.scheme + url[len(parts.scheme) :]


def _from_sentinels(error: str) -> str:
    """redis-py's own message lists every option of every connection."""
    if "AuthenticationError" in error:
        return "sentinel_password or sentinel_username is missing or wrong."
    return "No Sentinel names the primary. None answers, they watch no service of that name, or it is down."
