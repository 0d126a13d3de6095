"""What a benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    baseline: str
    result: str
    target: str
    met: bool


def speedup(work: str, ours: float, peer: str, theirs: float, target: float) -> Row:
    return Row(
        work,
        ours=f"{1000 * ours:,.1f} ms",
        baseline=f"{peer}: {1000 * theirs:,.0f} ms",
        result=f"{theirs / ours:,.1f}x",
        target=f"{target}x",
        met=theirs / ours >= target,
    )


def require_same(same: bool, peer: str) -> None:
    if not same:
        raise SystemExit(f"mizmaze and {peer} give different cells, so their times mean nothing")
