"""The other generators, and the analyses."""

import math
from collections.abc import Iterator
from functools import partial

from bench.measure import driver_seconds, peak_bytes
from bench.rows import Row, footprint, scaling, speedup


def over_seeds(job: str, algorithm: str, side: int) -> float:
    """The mean of several seeds, since the time of a random walk varies widely."""
    seeds = ("1", "2", "3")
    return sum(driver_seconds(job, side, algorithm, seed) for seed in seeds) / len(seeds)


def walks() -> Iterator[Row]:
    side = 4096
    for algorithm, target in (("backtracker", 1.8), ("wilson", 4)):
        ours, theirs = (over_seeds(job, algorithm, side) for job in ("generator", "textbook-walk"))
        yield speedup(f"`{algorithm}`, {side}²", ours, "the textbook in C++", theirs, target)


def generators() -> Iterator[Row]:
    small = 512
    linear = (
        "kruskal",
        "backtracker",
        "hunt-and-kill",
        "prim",
        "growing-tree",
        "eller",
        "sidewinder",
        "binary-tree",
        "division",
    )
    # On n cells, Wilson's walks take n log n steps, and one that covers the grid n log² n.
    logarithms = dict.fromkeys(linear, 0) | {"wilson": 1, "aldous-broder": 2}
    for algorithm, power in logarithms.items():
        large = 2048 if power else 4096
        seconds = partial(over_seeds, "generator", algorithm)
        yield scaling(f"`{algorithm}`", seconds, small, large, 2 * math.log(large, small) ** power)


def memory() -> Iterator[Row]:
    side = 4096
    for algorithm in ("backtracker", "hunt-and-kill"):
        words = f"maze --algorithm {algorithm} --seed 1 --threads 1 -o x.pbm --size".split()
        idle, peak = (peak_bytes(*words, str(size)) for size in (2, side))
        per_cell = (peak - idle) / side**2
        yield Row(
            f"`{algorithm}` to a PBM, {side}²",
            ours=f"{peak / 2**20:,.1f} MiB",
            baseline=f"at 2²: {idle / 2**20:,.1f} MiB",
            result=f"{per_cell:.2f} bytes a cell more",
            target="under 1",
            met=per_cell < 1,
        )


def stream() -> Iterator[Row]:
    eller = ("maze", "--algorithm", "eller", "--seed", "1", "-o", "x.pbm", "--size")
    short, tall = (peak_bytes(*eller, f"100x{height}") for height in (10_000, 1_000_000))
    yield Row(
        "Eller to a PBM, 100x1,000,000",
        ours=f"{tall / 2**20:,.1f} MiB",
        baseline=f"at 100x10,000: {short / 2**20:,.1f} MiB",
        result=f"{tall / short:.2f}x the memory",
        target="at most 1.2x",
        met=tall <= 1.2 * short,
    )


def longest() -> Iterator[Row]:
    side = 4096
    for algorithm in ("kruskal", "backtracker"):
        ours, theirs = (
            driver_seconds(job, side, algorithm, "1") for job in ("longest", "textbook-longest")
        )
        work = f"Longest path and distances, `{algorithm}`, {side}²"
        yield speedup(work, ours, "two breadth-first searches", theirs, target=3)


def analyses() -> Iterator[Row]:
    colorings = ("color tree", "color flood", "color distance", "color loop", "color region")
    for algorithm in ("kruskal", "hunt-and-kill"):
        for coloring in (*colorings, "wall-color tree", "wall-color detour"):
            options = ("algorithm", algorithm, *coloring.split())

            def seconds(side: int, options: tuple[str, ...] = options) -> float:
                return driver_seconds("analysis", side, *options)

            yield scaling(f"`--{coloring}`, {algorithm}", seconds, 512, 4096)


def poster() -> Iterator[Row]:
    colors = "--color flood --shade depth,tree --wall-color detour"
    yield footprint("A fully colored PNG", 4096, f"maze {colors} -o x.png", target=32)
