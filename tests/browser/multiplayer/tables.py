"""One person at the page, with clients in the other seats."""

from harness.visitor import DESKTOP
from harness.winning_lines import SHORTEST


async def open_table(visit, node, game, bots=None, deal=1, **options):
    host = await visit(node.url, **options)
    await host.fill("Your name", "Ada")
    await host.fill("Deal number", str(deal))
    await host.page.get_by_role("button", name="Turns, or").click()
    for choice in filter(None, (game, bots)):
        await host.page.get_by_role("radio", name=choice, exact=True).check()
    await host.press("Start")
    await host.reaches("waiting")
    return host


async def seat_guest(connect, node, host, name):
    guest = await connect(node, name=name)
    await guest.join(host.page.url, "player")
    await guest.ask("ready")
    return guest


async def race_of_three(visit, connect, node):
    """Ada, Bo and Cy, who can each play the ace of diamonds at once."""
    host = await open_table(visit, node, "Race of 3", deal=SHORTEST["deal"])
    guests = [await seat_guest(connect, node, host, name) for name in ("Bo", "Cy")]
    await host.press("Ready")
    await host.reaches("playing")
    for guest in guests:
        await guest.until(lambda guest=guest: guest.snapshot.phase == "playing")
    return host, *guests


async def invited(visit, connect, node, mode="race", device=DESKTOP, **terms):
    """Ada, a client, has opened a room on these terms, and Bo has sat down at the page."""
    ada = await connect(node, name="Ada")
    bo = await visit(f"{node.url}r/{(await ada.create(mode, **terms)).room}", device=device)
    await bo.fill("Your name", "Bo")
    await bo.press("Take the seat")
    await ada.until(lambda: ada.snapshot.seats[1])
    bo.seat = 1
    return ada, bo


async def begin(client, visitor):
    await client.ask("ready")
    await visitor.press("Ready")
    await visitor.reaches("playing")
    await client.until(lambda: client.snapshot.phase == "playing")


async def drop_out(guest, witness):
    """Returns once the server has noticed."""
    await witness.until(lambda: not witness.presence.away_since[guest.snapshot.seat])
    await guest.close()
    await witness.until(lambda: witness.presence.away_since[guest.snapshot.seat])
