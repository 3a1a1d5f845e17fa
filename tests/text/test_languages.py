"""Each language against English: the same keys in the same files, and the same parameters."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

FOLDER = Path(str(files("solitaire_web"))) / "i18n"
LANGUAGES = sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != "en")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
NOT_TRANSLATED = {"guest-qualities", "guest-animals"}
ALWAYS_PASSED = {"form"}

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    return {path.name: parse(path.read_text("utf-8")).body for path in (FOLDER / language).glob("*.ftl")}


def keys_by_file(language):
    return {
        name: [item.id.name for item in body if isinstance(item, ast.Message)]
        for name, body in entries(language).items()
    }


@cache
def messages(language):
    return {item.id.name: item for body in entries(language).values() for item in body if isinstance(item, ast.Message)}


class Parts(Visitor):
    """What a message uses, with the messages that it refers to."""

    def __init__(self, language, key):
        self.language = language
        self.variables, self.shown, self.references, self.functions = set(), set(), set(), set()
        self.cases = set()
        """Each (variable, word) that it selects on. A plural is no case: languages differ in those."""
        self.visit(messages(language)[key].value)

    def visit_VariableReference(self, reference):
        self.variables.add(reference.id.name)
        self.shown.add(reference.id.name)

    def visit_FunctionReference(self, call):
        self.functions.add(call.id.name)
        self.generic_visit(call)

    def visit_SelectExpression(self, select):
        if isinstance(select.selector, ast.VariableReference):
            name = select.selector.id.name
            self.variables.add(name)
            words = {variant.key.name for variant in select.variants if isinstance(variant.key, ast.Identifier)}
            self.cases |= {(name, word) for word in words - PLURALS}
        self.visit(select.variants)

    def visit_MessageReference(self, reference):
        self.references.add(reference.id.name)
        if message := messages(self.language).get(reference.id.name):
            self.visit(message.value)


def beside_english(language):
    shared = messages("en").keys() & messages(language).keys()
    return [(key, Parts("en", key), Parts(language, key)) for key in sorted(shared)]


@each_language
def test_the_syntax_is_sound(language):
    assert [item.content for body in entries(language).values() for item in body if isinstance(item, ast.Junk)] == []


@each_language
def test_each_file_has_every_english_key_once(language):
    found = keys_by_file(language)
    assert found.keys() == entries("en").keys()
    for name, keys in keys_by_file("en").items():
        assert [key for key in keys if found[name].count(key) != 1 and key not in NOT_TRANSLATED] == [], name


@each_language
def test_a_key_of_its_own_is_only_a_part_of_other_sentences(language):
    referred_to = {name for _, _, own in beside_english(language) for name in own.references}
    assert messages(language).keys() - messages("en").keys() == referred_to - messages("en").keys()


@each_language
def test_a_sentence_refers_only_to_what_is_loaded_with_it(language):
    found = keys_by_file(language)
    for name, keys in found.items():
        within_reach = {*keys, *found["server.ftl"], *(found["site.ftl"] if name != "server.ftl" else ())}
        for key in keys:
            as_in_english = Parts("en", key).references if key in messages("en") else set()
            assert Parts(language, key).references - within_reach - as_in_english == set(), key


@each_language
def test_no_sentence_wants_a_parameter_that_is_not_passed(language):
    unknown = {key: own.variables - english.variables - ALWAYS_PASSED for key, english, own in beside_english(language)}
    assert {key: names for key, names in unknown.items() if names} == {}
    assert {name for *_, own in beside_english(language) for name in own.functions} <= {"CARD", "NUMBER"}


@each_language
def test_no_sentence_drops_a_parameter_or_one_of_its_cases(language):
    dropped = {
        key: (english.shown - own.variables) | (english.cases - own.cases)
        for key, english, own in beside_english(language)
    }
    assert {key: parts for key, parts in dropped.items() if parts} == {}


def test_the_page_offers_each_language_that_has_a_folder():
    [table] = re.findall(r"LANGUAGES = \{(.*?)\}", (FOLDER / "language.js").read_text("utf-8"), re.DOTALL)
    assert sorted(re.findall(r'([\w-]+)"?:', table)) == sorted([*LANGUAGES, "en"])
