"""Races between players whom quick match has paired."""

import asyncio

from solitaire_server.lobby.pairing import ANYONE_AFTER, FIRST_WINDOW
from solitaire_server.rooms.rating import FEWEST_MOVES


async def matched(*players, clock=None):
    """Two players search, and nobody else does. Gives their room, which neither has joined.

    A clock is needed if their ratings may be far apart.
    """
    rooms, ratings = {}, [await rating(player) for player in players] if clock else [0]
    for player in players:
        player.on_message = lambda told, player=player: told.type == "matched" and rooms.setdefault(player, told.room)
        await player.ask("seek")
    if max(ratings) - min(ratings) > FIRST_WINDOW:
        clock.advance(ANYONE_AFTER / 1000)
    for player in players:
        await player.until(lambda player=player: player in rooms)
    [room] = set(rooms.values())
    return room


async def start_rated_race(*players, draws=FEWEST_MOVES, clock=None):
    room = await matched(*players, clock=clock)
    for player in players:
        await player.join(room)
        await player.ask("ready")
    for player in players:
        await player.until(lambda player=player: player.snapshot.phase == "playing")
    await asyncio.gather(*(player.ask("draw") for player in players for _ in range(draws)))
    return room


async def beat(winner, loser, draws=FEWEST_MOVES, clock=None):
    room = await start_rated_race(winner, loser, draws=draws, clock=clock)
    await loser.ask("resign")
    await winner.until(lambda: winner.snapshot.result)
    return room


async def rating(player):
    return (await player.ask("statistics")).races.rating
