"""Waiting for a condition, and failing soon with what was seen in its place."""

import asyncio
import inspect
from contextlib import asynccontextmanager

from solitaire_protocol.client import Client

PATIENCE = 20
"""Seconds. Far longer than anything takes on a busy machine, and far shorter than a test's own time limit."""


@asynccontextmanager
async def waiting_for(condition, seen=lambda: "", seconds=PATIENCE):
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
        raise AssertionError(f"Waited {seconds} s for\n{described(condition)}\n{seen()}") from None


def described(condition):
    """A function's source, and what the variables that it uses hold now."""
    if not (inspect.isfunction(condition) or inspect.ismethod(condition)):
        return repr(condition)
    defaults = {name: each.default for name, each in inspect.signature(condition).parameters.items()}
    variables = inspect.getclosurevars(condition).nonlocals | defaults
    values = (f"  {name} = {value!r:.2000}" for name, value in variables.items())
    return "\n".join([inspect.getsource(condition).strip(), *values])


async def eventually(condition, seconds=PATIENCE):
    """Wait for something that no message announces. The condition may be a coroutine function."""
    outcome = None
    async with waiting_for(condition, lambda: f"It last gave {outcome!r}.", seconds):
        while True:
            asked = condition()
            if outcome := await asked if inspect.isawaitable(asked) else asked:
                return outcome
            await asyncio.sleep(0.01)


class TimedClient(Client):
    """A client whose waits, for an answer too, fail with the room as it last saw it."""

    patience = PATIENCE

    async def until(self, condition):
        if not condition():
            async with waiting_for(condition, lambda: f"Seen: {self!r}", self.patience):
                await super().until(condition)

    def __repr__(self):
        shown = {"room", "seq", "seat", "phase", "seats", "scores", "turn", "result", "next_room"}
        room = self.snapshot.model_dump(include=shown, exclude_defaults=True) if hasattr(self, "snapshot") else None
        return f"<Client in {room}, with {getattr(self, 'presence', None)!r} and the errors {self.errors}>"
