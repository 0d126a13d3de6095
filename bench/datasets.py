"""Datasets, beside maze-dataset."""

import sys
import tempfile
from collections.abc import Iterator

from bench.measure import BUILD, RUNS, best_seconds, output_of, peak_bytes
from bench.rows import Row, speedup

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
