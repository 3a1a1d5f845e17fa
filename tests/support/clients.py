"""Ways to check on clients that are connected over real sockets."""

import pytest

from solitaire_protocol.messages import Refusal


async def refusal(asking):
    with pytest.raises(Refusal) as caught:
        await asking
    return caught.value


async def agree(*clients):
    """Wait until all have heard the same, and check that they then show the same."""
    seq = max(client.snapshot.seq for client in clients)
    for client in clients:
        await client.until(lambda client=client: client.snapshot.seq >= seq)
    first, *others = (client.snapshot.model_dump(include={"piles", "scores", "result"}) for client in clients)
    assert all(other == first for other in others)


async def begin_game(host, guests, mode, **options):
    await host.create(mode, **options)
    for guest in guests:
        await guest.join(host.snapshot.room)
    for player in (host, *guests):
        await player.ask("ready")
    for player in (host, *guests):
        await player.until(lambda player=player: player.snapshot.phase == "playing")


def count_jobs(node, monkeypatch):
    """A list that grows by each hint or review that a worker is given."""
    jobs, run = [], node.app.quick_pool.run
    monkeypatch.setattr(node.app.quick_pool, "run", lambda call: jobs.append(call) or run(call))
    return jobs
