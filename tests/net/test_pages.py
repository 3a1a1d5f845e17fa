import gzip

import pytest

from tests.http import fetch


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/solo?deal=7", "./"), ("/r/K7QM2X", "../")])
async def test_each_route_gets_the_page_with_a_relative_base(serve, path, base):
    page = (await fetch((await serve()).port, path)).body.decode()
    assert f'<base href="{base}">' in page
    assert '<link rel="modulepreload" href="main.js">' in page


async def test_a_file_is_compressed_and_not_sent_twice(serve):
    port = (await serve()).port
    whole, zipped = await fetch(port, "/main.js"), await fetch(port, "/main.js", Accept_Encoding="gzip")
    assert gzip.decompress(zipped.body) == whole.body
    assert (await fetch(port, "/main.js", If_None_Match=whole.headers["ETag"])).status == 304


@pytest.mark.parametrize("path", ["/nowhere", "/__init__.py", "/../solitaire_web/main.js", "/%2e%2e/pyproject.toml"])
async def test_nothing_but_the_page_is_served(serve, path):
    assert (await fetch((await serve()).port, path)).status == 404


async def test_health(serve):
    assert (await fetch((await serve()).port, "/healthz")).status == 200
