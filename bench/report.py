"""Measures mizmaze beside its peers, and prints a Markdown table."""

import argparse
import contextlib
import platform
import re
import tempfile
from dataclasses import astuple
from pathlib import Path

from bench.cases import CASES
from bench.chart import draw_chart
from bench.measure import simd_target
from bench.rows import Row
from bench.table import COMPARISONS, write_table

HEAD = "| Case | Work | mizmaze | Baseline | Result | Target |\n|---|---|---|---|---|---|"


def cpu_name() -> str:
    with contextlib.suppress(OSError):
        description = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        if match := re.search(r"model name\s*: (.+)", description):
            return match[1]
    return platform.machine()


def line_of(case: str, row: Row) -> str:
    *cells, target, met = astuple(row)
    verdict = target and target + (": met" if met else ": **missed**")
    return f"| `{case}` | {' | '.join(cells)} | {verdict} |"


def run_case(name: str) -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for row in CASES[name]():
            rows.append(row)
            print(line_of(name, row), flush=True)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(CASES)}")
    parser.add_argument("--write", action="store_true", help="run and rewrite docs/performance.md")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CASES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; use {', '.join(CASES)}")
    names = arguments.names + [it.case for it in COMPARISONS if arguments.write]

    machine = f"{cpu_name()}, with {simd_target()} kernels."
    print(machine, HEAD, sep="\n\n")
    rows = {name: run_case(name) for name in CASES if name in names or not names}
    if arguments.write:
        write_table(machine, rows)
        draw_chart(rows)


if __name__ == "__main__":
    main()
