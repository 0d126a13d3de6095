"""Measures mizmaze beside its peers, and prints a Markdown table."""

import argparse
import contextlib
import platform
import re
import tempfile
from pathlib import Path

from bench.cases import CASES
from bench.chart import draw_chart
from bench.measure import simd_target
from bench.table import HEAD, Table, line_of


def cpu_name() -> str:
    with contextlib.suppress(OSError):
        description = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        if match := re.search(r"model name\s*: (.+)", description):
            return match[1]
    return platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(CASES)}")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md too")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CASES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; use {', '.join(CASES)}")
    table = Table(f"{cpu_name()}, with {simd_target()} kernels.", {})
    if arguments.write and arguments.names:
        if (recorded := Table.read()).machine != table.machine:
            parser.error("the recorded figures are from another machine, so write all cases")
        table = recorded

    print(table.machine, HEAD, sep="\n\n")
    for name in arguments.names or CASES:
        table.rows[name] = []
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for row in CASES[name]():
                table.rows[name].append(row)
                print(line_of(name, row), flush=True)
    if arguments.write:
        table.write(list(CASES))
        draw_chart(table)


if __name__ == "__main__":
    main()
