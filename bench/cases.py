"""The benchmarks, in the order of the table. Each runs in an empty folder of its own."""

from collections.abc import Callable, Iterator

from bench import (
    automata,
    caves,
    command,
    datasets,
    dungeons,
    kruskal,
    long_runs,
    mazes,
    packages,
    pictures,
    portraits,
    printing,
    python_call,
    reading,
    scenarios,
    wasm,
)
from bench.rows import Row

CASES: dict[str, Callable[[], Iterator[Row]]] = {
    case.__name__: case
    for case in (
        kruskal.kruskal,
        kruskal.giant,
        mazes.walks,
        mazes.generators,
        mazes.memory,
        mazes.stream,
        mazes.longest,
        mazes.analyses,
        mazes.poster,
        automata.life,
        automata.rules,
        automata.plane,
        long_runs.hashlife,
        long_runs.tables,
        long_runs.engines,
        long_runs.census,
        automata.snowflake,
        caves.cave,
        caves.tunnels,
        caves.labeling,
        caves.worlds,
        dungeons.dungeons,
        pictures.png,
        pictures.smooth,
        portraits.portraits,
        command.threads,
        command.start,
        datasets.dataset,
        reading.reading,
        reading.photographs,
        scenarios.scenarios,
        printing.books,
        printing.plots,
        printing.solids,
        python_call.python,
        wasm.wasm,
        packages.packages,
    )
}
