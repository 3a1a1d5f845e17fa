import asyncio

import pytest
from typer.testing import CliRunner

from solitaire_server.cli import app


@pytest.fixture
def admin():
    """`await admin(url, "ban", "Ada")` runs the command, with a connection of its own, and gives what it printed."""

    async def admin(url, *arguments, status=0):
        result = await asyncio.to_thread(CliRunner().invoke, app, ["admin", *arguments, "--store", url])
        assert result.exit_code == status, result.output
        assert isinstance(result.exception, SystemExit | None)
        return result.output

    return admin


@pytest.fixture
def told(clock):
    """What a player is told once the node's cached lists are stale."""

    def told(player, kind, **fields):
        clock.advance(1)
        return player.ask(kind, **fields)

    return told
