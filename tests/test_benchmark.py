"""The benchmark's races must stay legal as the server changes. Nothing here judges a time."""

import pytest

from benchmarks.load.hosts import start
from benchmarks.load.races import flat_out


@pytest.mark.parametrize("kind", ["relay", "redis"])
async def test_a_scripted_race_is_played_to_its_end_and_each_move_is_timed(kind):
    async with start(kind) as host:
        [race] = await host.open_races(1)
        before = host.cpu()
        moves = await flat_out([race], len(race.steps))
        assert len(race.delays) == moves > 200
        assert host.cpu() > before
