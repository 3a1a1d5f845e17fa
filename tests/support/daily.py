"""A daily deal whose winning line is known, so that no solver is needed."""

from datetime import date

from harness.winning_lines import SHORTEST, play_line
from solitaire_server.lobby.daily_deals import COLLECTION, Published, key_of
from solitaire_server.store.records import put

DAY, DEAL, DRAW, LINE = date(2030, 1, 1), SHORTEST["deal"], SHORTEST["draw"], SHORTEST["moves"]


async def publish(node, day=DAY):
    await put(node.app.store, COLLECTION, key_of(day, DRAW), Published(deal=DEAL))


async def open_daily(player, day="today"):
    return (await player.create("solo", daily=day, rules={"draw": DRAW})).room


async def begin(player, day="today"):
    room = await open_daily(player, day)
    await play_line(player, LINE[:1])
    return room


async def win(player):
    """From where the game is. Gives how it then stands with the list."""
    await play_line(player, LINE[player.snapshot.moves :])
    return await player.ask("place")


async def listed(player, day=DAY):
    return [(each.name, each.milliseconds) for each in (await player.ask("daily", draw=DRAW, day=day)).best]
