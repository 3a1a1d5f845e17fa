"""What a player may ask that changes no room."""

from solitaire_protocol.commands import AboutMe, Create, Daily
from solitaire_protocol.messages import Calendar, History, Statistics
from solitaire_server.net.services import Services
from solitaire_server.players import daily
from solitaire_server.players.statistics import summarise
from solitaire_server.rooms import terms as asked
from solitaire_server.rooms.entry import Terms


async def about_me(services: Services, player: str, command: AboutMe) -> Statistics | History:
    ledger = services.ledger
    unfinished = await ledger.settle(player)
    if command.type == "forget":
        await ledger.forget(player)
    games = await ledger.games(player)
    if command.type == "history":
        return History(id=command.id, games=games[::-1])
    return Statistics(id=command.id, solo=summarise(games), unfinished=unfinished)


async def calendar(services: Services, player: str, command: Daily) -> Calendar:
    dailies, today = services.dailies, services.dailies.today()
    unfinished = await services.ledger.settle(player)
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
