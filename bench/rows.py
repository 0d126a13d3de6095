"""What a benchmark reports."""

from collections.abc import Callable
from dataclasses import dataclass

from bench.measure import peak_bytes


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
        ours=milliseconds(ours),
        baseline=f"{peer}: {1000 * theirs:,.0f} ms",
        result=f"{theirs / ours:,.1f}x",
        target=f"{target}x",
        met=theirs / ours >= target,
    )


def require_same(same: bool, peer: str) -> None:
    if not same:
        raise SystemExit(f"mizmaze and {peer} give different cells, so their times mean nothing")


def at_most(
    work: str, ours: str, baseline: str, ratio: float, most: float, of: str = "time"
) -> Row:
    return Row(
        work,
        ours,
        baseline,
        result=f"{ratio:.2f}x the {of}",
        target=f"at most {most:.2g}x",
        met=ratio <= most,
    )


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.1f} ms"


def scaling(
    work: str, seconds: Callable[[int], float], small: int, large: int, most: float = 2
) -> Row:
    """The time for each cell on a large grid, against that on a small one."""
    few, many = (1e9 * seconds(side) / side**2 for side in (small, large))
    ours, baseline = f"{many:,.1f} ns a cell", f"at {small}²: {few:,.1f} ns"
    return at_most(f"{work}, {large}²", ours, baseline, many / few, most)


def footprint(work: str, side: int, arguments: str, target: float) -> Row:
    peak = peak_bytes(*arguments.split(), "--size", str(side), "--seed", "1", "--threads", "1")
    return Row(
        f"{work}, {side}²",
        ours=f"{peak / 2**20:,.0f} MiB",
        baseline="",
        result=f"{peak / side**2:.2f} bytes a cell",
        target=f"under {target}",
        met=peak < target * side**2,
    )
