"""Automata, beside Golly."""

from collections.abc import Iterator
from pathlib import Path

from bench.measure import best_seconds, by_cpu, driver_seconds, output_of
from bench.rows import Row, require_same, speedup

ACORN = "bo$3bo$2o2b3o!"


def rle_cells(name: str) -> str:
    lines = Path(name).read_text(encoding="ascii").splitlines()
    return "".join(line for line in lines if not line.startswith(("#", "x")))


def golly_seconds(algorithm: str, steps: int) -> float:
    """Runs start.rle, which must become end.rle. The time to load it does not count."""

    def bgolly(generations: int, *options: str) -> None:
        command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(generations)]
        output_of(*command, *options, "start.rle")

    # Golly crops what it writes, but the soups on a torus touch all four sides.
    bgolly(steps, "-o", "golly.rle")
    require_same(rle_cells("end.rle") == rle_cells("golly.rle"), "bgolly")
    return best_seconds(lambda: bgolly(steps)) - best_seconds(lambda: bgolly(0))


def beside_golly(work: str, rule: str, algorithm: str, steps: int, target: float) -> Row:
    side = 2048
    ours = driver_seconds("life", side, rule, str(steps))
    theirs = golly_seconds(algorithm, steps)
    return speedup(f"{work}, {side}² torus, {steps} generations", ours, "`bgolly`", theirs, target)


def life() -> Iterator[Row]:
    steps = 100
    yield beside_golly("Life", "life", "QuickLife", steps, by_cpu(80, 40))
    for name, rule in (("HighLife", "B36/S23"), ("Day and Night", "B3678/S34678")):
        yield beside_golly(name, rule, "QuickLife", steps, by_cpu(45, 18))
    small, large = (
        steps * side**2 / driver_seconds("life-alone", side, "life", str(steps)) / 1e9
        for side in (2048, 16384)
    )
    yield Row(
        f"Life, 16384² torus, {steps} generations",
        ours=f"{large:.0f} G cells/s",
        baseline=f"at 2048²: {small:.0f} G cells/s",
        result=f"{large / small:.0%} of the rate",
        target="at least 45%",
        met=large >= 0.45 * small,
    )


def rules() -> Iterator[Row]:
    yield beside_golly("Star Wars", "star-wars", "Generations", steps=8, target=200)
    yield beside_golly("Bosco's rule", "bosco", "Larger than Life", steps=20, target=3)
    yield beside_golly("Isotropic tlife", "tlife", "QuickLife", steps=100, target=1)


def plane() -> Iterator[Row]:
    side = 2048
    for work, job, options, steps, target in (
        (f"A {side}² soup", "plane-soup", (), 1000, 4),
        ("The acorn", "pattern", (ACORN,), 5206, 1),
    ):
        ours = driver_seconds(job, side, str(steps), *options)
        theirs = golly_seconds("QuickLife", steps)
        yield speedup(f"{work} on the plane, {steps} generations", ours, "`bgolly`", theirs, target)


def snowflake() -> Iterator[Row]:
    radius = 300
    ours, theirs = (driver_seconds(job, radius) for job in ("snowflake", "textbook-snowflake"))
    yield speedup(f"Gravner-Griffeath, radius {radius}", ours, "whole grid", theirs, target=40)
