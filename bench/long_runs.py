"""HashLife, rule tables and the census, beside Golly and lifelib."""

import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from bench.measure import BUILD, RUNS, command_seconds, cpu_seconds, mizmaze, output_of
from bench.rows import Row, at_most, milliseconds, require_same, speedup

REGULAR_PATTERNS = {
    "metapixel-galaxy": 20,
    "metacatacryst": 26,
    "linear-propagator-p237228340": 22,
    "gotts-dots": 30,
    "mosquito5": 26,
    "jagged": 24,
}


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    population: int


def golly_folder() -> Path:
    return Path(shutil.which("bgolly") or "").resolve().parents[1] / "share" / "golly"


def golly_pattern(name: str) -> Path:
    return next((golly_folder() / "Patterns").rglob(f"{name}.*"))


def measured(*command: str | Path) -> tuple[float, float, str]:
    """The best time of a whole command, its peak memory, and what it prints."""
    times = []
    for _ in range(RUNS):
        start = cpu_seconds()
        printed = output_of("time", "--format=%M", "--output=peak.txt", *command)
        times.append(cpu_seconds() - start)
    return min(times), int(Path("peak.txt").read_text(encoding="ascii")) / 1024, printed


def our_run(pattern: Path, steps: int) -> Run:
    words = f"--steps {steps} --threads 1 -o end.mc".split()
    seconds, mebibytes, _ = measured(BUILD / "mizmaze", "life", pattern, *words)
    return Run(seconds, mebibytes, json.loads(mizmaze("stats end.mc --json"))["population"])


def golly_run(pattern: Path, steps: int, algorithm: str) -> Run:
    words = f"-a {algorithm} -M 2000 -i {steps} -m {steps} -o golly.mc".split()
    seconds, mebibytes, printed = measured(
        "bgolly", "-s", f"{golly_folder()}/Rules/", *words, pattern
    )
    # It prints "generation: population" after each leap.
    counts = [line.partition(": ")[2] for line in printed.replace(",", "").splitlines()]
    return Run(seconds, mebibytes, int([count for count in counts if count.isdigit()][-1]))


def lifelib_session() -> Any:
    """The first call compiles the library."""
    import lifelib

    return lifelib.load_rules("b3s23")


def lifelib_seconds(pattern: Path, steps: int, population: int) -> float:
    mizmaze(f"life {pattern} --steps 0 -o start.mc --force")
    times = []
    for _ in range(RUNS):
        tree = lifelib_session().lifetree(memory=2000, n_layers=1)
        start = cpu_seconds()
        reached = tree.load("start.mc").advance(steps).population
        times.append(cpu_seconds() - start)
        require_same(reached == population, "lifelib")
    return min(times)


def mean_row(work: str, peer: str, ratios: list[float], target: float) -> Row:
    mean = geometric_mean(ratios)
    return Row(work, "", peer, f"{mean:.1f}x", f"{target}x", mean >= target)


def hashlife() -> Iterator[Row]:
    against_golly, against_lifelib, memory_ratios = [], [], []
    for name, exponent in REGULAR_PATTERNS.items():
        pattern, steps = golly_pattern(name), 2**exponent
        ours, golly = our_run(pattern, steps), golly_run(pattern, steps, "HashLife")
        require_same(ours.population == golly.population, "bgolly")
        lifelib = lifelib_seconds(pattern, steps, ours.population)
        against_golly.append(golly.seconds / ours.seconds)
        against_lifelib.append(lifelib / ours.seconds)
        memory_ratios.append(ours.mebibytes / golly.mebibytes)
        yield Row(
            f"`{name}`, 2^{exponent} generations",
            ours=f"{milliseconds(ours.seconds)}, {ours.mebibytes:.0f} MiB",
            baseline=f"`bgolly`: {1000 * golly.seconds:,.0f} ms, {golly.mebibytes:.0f} MiB; "
            f"lifelib: {1000 * lifelib:,.0f} ms",
            result=f"{against_golly[-1]:.1f}x `bgolly`, in {memory_ratios[-1]:.2f}x the memory",
            target="no slower, and no larger",
            met=against_golly[-1] >= 1 and memory_ratios[-1] <= 1,
        )
    yield mean_row(
        "HashLife, the geometric mean of six patterns", "`bgolly`", against_golly, target=2
    )
    yield mean_row("The same, beside lifelib", "lifelib", against_lifelib, target=1)


def tables() -> Iterator[Row]:
    for work, name in (("WireWorld's primes", "primes"), ("Langton's loops", "Langtons-Loops")):
        pattern, steps = golly_pattern(name), 2**20
        ours, golly = our_run(pattern, steps), golly_run(pattern, steps, "RuleLoader")
        require_same(ours.population == golly.population, "bgolly")
        yield speedup(f"{work}, 2^20 generations", ours.seconds, "`bgolly`", golly.seconds, 3)


def engines() -> Iterator[Row]:
    for side in (256, 2048):
        mizmaze(f"life --size {side} --seed 1 --steps 0 -o soup{side}.rle")
    for work, start, steps in (
        ("A 256² soup", "soup256.rle --rule B3/S23:P0,0", 30_000),
        ("A 2048² soup", "soup2048.rle --rule B3/S23:P0,0", 3000),
        ("A spacefiller", golly_pattern("spacefiller"), 10_000),
        ("A Turing machine", golly_pattern("Turing-Machine-3-state"), 10_000),
    ):
        run = f"life {start} --view 0,0,4x4 -o end.rle --steps"
        start_up = command_seconds(f"{run} 0")
        seconds = {
            engine: command_seconds(f"{run} {steps} --engine {engine}") - start_up
            for engine in ("auto", "tiles", "hashlife")
        }
        better = min("tiles", "hashlife", key=lambda engine: seconds[engine])
        yield at_most(
            f"{work}, {steps:,} generations, by `auto`",
            milliseconds(seconds["auto"]),
            f"`{better}`: {milliseconds(seconds[better])}",
            seconds["auto"] / seconds[better],
            most=1.5,
        )


def census() -> Iterator[Row]:
    soups = 5000
    ours = command_seconds(f"census --soups {soups} --seed 1 -o census.json")
    tree = lifelib_session().lifetree(memory=2000, n_layers=1)
    start = cpu_seconds()
    for number in range(soups):
        tree.hashsoup("b3s23", "C1", f"soup{number}").advance(4096)
    theirs = cpu_seconds() - start
    yield speedup(f"A census of {soups:,} soups", ours, "lifelib only advancing", theirs, 4)
