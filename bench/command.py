"""The command by the wall clock: its start, and its use of a second thread."""

import os
import shutil
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.measure import BUILD, RUNS
from bench.rows import Row, at_most, milliseconds

MIZMAZE = str(BUILD / "mizmaze")


def wall_seconds(*command: str) -> float:
    """`subprocess` would add more time of its own than /bin/true takes."""
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(command[0], command, os.environ, file_actions=silence), 0)
    seconds = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return seconds


def start() -> Iterator[Row]:
    commands = (("/bin/true",), (MIZMAZE, "--version"), (MIZMAZE, "maze"))
    rounds = [[wall_seconds(*command) for command in commands] for _ in range(200)]
    true, version, maze = map(statistics.median, zip(*rounds, strict=True))
    for work, ours, baseline, theirs, most in (
        ("`mizmaze --version`", version, "`/bin/true`", true, 25),
        ("`mizmaze maze`", maze, "`--version`", version, 2),
    ):
        beside = f"{baseline}: {milliseconds(theirs)}"
        yield at_most(f"{work}, start to exit", milliseconds(ours), beside, ours / theirs, most)


def fresh_run_seconds(words: str, thread_count: int) -> float:
    shutil.rmtree("out", ignore_errors=True)
    Path("out").mkdir()
    return wall_seconds(MIZMAZE, *words.split(), "--seed", "1", "--threads", str(thread_count))


def best_possible() -> float:
    """What two cores give when they share nothing. Those of a virtual machine may be one core's."""
    life = (MIZMAZE, "life", "--size", "2048", "--steps", "5000", "--seed", "1", "--threads", "1")

    def seconds(copies: int) -> float:
        with ThreadPoolExecutor(copies) as pool:
            return max(pool.map(lambda _: wall_seconds(*life, "--format", "pbm"), range(copies)))

    one, two = (min(seconds(copies) for _ in range(RUNS + 2)) for copies in (1, 2))
    return 2 * one / two


def threads() -> Iterator[Row]:
    for work, words in (
        ("Kruskal, 16384²", "maze --size 16384 -o out/x.pbm"),
        ("Life, 16384², 500 generations", "life --size 16384 --steps 500 -o out/x.pbm"),
        ("A connected cave, 16384²", "cave --size 16384 -o out/x.pbm"),
        ("A dataset of 300,000 mazes", "dataset --count 300000 -o out"),
    ):
        rounds = [[fresh_run_seconds(words, count) for count in (1, 2)] for _ in range(RUNS + 2)]
        one, two = map(min, zip(*rounds, strict=True))
        yield Row(
            f"{work}, on two threads",
            ours=milliseconds(two),
            baseline=f"on one: {milliseconds(one)}",
            result=f"{one / two:.2f}x the speed",
            target="1.7x",
            met=one / two >= 1.7,
        )
    ceiling = f"{best_possible():.2f}x the speed"
    yield Row("For comparison: two separate runs of Life at once", "", "", ceiling, "", met=True)
