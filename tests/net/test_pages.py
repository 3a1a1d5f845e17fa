import gzip
import json
import re
import shutil
from importlib.resources import files

import brotli
import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from harness.http import fetch
from solitaire_server.net.pages import Pages
from solitaire_server.net.site.source import compact


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/solo?deal=7", "./"), ("/r/K7QM2X", "../")])
async def test_each_route_gets_the_page_with_a_relative_base(serve, path, base):
    page = (await fetch((await serve()).port, path)).body.decode()
    assert f'<base href="{base}">' in page


@pytest.mark.parametrize(
    ("path", "preloaded"),
    [
        ("/", {"pages/home.js"}),
        ("/solo", {"pages/room.js"}),
        ("/r/K7QM2X", {"pages/room.js", "room/panels/waiting-room.js"}),
        ("/leaders", {"pages/leaderboard.js"}),
    ],
)
async def test_a_route_preloads_its_own_modules_and_no_others(serve, path, preloaded):
    page = (await fetch((await serve()).port, path)).body.decode()
    modules = set(re.findall(r'rel="modulepreload"[^>]* href="v/\w+/([^"]+)"', page))
    assert "main.js" in modules
    assert (
        modules & {"pages/home.js", "pages/room.js", "room/panels/waiting-room.js", "pages/leaderboard.js"} == preloaded
    )


async def test_a_versioned_address_is_immutable_and_that_of_another_version_is_not_answered(serve):
    port = (await serve()).port
    version = (await fetch(port, "/version")).body.decode().strip()
    assert "immutable" in (await fetch(port, f"/v/{version}/main.js")).headers["Cache-Control"]
    other = await fetch(port, "/v/0123456789abcdef/main.js")
    assert (other.status, other.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize("path", ["/main.js", "/css/base.css", "/manifest.webmanifest", "/service-worker.js"])
async def test_an_address_without_a_version_is_checked_each_time(serve, path):
    answer = await fetch((await serve()).port, path)
    assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-cache")


async def test_the_one_style_sheet_holds_each_of_the_others_once(serve):
    joined = (await fetch((await serve()).port, "/css/all.css")).body
    sheets = [path for path in (files("solitaire_web") / "css").rglob("*.css") if path.name != "all.css"]
    assert [path.name for path in sheets if joined.count(compact(path.read_bytes())) != 1] == []
    assert b"@import" not in joined


@pytest.mark.parametrize(
    ("accepted", "language", "name"),
    [
        ("ja", "ja", "ソリティア"),
        ("nl, en;q=0.5, zh-CN;q=0.8", "zh-Hans", "纸牌接龙"),
        ("ja;q=0, nl, *", "en", "Solitaire"),
    ],
)
async def test_the_page_and_the_manifest_are_in_the_browsers_language(serve, accepted, language, name):
    port = (await serve()).port
    page, manifest = [await fetch(port, path, Accept_Language=accepted) for path in ("/", "/manifest.webmanifest")]
    assert f'<html lang="{language}">' in page.body.decode()
    for english in (b"needs JavaScript.</noscript>", b"Race a friend"):
        assert (english in page.body) == (language == "en")
    assert json.loads(manifest.body)["short_name"] == name
    assert all("Accept-Language" in answer.headers["Vary"] for answer in (page, manifest))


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


def test_comments_and_indentation_are_not_sent_and_the_code_keeps_its_lines():
    source = b'/**\n * A.\n */\nconst a =\n  /** @type {B} */ (b);\n  // C.\n  c("http://d /* e */");\n'
    assert compact(source) == b'\n\n\nconst a =\n(b);\n\nc("http://d /* e */");\n'


async def test_a_file_that_never_changes_is_sent_in_brotli_if_that_is_wanted(serve):
    port = (await serve()).port
    path = f"/v/{(await fetch(port, '/version')).body.decode().strip()}/main.js"
    whole, packed = await fetch(port, path), await fetch(port, path, Accept_Encoding="gzip, br")
    assert (packed.headers["Content-Encoding"], brotli.decompress(packed.body)) == ("br", whole.body)
    for other, wanted in [(path, "gzip, br;q=0"), (path, "gzip, br;q=0.5"), ("/", "gzip, br")]:
        assert (await fetch(port, other, Accept_Encoding=wanted)).headers["Content-Encoding"] == "gzip"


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
