"""Finding nodes of format 1. After a migration they would find no identities, and give their visitors new ones."""

from ..base import CannotOpen, Unavailable
from .address import Address
from .commands import Commands
from .keys import CHANNEL_PREFIX

CHANNELS = CHANNEL_PREFIX + "[0-9a-f]" * 16
"""Each of them subscribes to one such channel. A channel belongs to the whole Redis, and to none of its databases."""
GO_AHEAD = "run `double-solitaire migrate --ignore-running`."


async def refuse_older_nodes(address: Address) -> None:
    redis = Commands(address, address.client())  # On the store's own, a refusal would be logged as an outage.
    try:
        channels = await redis.ask("PUBSUB", "CHANNELS", CHANNELS)
    except Unavailable as error:
        raise CannotOpen(
            f"It needs migrating, and does not say whether older nodes still run ({error}). "
            f"Stop them all, and {GO_AHEAD}"
        ) from None
    finally:
        await redis.close()
    if channels:
        raise CannotOpen(
            f"It needs migrating, and nodes of an older release still run ({len(channels)}). "
            f"Stop them all first, or if they use another database of this Redis, {GO_AHEAD}"
        )
