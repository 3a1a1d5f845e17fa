"""Entering and leaving the quick-match queue."""

from solitaire_protocol.commands import Seek, Unseek
from solitaire_protocol.messages import Matched, Seeking
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.players.results import rating_of


async def seek(session: PlayerSession, command: Seek) -> Seeking:
    app, player = session.app, session.player
    session.limits.rooms.spend(session.now(), "rooms")
    await app.history.reconcile(player.player)
    skill = (await rating_of(app.store, player.player)).skill
    await session.stop_seeking()

    async def matched() -> Matched:
        return Matched(room=await app.matchmaker.seek(player, skill, command))

    session.seeking = session.send_later(matched, None)
    return Seeking(id=command.id, queued=True)


async def unseek(session: PlayerSession, command: Unseek) -> Seeking:
    await session.stop_seeking()
    return Seeking(id=command.id, queued=False)
