"""Races between players whom quick match has paired."""

import asyncio

from solitaire_server.rooms.rating import FEWEST_MOVES


async def matched(*players):
    """Two players search, and nobody else does. Gives their room, which neither has joined."""
    rooms = {}
    for player in players:
        player.on_message = lambda told, player=player: told.type == "matched" and rooms.setdefault(player, told.room)
        await player.ask("seek")
    for player in players:
        await player.until(lambda player=player: player in rooms)
    [room] = set(rooms.values())
    return room


async def start_rated_race(*players, draws=FEWEST_MOVES):
    room = await matched(*players)
    for player in players:
        await player.join(room)
        await player.ask("ready")
    for player in players:
        await player.until(lambda player=player: player.snapshot.phase == "playing")
    await asyncio.gather(*(player.ask("draw") for player in players for _ in range(draws)))
    return room


async def beat(winner, loser, draws=FEWEST_MOVES):
    room = await start_rated_race(winner, loser, draws=draws)
    await loser.ask("resign")
    await winner.until(lambda: winner.snapshot.result)
    return room


async def rating(player):
    return (await player.ask("statistics")).races.rating
