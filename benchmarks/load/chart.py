"""The servers' CPU per move, as SVG."""

from collections.abc import Sequence
from statistics import median

from benchmarks.load.moves import HOSTS, PACES
from benchmarks.load.trials import Figures

BARS_AT, WIDTH = 256, 700


def draw(rounds: list[Figures], kinds: Sequence[str]) -> str:
    cost = {(pace, kind): median(f[f"{kind} {pace} cpu"] for f in rounds) for pace in PACES for kind in kinds}
    marks, y = [], 0
    for pace, title in PACES.items():
        marks.append(f'<text x="16" y="{(y := y + 32)}" font-weight="bold">Server CPU per move, {title}</text>')
        for kind in kinds:
            width = (WIDTH - BARS_AT - 80) * cost[pace, kind] / max(cost.values())
            colour = "#1f7a52" if HOSTS[kind].startswith("Ours") else "#8a948f"
            marks += [
                f'<text x="16" y="{(y := y + 26)}">{HOSTS[kind]}</text>',
                f'<rect x="{BARS_AT}" y="{y - 14}" width="{width:.0f}" height="18" fill="{colour}"/>',
                f'<text x="{BARS_AT + 8 + width:.0f}" y="{y}">{cost[pace, kind]:.0f} µs</text>',
            ]
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 20}" style="font: 14px sans-serif">'
    paper = '<title>Server CPU per move</title><rect width="100%" height="100%" fill="white"/>'
    return "\n".join([frame, paper, *marks, "</svg>\n"])
