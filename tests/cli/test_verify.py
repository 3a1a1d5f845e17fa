"""A replay file after it has been through people's hands. What makes a replay untrue is in tests/replays."""

import json

import pytest
from typer.testing import CliRunner

from harness.offline_room import OfflineRoom
from solitaire_server.cli import app
from solitaire_server.replays.export import export_replay
from solitaire_server.store import Line


@pytest.fixture(scope="module")
async def text():
    race = OfflineRoom("race", deal=None).start().play("draw draw resign")
    replay = await export_replay("K7QM2X", [Line("", entry) for entry in race.log])
    return replay.model_dump_json(indent=2).replace("Ada", "Zoë")


@pytest.fixture
def verify_replay(tmp_path):
    def verify_replay(content):
        (file := tmp_path / "replay.json").write_bytes(content.encode() if isinstance(content, str) else content)
        ended = CliRunner().invoke(app, ["verify", str(file)])
        return ended.exit_code, ended.output

    return verify_replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_still_passes(text, verify_replay, encoding):
    code, output = verify_replay(text.replace("\n", "\r\n").encode(encoding))
    assert (code, "All 3 steps follow the rules" in output) == (0, True)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "\n", "is empty"),
        (lambda text: text[:-1], "is cut short"),
        (lambda text: text[: text.index("Zoë") + 1], "is cut short"),
        (lambda text: "<!doctype html>", "it begins with '<!doctype html>'"),
        (lambda text: text.replace(",", "", 1), "breaks at line 3, column 3 (Expecting ',' delimiter)"),
        (lambda text: text + text, "Extra data"),
        (lambda text: text.encode("cp1252"), "is not UTF-8 text"),
        (lambda text: text.replace('"resign"', '"Resign"'), 'but it is "Resign"'),
        (lambda text: json.dumps(json.loads(text) | {"seeds": ["\ud800", ""]}), "A seed has a character"),
    ],
)
def test_a_damaged_file_gets_one_line_that_names_the_cause(text, verify_replay, spoil, cause):
    code, output = verify_replay(spoil(text))
    assert (code, len(output.splitlines())) == (1, 1)
    assert cause in output


def test_one_changed_card_is_named_by_its_step(text, verify_replay):
    fields = json.loads(text)
    first, second = (step["transfers"][0] for step in fields["steps"][:2])
    second["cards"] = first["cards"]
    code, output = verify_replay(json.dumps(fields))
    assert (code, "Step 2 does not have the cards" in output) == (1, True)
