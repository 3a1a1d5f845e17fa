"""A relay in front of the node stands for the player's link, which a test cuts and restores."""

import pytest


@pytest.fixture
async def node(serve):
    return await serve(no_rate_limits=False)


@pytest.fixture
async def link(node, link_to):
    return await link_to(node)


@pytest.fixture
async def elsewhere(node, connect):
    """The same player on another device, whose connection holds."""
    return await connect(node, name="Ada")


@pytest.fixture
def open_page(link, elsewhere, visit):
    async def open_page(path, script="", **options):
        person = await visit("about:blank", cut_off=True, **options)
        await person.page.add_init_script(f"localStorage['solitaire.token'] = {elsewhere.welcome.token!r}; {script}")
        await person.page.goto(link.url + path)
        return person

    return open_page
