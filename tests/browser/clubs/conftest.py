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


@pytest.fixture
def open_as(node, visit):
    """`await open_as(client)` opens the page as that player: at their club, or at a path."""

    async def open_page(client, path=None, **options):
        person = await visit("about:blank", **options)
        await person.page.add_init_script(f"localStorage['solitaire.token'] = {client.welcome.token!r}")
        await person.page.goto(node.url + (f"c/{client.club.code}" if path is None else path))
        return person

    return open_page
