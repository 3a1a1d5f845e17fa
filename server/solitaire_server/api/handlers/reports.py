"""Reporting a name or a game to the host."""

from solitaire_protocol.commands import FileReport
from solitaire_protocol.messages import Refusal, Reported
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.moderation.reports import StoredReport
from solitaire_server.players.identity import identity_of, names_of
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.text import text


async def report(session: PlayerSession, command: FileReport) -> Reported:
    reporter, now = session.player.player, session.now()
    if (known := await identity_of(session.app.store, reporter)) and known.sanction == "banned":
        raise Refusal("illegal_move", text("refusal-banned"))
    names = await _names_shown(session, command)
    reported = [player for player in names if player != reporter and command.player in (None, player)]
    if not reported:
        raise Refusal("bad_message", text("refusal-nobody-to-report"))
    session.limits.reports.spend(now, "reports")
    for player in reported:
        await session.app.reports.add(
            StoredReport(
                player=player,
                name=names[player],
                reporter=reporter,
                reason=command.reason,
                room=command.room,
                is_of_the_game=command.player is None,
                at=now,
            )
        )
    return Reported(id=command.id)


async def _names_shown(session: PlayerSession, command: FileReport) -> dict[str, str]:
    """A room has the names that its players sat down with, whatever they are called by now."""
    if command.room is None:
        return await names_of(session.app.store, filter(None, [command.player]))
    async with limiting_guesses(session, command.room):
        room = await rebuild_room(command.room, await session.app.context.read_log(command.room))
    return {seat.player: seat.name for seat in people_in(room.seats).values()}
