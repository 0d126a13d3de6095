"""MovingAI's scenarios: jump point search beside plain A*, as whole commands."""

from collections.abc import Iterator

from bench.measure import command_seconds, mizmaze
from bench.rows import Row, require_same, speedup

COUNT = 400


def scenarios() -> Iterator[Row]:
    for name, subject, target in (
        ("a maze with corridors 32 wide", "maze --size 16 --corridor-tiles 32", 200),
        ("a maze with corridors 1 wide", "maze --size 255", 10),
        ("the same with loops", "maze --size 255 --braid 50", 10),
        ("a cave", "cave --size 512", 10),
    ):
        mizmaze(f"{subject} --seed 1 --scenarios {COUNT} -o a.map -o a.scen")
        jumps, plain = (f"solve a.map --scen a.scen --solver {it}" for it in ("jps", "astar"))
        require_same(mizmaze(jumps) == mizmaze(plain), "A*")
        work = f"{COUNT} scenarios on about 512², {name}"
        yield speedup(work, command_seconds(jumps), "A*", command_seconds(plain), target)
