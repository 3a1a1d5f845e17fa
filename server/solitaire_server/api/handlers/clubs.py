"""Making, following and changing clubs."""

from solitaire_protocol.clubs import Club, Clubs, HeadToHead
from solitaire_protocol.commands import ChangeClub, Compare, CreateClub, JoinClub, LeaveClub, ListClubs
from solitaire_protocol.messages import Refusal
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.clubs.club import StoredClub, club_name
from solitaire_server.clubs.results import rivalry_of
from solitaire_server.players.name_rules import check_title
from solitaire_server.text import text


async def create(session: PlayerSession, command: CreateClub) -> Club:
    _check_protocol(session)
    founding, player, name = session.app.clubs.founding, session.player.player, club_name(command.name or "")
    check_title(session.app.store, name)
    session.limits.clubs.spend(session.now(), "clubs")
    if command.room is None:
        club = await founding.for_player(player, name)
    else:
        async with limiting_guesses(session, command.room):
            club = await founding.of_game(player, name, command.room)
    return await session.follow_club(club.id, club.code, command.id)


async def join(session: PlayerSession, command: JoinClub) -> Club:
    club, player = await find(session, command.code), session.player.player
    if command.role == "member" or player in club.members:
        await session.app.clubs.join(player, command.code, club)
    return await session.follow_club(club.id, club.code, command.id)


async def leave(session: PlayerSession, command: LeaveClub) -> Clubs:
    club = await find(session, command.code)
    await session.app.clubs.leave(session.player.player, club)
    session.unfollow_club(club.id)
    return await list_own(session, command)


async def change(session: PlayerSession, command: ChangeClub) -> Club:
    club = await find(session, command.code)
    if command.new_link:
        session.limits.rooms.spend(session.now(), "rooms")
    await session.app.clubs.change(session.player.player, club, command)
    return await session.follow_club(club.id, club.code, command.id)


async def list_own(session: PlayerSession, command: ListClubs | LeaveClub) -> Clubs:
    _check_protocol(session)
    return Clubs(id=command.id, clubs=await session.app.clubs.summaries(session.player.player))


async def compare(session: PlayerSession, command: Compare) -> HeadToHead:
    club = await find(session, command.code)
    for player in (command.player, command.rival):
        club.check_has(player)
    rivalry = await rivalry_of(session.app.store, club.id, club.members[command.player], club.members[command.rival])
    return HeadToHead(
        id=command.id, player=command.player, rival=command.rival, **rivalry.model_dump(exclude={"format"})
    )


async def find(session: PlayerSession, code: str) -> StoredClub:
    _check_protocol(session)
    async with limiting_guesses(session, code):
        return await session.app.clubs.storage.find(session.player.player, code)


def _check_protocol(session: PlayerSession) -> None:
    if session.protocol < 2:
        raise Refusal("bad_message", text("refusal-clubs-need-protocol-2"))
