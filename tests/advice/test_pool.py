import asyncio
import os
import signal
from functools import partial

import pytest

from solitaire_server.advice.pool import Pool
from tests.support.clients import refusal


@pytest.fixture
def pool_of(cleanup):
    def pool_of(**limits):
        pool = Pool(**limits)
        cleanup.push_async_callback(pool.close)
        return pool

    return pool_of


async def test_a_worker_is_kept_until_it_dies_and_then_replaced(pool_of):
    pool = pool_of(workers=1)
    first = await pool.run(os.getpid)
    assert await pool.run(os.getpid) == first != os.getpid()
    assert (await refusal(pool.run(partial(os.kill, first, signal.SIGKILL)))).code == "unavailable"
    assert await pool.run(os.getpid) != first


async def test_a_call_that_overruns_is_stopped(pool_of):
    assert (await refusal(pool_of(timeout=0.2).run(signal.pause))).code == "unavailable"


async def test_a_call_cannot_take_more_than_a_gigabyte(pool_of):
    pool = pool_of()
    assert len(await pool.run(partial(bytes, 1024))) == 1024
    assert (await refusal(pool.run(partial(bytes, 2 * 1024**3)))).code == "unavailable"


async def test_past_its_queue_the_pool_refuses_at_once(pool_of):
    pool = pool_of(workers=1, queue=1)
    *served, turned_away = await asyncio.gather(*(pool.run(os.getpid) for _ in range(3)), return_exceptions=True)
    assert served[0] == served[1]
    assert turned_away.code == "rate_limited"
