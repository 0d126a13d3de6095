import itertools
import json

import pytest

from scripts import combinations

SURFACES = ["", *combinations.WRAPS, "--shape heart", "--shape ring --wrap ring"]
COLORINGS = [
    "--color flood --shade depth,tree --wall-color detour",
    "--color tree --wall-color tree",
    "--color distance",
    "--color region",
    "--color longest",
    "--color loop",
]


def count_regions(saved):
    parent = {cell: cell for cell in range(saved["cells"])}
    for cell in saved["absent"]:
        del parent[cell]

    def root(cell):
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    for a, b in saved["passages"]:
        parent[root(a)] = root(b)
    return sum(cell == above for cell, above in parent.items())


def check_maze(saved, options):
    regions = count_regions(saved)
    loops = len(saved["passages"]) + regions - (saved["cells"] - len(saved["absent"]))
    assert regions == (3 if "--regions" in options else 1), options
    if "--labyrinth" in options:
        assert loops == regions, options
    else:
        assert (loops > 0) == ("--braid" in options), options


def test_the_table_in_the_docs_is_true(mizmaze):
    def attempt(options):
        result = mizmaze.run("maze --seed 1 --format json", options)
        if result.returncode != 0:
            assert result.returncode == 2, options
            assert result.stderr.startswith(b"mizmaze: --"), options
            return False
        check_maze(json.loads(result.stdout), options)
        return True

    page = (combinations.ROOT / "docs" / "combinations.md").read_text(encoding="utf-8")
    assert combinations.page(attempt) == page, "run docs/redraw"


@pytest.mark.parametrize("grid", [*combinations.GRIDS, combinations.FLOORS])
@pytest.mark.parametrize("algorithm", combinations.ALGORITHMS.split()[:7])
def test_seven_generators_colorings_and_the_solver_work_everywhere(mizmaze, algorithm, grid):
    shift = combinations.ALGORITHMS.split().index(algorithm)
    colorings = itertools.islice(itertools.cycle(COLORINGS), shift, None)
    for surface, coloring in zip(SURFACES, colorings, strict=False):
        if ("polar" in grid or "voronoi" in grid) and "--wrap" in surface:
            continue
        options = f"--algorithm {algorithm} {grid} {surface} {coloring}"
        saved = mizmaze.json("maze --seed 2 --solve --cell 4 -o maze.png", options)
        check_maze(saved, options)
        path = saved["paths"]["solution"]
        passages = {frozenset(pair) for pair in saved["passages"]}
        assert (path[0], path[-1]) == (saved["start"], saved["goal"])
        assert all(frozenset(step) in passages for step in itertools.pairwise(path))
