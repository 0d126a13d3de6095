"""Kruskal's maze: beside its peers, on other surfaces, and at the largest sizes."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import minimum_spanning_tree

from bench.measure import (
    BUILD,
    best_seconds,
    by_cpu,
    command_seconds,
    driver_seconds,
    mizmaze,
    output_of,
    peak_bytes,
)
from bench.rows import Row, at_most, footprint, milliseconds, scaling, speedup


def scipy_seconds(side: int) -> float:
    cells = np.arange(side * side, dtype=np.int32).reshape(side, side)
    near = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    far = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    weights = 1 + np.random.default_rng(1).random(len(near))
    graph = sparse.csr_array((weights, (near, far)), shape=(cells.size, cells.size))
    return best_seconds(lambda: minimum_spanning_tree(graph))


def to_pbm(side: int, options: str = "") -> float:
    return command_seconds(f"maze --size {side} --seed 1 {options} -o x.pbm")


def kruskal() -> Iterator[Row]:
    side = 4096
    plain = to_pbm(side)
    work = f"Kruskal, {side}², the whole command"
    peer = "SciPy's `minimum_spanning_tree`"
    yield speedup(work, plain, peer, scipy_seconds(side), by_cpu(75, 40))
    ours, theirs = (driver_seconds(job, side) for job in ("kruskal", "textbook-kruskal"))
    yield speedup(f"Kruskal, {side}², in memory", ours, "the textbook in C++", theirs, target=10)
    yield scaling("Kruskal, the whole command", to_pbm, side, 16384, most=1.5)
    yield footprint("Kruskal to a PBM", 16384, "maze -o x.pbm", target=0.6)

    mizmaze("cave --size 1024 --seed 1 -o cave.pbm")
    for options in ("--wrap ring", "--wrap torus", "--shape circle", "--mask cave.pbm"):
        seconds = to_pbm(side, options)
        baseline = f"plain: {milliseconds(plain)}"
        work = f"Kruskal, {side}², `{options}`"
        yield at_most(work, milliseconds(seconds), baseline, seconds / plain, most=2)


def verdict_on(pbm: str) -> str:
    return output_of(BUILD / "mizmaze_bench", "tree", pbm)


def giant() -> Iterator[Row]:
    for options, flaw in (("--braid 1", "a loop"), ("--regions 2", "several regions")):
        mizmaze(f"maze --size 200 --seed 1 {options} -o flawed.pbm")
        if verdict_on("flawed.pbm") != flaw:
            raise SystemExit(f"the streaming check overlooks {flaw}")
    side = 65536
    start = time.perf_counter()
    peak = peak_bytes(*f"maze --size {side} --seed 1 --threads 1 -o x.pbm".split())
    seconds = time.perf_counter() - start
    verdict = verdict_on("x.pbm")
    yield Row(
        f"Kruskal, {side}², to a PBM of {Path('x.pbm').stat().st_size / 2**30:.1f} GiB",
        ours=f"{seconds:.0f} s, {peak / 2**30:.2f} GiB",
        baseline="",
        result=verdict,
        target="one tree, under 2 GiB",
        met=verdict == "one tree" and peak < 2 * 2**30,
    )
