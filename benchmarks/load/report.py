"""The rounds' medians as one Markdown table, and as a chart. A comparison is made within each round."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from benchmarks.load.trials import Figures


class Row(NamedTuple):
    measure: str
    figure: Callable[[Figures], float]
    form: str
    limit: float | None = None


def of(name: str) -> Callable[[Figures], float]:
    return lambda figures: figures[name]


def ratio(name: str, base: str) -> Callable[[Figures], float]:
    return lambda figures: figures[name] / figures[base]


def excess(name: str, base: str) -> Callable[[Figures], float]:
    return lambda figures: figures[name] - figures[base]


TIMES, KIB, MORE, MICROS, MILLIS, BYTES = "{:.2f} x", "{:.1f} KiB", "{:+.1f} ms", "{:.0f} µs", "{:.1f} ms", "{:.0f} B"
HOSTS = {"relay": "Relay", "redis": "Redis", "two nodes": "Two nodes", "sqlite": "SQLite"}
PACES = {"busy": "300 busy rooms", "paced": "1,000 moves a second"}

ROWS = [
    Row(
        "CPU per move on Redis against the relay, 300 busy rooms", ratio("redis busy cpu", "relay busy cpu"), TIMES, 1.7
    ),
    Row("The same at 1,000 moves a second", ratio("redis paced cpu", "relay paced cpu"), TIMES, 2),
    Row("Memory per idle connection, at 10,000", of("redis idle KiB"), KIB, 24),
    Row("Memory per running race, with its three sockets", of("race KiB"), KIB, 120),
    Row("CPU per move at 3,000 rooms against 300", ratio("many rooms cpu", "few rooms cpu"), TIMES, 1.3),
    Row("CPU at move 2,000 against move 20", ratio("late cpu", "early cpu"), TIMES, 1.3),
    Row("p99 to the opponent at 2,000 moves a second, beyond the relay's", excess("redis p99", "relay p99"), MORE, 15),
    Row("The players' p99 with 1,000 spectators, beyond the relay's", excess("crowd p99", "relay alone p99"), MORE, 25),
    Row("The players' p99 with the solver busy, beyond the relay's", excess("solver p99", "relay alone p99"), MORE, 25),
    *(
        row
        for kind, host in HOSTS.items()
        for row in (
            *(Row(f"{host}: server CPU per move, {PACES[pace]}", of(f"{kind} {pace} cpu"), MICROS) for pace in PACES),
            Row(f"{host}: moves a second, 300 busy rooms", of(f"{kind} moves a second"), "{:,.0f}"),
            Row(f"{host}: p99 at 2,000 moves a second", of(f"{kind} p99"), MILLIS),
        )
    ),
    Row("Relay: memory per idle connection", of("relay idle KiB"), KIB),
    *(Row(f"Redis's own CPU per move, {PACES[pace]}", of(f"redis {pace} store cpu"), MICROS) for pace in PACES),
    Row("Redis's memory per move", of("redis busy store bytes"), BYTES),
    Row("Redis's traffic per move", of("redis busy store traffic"), BYTES),
    Row("Entries in a stored race", of("redis game entries"), "{:.0f}"),
    Row("Redis's memory per stored race", of("redis game KiB"), KIB),
    Row("The same once it is packed", of("two nodes packed KiB"), KIB, 6),
    Row("CPU to pack it", of("two nodes packing ms"), MILLIS),
    Row("Redis's CPU per stored race", lambda f: f["redis paced store cpu"] * f["redis game entries"] / 1000, MILLIS),
    Row("Restart: until the server listens", of("start seconds"), "{:.1f} s"),
    Row("Restart: then until 5,000 clients have their tables", of("resume seconds"), "{:.1f} s"),
    Row("Slowed browser: until the table is playable", of("playable"), "{:.0f} ms"),
    Row("Slowed browser: median frame in a drag", of("frame"), MILLIS),
    Row("Slowed browser: p99 frame in a drag", of("slow frame"), MILLIS),
]


def table(rounds: list[Figures], rows: list[Row] = ROWS) -> str:
    lines = ["| Measure | Median | Range | Limit |", "|---|---|---|---|"]
    for measure, figure, form, limit in rows:
        values = list(map(figure, rounds))
        middle, least, most = map(form.format, (median(values), min(values), max(values)))
        verdict = "" if limit is None else form.format(limit) + (", missed" if median(values) > limit else "")
        lines.append(f"| {measure} | {middle} | {least.split()[0]} to {most.split()[0]} | {verdict} |")
    return "\n".join(lines)


def chart(rounds: list[Figures]) -> str:
    """The server's CPU per move, as SVG."""
    cost = {(pace, kind): median(f[f"{kind} {pace} cpu"] for f in rounds) for pace in PACES for kind in HOSTS}
    marks, y = [], 0
    for pace, title in PACES.items():
        marks.append(f'<text x="16" y="{(y := y + 32)}" font-weight="bold">Server CPU per move, {title}</text>')
        for kind, host in HOSTS.items():
            width, colour = 420 * cost[pace, kind] / max(cost.values()), "#8a948f" if kind == "relay" else "#1f7a52"
            marks += [
                f'<text x="16" y="{(y := y + 26)}">{host}</text>',
                f'<rect x="110" y="{y - 14}" width="{width:.0f}" height="18" fill="{colour}"/>',
                f'<text x="{118 + width:.0f}" y="{y}">{cost[pace, kind]:.0f} µs</text>',
            ]
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="620" height="{y + 20}" style="font: 14px sans-serif">'
    paper = '<title>Server CPU per move</title><rect width="100%" height="100%" fill="white"/>'
    return "\n".join([frame, paper, *marks, "</svg>\n"])
