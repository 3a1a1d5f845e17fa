"""What a player may ask without being in a room."""

from solitaire_protocol.commands import Leaders, Ping, Rewatch, Watch
from solitaire_protocol.messages import Leaderboard, Live, Pong, Recording
from solitaire_protocol.versions import readable
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.players.identity import why_unranked
from solitaire_server.replays.export import export_replay
from solitaire_server.rooms.view import check_readable


async def watch(session: PlayerSession, command: Watch) -> Live:
    rooms, page, pages = await session.app.live_list.page(command.page)
    return Live(id=command.id, rooms=readable(session.protocol, rooms), page=page, pages=pages)


async def leaders(session: PlayerSession, command: Leaders) -> Leaderboard:
    board = session.app.leaderboard
    await session.refresh_name()
    own = await board.standing(session.player.player, session.player.name)
    return Leaderboard(
        id=command.id,
        leaders=await board.top.get(),
        own=own,
        players=await board.players(),
        unranked=await why_unranked(session.app.store, session.player.player),
    )


async def replay(session: PlayerSession, command: Rewatch) -> Recording:
    async with limiting_guesses(session, command.room):
        exported = await export_replay(command.room, await session.app.context.read_log(command.room))
    check_readable(session.protocol, exported)
    if any(seat.player == session.player.player for seat in exported.seats):  # It shows the face-down cards.
        await session.app.dailies.note_help(session.player.player, exported.deal)
    return Recording(id=command.id, replay=exported)


async def ping(session: PlayerSession, command: Ping) -> Pong:
    if command.round_trip is not None:
        session.note_round_trip(command.round_trip)
    return Pong(id=command.id, at=session.now())
