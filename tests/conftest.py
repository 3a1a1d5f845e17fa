import gc
import itertools
import logging
import os
import sys
from contextlib import AsyncExitStack
from functools import cache

import pytest
from hypothesis import settings

from solitaire_server.net import routes
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource
from tests.support.clock import ManualClock
from tests.support.waiting import TimedClient

pytest_plugins = ["tests.support.races", "tests.support.redis", "tests.support.processes", "tests.support.quick"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests start hundreds of Python processes, and without bytecode each one compiles all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_finish():
    """The modules and the tests live as long as the process, so no collection of garbage need look at them."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def one_build_of_the_page():
    """Building it is nine tenths of a node's start, and no request changes it, so a process's nodes share one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routes, "Pages", cache(routes.Pages))
        yield


@pytest.fixture
async def cleanup():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def serve(cleanup, tmp_path):
    """Start a node in this process: by default on a free port and a new SQLite file, without rate limits."""
    numbers = itertools.count()

    async def serve(clock=None, **chosen):
        defaults = {
            "port": 0,
            "countdown": 0,
            "no_rate_limits": True,
            "store": f"sqlite:///{tmp_path}/{next(numbers)}.db",
        }
        return await cleanup.enter_async_context(run_node(Settings(**defaults | chosen), clock or TimeSource()))

    return serve


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def connect(cleanup):
    async def connect(node, **hello):
        return await cleanup.enter_async_context(TimedClient(node.ws_url, **hello))

    return connect


@pytest.fixture(autouse=True)
def usual_log_level():
    """A command that a test runs in this process lowers it, which would add to every later test's log."""
    yield
    logging.getLogger("solitaire_server").setLevel(logging.NOTSET)
