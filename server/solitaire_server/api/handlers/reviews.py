"""What finished races can teach."""

from solitaire_protocol.commands import ReviewRace, ShowTrend
from solitaire_protocol.messages import RaceTrend, Reviewed
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession


async def review(session: PlayerSession, command: ReviewRace) -> Reviewed:
    app = session.app
    session.limits.advice.spend(session.now(), "advice")
    async with limiting_guesses(session, command.room):
        found = await app.reviews.of(command.room, await app.context.read_log(command.room))
    return Reviewed(id=command.id, review=found)


async def trend(session: PlayerSession, command: ShowTrend) -> RaceTrend:
    app, player = session.app, session.player.player
    session.limits.advice.spend(session.now(), "advice")
    await app.history.reconcile(player)
    return RaceTrend(id=command.id, races=await app.trends.of(player))
