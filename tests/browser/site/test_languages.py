"""Each person gets their own language: the browser's, or the one that they choose."""

import json
import re

import pytest
from playwright.async_api import expect

from harness.winning_lines import SHORTEST
from tests.browser.multiplayer.test_rated_races import quick_match
from tests.browser.site.test_history import BLOCK_SITE_DATA
from tests.browser.tournaments.test_tournament_page import AS_CSV
from tests.browser.translated import TranslatedVisitor
from tests.lobby.test_quick_match import waiting_on
from tests.support.clients import begin_game
from tests.support.clubs import found_club
from tests.support.waiting import eventually
from tests.text.languages import FOLDER, LANGUAGES, messages, passed_to, worded

# The page's Fluent has a parser of its own, which skips whatever it cannot read.
FAULTS_IN_FLUENT = """async ([language, sources, cases]) => {
    const main = document.querySelector("script[type=module]").src;
    const { FluentBundle, FluentResource } = await import(new URL("vendor/fluent.js", main));
    const bundle = new FluentBundle(language, { functions: { CARD: () => "card" } });
    for (const source of sources) bundle.addResource(new FluentResource(source));
    return cases.flatMap(([key, params]) => {
        const errors = bundle.hasMessage(key) ? [] : ["not read"];
        if (!errors.length) bundle.formatPattern(bundle.getMessage(key).value, { form: "plain", ...params }, errors);
        return errors.map(error => `${language} ${key}: ${error}`);
    });
}"""


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


def guest(language, quality="Swift", animal="Otter"):
    return worded(language, "guest-name", quality=quality, animal=animal)


async def speaks(person, language):
    await expect(person.page.locator("html")).to_have_attribute("lang", language)
    await expect(person.page.locator("main")).to_be_visible()


async def choose(person, language):
    """Whatever language Settings is in."""
    await person.page.locator(".masthead > button, .commands > button").last.click()
    await person.page.locator(".language select").select_option(language)


async def test_every_form_of_every_message_is_worded_by_the_pages_own_fluent(node, visit):
    page = (await visit(node.url)).page
    for language in ["en", *LANGUAGES]:
        sources = [file.read_text("utf-8") for file in (FOLDER / language).glob("*.ftl")]
        cases = [(key, params) for key in messages("en") for params in passed_to(key).each_case(otherwise=2)]
        assert await page.evaluate(FAULTS_IN_FLUENT, [language, sources, cases]) == []


@pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("zh-CN", "zh-Hans"), ("fi", "en")])
async def test_only_the_browsers_language_is_downloaded(node, visit, locale, language):
    person, fetched = await visit("about:blank", locale=locale), set()
    person.page.on("request", lambda request: fetched.update(re.findall(r"/i18n/([\w-]+)(?:/\w+)?\.ftl", request.url)))
    await person.page.goto(f"{node.url}learn")
    await speaks(person, language)
    assert fetched == {language}


async def test_two_people_in_one_room_each_get_their_own_language(node, connect, open_as):
    otter, fox = await connect(node, name="Swift Otter"), await connect(node, name="Sly Fox")
    await begin_game(otter, [fox], "race", seats=4, bot="easy", bots=2, deal=SHORTEST["deal"])
    room = otter.snapshot.room
    people = {"de": await open_as(otter, f"r/{room}", locale="de"), "ja": await open_as(fox, f"r/{room}", locale="ja")}
    people["ja"].seat = 1
    for language, person in people.items():
        bots = [worded(language, "bot-name-numbered", level="easy", number=number) for number in (1, 2)]
        for seat, name in enumerate([guest(language), guest(language, "Sly", "Fox"), *bots]):
            await expect(person.name_plate(seat).locator(".name")).to_have_text(name)
        await person.drag("AD", "stock")
        await expect(person.toast).to_have_text(worded(language, "refusal-takes-no-cards", kind="stock"))
    await people["de"].play(["AD>f"])
    await expect(people["ja"].page.locator(".announcer")).to_contain_text(re.compile(f"{guest('ja')}.*ダイヤ"))


async def test_a_hint_and_a_refusal_from_the_server_are_in_the_players_language(node, visit):
    player = TranslatedVisitor((await visit(f"{node.url}solo?deal=1", locale="fr")).page, "fr")
    await player.press("Hint")
    await player.press("Show the hint")
    await expect(player.page.locator(".hint")).to_contain_text(re.compile("pioche|trèfle|cœur|pique|carreau", re.I))
    await player.page.goto(f"{node.url}r/K7QM2X")
    await player.shows("There is no room")


async def test_a_translated_name_is_neither_sent_back_nor_saved(node, connect, open_as):
    otter, fox = await connect(node, name="Swift Otter"), await connect(node, name="Sly Fox")
    await found_club(otter, fox)
    await begin_game(otter, [fox], "race")
    await fox.ask("resign")
    person = TranslatedVisitor((await open_as(otter, "", locale="es")).page, "es")
    club = worded("es", "club-default-name", count=2, first=guest("es"), second=guest("es", "Sly", "Fox"))
    await expect(person.page.locator(".club-link")).to_contain_text(club)
    field = person.page.get_by_label("Your name")
    await expect(field).to_have_value(guest("es"))

    async def renames_to(typed, stored):
        await field.fill(typed)
        await field.blur()
        await person.page.wait_for_function("name => localStorage['solitaire.name'] === name", arg=stored)

    await renames_to("Ada", "Ada")
    await renames_to(guest("es"), "Swift Otter")

    async def download(label):
        async with person.page.expect_download() as started:
            await person.press(label)
        return json.loads((await (await started.value).path()).read_text("utf-8"))

    await person.page.goto(f"{node.url}replay/{otter.snapshot.room}")
    await person.press("Share and verify")
    assert [seat["name"] for seat in (await download("Download"))["seats"]] == ["Swift Otter", "Sly Fox"]
    await person.page.goto(f"{node.url}stats")
    exported = await download("Export")
    assert (exported["name"], exported["games"][0]["rivals"]) == ("Swift Otter", ["Sly Fox"])


@pytest.mark.parametrize("storage", ["allowed", "blocked"])
async def test_the_choice_in_settings_holds_and_keeps_the_name_and_the_game(node, visit, storage):
    person = await visit("about:blank")
    if storage == "blocked":
        await person.page.add_init_script(BLOCK_SITE_DATA)
    await person.page.goto(node.url)
    await person.fill("Your name", "Ada")
    await choose(person, "de")
    await speaks(person, "de")
    german = TranslatedVisitor(person.page, "de")
    await expect(german.page.get_by_label("Your name")).to_have_value("Ada")
    await german.press("Play solo")
    await german.reaches("playing")
    await german.play(["draw"])
    before = await german.piles()
    await german.page.reload()
    await speaks(person, "de")
    await german.reaches("playing")
    await choose(person, "")
    await speaks(person, "en")
    assert await person.piles() == before


async def test_a_new_language_waits_for_a_rated_race_to_end(node, connect, visit):
    ada, grace = await visit(node.url), await connect(node)
    await quick_match(node, ada, grace)
    await choose(ada, "pt")
    await ada.sees("The language changes when the page reloads.")
    await ada.press("Close")
    await ada.play(["draw"])
    await grace.until(lambda: grace.snapshot.piles[f"{ada.seat}.waste"])
    await speaks(ada, "en")
    await grace.ask("resign")
    await speaks(ada, "pt")


async def test_a_new_language_leaves_the_queue_only_if_the_player_says_so(node, visit):
    ada = await visit(f"{node.url}quick")
    await eventually(lambda: waiting_on(node))
    await choose(ada, "fr")
    await ada.sees("The language changes when the page reloads.")
    assert await waiting_on(node)
    await ada.press("Reload now")
    await speaks(ada, "fr")


async def test_without_a_connection_the_language_stays(node, visit):
    person = await visit(node.url)
    await person.page.route("**/healthz", lambda route: route.abort())
    await choose(person, "ja")
    await person.sees("Another language cannot be fetched")
    await expect(person.page.get_by_label("Language")).to_have_value("")
    await person.page.reload()
    await speaks(person, "en")


@pytest.mark.parametrize(("locale", "weekday", "separator"), [("es-ES", "lun", ";"), ("es-MX", "dom", ",")])
async def test_the_week_and_the_spreadsheet_follow_the_region(node, visit, locale, weekday, separator):
    page = (await visit(f"{node.url}daily", locale=locale)).page
    await expect(page.locator(".days small").first).to_have_text(weekday)
    await page.goto(f"{node.url}tournaments")
    await page.locator("main form").wait_for()
    assert f'{separator}"Ada"{separator}' in await page.evaluate(AS_CSV, ["Ada"])
