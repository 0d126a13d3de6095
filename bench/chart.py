"""Draws how many times as fast as its peers mizmaze is."""

import re

import matplotlib as mpl
from matplotlib.figure import Figure

from bench.table import PAGE, Table

CASES = ("kruskal", "longest", "life", "plane", "hashlife", "cave", "tunnels", "labeling", "png")
FASTER, SLOWER, INK = "#2a9d8f", "#e76f51", "#264653"


def speed_in(result: str) -> float | None:
    match = re.fullmatch(r"([\d,.]+)x", result)
    return float(match[1].replace(",", "")) if match else None


def draw_chart(table: Table) -> None:
    bars = [
        (row, speed)
        for case in CASES
        for row in table.rows.get(case, [])
        if (speed := speed_in(row.result))
    ]
    figure = Figure(figsize=(9.5, 0.9 + 0.42 * len(bars)), layout="constrained")
    axes = figure.subplots()
    for place, (row, speed) in enumerate(bars):
        axes.barh(place, speed - 1, left=1, height=0.62, color=FASTER if speed >= 1 else SLOWER)
        target = float(row.target.removesuffix("x"))
        axes.text(
            1.15 * max(speed, target), place, row.result, va="center", color=INK, weight="bold"
        )
        axes.vlines(target, place - 0.31, place + 0.31, color=INK, linewidth=2)
    names = [f"{row.work}\nagainst {row.baseline.rpartition(':')[0]}" for row, _ in bars]
    axes.set_yticks(range(len(bars)), [name.replace("`", "") for name in names], fontsize=8.5)
    axes.set(xscale="log", ylim=(len(bars) - 0.4, -0.6))
    axes.set_xlim(right=10 * max((speed for _, speed in bars), default=1))
    axes.xaxis.set_major_formatter("{x:,g}x")
    axes.set_xlabel("Times as fast as the peer, on one thread. A dark stroke is the target.")
    axes.axvline(1, color=INK, linewidth=0.8)
    axes.spines[["left", "right", "top"]].set_visible(False)
    axes.tick_params(axis="y", length=0)
    with mpl.rc_context({"svg.hashsalt": "mizmaze"}):
        figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None, "Creator": None})
