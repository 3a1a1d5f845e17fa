"""Entering a room, and playing in it. The room sends the answer: a snapshot or an event."""

from contextlib import suppress
from functools import partial

from solitaire_protocol.commands import Create, Join, SeatCommand
from solitaire_protocol.messages import Refusal
from solitaire_server import metrics
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.handlers import clubs
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.app import App
from solitaire_server.clubs.saved_rules import filled_in
from solitaire_server.players.identity import identity_of
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.options import config_for
from solitaire_server.runtime.replica import Played
from solitaire_server.store import Unavailable
from solitaire_server.text import text

SHOW_NOTHING = {"away", "resign", "stuck", "react", "publish", "rematch", "pause", "configure", "unseat"}
"""The commands by which a player learns nothing about a deal."""


async def create(session: PlayerSession, command: Create) -> None:
    registry, player = session.app.registry, session.player.player
    session.limits.rooms.spend(session.now(), "rooms")
    if command.winnable:
        session.limits.solving.spend(session.now(), "solving")
    club = None
    if command.club is not None:
        club = await clubs.find(session, command.club)
        club.check_member(player)
        command = filled_in(command, club.saved) if MODES[command.mode].has_rivals else command
    config = await prepare_config(session.app, command)
    config.club = club.terms(with_head_starts=command.handicap is None) if club else None
    if command.listed and await _is_hidden(session):
        command = command.model_copy(update={"listed": False})
    await session.refresh_name()
    member = session.new_member()
    replica = await registry.create(member, command, config)
    session.move_to((replica, member))  # Only now, since a refusal changes nothing.
    session.may_be_daily = bool(command.daily or command.deal)
    await _rule_out_daily(session)
    if command.after:
        await registry.redirect_spectators(player, command.after, replica.room.code)


async def join(session: PlayerSession, command: Join) -> None:
    if command.role != "spectator":
        await session.refresh_name()
    member = session.new_member()
    async with limiting_guesses(session, command.room):
        replica = await session.app.registry.join(member, command)
    session.move_to((replica, member))
    await _rule_out_daily(session)


async def play(session: PlayerSession, command: SeatCommand) -> None:
    replica, member = session.membership()
    if session.may_be_daily and not session.is_noted and command.type not in SHOW_NOTHING:
        await _note_room(session)
    if command.type == "publish" and command.listed and await _is_hidden(session):
        raise Refusal("illegal_move", text("refusal-hidden"))
    if command.type == "hint":
        session.limits.advice.spend(session.now(), "advice")
        await session.app.hints.supply(partial(replica.play, member, command))
    else:
        await replica.play(member, command)
    metrics.MOVES.count += 1


def start_play(session: PlayerSession, command: SeatCommand, then: Played) -> bool:
    """`play` for a move or a draw, if nothing has to be awaited first."""
    if session.may_be_daily and not session.is_noted:
        return False
    replica, member = session.membership()
    return replica.start_play(member, command, then)


async def prepare_config(app: App, command: Create) -> RoomConfig:
    """The config of a new room, with the deal that the solver or the calendar has for it."""
    config = config_for(command, app.context.countdown, app.context.rng)
    if command.daily:
        dailies = app.dailies
        config.daily = day = dailies.today() if command.daily == "today" else command.daily
        config.deal = await dailies.deal(day, config.rules)
    elif command.winnable:
        config.deal = await app.winnable_deals.take(config.rules)
    return config


async def _is_hidden(session: PlayerSession) -> bool:
    known = await identity_of(session.app.store, session.player.player)
    return bool(known and known.sanction)


async def _rule_out_daily(session: PlayerSession) -> None:
    """On entering a room, so that no move of an ordinary game waits for it. If it fails, the first move asks again."""
    replica, member = session.membership()
    if session.may_be_daily and member.seat is not None:
        with suppress(Unavailable):
            session.may_be_daily = await session.app.dailies.follows(session.player.player, replica.room)


async def _note_room(session: PlayerSession) -> None:
    replica, member = session.membership()
    if member.seat is not None and not replica.room.result:
        await session.app.dailies.note_room(session.player.player, replica.room)
        session.is_noted = True
