"""Ways to check on clients that are connected over real sockets."""

import pytest

from solitaire_protocol.messages import Refusal


async def refusal(asking):
    with pytest.raises(Refusal) as caught:
        await asking
    return caught.value


async def agree(*clients):
    """Wait until all have heard the same, and check that they then show the same."""
    seq = max(client.table.seq for client in clients)
    for client in clients:
        await client.until(lambda client=client: client.table.seq >= seq)
    first, *others = (client.table.model_dump(include={"piles", "scores", "result"}) for client in clients)
    assert all(other == first for other in others)
