"""Large PNGs: beside libpng, and the memory of smooth ones."""

from collections.abc import Iterator
from pathlib import Path

from bench.measure import driver_seconds
from bench.rows import Row, at_most, footprint, speedup


def png() -> Iterator[Row]:
    # A maze of 8191 cells is 16,383 blocks across.
    for subject, side, recipe in (
        ("a maze", 8191, "maze cell 1 wall 1"),
        ("a cave", 16384, "cave connect none cell 1"),
        ("Life", 16384, "life steps 100 cell 1"),
    ):
        ours = driver_seconds("png", side, *recipe.split())
        theirs = driver_seconds("libpng", side)
        work = f"A two-color PNG of {subject}, 16384²"
        yield speedup(work, ours, "libpng at level 1", theirs, target=3)
        own, peer = (Path(name).stat().st_size / 1e6 for name in ("ours.png", "libpng.png"))
        yield at_most("Its size", f"{own:.1f} MB", f"{peer:.1f} MB", own / peer, 1.1, of="size")


def smooth() -> Iterator[Row]:
    for subject, option in (("hexagonal", "--grid hex"), ("woven", "--weave 50")):
        yield footprint(f"A PNG of a {subject} maze", 1000, f"maze {option} -o x.png", 400)
