import pytest


@pytest.fixture
async def node(serve, clock):
    return await serve(clock)


@pytest.fixture
async def people(node, connect):
    """The first organises."""
    return [await connect(node, name=name) for name in ("Org", "Ada", "Bo", "Cy", "Di")]
