"""What a player may ask without being in a room."""

from math import ceil
from typing import TypeVar

from solitaire_protocol.commands import AboutMe, Daily, Leaders, Ping, Rewatch, Watch
from solitaire_protocol.messages import Calendar, History, Leaderboard, Live, Pong, Recording, Statistics
from solitaire_protocol.versions import can_read
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.lobby.daily import days_won, streak
from solitaire_server.players.totals import summarise, summarise_races
from solitaire_server.replays.export import export_replay
from solitaire_server.rooms.view import check_readable

ROOMS_ON_A_PAGE = 12

T = TypeVar("T")


async def about_me(session: PlayerSession, command: AboutMe) -> Statistics | History:
    history, player = session.app.history, session.player.player
    unfinished = _readable(session, await history.reconcile(player))
    if command.type == "forget":
        await history.forget(player)
    games = await history.games(player)
    shown = _readable(session, games)
    if command.type == "history":
        return History(id=command.id, games=shown[::-1])
    return Statistics(id=command.id, solo=summarise(shown), races=summarise_races(games), unfinished=unfinished)


async def daily(session: PlayerSession, command: Daily) -> Calendar:
    history, dailies, player = session.app.history, session.app.dailies, session.player.player
    today = dailies.today()
    unfinished = _readable(session, await history.reconcile(player))
    won = days_won(await history.games(player), command.draw)
    return Calendar(
        id=command.id,
        at=session.now(),
        today=today,
        first_day=dailies.first_day(),
        won=won,
        streak=streak(won, today),
        best=await dailies.best(command.day or today, command.draw),
        unfinished=[game for game in unfinished if game.daily and game.rules.draw == command.draw],
    )


async def watch(session: PlayerSession, command: Watch) -> Live:
    rooms = await session.app.live_list.rooms.get()
    pages = max(1, ceil(len(rooms) / ROOMS_ON_A_PAGE))
    page = min(command.page, pages)  # The list may have shrunk since the client's last look.
    start = (page - 1) * ROOMS_ON_A_PAGE
    return Live(id=command.id, rooms=_readable(session, rooms[start : start + ROOMS_ON_A_PAGE]), page=page, pages=pages)


async def leaders(session: PlayerSession, command: Leaders) -> Leaderboard:
    return Leaderboard(id=command.id, leaders=await session.app.leaderboard.top.get())


async def replay(session: PlayerSession, command: Rewatch) -> Recording:
    async with limiting_guesses(session, command.room):
        exported = await export_replay(command.room, await session.app.context.read_log(command.room))
    check_readable(session.protocol, exported)
    return Recording(id=command.id, replay=exported)


async def ping(session: PlayerSession, command: Ping) -> Pong:
    return Pong(id=command.id, at=session.now())


def _readable(session: PlayerSession, items: list[T]) -> list[T]:
    """Without those that the connection's protocol cannot describe."""
    return [item for item in items if can_read(session.protocol, item)]
