"""Entering a room, and playing in it. The room sends the answer: a snapshot or an event."""

from solitaire_protocol.commands import Create, Join, SeatCommand
from solitaire_server import metrics
from solitaire_server.api.guessing import limiting_guesses
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.app import App
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.options import config_for


async def create(session: PlayerSession, command: Create) -> None:
    registry, player = session.app.registry, session.player.player
    session.limits.rooms.spend(session.now(), "rooms")
    if command.winnable:
        session.limits.solving.spend(session.now(), "solving")
    config = await prepare_config(session.app, player, command)
    await session.refresh_name()
    member = session.new_member()
    replica = await registry.create(member, command, config)
    session.move_to((replica, member))  # Only now, since a refusal changes nothing.
    if command.after:
        await registry.redirect_spectators(player, command.after, replica.room.code)


async def join(session: PlayerSession, command: Join) -> None:
    if command.role != "spectator":
        await session.refresh_name()
    member = session.new_member()
    async with limiting_guesses(session, command.room):
        replica = await session.app.registry.join(member, command)
    session.move_to((replica, member))


async def play(session: PlayerSession, command: SeatCommand) -> None:
    replica, member = session.membership()
    await replica.play(member, command)
    metrics.MOVES.count += 1


async def prepare_config(app: App, player: str, command: Create) -> RoomConfig:
    """The config of a new room, with the deal that the solver or the calendar has for it."""
    config = config_for(command, app.context.countdown, app.context.rng)
    if command.daily:
        dailies = app.dailies
        config.daily = day = dailies.today() if command.daily == "today" else command.daily
        config.deal = await dailies.deal(day, config.rules)
        config.first_attempt = await dailies.is_first_attempt(player, day, config.rules.draw)
    elif command.winnable:
        config.deal = await app.winnable_deals.take(config.rules)
    return config
