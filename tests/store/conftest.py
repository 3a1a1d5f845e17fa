from contextlib import AsyncExitStack

import pytest

from solitaire_server.store import open_store


@pytest.fixture
async def opened():
    """Opens stores, and closes them after the test."""
    async with AsyncExitStack() as stack:

        async def opened(url, **options):
            store = await open_store(url, **options)
            stack.push_async_callback(store.close)
            return store

        yield opened


@pytest.fixture(params=["sqlite_url", "redis_url", "cluster_url"])
def any_url(request):
    return request.getfixturevalue(request.param)
