"""Entering and leaving the quick-match queue."""

from solitaire_protocol.commands import Seek, Unseek
from solitaire_protocol.messages import Matched, QueueSize, Seeking, encode
from solitaire_server.api.player_session import PlayerSession


async def seek(session: PlayerSession, command: Seek) -> Seeking:
    app, player = session.app, session.player.player
    session.limits.rooms.spend(session.now(), "rooms")
    await session.stop_seeking()
    search = await app.matchmaker.enter(player, command.draw)
    if session.protocol > 1:
        search.on_count = lambda searching: session.peer.send(encode(QueueSize(searching=searching)))

    async def matched() -> Matched:
        return Matched(room=await app.matchmaker.wait(search))

    session.seeking = session.send_later(matched, None)
    return Seeking(id=command.id, queued=True, searching=search.searching)


async def unseek(session: PlayerSession, command: Unseek) -> Seeking:
    await session.stop_seeking()
    return Seeking(id=command.id, queued=False)
