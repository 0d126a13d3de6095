"""Mazes that draw a picture: beside a hexagonal maze, and as they grow."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.measure import command_seconds, cpu_seconds, peak_bytes
from bench.rows import Row, at_most, milliseconds

PORTRAIT = "maze --picture waves.pgm --seed 1 --quiet --force"


def write_picture() -> None:
    """Shades and edges at many scales and angles, as a photograph has."""
    y, x = np.indices((1000, 1000)) / 1000
    shades = np.sin(9 * x + 4 * np.sin(7 * y)) + np.sign(
        np.sin(40 * np.hypot(x - 0.4, y - 0.6) ** 2)
    )
    Path("waves.pgm").write_bytes(
        b"P5 1000 1000 255\n" + (128 + 63 * shades).astype(np.uint8).tobytes()
    )


def seconds_and_bytes(side: int) -> tuple[float, int]:
    start = cpu_seconds()
    peak = peak_bytes(*f"{PORTRAIT} --size {side} --cell 7 --threads 1 -o x.png".split())
    return cpu_seconds() - start, peak


def portraits() -> Iterator[Row]:
    write_picture()
    ours = command_seconds(f"{PORTRAIT} --size 141 --width 2500px -o x.png")
    plain = command_seconds(
        "maze --grid hex --size 132x152 --seed 1 --quiet --force --width 2500px -o x.png"
    )
    yield at_most(
        "A portrait of 20,000 cells, as a PNG",
        milliseconds(ours),
        f"hexagons: {milliseconds(plain)}",
        ours / plain,
        10,
    )
    costs = {side: seconds_and_bytes(side) for side in (100, 316, 1000)}
    for small, large in ((100, 316), (316, 1000)):
        (few_seconds, few_bytes), (seconds, peak) = costs[small], costs[large]
        work = f"A portrait of {large}² cells"
        yield at_most(
            work,
            milliseconds(seconds),
            f"{small}²: {milliseconds(few_seconds)}",
            seconds / few_seconds,
            15,
        )
        yield at_most(
            "Its memory",
            f"{peak / 2**20:,.0f} MiB",
            f"{few_bytes / 2**20:,.0f} MiB",
            peak / few_bytes,
            15,
            of="memory",
        )
