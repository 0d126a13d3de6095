"""Ways to measure. Times are CPU seconds, and the best of several runs."""

import resource
import subprocess
from collections.abc import Callable
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
RUNS = 3


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout.strip()


def mizmaze(words: str) -> str:
    return output_of(BUILD / "mizmaze", *words.split(), "--threads", "1")


def driver_seconds(job: str, side: int, *options: str) -> float:
    """Times a job of driver.cpp, which leaves its files in the current folder."""
    return float(output_of(BUILD / "mizmaze_bench", job, str(side), *options))


def simd_target() -> str:
    return output_of(BUILD / "mizmaze_bench", "target")


def by_cpu(with_avx512: float, without: float) -> float:
    """The target that holds on this machine."""
    return with_avx512 if simd_target() == "AVX-512" else without


def command_seconds(words: str) -> float:
    return best_seconds(lambda: mizmaze(words))


def cpu_seconds() -> float:
    """The time used so far by this process and by the commands that it has run."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def best_seconds(work: Callable[[], object]) -> float:
    def seconds() -> float:
        start = cpu_seconds()
        work()
        return cpu_seconds() - start

    return min(seconds() for _ in range(RUNS))


def peak_bytes(*arguments: str) -> int:
    """The most memory that the mizmaze command holds at once."""
    # A child of this process would inherit its peak, arrays and all; a child of `time` does not.
    output_of("time", "--format=%M", "--output=peak.txt", BUILD / "mizmaze", *arguments)
    return 1024 * int(Path("peak.txt").read_text(encoding="ascii"))
