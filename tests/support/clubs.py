"""Clients who follow a club, and play its games."""

from tests.support.clients import begin_game


async def follow(client, kind="join_club", **fields):
    """From now on `client.club` is the latest that it has been told."""

    def keep(message):
        if message.type in ("club", "club_closed"):
            client.club = message

    client.on_message = keep
    return await client.ask(kind, **fields)


async def found_club(founder, *others, **fields):
    club = await follow(founder, "create_club", **fields)
    for other in others:
        await follow(other, code=club.code)
    await founder.until(lambda: len(founder.club.members) == 1 + len(others))
    return founder.club


async def beat(winner, loser, **options):
    """A game of their club, as far as the winner's being told that it counts."""
    played = winner.club.played
    await begin_game(winner, [loser], "race", club=winner.club.code, **options)
    await loser.ask("resign")
    for client in (winner, loser):
        await client.until(lambda client=client: client.club.played > played and not client.club.room)


def standings(club):
    return [(member.name, member.played, member.won) for member in club.members]


def id_of(client):
    return client.welcome.player
