"""Looking into a store, and at what a node asks of it."""

from collections import Counter
from inspect import iscoroutinefunction

from solitaire_server.store import Store, open_reader


class StoreUse:
    """Counts the calls that a node makes from now on, and the size of their answers."""

    def __init__(self, store):
        self.calls, self.size = Counter(), 0
        for name, method in vars(Store).items():
            if iscoroutinefunction(method) and name not in ("ping", "now"):
                setattr(store, name, self._counting(name, getattr(store, name)))

    async def of(self, work):
        """The calls and the size that one piece of work has added."""
        self.calls, self.size = Counter(), 0
        await work
        return self.calls.copy(), self.size

    def _counting(self, name, method):
        async def counted(*arguments, **keywords):
            self.calls[name] += 1
            self.size += len(repr(answer := await method(*arguments, **keywords)))
            return answer

        return counted


async def all_text(url):
    """Every log and record."""
    async with open_reader(url) as reader:
        logs = [await reader.log(room) for room in await reader.rooms()]
        records = [(name, record) for name in await reader.collections() async for record in reader.records(name)]
    return repr((logs, records))
