"""Where Redis is and how to connect, with the password kept out of every message."""

import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Connection
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError

from ..base import CannotOpen

PATIENCE = 2.0
"""Seconds that Redis has to answer, connecting included."""


class Address:
    def __init__(self, url: str) -> None:
        try:
            self._options: dict[str, Any] = dict(parse_url(_checked(url)))
            self._kind: type[Connection] = self._options.pop("connection_class", Connection)
            self._options.update(
                protocol=2,
                decode_responses=True,
                # A retry could run a script twice.
                retry=Retry(NoBackoff(), 0),
                # One timer for a whole trip costs less than one for each reply.
                socket_timeout=None,
            )
            probe = self.connection()
        except (ValueError, TypeError, RedisError):
            raise CannotOpen(
                "The Redis URL must look like redis://host:6379/0 or redis://user:password@host:6379/0,"
                " with any / ? # in the password percent-encoded."
            ) from None
        self._place = f"{probe.host}:{probe.port}"

    def __str__(self) -> str:
        return self._place

    def connection(self) -> Connection:
        """A new connection, which connects when it is first used."""
        return self._kind(**self._options)

    def explain(self, error: Exception) -> str:
        if isinstance(error, AuthenticationError):
            return "The password or user name is missing or wrong."
        if isinstance(error, TimeoutError):
            return f"No answer within {PATIENCE:g} seconds."
        cause = " ".join(str(error).split())
        # A server that does not know AUTH quotes its arguments back.
        password = self._options.get("password")
        return cause.replace(password, "***") if password else cause


def _checked(url: str) -> str:
    """redis-py passes over what it cannot read, and would take part of a password for the host."""
    parts = urlsplit(url)
    if not parts.hostname or not re.fullmatch(r"/?|/[0-9]+/?", parts.path):
        raise ValueError
    if parts.fragment or "@" in parts.query:
        raise ValueError
    return url
