"""Making, following and running tournaments. The tournament's channel sends the answer."""

from functools import partial

from solitaire_protocol.commands import (
    ChangeTournament,
    CreateTournament,
    JoinTournament,
    ListResults,
    ListTournaments,
    TournamentAct,
)
from solitaire_protocol.messages import Refusal
from solitaire_protocol.tournaments import TournamentResults, Tournaments
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.handlers import clubs
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.players.name_rules import check_title
from solitaire_server.players.names import LONGEST_TITLE, checked_title
from solitaire_server.text import text
from solitaire_server.tournaments import decisions
from solitaire_server.tournaments.runner import TournamentRunner


async def create(session: PlayerSession, command: CreateTournament) -> None:
    _check_protocol(session)
    player, club_id = session.player.player, None
    if not (name := checked_title(command.name, too_long=text("refusal-long-tournament-name", most=LONGEST_TITLE))):
        raise Refusal("bad_message", text("refusal-empty-name"))
    check_title(session.app.store, name)
    if command.club is not None:
        (club := await clubs.find(session, command.club)).check_member(player)
        club_id = club.id
    session.limits.clubs.spend(session.now(), "tournaments")
    runner = await session.app.tournaments.create(player, name, command.minutes, command.rules, club_id)
    await runner.follow(session.follower_of(runner), command.id)


async def join(session: PlayerSession, command: JoinTournament) -> None:
    runner, service, player = await _find(session, command.code), session.app.tournaments, session.player.player
    await runner.replica.catch_up()
    if command.key is not None:
        await service.present_key(runner, player, command.key)
    if command.role == "player":
        await service.ask_for_game(runner, player)
    follower = session.follower_of(runner)
    follower.top, follower.games = command.top, command.games
    await runner.follow(follower, command.id)


async def act(session: PlayerSession, command: TournamentAct) -> None:
    runner, player = await _find(session, command.code), session.player.player
    if command.type == "sit_out":
        await runner.replica.decide(partial(decisions.sit_out, player))
    else:
        decision = decisions.start if command.type == "start_tournament" else decisions.end
        await session.app.tournaments.organise(runner, partial(decision, player))
    await runner.follow(session.follower_of(runner), command.id)


async def change(session: PlayerSession, command: ChangeTournament) -> None:
    runner = await _find(session, command.code)
    await session.app.tournaments.change(runner, session.player.player, command)
    await runner.follow(session.follower_of(runner), command.id)


async def results(session: PlayerSession, command: ListResults) -> TournamentResults:
    runner = await _find(session, command.code)
    await runner.replica.catch_up()
    return (await runner.channel.view()).results(command.id, command.player, command.page)


async def list_own(session: PlayerSession, command: ListTournaments) -> Tournaments:
    _check_protocol(session)
    return Tournaments(id=command.id, tournaments=await session.app.tournaments.links(session.player.player))


async def _find(session: PlayerSession, code: str) -> TournamentRunner:
    _check_protocol(session)
    async with limiting_guesses(session, code):
        return await session.app.tournaments.registry.find(code)


def _check_protocol(session: PlayerSession) -> None:
    if session.protocol < 2:
        raise Refusal("bad_message", text("refusal-tournaments-need-protocol-2"))
