"""The trials of a node that is full, crowded or restarting, and their rows."""

from functools import partial

from benchmarks.load import trials
from benchmarks.load.page import page
from benchmarks.load.report import KIB, MILLIS, MORE, TIMES, Row, excess, of, ratio

TRIALS: list[trials.Trial] = [
    trials.idle,
    *(partial(trials.one_room, kind) for kind in ("relay", "redis")),
    trials.many_rooms,
    trials.long_game,
    trials.stored_race,
    trials.restart,
    page,
]

ROWS = [
    Row("Memory per idle connection, at 10,000", of("idle KiB"), KIB, 24),
    Row("Memory per running race, with its three sockets", of("race KiB"), KIB, 120),
    Row("The longest garbage collection, with 3,000 races", of("longest pause"), MILLIS, 30),
    Row("CPU per move at 3,000 rooms against 300", ratio("many rooms cpu", "few rooms cpu"), TIMES, 1.3),
    Row("CPU at move 2,000 against move 20", ratio("late cpu", "early cpu"), TIMES, 1.3),
    Row("The players' p99 with 1,000 spectators, beyond the relay's", excess("crowd p99", "relay alone p99"), MORE, 25),
    Row("The players' p99 with the solver busy, beyond the relay's", excess("solver p99", "relay alone p99"), MORE, 25),
    Row("Redis's memory per finished race", of("game KiB"), KIB),
    Row("The same once it is packed", of("packed KiB"), KIB, 6),
    Row("Restart: until the server listens", of("start seconds"), "{:.1f} s"),
    Row("Restart: then until 5,000 clients have their tables", of("resume seconds"), "{:.1f} s"),
    Row("Slowed browser: until the table is playable", of("playable"), "{:.0f} ms"),
    Row("Slowed browser: median frame in a drag", of("frame"), MILLIS),
    Row("Slowed browser: p99 frame in a drag", of("slow frame"), MILLIS, 34),
]
