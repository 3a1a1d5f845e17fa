"""The catalogue of each language, parsed."""

from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

FOLDER = Path(str(files("solitaire_web"))) / "i18n"
LANGUAGES = sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != "en")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
ANYTHING = "\0"
"""Stands for a card, or for any parameter whose value does not matter."""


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
        self.selectors, self.cases = set(), set()
        """A case is a (variable, word) that it selects on. A plural is no case: languages differ in those."""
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
            self.selectors.add(name)
            words = {variant.key.name for variant in select.variants if isinstance(variant.key, ast.Identifier)}
            self.cases |= {(name, word) for word in words - PLURALS}
        self.visit(select.variants)

    def visit_MessageReference(self, reference):
        self.references.add(reference.id.name)
        if message := messages(self.language).get(reference.id.name):
            self.visit(message.value)

    def each_case(self, otherwise):
        """Sets of parameters that reach every form of the message. One that selects nothing is `otherwise`."""
        values = {name: [otherwise] for name in self.variables}
        for name in self.selectors:
            values[name] = [word for selector, word in self.cases if selector == name] or [0, 1, 2, 3]
        return [dict(zip(values, case, strict=True)) for case in product(*values.values())]


def passed_to(key):
    """What English uses. A result that names players is also told their number, and whether the reader is one."""
    parts = Parts("en", key)
    if key.startswith("result-") and "names" in parts.variables:
        parts.variables |= {"count", "you"}
        parts.selectors |= {"count", "you"}
        parts.cases |= {("you", "yes"), ("you", "no")}
    return parts


@cache
def bundle_of(language):
    bundle = FluentBundle([language], {"CARD": lambda *_, **__: ANYTHING}, use_isolating=False)
    for file in (FOLDER / language).glob("*.ftl"):
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle


def worded(language, key, **params):
    bundle = bundle_of(language)
    return str(bundle.format_pattern(bundle.get_message(key).value, params)[0])
