"""The processes in which the solver runs, so that no move waits for it.

They are plain subprocesses because `ProcessPoolExecutor` cannot stop a call that overruns, and its workers
outlive a server that is killed.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from solitaire_protocol.messages import Refusal
from solitaire_server import metrics
from solitaire_server.advice import worker
from solitaire_server.text import text

T = TypeVar("T")


class Pool:
    def __init__(self, workers: int = 2, queue: int = 16, timeout: float = 45) -> None:
        self._free_workers = asyncio.Semaphore(workers)
        self._capacity = workers + queue
        self._timeout = timeout
        self._idle: list[Process] = []
        self._all: set[Process] = set()

    async def run(self, call: Callable[[], T]) -> T:
        """The result of a call that can be pickled. Workers start when they are first needed."""
        if not self._capacity:
            metrics.SOLVER_FAILURES.labels("queue full").inc()
            raise Refusal("rate_limited", text("refusal-solver-busy"))
        self._capacity -= 1
        try:
            async with self._turn(), asyncio.timeout(self._timeout):
                return await self._ask(await self._worker(), call)
        except (OSError, EOFError) as error:  # It overran, ran out of memory or was killed.
            metrics.SOLVER_FAILURES.labels("timeout" if isinstance(error, TimeoutError) else "worker died").inc()
            raise Refusal("unavailable", text("refusal-solver-gave-up")) from None
        finally:
            self._capacity += 1

    async def close(self) -> None:
        ending = list(self._all)
        for process in ending:
            self._kill(process)
        await asyncio.gather(*(process.wait() for process in ending))

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        with metrics.SOLVER_WAITING.track_inprogress():
            await self._free_workers.acquire()
        try:
            with metrics.SOLVER_BUSY.track_inprogress(), metrics.SOLVER_TIME.time():
                yield
        finally:
            self._free_workers.release()

    async def _worker(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
            self._kill(process)
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE
        )
        self._all.add(process)
        return process

    async def _ask(self, process: Process, call: Callable[[], T]) -> T:
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            process.stdin.write(pickle.dumps(call))
            length = int.from_bytes(await process.stdout.readexactly(worker.HEADER))
            answer: T = pickle.loads(await process.stdout.readexactly(length))
        except BaseException:
            self._kill(process)  # Also when the asker has left: its answer must not reach the next one.
            raise
        self._idle.append(process)
        return answer

    def _kill(self, process: Process) -> None:
        self._all.discard(process)
        with suppress(ProcessLookupError):
            process.kill()
