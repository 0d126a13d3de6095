"""Caves and endless worlds."""

from collections.abc import Iterator
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from bench.measure import best_seconds, by_cpu, command_seconds, driver_seconds, mizmaze, output_of
from bench.rows import Row, at_most, footprint, require_same, scaling, speedup


def scipy_cave(walls: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The default passes, inside a sealed edge."""
    near = np.ones((3, 3), np.uint8)
    far = np.ones((5, 5), np.uint8)
    far[::4, ::4] = 0
    for r1, r2, count in ((5, 2, 4), (5, -1, 3)):
        for _ in range(count):
            is_wall = ndimage.convolve(walls, near, mode="constant") >= r1
            if r2 >= 0:
                is_wall |= ndimage.convolve(walls, far, mode="constant") <= r2
            is_wall[[0, -1], :] = is_wall[:, [0, -1]] = True
            walls = is_wall.view(np.uint8)
    return walls


def cave() -> Iterator[Row]:
    side = 4096
    ours = driver_seconds("cave", side)
    start, end = (
        np.fromfile(name, np.uint8).reshape(side, side) for name in ("start.bytes", "end.bytes")
    )
    require_same(np.array_equal(scipy_cave(start), end), "SciPy")
    theirs = best_seconds(lambda: scipy_cave(start))
    peer = "`scipy.ndimage.convolve`"
    yield speedup(f"Default cave passes, {side}²", ours, peer, theirs, target=50)


def labeling() -> Iterator[Row]:
    side = 4096
    ours = driver_seconds("labeling", side)
    mizmaze(f"cave --size {side} --seed 1 --connect none -o cave.npy")
    floor = 1 - np.load("cave.npy")
    cv2.setNumThreads(1)
    _, labels = cv2.connectedComponents(floor, connectivity=4)
    sizes = np.bincount(labels.ravel())[1:]
    require_same(sorted(sizes) == sorted(np.fromfile("sizes.bytes", np.uint32)), "OpenCV")
    theirs = best_seconds(lambda: cv2.connectedComponents(floor, connectivity=4))
    peer = "OpenCV's `connectedComponents`"
    yield speedup(f"Labeling a cave, {side}²", ours, peer, theirs, target=6)


ROT_SCRIPT = """
const ROT = require("rot-js");
ROT.RNG.setSeed(1);
const map = new ROT.Map.Cellular(500, 500);
map.randomize(0.5);
for (let step = 0; step < 4; step++) map.create();
const before = process.cpuUsage();
map.connect(() => {}, 1);
console.log(process.cpuUsage(before).user / 1e6);
"""


@cache
def rot_seconds() -> float:
    output_of("npm", "install", "--silent", "--no-save", "--prefix", ".", "rot-js@2")
    return float(output_of("node", "--eval", ROT_SCRIPT))


def tunnels() -> Iterator[Row]:
    fill = (np.random.default_rng(1).random((4096, 4096)) < 0.4).view(np.uint8)
    passes = best_seconds(lambda: scipy_cave(fill))
    work = "A connected cave, 4096², the whole command"
    ours = command_seconds("cave --size 4096 --seed 1 -o x.pbm")
    yield speedup(work, ours, "SciPy's passes alone", passes, by_cpu(20, 12))
    ours = driver_seconds("connected-cave", 1000)
    yield speedup("A connected cave, 1000²", ours, "rot.js at 500²", rot_seconds(), target=100)
    yield scaling(
        "A connected cave", lambda side: driver_seconds("connected-cave", side), 1024, 8192
    )
    yield footprint("A connected cave", 8192, "cave -o x.pbm", target=6)


def worlds() -> Iterator[Row]:
    for kind, bounded_job in (("maze", "kruskal"), ("cave", "connected-cave")):
        bounded = driver_seconds(bounded_job, 1024)
        near = driver_seconds("chunks", 64, kind, "0", "mean")
        far, worst = (
            driver_seconds("chunks", 64, kind, "1000000000", pick) for pick in ("mean", "worst")
        )
        for work, ours, baseline, theirs, most in (
            ("at 10⁹", far, "at the origin", near, 1.2),
            ("at 10⁹", far, "a bounded 1024²", bounded, 1),
            ("the worst of 1,000", worst, "a bounded 1024²", bounded, 4),
        ):
            yield at_most(
                f"A 64² chunk of a world {kind}, {work}",
                f"{1000 * ours:.2f} ms",
                f"{baseline}: {1000 * theirs:.2f} ms",
                ours / theirs,
                most,
            )
