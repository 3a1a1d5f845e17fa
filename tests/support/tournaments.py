"""Clients who follow a tournament, and play its games."""


def listen(client):
    """From now on `client.tournament` is the latest that it has been told, and `client.matched` the rooms."""
    client.matched = getattr(client, "matched", [])

    def keep(message):
        if message.type == "tournament":
            client.tournament = message
        elif message.type == "matched":
            client.matched.append(message.room)

    client.on_message = keep


async def hold(organiser, *players, name="Friday", minutes=30, start=True, **fields):
    listen(organiser)
    code = (await organiser.ask("create_tournament", name=name, minutes=minutes, **fields)).code
    for player in players:
        await enter(player, code)
    if start:
        await organiser.ask("start_tournament", code=code)
    return code


async def enter(client, code, **fields):
    listen(client)
    return await client.ask("join_tournament", code=code, **fields)


async def turn_up(player):
    """For the game that they are sent to next."""
    await player.until(lambda: player.matched)
    await player.join(player.matched.pop(0))
    await player.ask("ready")


async def begin(*players):
    for player in players:
        await turn_up(player)
    for player in players:
        await player.until(lambda player=player: player.snapshot.phase == "playing")


async def until_counted(client, games):
    await client.until(lambda: client.tournament.played == games)
    return table(client.tournament)


def table(tournament):
    return [(row.name, row.points, row.played) for row in tournament.standings]
