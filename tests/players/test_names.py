import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_server.players.names import MOST_CODE_POINTS, tidy_name

GRAPHEMES = {
    "flag": "\U0001f1e7\U0001f1f7",
    "flag of a region": "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "skin tone": "\U0001f44d\U0001f3fd",
    "family": "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466",
    "kiss": "\U0001f469\U0001f3fb\u200d\u2764\ufe0f\u200d\U0001f48b\u200d\U0001f468\U0001f3ff",
    "keycap": "7\ufe0f\u20e3",
    "two accents": "\u1eb9\u0301",
    "Devanagari": "क्षि",
    "Thai": "น้ำ",
}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \t\n L ", "Ada L"),
        ("<b>Zoe\u0308</b> 山田", "<b>Zoë</b> 山田"),
        ("A\u202eda\x00\u2066", "Ada"),
        ("क्\u200cष", "क्\u200cष"),
        ("\u200b\u3164\u200d", ""),
        ("\ufe0f \u034f\u0301 \U000e0067", ""),
        ("\u0301Ada\U000e0067\U000e007f", "Ada"),
        ("x" + "\u0301" * 99, "x" + "\u0301" * 6),
        ("x" * 24, "x" * 24),
        ("x" * 25, "x" * 24),
    ],
)
def test_a_name_keeps_what_shows_and_loses_what_hides(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize("grapheme", GRAPHEMES.values(), ids=GRAPHEMES)
def test_what_reads_as_one_character_counts_as_one_and_is_never_cut(grapheme):
    assert tidy_name("x" * 23 + grapheme + "y") == "x" * 23 + grapheme
    assert tidy_name("x" * 24 + grapheme) == "x" * 24
    assert tidy_name(grapheme * 500) == grapheme * 24


def test_one_endless_grapheme_is_no_way_round_the_limit():
    assert tidy_name("Ada" + "\U0001f468\u200d" * MOST_CODE_POINTS) == "Ada"


@given(st.text("".join(GRAPHEMES.values()) + "e \n\u200c\u202e\u3164", max_size=60))
def test_a_tidy_name_is_left_as_it_is(typed):
    name = tidy_name(typed)
    assert tidy_name(name) == name
