"""A lock that a callback can take too. asyncio's can be taken only by a task."""

import asyncio


class Lock:
    """First come, first served."""

    __slots__ = ("_waiting", "is_held")

    def __init__(self) -> None:
        self.is_held = False
        self._waiting: list[asyncio.Future[None]] | None = None

    def take(self) -> None:
        assert not self.is_held
        self.is_held = True

    def release(self) -> None:
        while self._waiting:
            if not (turn := self._waiting.pop(0)).cancelled():
                turn.set_result(None)
                return
        self.is_held, self._waiting = False, None

    async def __aenter__(self) -> None:
        if not self.is_held:
            return self.take()
        self._waiting = self._waiting or []
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # It had just been handed the lock.
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
