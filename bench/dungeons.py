"""Dungeons: beside rot.js in the same Node, and as they grow."""

import json
from collections.abc import Iterator
from pathlib import Path

from bench.measure import BUILD, driver_seconds, output_of
from bench.rows import Row, at_most, milliseconds


def dungeons() -> Iterator[Row]:
    output_of(BUILD.parent / "web" / "run", "pack")
    output_of("npm", "install", "--silent", "--no-save", "--prefix", ".", "rot-js@2")
    times = json.loads(output_of("node", Path(__file__).with_name("dungeons.mjs")))
    ours, theirs = (f"{1000 * times[name]:.2f} ms" for name in ("mizmaze", "rot"))
    work = "A dungeon of 80x50 with locks, in WebAssembly"
    yield at_most(work, ours, f"rot.js's Digger: {theirs}", times["mizmaze"] / times["rot"], 1)
    seconds = {side: driver_seconds("dungeon", side) for side in (200, 632, 2000)}
    for small, large in ((200, 632), (632, 2000)):
        baseline = f"{small}²: {milliseconds(seconds[small])}"
        ratio = seconds[large] / seconds[small]
        yield at_most(f"A dungeon of {large}²", milliseconds(seconds[large]), baseline, ratio, 15)
