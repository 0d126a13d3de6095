"""What the Python package adds to a call."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import best_seconds, driver_seconds
from bench.rows import Row, require_same

CALLS = 10_000


def python() -> Iterator[Row]:
    import mizmaze  # Here, so that the other cases run without it.

    def make_all(side: int) -> None:
        for seed in range(CALLS):
            mizmaze.maze(size=(side, side), seed=seed, threads=1)

    for side in (4, 16):
        theirs = driver_seconds("recipes", side, str(CALLS)) / CALLS
        ours = best_seconds(partial(make_all, side)) / CALLS
        last = mizmaze.maze(size=side, seed=CALLS - 1)
        require_same(last.encode("json") == Path("last.json").read_bytes(), "its Python package")
        yield Row(
            f"One {side}² maze from Python",
            ours=f"{1e6 * ours:.1f} µs",
            baseline=f"C++ through a recipe: {1e6 * theirs:.1f} µs",
            result=f"{ours / theirs:.2f}x the time",
            target="at most 3x",
            met=ours <= 3 * theirs,
        )
