import asyncio
import os
import signal
from functools import partial

import pytest

from solitaire_server.advice.pool import Pool
from solitaire_server.advice.worker import NICENESS
from tests.support.clients import refusal
from tests.support.waiting import eventually


@pytest.fixture
def pool_of(cleanup):
    def pool_of(**limits):
        pool = Pool(**limits)
        cleanup.push_async_callback(pool.close)
        return pool

    return pool_of


def is_gone(pid):
    """Not even a zombie is left."""
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


async def test_a_worker_is_kept_until_it_dies_and_then_replaced(pool_of):
    pool = pool_of(workers=1)
    first = await pool.run(os.getpid)
    assert await pool.run(os.getpid) == first != os.getpid()
    assert (await refusal(pool.run(partial(os.kill, first, signal.SIGKILL)))).code == "unavailable"
    assert await pool.run(os.getpid) != first


async def test_every_call_runs_below_the_servers_priority(pool_of):
    pool, lowered = pool_of(workers=1), min(os.nice(0) + NICENESS, 19)
    assert [await pool.run(partial(os.nice, 0)) for _ in range(2)] == [lowered, lowered]


async def test_a_call_that_overruns_is_stopped_with_its_worker(pool_of):
    pool = pool_of(workers=1)
    worker = await pool.run(os.getpid)
    pool._timeout = 0.05  # Only now, since starting a worker takes longer.
    assert (await refusal(pool.run(signal.pause))).code == "unavailable"
    await eventually(lambda: is_gone(worker), seconds=5)


async def test_a_worker_whose_asker_has_left_is_stopped(pool_of):
    pool = pool_of(workers=1)
    worker = await pool.run(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(pool.run(signal.pause), 0.05)
    await eventually(lambda: is_gone(worker), seconds=5)
    assert await pool.run(os.getpid) != worker


async def test_no_worker_outlives_its_pool(pool_of):
    pool = pool_of(workers=2)
    workers = set(await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid)))
    assert list(map(is_gone, workers)) == [False, False]
    await pool.close()
    assert list(map(is_gone, workers)) == [True, True]


async def test_a_call_cannot_take_more_than_a_gigabyte(pool_of):
    pool = pool_of()
    assert len(await pool.run(partial(bytes, 1024))) == 1024
    assert (await refusal(pool.run(partial(bytes, 2 * 1024**3)))).code == "unavailable"


async def test_past_its_queue_the_pool_refuses_at_once(pool_of):
    pool = pool_of(workers=1, queue=1)
    *served, turned_away = await asyncio.gather(*(pool.run(os.getpid) for _ in range(3)), return_exceptions=True)
    assert served[0] == served[1]
    assert turned_away.code == "rate_limited"
