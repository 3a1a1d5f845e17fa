"""The released daily list, for which opening a deal was the attempt, in today's terms."""

from datetime import date

from solitaire_protocol.commands import Create
from solitaire_server.api.handlers.rooms import prepare_config
from solitaire_server.app import App
from solitaire_server.compat.players import named_identity
from solitaire_server.lobby.daily import Dailies
from solitaire_server.lobby.daily_list import Claim, claims
from solitaire_server.players import identity, keys
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.state import Room


async def is_first_attempt(self: Dailies, player: str, day: date, draw: int) -> bool:
    """True once for each player, and only on the day itself."""
    return day == self.today() and await self.list_of(day, draw).reserve(player)


async def count(self: Dailies, room: Room, seat: int) -> None:
    config, own = room.config, room.seats[seat]
    if config.daily and config.first_attempt and own and room.result and room.result.winners and not room.assisted:
        daily_list = self.list_of(config.daily, config.rules.draw)
        if await Claim.get(self._store, claims(own.player), daily_list.key) == Claim():
            await self._store.swap(keys.profile(own.player), identity.KEY, None, named_identity(own.name))
            await daily_list.enter(own.player, room.clock.elapsed, room.moves, room.code)


async def settle_terms(services: App, player: str, command: Create) -> RoomConfig:
    config = await prepare_config(services, command)
    if config.daily:
        config.first_attempt = await is_first_attempt(services.dailies, player, config.daily, config.rules.draw)
    return config
