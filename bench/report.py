"""Measures mizmaze beside its peers on one thread, and prints a Markdown table."""

import argparse
import contextlib
import platform
import re
import tempfile
from pathlib import Path

from bench.cases import CASES
from bench.measure import simd_target


def cpu_name() -> str:
    with contextlib.suppress(OSError):
        description = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        if match := re.search(r"model name\s*: (.+)", description):
            return match[1]
    return platform.machine()


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(CASES)}")
    names = parser.parse_args().names or list(CASES)
    if unknown := [name for name in names if name not in CASES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; use {', '.join(CASES)}")

    print(f"{cpu_name()}, Highway target {simd_target()}, one thread.\n")
    headings = ("Work", "mizmaze", "Baseline", "Result", "Target")
    print_row(*headings)
    print_row(*("---" for _ in headings))
    for name in names:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for row in CASES[name]():
                target = f"{row.target}: {'met' if row.met else '**missed**'}"
                print_row(row.work, row.ours, row.baseline, row.result, target)


if __name__ == "__main__":
    main()
