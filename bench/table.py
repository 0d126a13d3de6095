"""The table of figures, as it stands in docs/performance.md."""

from dataclasses import astuple, dataclass
from pathlib import Path

from bench.rows import Row

PAGE = Path(__file__).resolve().parent.parent / "docs" / "performance.md"
BEGIN, END = "<!-- figures -->\n", "<!-- end of figures -->\n"
HEAD = "| Case | Work | mizmaze | Baseline | Result | Target |\n|---|---|---|---|---|---|"
MET, MISSED = ": met", ": **missed**"


def line_of(case: str, row: Row) -> str:
    *cells, target, met = astuple(row)
    verdict = target and target + (MET if met else MISSED)
    return f"| `{case}` | {' | '.join(cells)} | {verdict} |"


@dataclass
class Table:
    machine: str
    rows: dict[str, list[Row]]
    """By case."""

    @classmethod
    def read(cls) -> "Table":
        text = PAGE.read_text(encoding="utf-8").partition(BEGIN)[2].partition(END)[0]
        machine, _, lines = text.partition(HEAD)
        table = cls(machine.strip(), {})
        for line in lines.strip().splitlines():
            case, work, ours, baseline, result, verdict = map(str.strip, line.split("|")[1:-1])
            target = verdict.removesuffix(MET).removesuffix(MISSED)
            row = Row(work, ours, baseline, result, target, met=not verdict.endswith(MISSED))
            table.rows.setdefault(case.strip("`"), []).append(row)
        return table

    def write(self, order: list[str]) -> None:
        lines = [line_of(case, row) for case in order for row in self.rows.get(case, [])]
        before, _, rest = PAGE.read_text(encoding="utf-8").partition(BEGIN)
        figures = "\n".join([self.machine, "", HEAD, *lines, ""])
        PAGE.write_text(before + BEGIN + figures + END + rest.partition(END)[2], encoding="utf-8")
