"""A club's page: joining, the standings, and the founder's tools."""

from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.site.test_every_screen import NAME, audit, audit_dialogs
from tests.support.clubs import beat, follow, id_of


def rows(person):
    return person.page.locator(".standings tbody tr")


async def test_a_link_makes_nobody_a_member_and_one_press_does(node, pair, visit):
    ada, bo = pair
    await beat(ada, bo)
    guest = await visit(f"{node.url}r/{ada.club.code}", device=PHONE)
    await guest.sees("You are not a member.")
    await expect(guest.page).to_have_url(f"{node.url}c/{ada.club.code}")
    await expect(guest.page).to_have_title("Sundays · Double Solitaire")
    await guest.sees("Ada leads by 1 after 1 game.")
    await audit(guest)
    assert len(ada.club.members) == 2
    await guest.fill("Your name", NAME)
    await guest.type("Enter")
    await expect(guest.button("Start a game")).to_be_focused()
    await ada.until(lambda: [member.here for member in ada.club.members if member.name == NAME] == [True])
    await expect(rows(guest).last).to_contain_text(f"{NAME} (you)")

    await guest.press("Manage")
    await guest.sees("Ada is the founder")
    await guest.press("Leave the club")
    await guest.press("Leave the club")
    await guest.sees("Race a friend")
    await guest.page.go_back()
    await guest.sees("You are not a member.")


async def test_the_founder_renames_removes_changes_the_link_and_hands_over(node, pair, connect, open_as):
    ada, bo = pair
    await follow(cy := await connect(node, name="Cy"), code=ada.club.code)
    founder, removed = await open_as(ada), await open_as(cy)
    await removed.sees("Start a game")
    old_link = founder.page.url
    await founder.press("Manage")
    await founder.fill("Name of the club", "x" * 41)
    await founder.press("Rename")
    await founder.sees("40 characters at most")
    await audit(founder)
    await founder.fill("Name of the club", "x" * 40)
    await founder.press("Rename")
    await expect(removed.page.locator("h1")).to_have_text("x" * 40)

    await founder.press("Manage")
    await founder.page.get_by_role("dialog").get_by_label("Member").select_option(label="Cy")
    await founder.press("Remove")
    await founder.sees("They can join again by the link, unless you change it.")
    await founder.press("Remove")
    await removed.sees("You are not a member.")

    await founder.press("Manage")
    for _ in range(2):
        await founder.press("Change the link")
    await removed.sees("has changed its link")
    new_link = f"{node.url}c/{(await bo.ask('clubs')).clubs[0].code}"
    await expect(founder.page).to_have_url(new_link)
    await expect(founder.page.get_by_label("Link to the club")).to_have_value(new_link)
    await removed.page.reload()
    await removed.sees("There is no such club.")
    await founder.page.goto(old_link)
    await expect(founder.page).to_have_url(new_link)

    await founder.press("Manage")
    for _ in range(2):
        await founder.press("Make founder")
    await bo.until(lambda: bo.club.founder == id_of(bo))
    await founder.press("Manage")
    await expect(founder.button("Rename")).to_be_hidden()


async def test_any_member_saves_rules_that_the_next_game_has(pair, open_as):
    ada, bo = pair
    member = await open_as(bo)
    await audit_dialogs(member, "Change the rules")
    await member.press("Change the rules")
    await member.page.get_by_role("radio", name="Turns").check()
    for name in ("No clock", "Self-adjusting"):
        await member.page.get_by_role("checkbox", name=name).check()
    await member.press("Save")
    await member.sees("Turns · Draw 1 · No clock · Self-adjusting head starts")
    await beat(ada, bo)
    await expect(rows(member).last).to_contain_text("Head start")
    await member.press("Start a game")
    await expect(member.page.locator(".room")).to_have_attribute("data-mode", "turns")
    await member.press("Back to the club")
    await member.sees("Standings")


async def test_a_full_club_with_namesakes_reads_well_and_turns_the_next_away(node, pair, connect, open_as, visit):
    ada, bo = pair
    for number in range(97):
        async with await connect(node, name=f"Player {number}") as other:
            await other.ask("join_club", code=ada.club.code)
    await follow(other_bo := await connect(node, name="Bo"), code=ada.club.code)
    for winner, loser in [(bo, ada), (ada, other_bo)]:
        await beat(winner, loser)
    member = await open_as(ada, device=PHONE)
    await member.sees("Bo (1) and Bo (2) are here")
    await expect(rows(member)).to_have_count(10)
    await expect(member.page.locator(".head-to-head dt")).to_have_text(["Ada", "Tied", "Bo (2)"])
    await member.page.get_by_label("Against").select_option(label="Bo (1)")
    await expect(member.page.get_by_role("img", name="Bo (1) leads by 1 after 1 game.")).to_be_visible()
    await audit(member)
    await member.press("Show all 100")
    await expect(rows(member)).to_have_count(100)
    late = await visit(member.page.url)
    await late.press("Join the club")
    await late.sees("This club is full")


async def test_the_page_follows_the_club_again_after_a_lost_connection(pair, open_as):
    ada, bo = pair
    ends = []
    member = await open_as(bo, socket=lambda socket: ends.extend([socket, socket.connect_to_server()]))
    await member.sees("Ada is here")
    for end in ends[:2]:
        await end.close()
    await ada.create("race", club=ada.club.code)
    await member.sees("Ada is waiting to play")
    await expect(member.page.get_by_text("No connection.")).to_be_hidden()
