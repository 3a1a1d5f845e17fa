"""What an organiser can do, and what is kept afterwards."""

import json

import pytest
from websockets.asyncio.client import connect as open_socket

from solitaire_server.replays.verify import verify_replay
from solitaire_server.runtime.context import DAY
from solitaire_server.store import Head, Line, open_reader
from solitaire_server.tournaments import decisions
from tests.support.clients import refusal
from tests.support.clubs import follow, found_club, id_of
from tests.support.tournaments import begin, enter, hold, table, until_counted
from tests.support.waiting import eventually


async def one_game(org, winner, loser, **fields):
    code = await hold(org, winner, loser, **fields)
    await begin(winner, loser)
    await loser.ask("resign")
    await until_counted(org, 1)
    await org.ask("end_tournament", code=code)
    return code


async def test_only_the_creator_and_holders_of_the_key_organise(people):
    org, ada, bo, *_ = people
    code = await hold(org, ada, start=False)
    assert ada.tournament.key is None
    for command, fields in [("start_tournament", {}), ("end_tournament", {}), ("change_tournament", {"minutes": 5})]:
        assert (await refusal(ada.ask(command, code=code, **fields))).code == "not_seated"
    assert "private link" in (await refusal(enter(bo, code, key="é"))).message
    joined = await enter(bo, code, role="spectator", key=f" {org.tournament.key.upper()}")
    assert (joined.key, joined.size) == (org.tournament.key, 1)
    started = await bo.ask("start_tournament", code=code)
    assert (await org.ask("start_tournament", code=code)).ends_at == started.ends_at == started.at + 30 * 60_000
    assert [link.code for link in (await bo.ask("tournaments")).tournaments] == [code]


async def test_time_can_be_added_until_the_last_game_ends_but_not_taken_away(people, clock):
    org, ada, bo, *_ = people
    code = await hold(org, ada, bo, minutes=1)
    await begin(ada, bo)
    clock.advance(61)
    longer = await org.ask("change_tournament", code=code, minutes=6)
    assert longer.ends_at == longer.at + 299_000
    assert "only be added" in (await refusal(org.ask("change_tournament", code=code, minutes=5))).message
    assert (await org.ask("end_tournament", code=code)).phase == "playing"
    assert (await refusal(org.ask("change_tournament", code=code, minutes=20))).code == "not_playing"


async def test_a_removed_player_loses_their_game_and_their_row_until_they_are_readmitted(people):
    org, ada, bo, *_ = people
    code = await hold(org, ada, bo)
    await begin(ada, bo)
    assert [each.name for each in (await org.ask("change_tournament", code=code, remove=id_of(bo))).removed] == ["Bo"]
    assert await until_counted(ada, 1) == [("Ada", 2, 1)]
    assert ada.tournament.removed == []
    assert ada.snapshot.result.by_organiser
    verify_replay((await ada.ask("replay", room=ada.snapshot.room)).replay)
    assert [seat.name for seat in (await ada.ask("tournament_results", code=code)).games[0].seats] == ["Ada", ""]
    assert "removed you" in (await refusal(enter(bo, code))).message
    await org.ask("change_tournament", code=code, readmit=id_of(bo))
    assert table(await enter(bo, code)) == [("Ada", 2, 1), ("Bo", 0, 1)]


async def test_stopping_the_games_decides_those_that_are_dealt_on_the_count_and_calls_off_the_rest(people):
    org, ada, bo, cy, di = people
    code = await hold(org, ada, bo, cy, di)
    await begin(ada, bo)
    await org.ask("change_tournament", code=code, stop_games=True)
    await di.until(lambda: di.tournament.phase == "finished")
    assert table(di.tournament) == [("Ada", 1, 1), ("Bo", 1, 1), ("Cy", 0, 0), ("Di", 0, 0)]
    assert not di.tournament.own.missed
    replay = (await ada.ask("replay", room=ada.snapshot.room)).replay
    assert replay.result.by_organiser
    verify_replay(replay)


async def test_an_organiser_cannot_make_the_log_grow_without_end(people, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_REVISIONS", 2)
    code = await hold(org := people[0], start=False)
    for minutes in (5, 6):
        await org.ask("change_tournament", code=code, minutes=minutes)
    assert "too many times" in (await refusal(org.ask("change_tournament", code=code, minutes=5))).message
    assert (await org.ask("start_tournament", code=code)).phase == "playing"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": " \u200b"}, "A name needs a letter"),
        ({"name": "x" * 41}, "40 characters at most"),
        ({"rules": {"game": "spider"}}, "rules.game"),
        ({"rules": {"no_clock": True}}, "need a clock"),
    ],
)
async def test_what_cannot_be_held_is_refused_with_its_cause(people, fields, words):
    assert words in (await refusal(hold(people[0], **fields))).message


async def test_a_code_is_a_rooms_or_a_tournaments_and_each_says_which(people, node):
    org, ada, *_ = people
    code, room = await hold(org), (await ada.create("solo")).room
    assert (await refusal(ada.join(code))).key == "refusal-code-is-a-tournament"
    for wrong in (room, "ZZZZZZ", "Z"):
        assert (await refusal(enter(ada, wrong))).code == "no_such_room"
    async with open_socket(node.ws_url) as old:
        await old.send(json.dumps({"type": "hello", "protocol": 1}))
        await old.send(json.dumps({"type": "join_tournament", "id": 1, "code": code}))
        assert "need protocol 2" in [await old.recv() for _ in range(2)][1]


async def test_a_damaged_log_is_named_and_stops_no_other(people, node, serve, caplog):
    org, ada, *_ = people
    code = await hold(org, start=False)
    [first] = await node.app.store.read(code)
    await node.app.store.append(code, Head(1, first.tag), Line("x", '{"at":1,"changes":[{"type":"Newer"}]}'), DAY)
    assert (await refusal(enter(ada, code))).code == "unavailable"
    assert code in caplog.text
    assert await hold(org, ada)


async def test_the_standings_and_replays_are_kept_for_a_year_and_a_club_keeps_the_winner_for_longer(
    serve, connect, clock, tmp_path
):
    store = f"sqlite:///{tmp_path}/kept.db"
    node = await serve(clock, store=store)
    org, ada, bo = [await connect(node, name=name) for name in ("Org", "Ada", "Bo")]
    club = await found_club(org, bo)
    assert (await refusal(hold(ada, club=club.code))).code == "not_seated"
    code = await one_game(org, ada, bo, club=club.code)
    await bo.ask("join_club", code=club.code)
    [game] = (await ada.ask("tournament_results", code=code, player=id_of(bo))).games
    async with open_reader(store) as reader:
        lives = [(await reader.log(each)).life / DAY for each in (code, game.room)]
    assert [round(days) for days in lives] == [365, 366]
    clock.advance(400 * DAY)
    [kept] = (await follow(await connect(node, token=bo.welcome.token), code=club.code)).tournaments
    assert (kept.name, kept.size, [winner.name for winner in kept.winners], kept.has_page) == (
        "Friday",
        2,
        ["Ada"],
        False,
    )


async def test_a_new_name_is_shown_and_a_deletion_leaves_an_anonymous_row_and_winner(people):
    org, ada, bo, *_ = people
    club = await found_club(org)
    code = await one_game(org, ada, bo, club=club.code)
    await bo.ask("rename", name="Bea")
    await org.until(lambda: org.tournament.standings[1].name == "Bea")
    await ada.ask("forget")
    shown = await enter(org, code, role="spectator")
    assert table(shown) == [("Anonymous", 2, 1), ("Bea", 0, 1)]
    results, kept = await org.ask("tournament_results", code=code), await org.ask("join_club", code=club.code)
    assert id_of(ada) not in "".join(each.model_dump_json() for each in (shown, results, kept))
    assert (await ada.ask("tournaments")).tournaments == []


async def test_a_game_that_its_only_person_deletes_is_void_and_holds_nothing_up(people, clock):
    org, ada, *_ = people
    code = await hold(org, ada)
    await org.ask("change_tournament", code=code, add_bot="easy")
    await begin(ada)
    clock.advance(31)
    await ada.ask("forget")
    await org.ask("end_tournament", code=code)
    await eventually(lambda: clock.advance(1) or org.tournament.phase == "finished")
    assert org.tournament.played == 0
