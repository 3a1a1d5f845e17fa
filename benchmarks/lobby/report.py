"""The trials of what lies between rooms, and their rows."""

from functools import partial

from benchmarks.load.report import MILLIS, TIMES, Row, of, ratio
from benchmarks.load.trials import Trial
from benchmarks.lobby import crowds, lists

STORES = {"redis": "Redis", "sqlite": "SQLite"}
LISTS = {
    "leaders": "Leaderboard, 100,000 players",
    "daily": "Daily list, 100,000 wins",
    "statistics": "Statistics, 10,000 games",
    "watch": "Watch list, 10,000 games",
}
COUNT = "{:,.0f}"

TRIALS: list[Trial] = [
    *(partial(trial, kind) for trial in (crowds.pairing, lists.costs) for kind in STORES),
    crowds.midnight,
    crowds.spectators,
    lists.damage,
    crowds.skew,
]

ROWS = [
    *(
        row
        for kind, store in STORES.items()
        for row in (
            Row(f"1,000 press Quick match, {store}: races running", of(f"{kind} races"), COUNT),
            Row("Until the last is dealt", of(f"{kind} pairing seconds"), "{:.1f} s", 10),
            Row("Players called off", of(f"{kind} called off"), COUNT, 0),
        )
    ),
    Row("Redis's traffic for each of those players", of("redis pairing KB"), "{:.1f} KB", 20),
    *(
        row
        for question, name in LISTS.items()
        for kind, store in STORES.items()
        for row in (
            Row(f"{name}, {store}: CPU", of(f"{kind} {question}"), MILLIS, 10),
            Row("Against a hundredth of the size", ratio(f"{kind} {question}", f"{kind} {question} small"), TIMES, 2),
        )
    ),
    Row("100 open the daily deal at midnight: searches made ahead, for each draw", of("searches ahead"), COUNT, 1),
    Row("Searches that they wait for", of("searches waited for"), COUNT, 0),
    Row("300 spectators return after a restart: reads of the log", of("log reads"), COUNT, 1),
    Row("The node's peak memory beyond that before", of("crowd MiB"), "{:.1f} MiB"),
    Row("A damaged record behind each of four requests: those that fail", of("damage failures"), COUNT, 0),
    Row("Damaged records that the log does not name", of("damage unlogged"), COUNT, 0),
    Row("Two nodes' clocks 12 s apart: of ten matches, those called off", of("skew called off"), COUNT, 0),
    Row("Warnings logged", of("skew warnings"), COUNT),
]
