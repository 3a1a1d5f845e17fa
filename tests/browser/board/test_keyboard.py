"""Playing with no mouse, and with no screen."""

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.winning_lines import SHORTEST
from tests.browser.scripted_sockets import OfflineServer
from tests.support.positions import position, race, up_to


def key_of(pile):
    name = pile.removeprefix("0.")
    return {"waste": "w", "f": "0"}.get(name) or str(int(name[1]) + 1)


async def test_a_deal_is_won_by_keyboard_alone(serve, visit):
    deal, draw = SHORTEST["deal"], SHORTEST["draw"]
    player = await visit(f"{(await serve()).url}solo?deal={deal}&draw={draw}")
    await player.reaches("playing")
    table = OfflineRoom(deal=deal, draw=draw)
    for step in SHORTEST["moves"]:
        if table.result:
            break
        if step == "draw":
            await player.type("Space")
        else:
            move = table.move(step, 0)
            await player.piles()
            await player.type(f"{key_of(move['from'])} {key_of(move['to'])}")
        table.play([step])
    await expect(player.result).to_contain_text("You win")
    await expect(player.page.get_by_role("log")).to_contain_text("Game over: you won.")


async def test_arrows_and_enter_reach_part_of_a_run_and_the_foundations(serve, visit):
    player = await OfflineServer(position(t0="?? 9S 8H 7S", t1="9C", t2="4S", f0=up_to("3H"))).open(serve, visit)
    await player.type("ArrowRight ArrowUp Enter")
    assert await player.marked("held") == ["8H0", "7S0"]
    await player.type("ArrowRight Enter ArrowRight ArrowRight ArrowUp")
    assert await player.marked("cursor") == ["3H0"]
    await player.type("Enter Enter")
    piles = await player.piles()
    assert (piles["0.t1"], piles["0.t2"]) == (["9C0", "8H0", "7S0"], ["4S0", "3H0"])


@pytest.mark.animated
async def test_a_selection_and_the_focus_survive_the_rivals_moves_until_esc(serve, visit):
    offline_server = OfflineServer(race({"t0": "?? 5H", "t1": "6S", "stock": "9C"}, {"stock": "2C 3C 4C 5C 6C 7C"}))
    player = await offline_server.open(serve, visit)
    await player.type("1")
    offline_server.rival_plays("draw " * 5)
    await expect(player.cards_in("1.waste")).to_have_count(5)
    assert await player.marked("held") == await player.marked("cursor") == ["5H0"]
    await expect(player.page.get_by_role("application")).to_be_focused()
    await player.type("Escape")
    assert await player.marked("held") == []
    await player.type("1 1")
    assert (await player.piles())["0.t1"] == ["6S0", "5H0"]


async def test_space_on_a_button_presses_it_and_draws_nothing(serve, visit):
    player = await OfflineServer(position(stock="2C 3C")).open(serve, visit)
    await player.type("Space")
    assert len((await player.piles())["0.waste"]) == 1
    await player.button("Undo").focus()
    await player.type("Space")
    assert (await player.piles())["0.waste"] == []


async def test_cards_piles_moves_refusals_and_the_score_are_spoken(serve, visit):
    offline_server = OfflineServer(
        race({"t0": "9c AH", "t1": "?? ?? 5D", "stock": "QS JS"}, {"t0": "?? 3H 2H", "stock": "2C 3C"})
    )
    player = await offline_server.open(serve, visit)
    log = player.page.get_by_role("log")
    column = player.page.get_by_role("group", name="column 2: 2 face down, 5 of diamonds", exact=True)
    await expect(column.get_by_role("img", name="5 of diamonds")).to_be_visible()
    await player.type("1 1 Space")
    await expect(log.locator("p")).to_have_text(
        ["Moved ace of hearts to hearts foundation 1. Turned up 9 of clubs. Ada 1, Bo 0.", "Drew jack of spades."]
    )
    offline_server.rival_plays("draw 2H>f 3H>f")
    await expect(log).to_contain_text("Bo played 2 of hearts. Bo played 3 of hearts. Ada 1, Bo 2.")
    await expect(log.locator("p")).to_have_count(3)
    await player.type("2 0")
    await expect(log).to_contain_text("The 5 of diamonds needs the 4 of diamonds.")
    await player.type("s")
    await expect(player.page.locator(".board-announcer")).to_contain_text("waste: jack of spades.")


async def test_f_enters_full_screen_and_esc_leaves_it_once_the_hand_is_empty(serve, visit):
    player = await OfflineServer(position(t0="?? 5H")).open(serve, visit)
    full_screen = player.page.locator(":fullscreen")
    await player.type("f")
    await expect(full_screen).to_have_count(1)
    await player.type("1 Escape")
    assert (await player.marked("held"), await full_screen.count()) == ([], 1)
    await player.type("Escape")
    await expect(full_screen).to_have_count(0)


async def strike(player, key, code, **modifiers):
    """Playwright's own keyboard has only the American layout."""
    await player.page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code, **modifiers})


async def test_keys_go_by_letter_on_a_latin_layout_and_by_place_on_any_other(serve, visit):
    player = await OfflineServer(position(waste="5H", stock="2C 3C")).open(serve, visit)
    for layout, waste, undo in [
        ("Russian", ("\N{CYRILLIC SMALL LETTER TSE}", "KeyW"), ("\N{CYRILLIC CAPITAL LETTER GHE}", "KeyU")),
        ("Hebrew", ("'", "KeyW"), ("\N{HEBREW LETTER VAV}", "KeyU")),
        ("Thai", ("\N{THAI CHARACTER SARA AI MAIMALAI}", "KeyW"), ("\N{THAI CHARACTER SARA II}", "KeyU")),
        ("AZERTY", ("w", "KeyZ"), ("z", "KeyW")),
        ("Dvorak", ("w", "Comma"), ("u", "KeyF")),
    ]:
        await strike(player, *waste)
        assert await player.marked("held") == ["5H0"], layout
        await player.type("Space")
        await player.piles()
        await strike(player, *undo)
        assert (await player.piles())["0.waste"] == ["5H0"], layout
    await strike(player, ",", "KeyW")  # Dvorak
    assert await player.marked("held") == []
    await strike(player, "?", "Digit7", shiftKey=True)  # Russian
    await expect(player.page.get_by_role("dialog")).to_contain_text("U, Z or Ctrl+Z")


async def test_the_usual_keys_undo_and_redo_but_not_in_a_text_field(serve, visit):
    player = await OfflineServer(position(stock="2C 3C")).open(serve, visit)
    await player.type("Space")
    for undo, redo in [("Control+z", "Control+Shift+Z"), ("Meta+z", "Meta+Shift+Z"), ("Control+z", "Control+y")]:
        for keys, drawn in [(undo, 0), (redo, 1)]:
            await player.type(keys)
            assert len((await player.piles())["0.waste"]) == drawn, keys
    await player.press("Settings")
    name = player.page.get_by_label("Your name")
    await name.press("a")
    await name.press("Control+z")
    await expect(name).to_have_value("Ada")
    assert len((await player.piles())["0.waste"]) == 1
