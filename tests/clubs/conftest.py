import pytest

from tests.support.clock import ManualClock


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


@pytest.fixture
async def people(node, connect):
    return [await connect(node, name=name) for name in ("Ada", "Bo", "Cy")]
