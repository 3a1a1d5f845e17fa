"""The benchmark's races must stay legal as the server changes. Nothing here judges a time."""

import math

import pytest

from benchmarks import house_rules
from benchmarks.load import cluster, first_card, moves, report
from benchmarks.load.hosts import start
from benchmarks.load.races import flat_out
from benchmarks.lobby import crowds, lists
from harness.delaying_proxy import DelayingProxy
from harness.http import Conversation
from tests.support.waiting import eventually


@pytest.mark.parametrize("kind", ["relay", "websockets", "redis"])
async def test_a_scripted_race_is_played_to_its_end_and_each_move_is_timed(kind):
    async with start(kind) as host:
        [race] = await host.open_races(1)
        before = host.cpu()
        played = await flat_out([race], len(race.steps))
        assert len(race.delays) == played > 200
        assert host.cpu() > before


async def test_the_busy_trial_counts_each_move_for_all_three_clients():
    figures = await moves.busy(["relay"], 0.001)
    assert figures["relay busy moves"] == 1
    assert figures["relay busy sent"] > 3 * len('{"type":"draw","id":10000}')


async def test_a_node_collects_garbage_by_the_clock_and_the_benchmark_sees_it():
    async with start("timed") as host:
        await eventually(lambda: len(host.pauses()) > 2)


async def test_the_lobbys_trials_that_need_no_process_of_their_own_give_their_figures():
    assert await lists.damage(1) == {"damage failures": 0, "damage unlogged": 0}
    assert await crowds.skew(1) == {"skew called off": 0, "skew warnings": 1}
    assert all(cost > 0 for cost in (await lists.costs("sqlite", 0.001)).values())


async def test_the_clusters_trial_gives_every_row_of_its_table():
    figures = await cluster.shards("3 shards", 0.005)
    figures |= {name.replace("3 shards", "1 shard"): value for name, value in figures.items()}
    assert len(report.table([figures], cluster.ROWS).splitlines()) == 2 + len(cluster.ROWS)
    assert sum(figures[f"3 shards keys {number}"] for number in (1, 2, 3)) == pytest.approx(1)


async def test_the_first_cards_trial_counts_a_later_visit_as_the_shorter():
    figures = await first_card.visits("http/1.1", "race", round_trip=0.01)
    assert figures["http/1.1 race first KB"] > 10 * figures["http/1.1 race later KB"] > 0


async def test_the_delaying_proxy_counts_a_round_trip_for_a_connection_and_one_for_each_exchange(serve):
    async with DelayingProxy((await serve()).port, round_trip=0.01) as link, Conversation(link.port) as http:
        for _ in range(3):
            await http.ask("GET /version")
        assert link.usage_until(math.inf)[:2] == (4, 1)


def test_the_house_rules_trials_give_their_figures():
    assert house_rules.slower_bots_share(6, "Draw 3", adjusts=True) > 0
    assert house_rules.blocked_share(2, shift=False) > 0
