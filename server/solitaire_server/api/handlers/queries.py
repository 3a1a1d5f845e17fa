"""What a player may ask that changes no room."""

from math import ceil
from typing import TypeVar

from solitaire_protocol.commands import AboutMe, Create, Daily, Leaders, Query, Rewatch, Watch
from solitaire_protocol.messages import Calendar, History, Leaderboard, Live, Recording, Report, Statistics
from solitaire_protocol.versions import LATEST, Version, can_read
from solitaire_server.app import App
from solitaire_server.lobby import daily
from solitaire_server.players.totals import summarise, summarise_races
from solitaire_server.replays import export
from solitaire_server.rooms import options
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.view import check_readable

ROOMS_ON_A_PAGE = 12

T = TypeVar("T")


async def answer(app: App, player: str, command: Query, protocol: Version = LATEST) -> Report:
    match command:
        case AboutMe():
            return await _about_me(app, player, command, protocol)
        case Daily():
            return await _calendar(app, player, command, protocol)
        case Watch():
            return await _live(app, command, protocol)
        case Leaders():
            return Leaderboard(id=command.id, leaders=await app.leaderboard.top.get())
        case Rewatch():
            lines = await app.context.read_log(command.room)
            replay = await export.export_replay(command.room, lines)
            check_readable(protocol, replay)
            return Recording(id=command.id, replay=replay)


async def _live(app: App, command: Watch, protocol: Version) -> Live:
    rooms = await app.live_list.rooms.get()
    pages = max(1, ceil(len(rooms) / ROOMS_ON_A_PAGE))
    page = min(command.page, pages)  # The list may have shrunk under the reader.
    start = (page - 1) * ROOMS_ON_A_PAGE
    shown = _readable(protocol, rooms[start : start + ROOMS_ON_A_PAGE])
    return Live(id=command.id, rooms=shown, page=page, pages=pages)


async def _about_me(app: App, player: str, command: AboutMe, protocol: Version) -> Statistics | History:
    history = app.history
    unfinished = _readable(protocol, await history.reconcile(player))
    if command.type == "forget":
        await history.forget(player)
    games = await history.games(player)
    shown = _readable(protocol, games)
    if command.type == "history":
        return History(id=command.id, games=shown[::-1])
    return Statistics(id=command.id, solo=summarise(shown), races=summarise_races(games), unfinished=unfinished)


async def _calendar(app: App, player: str, command: Daily, protocol: Version) -> Calendar:
    dailies, today = app.dailies, app.dailies.today()
    unfinished = _readable(protocol, await app.history.reconcile(player))
    won = daily.days_won(await app.history.games(player), command.draw)
    return Calendar(
        id=command.id,
        at=app.context.time.now(),
        today=today,
        first_day=dailies.first_day(),
        won=won,
        streak=daily.streak(won, today),
        best=await dailies.best(command.day or today, command.draw),
        unfinished=[game for game in unfinished if game.daily and game.rules.draw == command.draw],
    )


def _readable(protocol: Version, items: list[T]) -> list[T]:
    return [item for item in items if can_read(protocol, item)]


async def prepare_config(app: App, player: str, command: Create) -> RoomConfig:
    """The terms of a new room, with the deal that the solver or the calendar has for it."""
    config = options.config_for(command, app.context.countdown, app.context.rng)
    if command.daily:
        dailies = app.dailies
        config.daily = day = dailies.today() if command.daily == "today" else command.daily
        config.deal = await dailies.deal(day, config.rules)
        config.first_attempt = await dailies.is_first_attempt(player, day, config.rules.draw)
    elif command.winnable:
        config.deal = await app.winnable_deals.take(config.rules)
    return config
