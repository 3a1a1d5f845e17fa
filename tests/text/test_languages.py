"""Each language against English: the same keys in the same files, and the same parameters."""

import re

import pytest
from fluent.syntax import ast

from solitaire_server.players.names import ANIMALS, QUALITIES
from tests.text.languages import FOLDER, LANGUAGES, Parts, entries, keys_by_file, messages, passed_to, worded

ALWAYS_PASSED = {"form"}
LONGEST_GUEST_NAME = 14

each_language = pytest.mark.parametrize("language", LANGUAGES)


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
        assert [key for key in keys if found[name].count(key) != 1] == [], name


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
    unknown = {
        key: own.variables - passed_to(key).variables - ALWAYS_PASSED for key, _, own in beside_english(language)
    }
    assert {key: names for key, names in unknown.items() if names} == {}
    assert {name for *_, own in beside_english(language) for name in own.functions} <= {"CARD", "NUMBER"}


@each_language
def test_no_sentence_drops_a_parameter_or_one_of_its_cases(language):
    dropped = {
        key: (english.shown - own.variables) | (english.cases - own.cases)
        for key, english, own in beside_english(language)
    }
    assert {key: parts for key, parts in dropped.items() if parts} == {}


@each_language
def test_each_guest_has_a_name_of_their_own_that_fits_a_name_plate(language):
    names = [
        worded(language, "guest-name", quality=quality, animal=animal) for quality in QUALITIES for animal in ANIMALS
    ]
    assert len(set(names)) == len(names)
    assert [name for name in names if len(name) > LONGEST_GUEST_NAME] == []


def test_the_page_offers_each_language_that_has_a_folder():
    [table] = re.findall(r"LANGUAGES = \{(.*?)\}", (FOLDER / "language.js").read_text("utf-8"), re.DOTALL)
    assert sorted(re.findall(r'([\w-]+)"?:', table)) == sorted([*LANGUAGES, "en"])
