import pytest


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


@pytest.fixture
async def people(node, connect):
    return [await connect(node, name=name) for name in ("Ada", "Bo", "Cy")]
