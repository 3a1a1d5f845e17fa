"""A locale that tells the catalogue's letters from all others: each is followed by a zero-width space.

Playwright ignores that character, so a test still finds its way by the English words.
"""

import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from importlib.resources import files

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer
from playwright.async_api import Error

from solitaire_server.players.names import ANIMALS, QUALITIES

MARK = "\N{ZERO WIDTH SPACE}"

# Reports all text as it appears, however briefly. Words that `Intl` supplies are marked like the catalogue's.
WATCH = """
const mark = text => text.replace(/[a-z]/gi, "$&\\u200b");
const {toLocaleDateString, toLocaleString} = Date.prototype, {setCustomValidity} = HTMLInputElement.prototype;
Date.prototype.toLocaleDateString = function (...all) { return mark(toLocaleDateString.apply(this, all)); };
Date.prototype.toLocaleString = function (...all) { return mark(toLocaleString.apply(this, all)); };
Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items).map(({type, value}) => type === "literal" ? mark(value) : value).join("");
};
HTMLInputElement.prototype.setCustomValidity = function (text) {
    reportTexts([text]);
    setCustomValidity.call(this, text);
};

const WORDED = [
    "alt", "placeholder", "title", "aria-label", "aria-description", "aria-valuetext",
    "data-count", "data-label", "data-passes",
];
const own = element => WORDED.map(name => element.getAttribute(name));
const within = node => {
    if (node instanceof Text) return [node.data];
    // What is to be typed into a terminal is the same in every language.
    if (!(node instanceof Element) || node.matches("code")) return [];
    return [...own(node), ...[...node.childNodes].flatMap(within)];
};
new MutationObserver(changes => {
    // Until the first screen, there is only index.html, which tests/text holds to the catalogue.
    if (!document.querySelector("main")) return;
    const texts = changes.flatMap(({type, target, addedNodes}) =>
        type === "attributes" ? own(target) : type === "childList" ? [...addedNodes].flatMap(within) : within(target));
    reportTexts([...new Set(texts.filter(Boolean))]);
}).observe(document, {subtree: true, childList: true, characterData: true, attributeFilter: WORDED});
"""


def either(words):
    return f"(?:{words.replace(' ', '|')})"


DATA = re.compile(
    "|".join(
        [
            r"Ada and Bo|Ada, Bo and \d \w+",  # the name that the server gives a club
            rf"\b{either('Ada Bo Grace')}\b",
            rf"{either('Easy Medium Hard')} bot",
            f"(?:{'|'.join(QUALITIES)}) (?:{'|'.join(ANIMALS)})",
            either("English Deutsch Español Français Português"),
            r"\b[A-Z2-9]{6}\b",  # a room's code
            r"http://\S+",
            r"127\.0\.0\.1:\d+/t/",  # an address on the wall
            "“[a-z]+”",  # quoted from an address
            f"(?<!{MARK})\\b[A-Z]\\b(?!{MARK})",  # a key
        ]
    )
)


class Marking(Transformer):
    def visit_TextElement(self, element):
        element.value = re.sub("[A-Za-z]", rf"\g<0>{MARK}", element.value)
        return element


@cache
def marked():
    parts = (path.read_text("utf-8") for path in (files("solitaire_web") / "i18n/en").iterdir())
    return serialize(Marking().visit(parse("\n".join(parts))))


async def mark_catalogues(page):
    """Not by `page.route`, which turns the browser's cache off and holds up every module on its way."""
    devtools = await page.context.new_cdp_session(page)
    answer = {"responseCode": 200, "body": b64encode(marked().encode()).decode()}

    async def fulfil(paused):
        with suppress(Error):  # The page has gone elsewhere, or is closed.
            await devtools.send("Fetch.fulfillRequest", answer | {"requestId": paused["requestId"]})

    devtools.on("Fetch.requestPaused", fulfil)
    await devtools.send("Fetch.enable", {"patterns": [{"urlPattern": "*.ftl"}]})


class PseudoLocale:
    """Takes the place of `visit`, and keeps all the text that its pages show."""

    def __init__(self, visit):
        self.visit, self.texts = visit, set()

    async def __call__(self, url, **options):
        visitor = await self.visit("about:blank", **options)
        page = visitor.page
        await mark_catalogues(page)
        await page.expose_function("reportTexts", lambda texts: self.texts.update(texts))
        await page.add_init_script(WATCH)
        await page.goto(url)
        return visitor

    def outside_the_catalogue(self):
        assert any(MARK in each for each in self.texts)
        return sorted(each for each in self.texts if re.search(f"[A-Za-z](?!{MARK})", DATA.sub("", each)))
