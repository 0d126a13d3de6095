"""The short table for users, as it stands in docs/performance.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.rows import Row

PAGE = Path(__file__).resolve().parent.parent / "docs" / "performance.md"
BEGIN, END = "<!-- figures -->\n", "<!-- end of figures -->\n"
HEAD = "| Job | mizmaze | Peer | Times as fast | Where the two differ |\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Comparison:
    case: str
    work: str
    """Picks the first of the case's rows that has this in its work."""
    difference: str = ""
    """Empty if both do the same work."""

    def row_in(self, rows: Mapping[str, Sequence[Row]]) -> Row:
        return next(row for row in rows[self.case] if self.work in row.work)


COMPARISONS = (
    Comparison("kruskal", "Kruskal, 4096², in memory"),
    Comparison("walks", "backtracker"),
    Comparison("walks", "wilson"),
    Comparison("plane", "soup"),
    Comparison("plane", "acorn"),
    Comparison("hashlife", "geometric mean"),
    Comparison("hashlife", "beside lifelib", "Only mizmaze's time has start-up and output"),
    Comparison("tables", "WireWorld"),
    Comparison("scenarios", "a cave", "The peer is mizmaze's own `--solver astar`"),
    Comparison("scenarios", "32 wide", "Likewise"),
    Comparison("reading", "read and solved", "The peer is told what is wall"),
    Comparison("png", "of a maze"),
    Comparison("life", "Life, 2048²", "Golly only emulates a torus, on its plane"),
    Comparison("cave", "passes", "SciPy's filter is a general one, on bytes"),
    Comparison("dataset", "kruskal", "The peer is pure Python, and its time is scaled up"),
)


def write_table(machine: str, rows: Mapping[str, Sequence[Row]]) -> None:
    lines = [machine, "", HEAD]
    for comparison in COMPARISONS:
        row = comparison.row_in(rows)
        cells = row.work, row.ours, row.baseline, row.result.removesuffix("x")
        lines.append(f"| {' | '.join(cells)} | {comparison.difference} |")
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(BEGIN)
    figures = "\n".join([*lines, ""])
    PAGE.write_text(before + BEGIN + figures + END + rest.partition(END)[2], encoding="utf-8")
