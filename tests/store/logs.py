"""A short log, and the steps that the stores' tests share."""

import asyncio

import pytest

from solitaire_server.store import CannotOpen, Head, Line, open_store

ROOM = "K7QM2X"
DAY = 86_400
FIRST, SECOND = Line("a", "the deal"), Line("b", "a move")
AFTER_FIRST, AFTER_SECOND = Head(1, "a"), Head(2, "b")


async def refusal(url):
    with pytest.raises(CannotOpen) as caught:
        await open_store(url)
    assert "\n" not in str(caught.value)
    return str(caught.value)


class Notifications(asyncio.Queue):
    """What a store has told its listener."""

    @classmethod
    async def of(cls, store):
        notifications = cls()
        store.listen(lambda *notification: notifications.put_nowait(notification))
        assert await notifications.next() == (None, "log")
        while not notifications.empty():  # A cluster has several subscriptions.
            assert notifications.get_nowait() == (None, "log")
        return notifications

    async def next(self):
        return await asyncio.wait_for(self.get(), 20)
