"""One handler for each command but `hello`. It returns the answer, or None if the answer is sent some other way."""

from collections.abc import Awaitable, Callable
from typing import Any, get_args

from solitaire_protocol import commands
from solitaire_protocol.messages import Message
from solitaire_server.api.handlers import (
    clubs,
    daily,
    players,
    queries,
    quick_match,
    reports,
    reviews,
    rooms,
    solver,
    tournaments,
)
from solitaire_server.api.player_session import PlayerSession

Handler = Callable[[PlayerSession, Any], Awaitable[Message | None]]

HANDLERS: dict[type, Handler] = {
    commands.Create: rooms.create,
    commands.Join: rooms.join,
    **dict.fromkeys(get_args(commands.SeatCommand), rooms.play),
    commands.Assess: solver.assess,
    commands.Seek: quick_match.seek,
    commands.Unseek: quick_match.unseek,
    commands.AboutMe: players.about_me,
    commands.Rename: players.rename,
    commands.FileReport: reports.report,
    commands.Daily: daily.calendar,
    commands.Place: daily.place,
    commands.Watch: queries.watch,
    commands.Leaders: queries.leaders,
    commands.Rewatch: queries.replay,
    commands.ReviewRace: reviews.review,
    commands.ShowTrend: reviews.trend,
    commands.CreateClub: clubs.create,
    commands.JoinClub: clubs.join,
    commands.LeaveClub: clubs.leave,
    commands.ChangeClub: clubs.change,
    commands.ListClubs: clubs.list_own,
    commands.Compare: clubs.compare,
    commands.CreateTournament: tournaments.create,
    commands.JoinTournament: tournaments.join,
    commands.TournamentAct: tournaments.act,
    commands.ChangeTournament: tournaments.change,
    commands.ListResults: tournaments.results,
    commands.ListTournaments: tournaments.list_own,
    commands.Ping: queries.ping,
}
