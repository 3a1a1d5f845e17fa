"""The catalogue against the code that uses it: no key is missing, unused or doubled."""

import ast as python
import html
import json
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from solitaire_server.text import catalogue

PAGE, SERVER = Path(str(files("solitaire_web"))), Path(str(files("solitaire_server")))
SCRIPTS = {path: path.read_text("utf-8") for path in PAGE.rglob("*.js") if path.parent.name != "vendor"}
CATALOGUE = {path.name: parse(path.read_text("utf-8")).body for path in (PAGE / "i18n/en").glob("*.ftl")}

CALL = r"\b(?:t|rich|phrase)\(\s*"
# Each is checked against its file by the last test.
IN_STATIC_FILES = {"site-name", "site-short-name", "site-description", "site-needs-javascript"}


def messages(*names):
    return [item for name in names or CATALOGUE for item in CATALOGUE[name] if isinstance(item, ast.Message)]


def defined(*names):
    return {message.id.name for message in messages(*names)}


def used_by_the_page():
    return {key for source in SCRIPTS.values() for key in re.findall(CALL + r'"([^"]*)"', source)}


def used_by_the_server():
    """A key may stand in a table, so any string counts that begins as one of the server's keys does."""
    groups = "|".join({key.split("-")[0] for key in defined("server.ftl", "preview.ftl")})
    key = re.compile(rf'"((?:{groups})(?:-[a-z0-9]+)+)"|\btext\(\s*"([^"]*)"')
    return {a or b for path in SERVER.rglob("*.py") for a, b in key.findall(path.read_text("utf-8"))}


def used_by_messages(*names):
    found = set()

    class References(Visitor):
        def visit_MessageReference(self, reference):
            found.add(reference.id.name)

    References().visit(messages(*names))
    return found


@pytest.mark.parametrize("name", sorted(CATALOGUE))
def test_the_syntax_is_sound(name):
    assert [item.content for item in CATALOGUE[name] if isinstance(item, ast.Junk)] == []


def test_no_key_is_doubled():
    assert [key for key, count in Counter(message.id.name for message in messages()).items() if count > 1] == []


def test_no_key_is_missing():
    assert (used_by_the_page() | used_by_messages()) - defined() == set()
    assert (used_by_the_server() | used_by_messages("server.ftl")) - defined("server.ftl", "preview.ftl") == set()


def test_no_key_is_unused():
    assert defined() - used_by_the_page() - used_by_the_server() - used_by_messages() - IN_STATIC_FILES == set()


def test_the_server_passes_every_variable_that_its_sentences_need():
    """The page logs a missing one, which fails any browser test. The server would only leave a gap."""
    calls = [
        call
        for path in SERVER.rglob("*.py")
        for call in python.walk(python.parse(path.read_text("utf-8")))
        if isinstance(call, python.Call) and getattr(call.func, "id", None) == "text"
    ]
    assert len(calls) > 80
    for call in calls:
        params = {keyword.arg: "AH0" if keyword.arg in ("card", "other") else 1 for keyword in call.keywords}
        for key in (part.value for part in python.walk(call.args[0]) if isinstance(part, python.Constant)):
            if key in defined("server.ftl") and None not in params:
                assert catalogue().format_pattern(catalogue().get_message(key).value, params)[1] == [], key


def test_the_page_writes_every_key_out():
    """Or the checks above would miss it."""
    assert [path.name for path, source in SCRIPTS.items() if re.search(CALL + r'[^\s"]', source)] == ["text.js"]


def test_no_style_sheet_holds_a_word():
    contents = [rule for path in PAGE.rglob("*.css") for rule in re.findall(r"\scontent:.*", path.read_text("utf-8"))]
    assert contents
    assert [rule for rule in contents if any(map(str.isalpha, "".join(rule.split('"')[1::2])))] == []


def test_the_index_and_the_manifest_say_what_the_catalogue_says():
    said = {each.id.name: each.value.elements[0].value for each in messages() if each.id.name in IN_STATIC_FILES}
    index = html.unescape((PAGE / "index.html").read_text("utf-8"))
    assert f"<title>{said['site-name']}</title>" in index
    assert f'name="description" content="{said["site-description"]}"' in index
    assert f"<noscript>{said['site-needs-javascript']}</noscript>" in index
    manifest = json.loads((PAGE / "manifest.webmanifest").read_text("utf-8"))
    for field in ("name", "short_name", "description"):
        assert manifest[field] == said[f"site-{field.replace('_', '-')}"]
