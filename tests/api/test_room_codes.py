"""A room's code or link, after it has been through a chat program."""

import pytest

from solitaire_protocol.codes import is_code, tidy_code

LINK = "https://cards.example/r/K7QM2X"
WRAPPINGS = [
    *("{}" + mark for mark in ".,;:!?)]>*\u2026\u3002\u200b\U0001f0cf"),
    *("({}).", "<{}>", '"{}"', "'{}'", "\u201c{}\u201d", "\u00ab {} \u00bb", "\u300c{}\u300d", "\u2068{}\u2069"),
    *("`{}`", "**{}**", "_{}_", "||{}||", " {}\r\n", "{}%29", "{}%E2%80%8B", "{}/"),
]


@pytest.mark.parametrize("room", [LINK, "/replay/k7qm2x", "K7QM2X", "#k7q-m2x", "K7Q M2X"])
def test_punctuation_around_a_link_or_a_code_is_not_part_of_it(room):
    assert {wrapping for wrapping in WRAPPINGS if tidy_code(wrapping.format(room)) != "K7QM2X"} == set()


@pytest.mark.parametrize(
    "typed",
    [
        f"Race me at {LINK} and lose",
        f"{LINK}.See you",
        f"{LINK}\u6765\u5427",
        f"<{LINK}|my room>",
        f"[{LINK}]({LINK})",
        f"&lt;{LINK}&gt;",
        f"{LINK}?utm_source=chat#top",
        "https://out.example/?url=https%3A%2F%2Fcards.example%2Fr%2FK7QM2X&from=mail",
        "https://cards.example/r/solitaire/r/K7Q%20M2X",
        "/r/K7Q\u00adM2X",
        "\uff2b\uff17\uff31\uff2d\uff12\uff38",
    ],
)
def test_a_code_is_found_in_what_was_pasted(typed):
    assert tidy_code(typed) == "K7QM2X"


@pytest.mark.parametrize("typed", ["", "...", "/r/", "/r/K7QM2", "/r/K7QM2XX", "K7QM2XX.", "https://cards.example/"])
def test_no_code_is_made_up(typed):
    assert not is_code(tidy_code(typed))


async def test_a_link_that_ends_a_sentence_leads_to_the_room(serve, connect):
    node = await serve()
    host, guest = await connect(node), await connect(node)
    code = (await host.create("race")).room
    assert (await guest.join(f"({node.url}r/{code}).")).room == code
