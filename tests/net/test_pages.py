import gzip
import json
import shutil
from importlib.resources import files

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from harness.http import fetch
from solitaire_server.net.page_source import without_doc_comments
from solitaire_server.net.pages import Pages


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/solo?deal=7", "./"), ("/r/K7QM2X", "../")])
async def test_each_route_gets_the_page_with_a_relative_base(serve, path, base):
    page = (await fetch((await serve()).port, path)).body.decode()
    assert f'<base href="{base}">' in page
    assert '<link rel="modulepreload" href="main.js">' in page
    assert ('href="room/panels/waiting-room.js"' in page) == path.startswith("/r/")


async def test_a_file_is_compressed_and_not_sent_twice(serve):
    port = (await serve()).port
    whole, zipped = await fetch(port, "/main.js"), await fetch(port, "/main.js", Accept_Encoding="gzip")
    assert gzip.decompress(zipped.body) == whole.body
    assert (await fetch(port, "/main.js", If_None_Match=whole.headers["ETag"])).status == 304


@pytest.mark.parametrize("path", ["/nowhere", "/__init__.py", "/../solitaire_web/main.js", "/%2e%2e/pyproject.toml"])
async def test_nothing_but_the_page_is_served(serve, path):
    assert (await fetch((await serve()).port, path)).status == 404


async def test_a_link_with_its_sentences_punctuation_gets_the_page(serve):
    port = (await serve()).port
    for path in ("/r/K7QM2X.", "/r/K7QM2X)", "/r/K7QM2X/).", "/R/k7qm2x%E3%80%82", "/replay/K7QM2X%3E", "/daily!"):
        assert (await fetch(port, path)).status == 200, path


async def test_an_unknown_address_gets_the_page_to_word_it_and_a_missing_file_gets_plain_text(serve):
    port = (await serve()).port
    for path, accept, base in [("/nowhere", "*/*", "./"), ("/a/b/", "*/*", "../../"), ("/a.php", "text/html", "./")]:
        page = await fetch(port, path, Accept=accept)
        assert (page.status, page.headers.get_content_type()) == (404, "text/html")
        assert f'<base href="{base}">' in page.body.decode()
    for path in ("/nowhere.js", "/css/nowhere.css", "/favicon.ico", "/i18n/xx/site.ftl"):
        missing = await fetch(port, path, Accept="*/*")
        assert (missing.status, missing.headers.get_content_type()) == (404, "text/plain")


async def test_the_page_names_the_version_that_the_server_gives(serve):
    port = (await serve()).port
    version = (await fetch(port, "/version")).body.decode().strip()
    assert f'<meta name="version" content="{version}">' in (await fetch(port, "/")).body.decode()


def test_the_version_follows_the_files_and_nothing_else(tmp_path):
    def version(pages):
        return pages.respond(Request("/version", Headers()), "version").body

    copy = shutil.copytree(files("solitaire_web"), tmp_path / "copy")
    assert version(Pages(copy)) == version(Pages())
    (copy / "i18n/en/site.ftl").write_text("site-name = Patience")
    assert version(Pages(copy)) != version(Pages())


def test_doc_comments_are_not_sent_and_the_code_keeps_its_lines():
    source = b"/**\n * A.\n */\nconst a =\n  /** @type {B} */ (b);\n  /** C. */\nc();\n"
    assert without_doc_comments(source) == b"\n\n\nconst a =\n  /** @type {B} */ (b);\n\nc();\n"


async def test_health(serve):
    assert (await fetch((await serve()).port, "/healthz")).status == 200


async def test_a_crowd_of_health_checks_costs_redis_few_writes(serve, redis_url, shared_redis, call):
    http = await call(await serve(store=redis_url))
    shared_redis.command("CONFIG RESETSTAT")
    assert {(await http.ask("GET /healthz")).status for _ in range(500)} == {200}
    assert 1 <= shared_redis.command("INFO", "commandstats")["cmdstat_evalsha"]["calls"] < 100


async def test_a_page_on_localhost_learns_that_its_link_is_no_use_to_a_friend(serve):
    port = (await serve()).port
    assert json.loads((await fetch(port, "/sharing")).body) == {"local": True, "address": None}
    assert not json.loads((await fetch(port, "/sharing", Host="cards.example")).body)["local"]


async def test_only_a_rooms_link_becomes_a_qr_code(serve):
    port = (await serve()).port
    assert b"<svg" in (await fetch(port, "/qr.svg?link=http%3A%2F%2Fcards.example%2Fr%2FK7QM2X")).body
    assert (await fetch(port, "/qr.svg?link=anything")).status == 400
