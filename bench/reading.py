"""Benchmarks of reading and solving other people's files."""

import json
from collections.abc import Iterator
from functools import partial

import numpy as np
from PIL import Image
from scipy import sparse
from scipy.sparse import csgraph

from bench.measure import best_seconds, mizmaze, peak_bytes
from bench.rows import Row, require_same, speedup


def draw_maze(pixels: int) -> str:
    """A picture as other programs save them: gray, a pixel a block, and without a recipe."""
    mizmaze(f"maze --size {pixels // 2} --seed 1 --braid 10 -o maze.npy")
    name = f"maze-{pixels}.png"
    Image.fromarray(255 * (1 - np.load("maze.npy"))).save(name)
    return name


def scipy_path(name: str) -> int:
    """The pixels on a shortest path from the top row's gap to the bottom row's."""
    floor = np.array(Image.open(name).convert("L")) >= 128
    node = (np.cumsum(floor, dtype=np.int32) - 1).reshape(floor.shape)
    across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
    tails = np.concatenate([node[:, :-1][across], node[:-1][down]])
    heads = np.concatenate([node[:, 1:][across], node[1:][down]])
    count = int(node[-1, -1]) + 1
    graph = sparse.csr_array((np.ones(len(tails)), (tails, heads)), shape=(count, count))
    _, before = csgraph.breadth_first_order(graph, 0, directed=False)
    length, at = 1, count - 1
    while at != 0:
        length, at = length + 1, before[at]
    return length


def reading() -> Iterator[Row]:
    small, large = draw_maze(1265), draw_maze(4001)
    cells = json.loads(mizmaze(f"stats {large} --json"))["solution_length"]
    require_same(2 * cells + 1 == scipy_path(large), "SciPy")

    def solve(name: str) -> str:
        return f"solve {name} --format blocks -o /dev/null"

    few, many = (best_seconds(partial(mizmaze, solve(name))) for name in (small, large))
    theirs = best_seconds(lambda: scipy_path(large))
    yield speedup("A 4001² PNG, read and solved", many, "Pillow and `csgraph`", theirs, target=3)
    light, heavy = (peak_bytes(*solve(name).split()) for name in (small, large))
    yield Row(
        "The same, against a tenth of the cells",
        ours=f"{1000 * many:,.0f} ms, {heavy / 2**20:,.0f} MiB",
        baseline=f"at 1265²: {1000 * few:,.0f} ms, {light / 2**20:,.0f} MiB",
        result=f"{many / few:.1f}x the time, {heavy / light:.1f}x the memory",
        target="at most 15x",
        met=many <= 15 * few and heavy <= 15 * light,
    )


def photograph_maze(grid: str, width: int) -> str:
    """A tilted page in uneven light, with a camera's noise, as a JPEG of 4 by 3."""
    height = 3 * width // 4
    size = "14" if grid == "polar" else "30"
    mizmaze(f"maze --grid {grid} --size {size} --seed 1 --width {3 * height // 4}px -o maze.png")
    maze = Image.open("maze.png").convert("RGB")
    page = Image.new("RGB", (width, height), "white")
    page.paste(maze, ((width - maze.width) // 2, (height - maze.height) // 2))
    tilted = np.array(page.rotate(7, Image.Resampling.BILINEAR, fillcolor="white"), np.float32)
    light = np.linspace(0.9, 0.55, width, dtype=np.float32)[:, None]
    noise = np.random.default_rng(1).standard_normal(tilted.shape, np.float32)
    name = f"{grid}-{width}.jpg"
    pixels = ((20 + tilted) * light + 4 * noise).clip(0, 255).astype(np.uint8)
    Image.fromarray(pixels).save(name, quality=90)
    return name


def photograph_rows(grid: str) -> Iterator[Row]:
    small, large = photograph_maze(grid, 1265), photograph_maze(grid, 4000)
    if grid == "square":
        read, drawn = (
            json.loads(mizmaze(f"render {name} --format json")) for name in (large, "maze.png")
        )
        require_same(read["passages"] == drawn["passages"], "the maze that was drawn")

    def solve(name: str) -> str:
        return f"solve {name} --format json -o /dev/null"

    few, many = (best_seconds(partial(mizmaze, solve(name))) for name in (small, large))
    decoding = best_seconds(lambda: Image.open(large).load())
    a_pixel = peak_bytes(*solve(large).split()) / 12e6
    yield Row(
        f"A 12-megapixel photograph of a {grid} maze, read and solved",
        ours=f"{1000 * many:,.0f} ms",
        baseline=f"Pillow decodes it: {1000 * decoding:,.0f} ms; a tenth: {1000 * few:,.0f} ms",
        result=f"{many / decoding:.1f}x the decoding, {many / few:.1f}x the tenth, "
        f"{a_pixel:.0f} bytes a pixel",
        target="at most 10x, 15x and 25",
        met=many <= 10 * decoding and many <= 15 * few and a_pixel < 25,
    )


def photographs() -> Iterator[Row]:
    yield from photograph_rows("square")
    yield from photograph_rows("polar")
