"""The same races on a cluster of one shard and of three: how evenly the work falls, and whether it grows."""

from collections import Counter
from functools import partial
from math import ceil

from benchmarks.load.client import framed
from benchmarks.load.hosts import Host, cpu, start
from benchmarks.load.races import flat_out, paced
from benchmarks.load.report import BYTES, MICROS, TIMES, Row, of, ratio
from benchmarks.load.scripts import FIRST_ID
from benchmarks.load.trials import Figures, Trial
from harness.redis_server import RedisServer

RACES = 600
SECONDS = 15
BUSY_MOVES = 50
SIZES = {"1 shard": "one shard", "3 shards": "three shards"}
LOADS = {"paced": "a move a second in each race", "busy": "busy rooms"}


async def shards(kind: str, scale: float) -> Figures:
    """Each race is on both nodes and on the watch list, which is the dearest case, and ends by resignation."""
    async with start(kind) as host:
        races = await host.open_races(ceil(RACES * scale), listed=True)
        opened = _usage(host)
        moves = await paced(races, len(races), ceil(SECONDS * scale))
        figures = _per_move("paced", opened, after_paced := _usage(host), moves)
        moves = await flat_out(races, BUSY_MOVES)
        figures |= _per_move("busy", after_paced, _usage(host), moves)
        for race in races:
            race.steps.appendleft((0, framed(type="resign", id=2 * FIRST_ID)))
        await flat_out(races, 1)
        ended = _usage(host)
        for what in "commands", "keys":
            total = sum(use[what] for use in ended)
            figures |= {f"{what} {number}": use[what] / total for number, use in enumerate(ended, 1)}
        in_play = [(after - before)["commands"] for before, after in zip(opened, after_paced, strict=True)]
        figures["busiest in play"] = max(in_play) / sum(in_play)
    return {f"{kind} {name}": value for name, value in figures.items()}


def _usage(host: Host) -> list[Counter[str]]:
    return [_usage_of(shard) for shard in host.shards]


def _usage_of(shard: RedisServer) -> Counter[str]:
    info = shard.command("INFO")
    bus = dict(line.split(":") for line in shard.command("CLUSTER", "INFO").split())
    return Counter(
        cpu=round(cpu(shard.process.pid)),
        commands=info["total_commands_processed"],
        traffic=info["total_net_input_bytes"] + info["total_net_output_bytes"],
        bus=int(bus["cluster_stats_messages_sent"]),
        keys=shard.command("DBSIZE"),
    )


def _per_move(load: str, before: list[Counter[str]], after: list[Counter[str]], moves: int) -> Figures:
    used = sum(after, Counter[str]()) - sum(before, Counter[str]())
    return {f"{load} {name}": used[name] / moves for name in ("cpu", "commands", "traffic", "bus")}


def _unevenness(what: str, figures: Figures) -> float:
    return max(abs(3 * figures[f"3 shards {what} {number}"] - 1) for number in (1, 2, 3))


TRIALS: list[Trial] = [partial(shards, kind) for kind in SIZES]
SHARE = "{:.1%}"
ROWS = [
    *(
        row
        for what in ("commands", "keys")
        for row in (
            *(Row(f"Shard {n} of three: share of {what}", of(f"3 shards {what} {n}"), SHARE) for n in (1, 2, 3)),
            Row("The furthest from even", partial(_unevenness, what), SHARE, 0.2),
        )
    ),
    Row(f"The busiest one's share of commands at {LOADS['paced']}", of("3 shards busiest in play"), SHARE, 0.4),
    *(
        Row(f"Redis's {title} per move, {LOADS[load]}: {size}", of(f"{kind} {load} {name}"), form)
        for load, title, name, form in (
            ("paced", "CPU", "cpu", MICROS),
            ("busy", "CPU", "cpu", MICROS),
            ("paced", "commands", "commands", "{:.1f}"),
            ("busy", "commands", "commands", "{:.1f}"),
            ("paced", "traffic", "traffic", BYTES),
        )
        for kind, size in SIZES.items()
    ),
    Row(
        "That traffic at three shards against one", ratio("3 shards paced traffic", "1 shard paced traffic"), TIMES, 1.1
    ),
    Row("Messages between shards per move", of("3 shards paced bus"), "{:.3f}"),
]
