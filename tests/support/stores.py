"""Looking into a store, and at what a node asks of it."""

from collections import Counter
from contextvars import ContextVar
from inspect import iscoroutinefunction

from solitaire_server.store import Store, open_reader

IS_LEFT_OUT = ContextVar("is_left_out", default=False)


class StoreUse:
    """Counts the calls that a node makes from now on, and the size of their answers.

    The health probe and the clock's sync run on real time, whatever clock a test injects, so they are left out.
    """

    def __init__(self, store):
        self.calls, self.size = Counter(), 0
        for name, method in vars(Store).items():
            if iscoroutinefunction(method) and name not in ("ping", "now"):
                setattr(store, name, self._counting(name, getattr(store, name)))
        store.ping = uncounted(store.ping)  # It is a real write, made through the store's own `append`.

    async def of(self, work):
        """The calls and the size that one piece of work has added."""
        self.calls, self.size = Counter(), 0
        await work
        return self.calls.copy(), self.size

    def _counting(self, name, method):
        async def counted(*arguments, **keywords):
            if IS_LEFT_OUT.get():
                return await method(*arguments, **keywords)
            self.calls[name] += 1
            self.size += len(repr(answer := await method(*arguments, **keywords)))
            return answer

        return counted


def uncounted(work):
    """Leaves out of the count all that this work asks of the store."""

    async def left_out(*arguments):
        token = IS_LEFT_OUT.set(True)
        try:
            await work(*arguments)
        finally:
            IS_LEFT_OUT.reset(token)

    return left_out


async def all_text(url):
    """Every log and record."""
    async with open_reader(url) as reader:
        logs = [await reader.log(room) for room in await reader.rooms()]
        records = [(name, record) for name in await reader.collections() async for record in reader.records(name)]
    return repr((logs, records))
