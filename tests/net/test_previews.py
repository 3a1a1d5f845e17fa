"""What a chat program reads from a link."""

import re
from urllib.parse import urlsplit

import pytest

from harness.http import fetch


async def preview(node, path, **headers):
    page = await fetch(node.port, path, **headers)
    assert "private" in page.headers["Cache-Control"]
    return dict(re.findall(r'<meta property="og:(\S+)" content="([^"]*)">', page.body.decode()))


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "Double Solitaire"),
        ("/r/K7QM2X).", "Join me at Double Solitaire"),
        ("/c/K7QM2X", "Join our club at Double Solitaire"),
        ("/t/K7QM2X", "Join the tournament at Double Solitaire"),
    ],
)
async def test_each_kind_of_link_has_its_title_and_a_picture(serve, path, title):
    node = await serve()
    tags = await preview(node, path)
    assert (tags["title"], tags["image"]) == (title, f"{node.url}art/preview.jpg")
    assert (await fetch(node.port, urlsplit(tags["image"]).path)).headers["Content-Type"] == "image/jpeg"


async def test_it_is_in_the_readers_language(serve):
    tags = await preview(await serve(), "/r/K7QM2X", Accept_Language="de-AT")
    assert tags["title"] == "Spiel mit mir Double Solitaire"


async def test_a_code_in_use_gets_the_same_page_as_any_other(serve, connect):
    node = await serve()
    room = (await (await connect(node)).create("race")).room
    assert (await fetch(node.port, f"/r/{room}")).body == (await fetch(node.port, "/r/ZZZZZZ")).body


async def test_the_pictures_address_is_the_one_in_front_of_the_proxy(serve):
    forwarded = {"Host": "cards.example", "X_Forwarded_Proto": "https, http", "X_Forwarded_Prefix": "/play/"}
    assert (await preview(await serve(), "/", **forwarded))["image"] == "https://cards.example/play/art/preview.jpg"


@pytest.mark.parametrize("header", [{"Host": 'a"><b'}, {"X_Forwarded_Proto": "data"}, {"X_Forwarded_Prefix": '/"><b'}])
async def test_an_odd_header_leaves_the_picture_out(serve, header):
    assert "image" not in await preview(await serve(), "/", **header)
