"""The page's route table, which the server reads too."""

from playwright.async_api import expect

PATHS = """async () => (await import(new URL("app/routes.js", document.baseURI))).ROUTES.map(({path}) => path)"""


async def test_the_server_serves_every_route_of_the_page_and_each_has_a_screen_of_its_own(serve, connect, visit):
    node = await serve()
    client = await connect(node)
    code = (await client.create("solo")).room
    await client.ask("resign")
    page = (await visit(node.url)).page
    paths, titles = await page.evaluate(PATHS), set()
    for path in paths:
        assert (await page.goto(node.url + path.replace(":code", code))).status == 200, path
        await expect(page.locator("h1")).to_be_attached()
        titles.add(await page.title())
    assert len(titles) == len(paths) - 1  # /solo and /r/:code both lead to the table.
    assert (await page.request.get(f"{node.url}r/{code}/more")).status == 404
