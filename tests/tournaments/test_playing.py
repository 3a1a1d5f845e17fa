"""A tournament from its players' side, over real sockets."""

import asyncio

import pytest

from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from solitaire_server.store import Head
from solitaire_server.tournaments import decisions
from solitaire_server.tournaments.channel import USUAL_ROWS
from tests.support.clients import refusal
from tests.support.tournaments import begin, enter, hold, table, turn_up, until_counted
from tests.support.waiting import eventually


async def play_a_card_up(player):
    """An ace, if the stock has one within reach."""
    seat = player.snapshot.seat
    for _ in range(25):
        tops = [pile[-1] for name, pile in player.snapshot.piles.items() if pile and name.startswith(f"{seat}.")]
        if ace := next((card for card in tops if card and card[0] == "A"), None):
            await player.move(ace, "f")
            return 1
        await player.ask("draw")
    return 0


async def test_a_win_is_two_points_a_shared_one_is_one_and_each_game_is_asked_for(serve, connect, store_url):
    first = await serve(store=store_url)
    second = await serve(store=store_url) if store_url.startswith("redis") else first
    org, ada, bo = [await connect(node, name=name) for node, name in [(first, "Org"), (first, "Ada"), (second, "Bo")]]
    code = await hold(org, ada, bo, start=False)
    await org.until(lambda: org.tournament.size == 2)
    assert (org.tournament.phase, org.tournament.own, ada.tournament.own.awaits) == ("waiting", None, "start")
    await org.ask("start_tournament", code=code)
    await begin(ada, bo)
    assert (ada.snapshot.tournament, ada.snapshot.rated, ada.snapshot.listed) == (code, False, False)
    await ada.ask("resign")
    for player in (ada, bo):  # At once, before the tournament need have heard of the result.
        await player.ask("join_tournament", code=code)
    await begin(ada, bo)
    for player in (ada, bo):
        await player.ask("stuck")
    assert await until_counted(org, 2) == [("Bo", 3, 2), ("Ada", 1, 2)]
    assert {row.status for row in org.tournament.standings} == {"between_games"}
    assert (await org.ask("end_tournament", code=code)).phase == "finished"
    await bo.until(lambda: bo.tournament.phase == "finished")
    assert (await bo.ask("statistics")).races.played == 2


async def test_ties_are_broken_by_cards_and_the_scores_of_games_in_progress_are_shown(people, clock):
    org, ada, bo, cy, di = people
    code = await hold(org, ada, bo, cy, di)
    await begin(ada, bo, cy, di)
    cards = [await play_a_card_up(player) for player in (bo, cy, di)]
    await enter(org, code, role="spectator", games=5)
    await eventually(lambda: clock.advance(1) or sum(sum(game.scores) for game in org.tournament.games) == sum(cards))
    assert org.tournament.running == 2
    for loser in (bo, di):
        await loser.ask("resign")
    await until_counted(org, 2)
    rows = {row.name: row for row in org.tournament.standings}
    assert [rows[name].cards for name in ("Bo", "Cy", "Di")] == cards
    assert (rows["Cy"].place, rows["Ada"].place) == (1, 1 + cards[1])
    assert (org.tournament.games, org.tournament.running) == ([], 0)


async def test_whoever_does_not_turn_up_loses_and_sits_out_and_if_neither_does_nobody_scores(people, clock):
    org, ada, bo, cy, di = people
    code = await hold(org, ada, bo, cy, di)
    await turn_up(ada)
    await eventually(lambda: clock.advance(1) or (org.tournament.played and not org.tournament.running))
    assert table(org.tournament) == [("Ada", 2, 1), ("Bo", 0, 1), ("Cy", 0, 0), ("Di", 0, 0)]
    assert [row.status for row in org.tournament.standings] == ["between_games"] + ["sitting_out"] * 3
    assert ada.snapshot.result.winners == [ada.snapshot.seat]
    await bo.until(lambda: bo.tournament.own.missed)
    [game] = (await bo.ask("tournament_results", code=code)).games
    assert not game.dealt
    assert not (await enter(bo, code)).own.missed


async def test_a_latecomer_waits_and_can_sit_out_and_is_paired_before_those_who_have_just_played(people, clock):
    org, ada, bo, cy, _ = people
    code = await hold(org, ada, bo)
    await begin(ada, bo)
    assert (await enter(cy, f"https://cards.example/t/{code.lower()}).")).own.awaits == "rival"
    assert (await cy.ask("sit_out", code=code)).own.standing.status == "sitting_out"
    await enter(cy, code)
    await bo.ask("resign")
    for player in (bo, ada):
        clock.advance(0.1)
        await enter(player, code)
    await begin(cy, bo)
    assert cy.snapshot.room == bo.snapshot.room


async def test_asking_again_or_from_another_device_during_a_game_leads_only_to_that_game(people, node, connect):
    org, ada, bo, cy, _ = people
    code = await hold(org, ada, bo)
    await begin(ada, bo)
    await enter(cy, code)
    phone = await connect(node, token=ada.welcome.token)
    for device in (ada, phone):
        assert (await enter(device, code)).own.standing.status == "playing"
    await phone.until(lambda: phone.matched)
    assert (phone.matched, ada.matched, cy.matched) == ([ada.snapshot.room], [], [])


async def test_a_game_that_is_running_at_the_end_counts_and_nobody_is_paired_after_it(people, clock):
    org, ada, bo, cy, di = people
    code = await hold(org, ada, bo, minutes=1)
    await begin(ada, bo)
    await enter(cy, code)
    clock.advance(60)
    late = await enter(di, code)
    assert (late.phase, late.own, late.running) == ("playing", None, 1)
    await bo.ask("resign")
    await org.until(lambda: org.tournament.phase == "finished")
    assert table(org.tournament) == [("Ada", 2, 1), ("Bo", 0, 1), ("Cy", 0, 0)]
    assert cy.matched == []


async def test_a_restart_costs_nobody_a_game_and_it_ends_with_nobody_connected(serve, connect, clock, store_url):
    async with run_node(Settings(port=0, store=store_url, countdown=0), clock) as node:
        org, ada, bo = [await connect(node, name=name) for name in ("Org", "Ada", "Bo")]
        code = await hold(org, ada, bo, minutes=2)
        await turn_up(ada)
    clock.advance(40)
    node = await serve(clock, store=store_url)
    await ada.reconnect(node.ws_url)
    await enter(bo := await connect(node, token=bo.welcome.token), code, role="spectator")
    await turn_up(bo)
    await ada.until(lambda: ada.snapshot.phase == "playing")
    for player in (ada, bo):
        await player.close()

    async def has_finished():
        clock.advance(2)
        return '"Finished"' in (await node.app.store.read(code))[-1].text

    await eventually(has_finished)
    assert table(await enter(await connect(node), code)) == [("Ada", 1, 1), ("Bo", 1, 1)]


async def test_a_game_whose_pairing_a_failover_took_back_is_called_off(people, node):
    org, ada, bo, *_ = people
    code, store = await hold(org, ada, bo), node.app.store
    await ada.until(lambda: ada.matched)
    lines = await store.read(code)
    await store.rewrite(code, Head(len(lines), lines[-1].tag), lines[:2])
    await ada.join(ada.matched[0])
    await ada.until(lambda: ada.snapshot.result)
    assert (ada.snapshot.result.reason, ada.snapshot.result.winners) == ("called_off", [])


async def test_a_bot_fills_the_field_at_nerts_and_is_labelled(people):
    org, ada, *_ = people
    code = await hold(org, ada, rules={"game": "nerts"})
    await org.ask("change_tournament", code=code, add_bot="hard")
    await begin(ada)
    assert (ada.snapshot.rules.game, ada.snapshot.seats[1].bot) == ("nerts", "hard")
    await ada.ask("resign")
    assert await until_counted(org, 1) == [("Hard bot 1", 2, 1), ("Ada", 0, 1)]
    assert [row.bot for row in org.tournament.standings] == ["hard", None]


@pytest.mark.parametrize("command", ["pause", "publish", "rematch"])
async def test_a_game_is_not_paused_listed_or_played_again(people, command):
    org, ada, bo, *_ = people
    await hold(org, ada, bo)
    await begin(ada, bo)
    assert "tournament" in (await refusal(ada.ask(command))).message


async def test_a_crowd_is_sent_only_the_leaders_and_the_field_is_limited(node, people, connect, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_PLAYERS", USUAL_ROWS + 2)
    org, ada, bo, *_ = people
    code = await hold(org, start=False)
    crowd = [await connect(node, name="Sam") for _ in range(USUAL_ROWS + 1)]
    await asyncio.gather(*(enter(player, code, top=0) for player in crowd))
    last = await enter(ada, code, top=3)
    assert (len(last.standings), last.size, last.own.standing.name) == (3, USUAL_ROWS + 2, "Ada")
    assert [row.namesake for row in last.standings] == [1, 2, 3]
    await org.until(lambda: org.tournament.size == last.size)
    assert len(org.tournament.standings) == USUAL_ROWS
    full = await refusal(enter(bo, code))
    assert (full.code, full.params) == ("room_full", {"most": USUAL_ROWS + 2})
    assert len((await enter(bo, code, role="spectator")).standings) == last.size
    assert len(await node.app.store.read(code)) < len(crowd) / 2  # Those who came together were stored together.
