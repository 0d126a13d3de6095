"""Benchmarks of books, plots, laser cuts and meshes."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import best_seconds, command_seconds, mizmaze, output_of
from bench.rows import Row, at_most, milliseconds


def books() -> Iterator[Row]:
    few, many = (
        best_seconds(
            partial(mizmaze, f"book --count {count} --seed 1 -o {count}.pdf --cover cover.pdf")
        )
        for count in (100, 500)
    )
    plain = best_seconds(partial(mizmaze, "book --count 100 --seed 1 --no-design -o plain.pdf"))
    work, baseline = "A designed book of 100 mazes, and its cover", f"not designed: {plain:.1f} s"
    yield at_most(work, f"{few:.1f} s", baseline, few / plain, 5)
    thin, thick = (Path(f"{count}.pdf").stat().st_size / 1e6 for count in (100, 500))
    yield Row(
        "A book of 500 mazes",
        ours=f"{many:.1f} s, {thick:.1f} MB",
        baseline=f"of 100: {few:.1f} s, {thin:.1f} MB",
        result=f"{many / few:.1f}x the time, {thick / thin:.1f}x the size",
        target="at most 6x",
        met=many <= 6 * few and thick <= 6 * thin,
    )


def plots() -> Iterator[Row]:
    mizmaze("maze --size 40 --seed 1 --machine plotter -o plot.svg")
    report = output_of(Path(sys.executable).with_name("vpype"), "read", "plot.svg", "stat")
    ink, travel, strokes = (
        float(re.findall(rf"{name}: ([\d.]+)", report)[0])
        for name in ("Length", "Pen-up length", "Path count")
    )
    yield Row(
        "A 40² maze for a plotter, by `vpype stat`",
        ours=f"{strokes:.0f} strokes",
        baseline="",
        result=f"travel is {travel / ink:.2f} of the ink",
        target="under 0.5",
        met=travel < ink / 2,
    )


def solids() -> Iterator[Row]:
    # The larger size has ten times the cells of the smaller.
    for subject, words, small, large in (
        ("a maze", "maze --cell 4mm", 80, 253),
        ("a braided maze", "maze --cell 4mm --braid 100", 80, 253),
        ("a hexagonal maze", "maze --cell 4mm --grid hex", 40, 126),
        ("a cave", "cave --cell 1mm", 160, 506),
    ):
        for kind, output in (("An STL", "-o x.stl"), ("A laser cut", "--machine laser -o x.svg")):
            few, many = (
                command_seconds(f"{words} --size {side} --seed 1 {output}")
                for side in (small, large)
            )
            work, baseline = f"{kind} of {subject}, {large}²", f"at {small}²: {milliseconds(few)}"
            yield at_most(work, milliseconds(many), baseline, many / few, 15)
