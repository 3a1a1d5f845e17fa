import pytest

from solitaire_server.players.names import tidy_name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \t\n L ", "Ada L"),
        ("<b>Zoe\u0308</b> 山田", "<b>Zoë</b> 山田"),
        ("A\u202eda\x00\u2066", "Ada"),
        ("क्\u200cष", "क्\u200cष"),
        ("\u200b\u3164\u200d", ""),
        ("x" * 24, "x" * 24),
        ("x" * 25, "x" * 24),
    ],
)
def test_a_name_keeps_what_shows_and_loses_what_hides(typed, kept):
    assert tidy_name(typed) == kept
