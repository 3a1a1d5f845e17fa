"""Spider, FreeCell, Pyramid and Canfield in the page: choosing them, winning them, and what each does its own way."""

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.visitor import DESKTOP, PHONE
from harness.winning_lines import FAMILY, play_line
from tests.advice.test_dead_ends import ONLY_A_SLIDE_IS_LEFT, too_hard_for_a_hint
from tests.browser.scripted_sockets import OfflineServer
from tests.browser.site.test_every_screen import audit
from tests.browser.site.test_replays import open_replay, scrub
from tests.support.positions import position_in

BY_HAND = 3


def up_to_the_win(game):
    """The line, without the moves that the automatic finish makes needless."""
    table = OfflineRoom(deal=game["deal"], **game["rules"])
    return [step for step in game["moves"] if not table.result and table.play([step])]


async def by_dragging(player, table, step):
    card, pile = step.split(">")
    await player.drag(card, "f0" if pile == "f" else pile)


async def by_tapping_pairs(player, table, step):
    card, pile = step.split(">")
    await player.tap(card)
    if pile != "f":
        await player.tap(table.piles[f"0.{pile}"][-1])


@pytest.mark.parametrize(
    ("name", "device", "move", "title", "feat"),
    [
        ("spider-1", DESKTOP, by_dragging, "Spider, 1 suit", "completed all eight suits"),
        ("freecell", DESKTOP, by_dragging, "FreeCell", "played all 52 cards"),
        ("pyramid-strict", PHONE, by_tapping_pairs, "Pyramid, strict", "removed all 52 cards"),
        ("canfield", DESKTOP, by_dragging, "Canfield", "played all 52 cards"),
    ],
    ids=["spider", "freecell", "pyramid", "canfield"],
)
async def test_a_game_is_resumed_won_and_replayed(serve, connect, visit, name, device, move, title, feat):
    node, game = await serve(), FAMILY[name]
    line = up_to_the_win(game)
    elsewhere = await connect(node)
    dealt = (await elsewhere.create("solo", rules=game["rules"], deal=game["deal"])).piles.copy()
    await play_line(elsewhere, line[:-BY_HAND])
    player = await visit("about:blank", device=device)
    await player.page.add_init_script(f"localStorage['solitaire.token'] = {elsewhere.welcome.token!r}")
    await player.page.goto(f"{node.url}solo?game={game['rules']['game']}")
    await player.reaches("playing")
    await expect(player.page.locator(".scoreboard")).to_contain_text(title)
    spectator = await connect(node)
    await spectator.join(elsewhere.snapshot.room, role="spectator")
    for step in line[-BY_HAND:]:
        moves = spectator.snapshot.moves
        await (player.click("stock") if step == "draw" else move(player, spectator.snapshot, step))
        await spectator.until(lambda moves=moves: spectator.snapshot.moves > moves)
    await expect(player.result).to_contain_text(f"You {feat}.")
    final = await player.piles()
    assert final == spectator.snapshot.piles

    await open_replay(player)
    await scrub(player, 0)
    assert await player.shown() == dealt
    await scrub(player, 1)
    assert await player.shown() == final


async def test_a_game_is_chosen_with_its_options_shared_continued_and_counted(serve, visit):
    node = await serve()
    player = await visit(f"{node.url}more")
    await player.fill("Deal number", "4,000,000,000")
    await player.press("Play FreeCell")
    await player.sees("The last deal of FreeCell is 2,147,483,647.")
    await player.fill("Deal number", "5")
    await player.page.get_by_label("Two").check()
    await player.press("Play Spider")
    await player.reaches("playing")
    await player.click("stock")
    assert await player.piles() == OfflineRoom(deal=5, game="spider", suits=2).play("draw").seen.piles
    await expect(player.button("Can I win?")).to_be_hidden()
    await player.press("Share deal #5")
    await expect(player.page.get_by_label("Link to this deal")).to_have_value(
        f"{node.url}solo?game=spider&deal=5&suits=2"
    )
    await player.press("Close")

    await player.press("Rules")
    await player.sees("Only one suit moves together")
    await audit(player)
    await player.page.get_by_role("link", name="More games").click()
    await player.sees("Continue · 1 move")
    await audit(player)
    await player.press("Play Spider")
    await player.press("Give up")
    await player.reaches("playing")
    await player.page.goto(f"{node.url}stats")
    await expect(player.page.get_by_role("heading", name="Spider, 2 suits")).to_be_visible()
    await player.page.get_by_role("link", name="My games").click()
    await player.sees("Spider, 2 suits · Deal #5")


async def test_a_link_names_a_game_and_only_its_own_options(serve, visit):
    node = await serve()
    player = await visit(f"{node.url}solo?game=Pyramid&strict=1&deal=5")
    await player.sees("Pyramid, strict")
    for query, words in [
        ("game=golf", "“game” can be klondike, spider, freecell, pyramid or canfield, not “golf”"),
        ("game=freecell&draw=3", "FreeCell has no option “draw”."),
    ]:
        await player.page.goto(f"{node.url}solo?{query}")
        await player.sees(words)


async def test_spider_with_a_space_and_a_stock_is_not_stuck_and_the_hint_splits_a_run(serve, visit):
    runs = {f"t{index}": f"KS{index} QS{index}" for index in range(9)}
    stock = " ".join(f"{rank}H" for rank in "A23456789T")
    player = await OfflineServer(position_in("spider", **runs, stock=stock)).open(serve, visit)
    await player.type("Space")
    await expect(player.toast).to_have_text("Every column needs a card before the stock can deal.")
    await player.type("h")
    await player.press("Show the hint")
    await expect(player.page.locator('[data-pile="0.t9"].suggested')).to_be_visible()
    [queen] = [name for name in await player.marked("suggested") if name != "0.t9"]
    assert queen.startswith("QS")
    await player.drag(queen, "t9")
    await player.type("Space")
    await expect(player.page.get_by_role("log")).to_contain_text("Dealt ace of hearts to column 10.")
    await player.type("0")
    assert await player.marked("held") == ["AH0"]


@pytest.mark.animated
async def test_in_spider_a_tap_prefers_the_same_suit_and_a_mixed_run_stays(serve, visit):
    table = position_in("spider", t0="?? 8H 7S", t1="8H1", t2="8S", t3="9S")
    player = await OfflineServer(table).open(serve, visit)
    await player.click("8H")
    await expect(player.toast).to_have_text("Cards move together only if they form a run in one suit.")
    await player.click("7S")
    assert (await player.piles())["0.t2"] == ["8S0", "7S0"]


async def test_one_free_cell_and_one_space_move_four_onto_a_card_but_two_into_the_space(serve, visit):
    others = {"t3": "2D KD", "t4": "KH", "t5": "KC", "t6": "KS", "t7": "QD", "c0": "3C", "c1": "3D", "c2": "3H"}
    player = await OfflineServer(position_in("freecell", t0="2C 9H 8S 7H 6S", t1="TS", **others)).open(serve, visit)
    await player.drag("8S", "t2")
    await expect(player.toast).to_have_text("That is 3 cards, and the empty cells and columns allow 2.")
    await player.type("1 3")
    assert (await player.piles())["0.t2"] == ["7H0", "6S0"]
    await player.type("u")
    await player.drag("9H", "t1")
    assert (await player.piles())["0.t1"] == ["TS0", "9H0", "8S0", "7H0", "6S0"]
    await player.type("5 i")
    await expect(player.toast).to_have_text("A cell holds one card.")
    await player.click("KH")
    assert (await player.piles())["0.c3"] == ["KH0"]


async def test_a_game_in_which_one_card_can_only_slide_to_and_fro_is_called_dead(serve, visit):
    player = await visit(f"{(await serve()).url}solo?game=freecell&deal=9")
    await player.reaches("playing")
    for step in ONLY_A_SLIDE_IS_LEFT.split():
        await player.drag(*step.split(">"))
    notice = player.page.locator(".hint")
    await expect(notice).to_contain_text("There are no useful moves left.")
    await player.press("Hint")
    await player.press("Show the hint")
    await expect(notice).to_contain_text("No useful move is left.")
    assert await player.marked("suggested") == []


async def test_a_hint_that_finds_nothing_does_not_call_the_game_dead(serve, visit, monkeypatch):
    player = await OfflineServer(too_hard_for_a_hint(monkeypatch)).open(serve, visit)
    notice = player.page.locator(".hint")
    await expect(notice).to_be_hidden()
    await player.press("Hint")
    await expect(notice.locator("p")).to_have_text("No useful move is in sight.")
    await expect(notice.locator(".row button")).to_have_text(["Undo", "Restart", "New deal"])


@pytest.mark.animated
async def test_pyramid_pairs_by_taps_and_by_keys_and_says_what_comes_free(serve, visit):
    table = position_in("pyramid", p0="2C", p1="KD", p2="4H", p3="8S", p4="5H", p5="6D", stock="7C")
    player = await OfflineServer(table).open(serve, visit)
    await audit(player)
    await player.click("4H")
    await expect(player.toast).to_have_text("That card is still covered.")
    for card, held in [("6D", ["6D0"]), ("6D", []), ("6D", ["6D0"]), ("8S", ["8S0"]), ("5H", [])]:
        await player.click(card)
        assert await player.marked("held") == held
    log = player.page.get_by_role("log")
    await expect(log).to_contain_text("Paired 5 of hearts with 8 of spades. Uncovered king of diamonds. Score 2.")
    await player.click("KD")
    await player.type("Space")
    await expect(log).to_contain_text("Drew 7 of clubs.")
    await player.type("q 3")
    assert (await player.piles())["f0"] == ["5H0", "8S0", "KD0", "6D0", "7C0"]
    await expect(player.page.get_by_role("group", name="row 1, place 1: 2 of clubs, covered")).to_be_attached()


async def test_canfield_shows_its_base_rank_and_turns_the_corner(serve, visit):
    table = position_in("canfield", f0="TH", t0="KS", t1="AD", t2="4C", reserve="?? 9c TS", stock="2D 3D")
    player = await OfflineServer(table).open(serve, visit)
    empty = player.page.get_by_role("group", name="foundation 2: empty, starts with a 10")
    assert await empty.evaluate("pile => getComputedStyle(pile, '::before').content") == '"10" / ""'
    await player.type("3 0")
    await expect(player.toast).to_have_text("The 4 of clubs needs the 3 of clubs.")
    await player.type("q q 1 2")
    piles = await player.piles()
    assert (piles["f1"], piles["0.t0"], piles["0.t1"]) == (["TS0"], ["9C0"], ["AD0", "KS0"])
