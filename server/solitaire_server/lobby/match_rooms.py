"""The room of a quick match. Any node may open it, and the log's first append lets one of them."""

import asyncio

from solitaire_protocol.commands import Options
from solitaire_protocol.table import Seat
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.formats import Unreadable
from solitaire_server.lobby.tickets import Match
from solitaire_server.players.identity import names_of
from solitaire_server.players.ratings import may_be_rated
from solitaire_server.rooms.anonymity import anonymous_name
from solitaire_server.rooms.config import QUICK_MATCH, UNRATED_QUICK_MATCH, RoomConfig
from solitaire_server.rooms.deadlines import CALL_OFF_AFTER
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.seating import open_room
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.rebuild import load_room


async def open_match(context: RoomContext, match: Match) -> bool:
    """False if its code has a room already."""
    await asyncio.gather(*(context.results.expect(player, match.room) for player in match.players))
    names, is_rated = await asyncio.gather(
        names_of(context.store, match.players), may_be_rated(context.store, *match.players, match.at)
    )
    config = RoomConfig(
        mode="race",
        rules=MODES["race"].rules_for(Klondike, Options(draw=match.draw)),
        countdown=context.countdown,
        skills=list(match.skills) if is_rated else None,
    ).with_policy(QUICK_MATCH if is_rated else UNRATED_QUICK_MATCH)
    seats: list[Seat | None] = [
        Seat(player=player, name=names.get(player) or anonymous_name(), rating=skill.rating)
        for player, skill in zip(match.players, match.skills, strict=True)
    ]
    first = open_room(config, seats, context.time.now(), context.rng)
    return await context.begin_paired_log(match.room, context.line(first))


async def unfinished_race(context: RoomContext, match: Match) -> Room | None:
    """None once the match holds its players no longer. If that is because it has a result, that has been counted.

    A room that is missing may be on its way from another node, so it is opened here too, and not given up at once.
    """
    try:
        room = await load_room(context.store, match.room)
        if room is None and context.time.now() < match.at + CALL_OFF_AFTER:
            await open_match(context, match)
            room = await load_room(context.store, match.room)
        if room and room.result:
            await context.results.count(room)
            return None
    except Unreadable:  # It has been logged.
        return None
    is_theirs = room and all(room.seat_of(player) is not None for player in match.players)  # Codes can collide.
    return room if is_theirs else None
