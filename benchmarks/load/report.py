"""The rounds' medians as one Markdown table. A comparison is made within each round."""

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


def table(rounds: list[Figures], rows: list[Row]) -> str:
    lines = ["| Measure | Median | Range | Limit |", "|---|---|---|---|"]
    for measure, figure, form, limit in rows:
        values = list(map(figure, rounds))
        middle, least, most = map(form.format, (median(values), min(values), max(values)))
        verdict = "" if limit is None else form.format(limit) + (", missed" if median(values) > limit else "")
        lines.append(f"| {measure} | {middle} | {least.split()[0]} to {most.split()[0]} | {verdict} |")
    return "\n".join(lines)
