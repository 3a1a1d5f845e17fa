"""The page in another language, for a test that finds its way by the English words.

Each English phrase that the test looks for is looked up in the catalogue, and the translation is looked for instead.
"""

import re
from functools import cache

from harness.visitor import Visitor
from tests.browser.legibility import narrow_faults
from tests.text.languages import ANYTHING, messages, passed_to, worded

WIDEST_GUEST = {"quality": "Eager", "animal": "Marten"}
"""In German."""
PARAMETER = re.compile(r"\b(?:Ada|Bo|Grace|\d+)\b")


@cache
def phrase_book(language):
    """Every form of every message, as (English, translation)."""
    return [
        (worded("en", key, **params).replace("\xa0", " "), worded(language, key, **params))
        for key in messages("en")
        for params in passed_to(key).each_case(otherwise=ANYTHING)
    ]


@cache
def translate(language, words, *, exact=False):
    """A pattern for whatever these words are, or are a part of. Names and other data stay as they are."""
    spellings, book = {words, PARAMETER.sub(ANYTHING, words)}, phrase_book(language)
    whole = {own for english, own in book if english in spellings}
    found = whole or {own for english, own in book if any(spelling in english for spelling in spellings)}
    either = "|".join(re.escape(own).replace(ANYTHING, ".+") for own in sorted(found - {ANYTHING}) or [words])
    either = re.sub(r"\\ |\xa0", r"\\s", either)
    return re.compile(rf"^\s*(?:{either})\s*$" if exact else either)


async def look_away(page):
    pass


class TranslatedVisitor(Visitor):
    """It calls `look` before each press, and whenever the page shows what was waited for."""

    def __init__(self, page, language, look=look_away):
        super().__init__(page)
        self.language, self.look = language, look
        by_role, by_label, by_text = page.get_by_role, page.get_by_label, page.get_by_text
        page.get_by_role = lambda role, name=None, exact=False: by_role(role, name=name and self.words(name, exact))
        page.get_by_label = lambda label: by_label(self.words(label))
        page.get_by_text = lambda text: by_text(self.words(text)).first

    def words(self, english, exact=False):
        return translate(self.language, english, exact=exact)

    async def press(self, label):
        await self.button(label).last.wait_for()
        await self.look(self.page)
        await super().press(label)

    async def sees(self, text):
        await super().sees(text)
        await self.look(self.page)

    async def shows(self, text):
        await super().shows(self.words(text))
        await self.look(self.page)

    async def reaches(self, phase):
        await super().reaches(phase)
        await self.look(self.page)


class Translated:
    """Takes the place of `visit`, and keeps whatever does not fit on the narrowest phone."""

    def __init__(self, visit, language):
        self.visit, self.language, self.faults = visit, language, set()
        bots = [worded(language, "bot-name", level=level) for level in ("easy", "medium", "hard")]
        self.names = [worded(language, "guest-name", **WIDEST_GUEST), *bots]

    async def __call__(self, url, **options):
        page = (await self.visit(url, locale=self.language, **options)).page
        return TranslatedVisitor(page, self.language, self.look)

    async def look(self, page):
        self.faults.update(await narrow_faults(page, self.names))
