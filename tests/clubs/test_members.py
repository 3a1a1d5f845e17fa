"""Joining and leaving, what the founder may do, and the limits."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect as open_socket

from solitaire_server.clubs.club import MOST_MEMBERS
from solitaire_server.clubs.memberships import MOST_CLUBS
from solitaire_server.net.limits import Limits
from solitaire_server.players.names import LONGEST_TITLE
from tests.support.clients import refusal
from tests.support.clubs import beat, follow, found_club, id_of, standings

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


async def test_looking_makes_no_member_and_joining_twice_makes_one(people):
    ada, bo, _ = people
    club = await found_club(ada, name="  Sundays ")
    assert standings(await follow(bo, code=club.code, role="spectator")) == [("Ada", 0, 0)]
    for _ in range(2):
        assert standings(await bo.ask("join_club", code=club.code.lower())) == [("Ada", 0, 0), ("Bo", 0, 0)]
    [listed] = (await bo.ask("clubs")).clubs
    assert (listed.name, listed.code, listed.size) == ("Sundays", club.code, 2)


async def test_rooms_and_clubs_share_one_space_of_codes(people):
    ada, bo, _ = people
    club, room = await found_club(ada), await ada.create("race")
    refused = await refusal(bo.join(club.code))
    assert (refused.code, refused.key, refused.params) == (
        "no_such_room",
        "refusal-code-is-a-club",
        {"code": club.code},
    )
    assert (await refusal(bo.ask("join_club", code=room.room))).key == "refusal-no-such-club"


async def test_namesakes_are_numbered_and_an_unnamed_club_follows_its_members_names(people):
    ada, bo, cy = people
    assert (await found_club(ada, bo, cy)).name == "Ada, Bo and 1 more"
    await cy.ask("rename", name="ada")
    await bo.until(lambda: [member.namesake for member in bo.club.members] == [1, None, 2])


async def test_only_the_founder_renames_removes_changes_the_link_and_hands_over(people):
    ada, bo, cy = people
    club = await found_club(ada, bo, cy)
    for change in ({"name": "Mine"}, {"remove": id_of(cy)}, {"new_link": True}, {"founder": id_of(bo)}):
        assert (await refusal(bo.ask("change_club", code=club.code, **change))).key == "refusal-only-founder"
    for change in ({"remove": id_of(ada)}, {"remove": "p_0"}, {"founder": "p_0", "name": "Lost"}):
        assert (await refusal(ada.ask("change_club", code=club.code, **change))).code == "illegal_move"
    assert not (await ada.ask("change_club", code=club.code, founder=id_of(bo))).is_named
    assert (await bo.ask("change_club", code=club.code, name="Mine")).name == "Mine"


async def test_a_new_link_shuts_out_a_removed_member_and_the_old_one_still_serves_the_rest(serve_pair, connect):
    first, second = await serve_pair()
    ada, bo, cy = await connect(first, name="Ada"), await connect(second, name="Bo"), await connect(second, name="Cy")
    old = await found_club(ada, bo, cy)
    new = await ada.ask("change_club", code=old.code, remove=id_of(cy), new_link=True)
    await bo.until(lambda: bo.club.code == new.code != old.code)
    await cy.until(lambda: cy.club.type == "club_closed")
    assert (await refusal(cy.ask("join_club", code=old.code))).key == "refusal-no-such-club"
    assert (await cy.ask("clubs")).clubs == []
    assert (await bo.ask("join_club", code=old.code)).code == new.code


async def test_one_who_leaves_finds_their_standing_again_and_the_last_to_leave_ends_the_club(people):
    ada, bo, cy = people
    club = await found_club(ada, bo)
    await beat(ada, bo)
    assert (await ada.ask("leave_club", code=club.code)).clubs == []
    await bo.until(lambda: bo.club.founder == id_of(bo))
    assert [seat.name for seat in bo.club.recent[0].seats] == ["", "Bo"]
    assert standings(await ada.ask("join_club", code=club.code)) == [("Ada", 1, 1), ("Bo", 1, 0)]

    await follow(cy, code=club.code, role="spectator")
    for member in (ada, bo):
        await member.ask("leave_club", code=club.code)
    await cy.until(lambda: cy.club.type == "club_closed")
    assert (await refusal(ada.ask("join_club", code=club.code))).key == "refusal-no-such-club"
    assert (await refusal(ada.join(club.code))).key == "refusal-no-such-room"


@pytest.mark.parametrize("letter", ["x", FAMILY])
async def test_a_name_may_have_forty_characters(people, letter):
    ada, longest = people[0], letter * LONGEST_TITLE
    club = await found_club(ada, name=longest)
    assert club.name == longest
    for name in (longest + letter, f"{longest} {letter}"):
        assert "40 characters" in (await refusal(ada.ask("create_club", name=name))).message
        assert "40 characters" in (await refusal(ada.ask("change_club", code=club.code, name=name))).message
    assert (await refusal(ada.ask("create_club", name="\u200b"))).key == "refusal-empty-name"


async def test_of_a_crowd_that_joins_at_once_a_hundred_get_in(serve_pair, connect):
    nodes = await serve_pair()
    founder = await connect(nodes[0])
    club = await found_club(founder)
    crowd = [await connect(nodes[number % 2]) for number in range(MOST_MEMBERS)]
    answers = await asyncio.gather(*(each.ask("join_club", code=club.code) for each in crowd), return_exceptions=True)
    [refused] = [answer for answer in answers if isinstance(answer, Exception)]
    assert refused.message == "This club is full: it has 100 members."
    await founder.until(lambda: sum(member.here for member in founder.club.members) == MOST_MEMBERS)
    assert (await crowd[answers.index(refused)].ask("clubs")).clubs == []


async def test_a_player_may_be_in_twenty_clubs(people):
    ada, bo, _ = people
    own = [await ada.ask("create_club") for _ in range(MOST_CLUBS)]
    other = await found_club(bo)
    for kind, fields in [("create_club", {}), ("join_club", {"code": other.code})]:
        assert (await refusal(ada.ask(kind, **fields))).key == "refusal-too-many-clubs"
    await ada.ask("leave_club", code=own[0].code)
    assert len((await ada.ask("join_club", code=other.code)).members) == 2


async def test_an_address_may_make_twenty_clubs_and_then_one_a_minute(serve, connect, clock):
    node = await serve(clock=clock, no_rate_limits=False)
    *makers, late = [await connect(node) for _ in range(Limits().clubs.burst + 1)]
    for maker in makers:
        await maker.ask("create_club")
    assert "too many new clubs" in (await refusal(late.ask("create_club"))).message
    clock.advance(60)
    assert (await late.ask("create_club")).founder == id_of(late)


async def test_protocol_1_is_refused_a_message_that_it_cannot_read(node):
    async with open_socket(node.ws_url) as socket:
        for command in ({"type": "hello", "protocol": 1}, {"type": "create_club", "id": 1}):
            await socket.send(json.dumps(command))
            answer = json.loads(await socket.recv())
    assert (answer["type"], answer["code"]) == ("refused", "bad_message")
