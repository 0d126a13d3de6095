"""The benchmarks. Each is a function in CASES, and runs in an empty folder of its own."""

import math
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from bench.measure import BUILD, RUNS, best_seconds, driver_seconds, output_of, peak_bytes
from bench.printing import books, plots
from bench.python_call import python
from bench.reading import reading, scenarios
from bench.rows import Row, require_same, speedup


def kruskal() -> Iterator[Row]:
    side = 4096
    ours = driver_seconds("kruskal", side)
    theirs = driver_seconds("textbook-kruskal", side)
    yield speedup(f"Kruskal, {side}²", ours, "shuffle and union-find", theirs, target=10)


def over_seeds(job: str, algorithm: str, side: int) -> float:
    """The mean of several seeds, since the time of a random walk varies widely."""
    seeds = ("1", "2", "3")
    return sum(driver_seconds(job, side, algorithm, seed) for seed in seeds) / len(seeds)


def walks() -> Iterator[Row]:
    side = 4096
    for algorithm, target in (("backtracker", 1.8), ("wilson", 4)):
        ours, theirs = (over_seeds(job, algorithm, side) for job in ("generator", "textbook-walk"))
        yield speedup(f"`{algorithm}`, {side}²", ours, "textbook", theirs, target)


def footprint(work: str, side: int, arguments: str, target: int) -> Row:
    peak = peak_bytes(*arguments.split(), "--size", str(side), "--seed", "1", "--threads", "1")
    return Row(
        f"{work}, {side}²",
        ours=f"{peak / 2**20:,.0f} MiB",
        baseline="",
        result=f"{peak / side**2:.2f} bytes a cell",
        target=f"under {target}",
        met=peak < target * side**2,
    )


def memory() -> Iterator[Row]:
    yield footprint("Kruskal to a PBM", 16384, "maze -o x.pbm", target=1)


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


def rle_cells(name: str) -> str:
    lines = Path(name).read_text(encoding="ascii").splitlines()
    return "".join(line for line in lines if not line.startswith(("#", "x")))


def golly_seconds(algorithm: str, steps: int) -> float:
    """Runs start.rle, which must become end.rle. The time to load it does not count."""

    def bgolly(generations: int, *options: str) -> None:
        command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(generations)]
        output_of(*command, *options, "start.rle")

    # Golly crops what it writes, but the soups on a torus touch all four sides.
    bgolly(steps, "-o", "golly.rle")
    require_same(rle_cells("end.rle") == rle_cells("golly.rle"), "bgolly")
    return best_seconds(lambda: bgolly(steps)) - best_seconds(lambda: bgolly(0))


def beside_golly(work: str, rule: str, algorithm: str, steps: int, target: float) -> Row:
    side = 2048
    ours = driver_seconds("life", side, rule, str(steps))
    theirs = golly_seconds(algorithm, steps)
    return speedup(f"{work}, {side}² torus, {steps} generations", ours, "`bgolly`", theirs, target)


def plane() -> Iterator[Row]:
    side = 2048
    for work, job, steps, target in (
        (f"A {side}² soup", "plane-soup", 1000, 4),
        ("The acorn", "acorn", 5206, 1),
    ):
        ours = driver_seconds(job, side, str(steps))
        theirs = golly_seconds("QuickLife", steps)
        yield speedup(f"{work} on the plane, {steps} generations", ours, "`bgolly`", theirs, target)


def life() -> Iterator[Row]:
    yield beside_golly("Life", "life", "QuickLife", steps=100, target=40)


def rules() -> Iterator[Row]:
    yield beside_golly("Star Wars", "star-wars", "Generations", steps=8, target=200)
    yield beside_golly("Bosco's rule", "bosco", "Larger than Life", steps=20, target=3)
    yield beside_golly("Isotropic tlife", "tlife", "QuickLife", steps=100, target=1)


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


def snowflake() -> Iterator[Row]:
    radius = 300
    ours, theirs = (driver_seconds(job, radius) for job in ("snowflake", "textbook-snowflake"))
    yield speedup(f"Gravner-Griffeath, radius {radius}", ours, "whole grid", theirs, target=40)


def scaling(
    work: str, seconds: Callable[[int], float], small: int, large: int, most: float = 2
) -> Row:
    """The time for each cell on a large grid, against that on a small one."""
    few, many = (1e9 * seconds(side) / side**2 for side in (small, large))
    return Row(
        f"{work}, {large}²",
        ours=f"{many:,.1f} ns a cell",
        baseline=f"at {small}²: {few:,.1f} ns",
        result=f"{many / few:.2f}x the time",
        target=f"at most {most:.2g}x",
        met=many <= most * few,
    )


def generators() -> Iterator[Row]:
    small, large = 512, 2048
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
        seconds = partial(over_seeds, "generator", algorithm)
        yield scaling(f"`{algorithm}`", seconds, small, large, 2 * math.log(large, small) ** power)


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


def cave_command(side: int) -> float:
    words = f"cave --size {side} --seed 1 --threads 1 -o x.pbm".split()
    return best_seconds(lambda: output_of(BUILD / "mizmaze", *words))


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


def rot_seconds() -> float:
    output_of("npm", "install", "--silent", "--no-save", "--prefix", ".", "rot-js@2")
    return float(output_of("node", "--eval", ROT_SCRIPT))


def tunnels() -> Iterator[Row]:
    fill = (np.random.default_rng(1).random((4096, 4096)) < 0.4).view(np.uint8)
    passes = best_seconds(lambda: scipy_cave(fill))
    work = "A connected cave, 4096², the whole command"
    yield speedup(work, cave_command(4096), "SciPy's passes alone", passes, target=10)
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
            yield Row(
                f"A 64² chunk of a world {kind}, {work}",
                ours=f"{1000 * ours:.2f} ms",
                baseline=f"{baseline}: {1000 * theirs:.2f} ms",
                result=f"{ours / theirs:.2f}x the time",
                target=f"at most {most}x",
                met=ours <= most * theirs,
            )


MAZE_DATASET_SCRIPT = """
import sys, time
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import GENERATORS_MAP
config = MazeDatasetConfig(name="x", grid_n=16, n_mazes=100, maze_ctor=GENERATORS_MAP[sys.argv[1]])
before = time.process_time()
MazeDataset.generate(config)
print((time.process_time() - before) / config.n_mazes)
"""


def dataset_seconds(count: int, algorithm: str) -> float:
    """The whole command, with its splits, checksums and files."""

    def write() -> None:
        arguments = f"--count {count} --size 16 --algorithm {algorithm} --seed 1 --threads 1"
        output_of(BUILD / "mizmaze", "dataset", *arguments.split(), "-o", tempfile.mkdtemp(dir="."))

    return best_seconds(write)


def dataset() -> Iterator[Row]:
    count = 100_000
    for algorithm, generator in (("backtracker", "gen_dfs"), ("kruskal", "gen_kruskal")):
        script = sys.executable, "-c", MAZE_DATASET_SCRIPT, generator
        theirs = count * min(float(output_of(*script)) for _ in range(RUNS))
        work = f"{count:,} solved 16² mazes by `{algorithm}`, written"
        peer = f"maze-dataset's `{generator}`, scaled from 100"
        yield speedup(work, dataset_seconds(count, algorithm), peer, theirs, target=500)
    few, many = (
        peak_bytes(*f"dataset --count {mazes} --seed 1 --threads 1 -o {mazes}".split())
        for mazes in (50_000, 1_000_000)
    )
    yield Row(
        "A dataset of 1,000,000 mazes",
        ours=f"{many / 2**20:,.0f} MiB",
        baseline=f"of 50,000: {few / 2**20:,.0f} MiB",
        result=f"{many / few:.2f}x the memory",
        target="at most 1.2x",
        met=many <= 1.2 * few,
    )


def wasm_seconds(job: str, side: int, *options: str) -> float:
    return float(output_of("node", Path(__file__).with_name("wasm.mjs"), job, str(side), *options))


def beside_native(work: str, ours: float, native: float) -> Row:
    return Row(
        f"{work}, in WebAssembly",
        ours=f"{1000 * ours:,.1f} ms",
        baseline=f"native: {1000 * native:,.1f} ms",
        result=f"{ours / native:.1f}x the time",
        target="at most 4x",
        met=ours <= 4 * native,
    )


def wasm() -> Iterator[Row]:
    output_of(BUILD.parent / "web" / "run", "pack")
    native = driver_seconds("kruskal", 4096)
    yield beside_native("Kruskal, 4096²", wasm_seconds("kruskal", 4096), native)
    ours, native = wasm_seconds("life", 2048, "1000"), driver_seconds("life", 2048, "life", "1000")
    require_same(rle_cells("wasm.rle") == rle_cells("end.rle"), "its WebAssembly")
    yield beside_native("Life, 2048² torus, 1000 generations", ours, native)
    ours = wasm_seconds("connected-cave", 500)
    work = "A connected cave, 500², in WebAssembly"
    yield speedup(work, ours, "rot.js", rot_seconds(), target=100)


CASES: dict[str, Callable[[], Iterator[Row]]] = {
    case.__name__: case
    for case in (
        kruskal,
        walks,
        generators,
        memory,
        stream,
        life,
        rules,
        plane,
        cave,
        snowflake,
        analyses,
        poster,
        tunnels,
        worlds,
        dataset,
        wasm,
        reading,
        scenarios,
        books,
        plots,
        python,
    )
}
