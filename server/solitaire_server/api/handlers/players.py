"""What a player may ask and change about themselves."""

from solitaire_protocol.commands import AboutMe, Rename
from solitaire_protocol.messages import History, Renamed, Statistics
from solitaire_protocol.versions import readable
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.players import identity, results


async def about_me(session: PlayerSession, command: AboutMe) -> Statistics | History:
    if command.type == "history":
        return await _history(session, command)
    if command.type == "forget":
        await session.app.deletions.delete(session.player.player)
    return await _statistics(session, command)


async def rename(session: PlayerSession, command: Rename) -> Renamed:
    app = session.app
    name = await identity.rename(app.store, session.player.player, command.name)
    app.leaderboard.top.invalidate()
    app.live_list.invalidate()
    app.tournaments.show_new_name(session.player.player)
    await app.clubs.show_new_name(session.player.player)
    return Renamed(id=command.id, name=name)


async def _statistics(session: PlayerSession, command: AboutMe) -> Statistics:
    app, player = session.app, session.player.player
    unfinished = await app.history.reconcile(player)
    totals = await results.totals_of(app.store, player)
    await session.refresh_name()
    return Statistics(
        id=command.id,
        name=session.player.name,
        solo=readable(session.protocol, totals.solo_summaries()),
        races=totals.race_summary(),
        unfinished=readable(session.protocol, unfinished),
        sequels=readable(session.protocol, await app.sequels.of(player)),
        tournament=await app.tournaments.recent(player),
    )


async def _history(session: PlayerSession, command: AboutMe) -> History:
    app, player = session.app, session.player.player
    await app.history.reconcile(player)
    if command.page:
        games, page, pages = await results.page_of_games(app.store, player, command.page)
    else:
        games, page, pages = (await app.history.games(player))[::-1], 1, 1
    return History(id=command.id, games=readable(session.protocol, games), page=page, pages=pages)
