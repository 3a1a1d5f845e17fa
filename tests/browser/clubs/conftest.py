import pytest

from tests.support.clubs import found_club


@pytest.fixture
async def node(serve):
    return await serve()


@pytest.fixture
async def pair(node, connect):
    """Ada and Bo, who are not at the page, and are both here in the club that Ada has founded."""
    ada, bo = [await connect(node, name=name) for name in ("Ada", "Bo")]
    await found_club(ada, bo, name="Sundays")
    return ada, bo
