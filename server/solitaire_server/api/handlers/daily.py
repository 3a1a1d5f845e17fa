"""The calendar of daily deals, and how a game stands with the day's list."""

from solitaire_protocol.commands import Daily, Place
from solitaire_protocol.messages import Calendar, Placing, Refusal
from solitaire_protocol.versions import readable
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.lobby.daily import streak
from solitaire_server.players.identity import why_unranked
from solitaire_server.players.results import totals_of
from solitaire_server.text import text


async def calendar(session: PlayerSession, command: Daily) -> Calendar:
    history, dailies, player = session.app.history, session.app.dailies, session.player.player
    today = dailies.today()
    unfinished = readable(session.protocol, await history.reconcile(player))
    won = (await totals_of(session.app.store, player)).days_won(command.draw)
    daily_list = dailies.list_of(command.day or today, command.draw)
    await session.refresh_name()
    return Calendar(
        id=command.id,
        at=session.now(),
        today=today,
        first_day=dailies.first_day(),
        won=won,
        streak=streak(won, today),
        best=await daily_list.best(),
        own=await daily_list.win_of(player, session.player.name),
        players=await daily_list.players(),
        unranked=await why_unranked(session.app.store, player),
        unfinished=[game for game in unfinished if game.daily and game.rules.draw == command.draw],
    )


async def place(session: PlayerSession, command: Place) -> Placing:
    dailies, player = session.app.dailies, session.player.player
    replica, member = session.membership()
    if member.seat is None:
        raise Refusal("not_seated", text("refusal-spectating"))
    room = replica.room
    if not (room.config.daily or (session.may_be_daily and await dailies.follows(player, room))):
        return Placing(id=command.id)
    is_won = room.result and member.seat in room.result.winners
    if await why_unranked(session.app.store, player):
        return Placing(id=command.id, unlisted="unranked" if is_won else None)
    if not is_won:
        return Placing(id=command.id, stake=await dailies.stake(player, room))
    await session.app.feed.deliver(room)
    if (unlisted := await dailies.why_unlisted(player, room)) or not room.config.daily:
        return Placing(id=command.id, unlisted=unlisted)
    daily_list = dailies.list_of(room.config.daily, room.config.rules.draw)
    await session.refresh_name()
    win = await daily_list.win_of(player, session.player.name)
    return Placing(id=command.id, win=win, players=await daily_list.players())
