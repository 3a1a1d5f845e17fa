"""The limit on wrong codes, which keeps private rooms, clubs and tournaments from being found by guessing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from solitaire_protocol.messages import Refusal
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.net.limits import too_many


@asynccontextmanager
async def limiting_guesses(session: PlayerSession, code: str) -> AsyncIterator[None]:
    # Right guesses must be refused too, or the limit would hide nothing. But one guesser in a classroom
    # should not keep the others from their own games.
    guesses = session.limits.wrong_codes
    if not guesses.has(session.now()) and not await _is_own(session, code):
        raise too_many("wrong_codes")
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "no_such_room":
            guesses.take(session.now())
        raise


async def _is_own(session: PlayerSession, code: str) -> bool:
    app, player = session.app, session.player.player
    return (
        await app.history.expects(player, code)
        or await app.clubs.is_own_code(player, code)
        or await app.tournaments.is_own_code(player, code)
    )
