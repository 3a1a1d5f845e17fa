"""What a player may ask that changes no room."""

from math import ceil
from typing import TypeVar

from solitaire_protocol.commands import AboutMe, Create, Daily, Errand, Leaders, Rewatch, Watch
from solitaire_protocol.messages import Calendar, History, Leaderboard, Live, Recording, Report, Statistics
from solitaire_protocol.versions import LATEST, Version, can_read
from solitaire_server.app import Services
from solitaire_server.lobby import daily
from solitaire_server.players.totals import summarise, summarise_races
from solitaire_server.replays import export as replays
from solitaire_server.rooms import options as asked
from solitaire_server.rooms.config import Terms
from solitaire_server.rooms.view import check_readable

ROOMS_ON_A_PAGE = 12

T = TypeVar("T")


async def run(services: Services, player: str, command: Errand, protocol: Version = LATEST) -> Report:
    match command:
        case AboutMe():
            return await _about_me(services, player, command, protocol)
        case Daily():
            return await _calendar(services, player, command, protocol)
        case Watch():
            return await _live(services, command, protocol)
        case Leaders():
            return Leaderboard(id=command.id, leaders=await services.leaderboard.top.get())
        case Rewatch():
            lines = await services.house.read_log(command.room)
            replay = await replays.publish(command.room, lines)
            check_readable(protocol, replay)
            return Recording(id=command.id, replay=replay)


async def _live(services: Services, command: Watch, protocol: Version) -> Live:
    rooms = await services.watch_list.rooms.get()
    pages = max(1, ceil(len(rooms) / ROOMS_ON_A_PAGE))
    page = min(command.page, pages)  # The list may have shrunk under the reader.
    start = (page - 1) * ROOMS_ON_A_PAGE
    shown = _readable(protocol, rooms[start : start + ROOMS_ON_A_PAGE])
    return Live(id=command.id, rooms=shown, page=page, pages=pages)


async def _about_me(services: Services, player: str, command: AboutMe, protocol: Version) -> Statistics | History:
    ledger = services.ledger
    unfinished = _readable(protocol, await ledger.settle(player))
    if command.type == "forget":
        await ledger.forget(player)
    games = await ledger.games(player)
    shown = _readable(protocol, games)
    if command.type == "history":
        return History(id=command.id, games=shown[::-1])
    return Statistics(id=command.id, solo=summarise(shown), races=summarise_races(games), unfinished=unfinished)


async def _calendar(services: Services, player: str, command: Daily, protocol: Version) -> Calendar:
    dailies, today = services.dailies, services.dailies.today()
    unfinished = _readable(protocol, await services.ledger.settle(player))
    won = daily.days_won(await services.ledger.games(player), command.draw)
    return Calendar(
        id=command.id,
        at=services.house.time.now(),
        today=today,
        first_day=dailies.first_day(),
        won=won,
        streak=daily.streak(won, today),
        best=await dailies.best(command.day or today, command.draw),
        unfinished=[game for game in unfinished if game.daily and game.rules.draw == command.draw],
    )


def _readable(protocol: Version, items: list[T]) -> list[T]:
    return [item for item in items if can_read(protocol, item)]


async def settle_terms(services: Services, player: str, command: Create) -> Terms:
    """The terms of a new room, with the deal that the solver or the calendar has for it."""
    terms = asked.terms_for(command, services.house.countdown, services.house.chance)
    if command.daily:
        dailies = services.dailies
        terms.daily = day = dailies.today() if command.daily == "today" else command.daily
        terms.deal = await dailies.deal(day, terms.rules)
        terms.first_attempt = await dailies.is_first_attempt(player, day, terms.rules.draw)
    elif command.winnable:
        terms.deal = await services.winnable_deals.take(terms.rules)
    return terms
