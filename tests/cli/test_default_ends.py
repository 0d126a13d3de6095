import json
from collections import defaultdict, deque
from pathlib import Path

import pytest

V1 = Path(__file__).resolve().parents[1] / "saved" / "v1"


def distances_without_walls(mizmaze, grid, start):
    """A few random mazes on a grid have all of its edges between them."""
    neighbors = defaultdict(set)
    for seed in range(14):
        for a, b in mizmaze.json(f"maze {grid} --seed {seed} --braid 100")["passages"]:
            neighbors[a].add(b)
            neighbors[b].add(a)
    distance, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in neighbors[cell] - distance.keys():
            distance[other] = distance[cell] + 1
            queue.append(other)
    return distance


@pytest.mark.parametrize(
    "grid",
    [
        "--size 12x8 --wrap torus",
        "--size 7x13 --wrap torus",
        "--size 12x8 --wrap klein",
        "--size 3x17 --wrap klein",
        "--size 13x6 --wrap moebius",
        "--size 4x21 --wrap moebius",
        "--size 24x2 --wrap ring",
        "--size 10x8 --wrap torus --grid hex",
        "--size 12x8 --wrap klein --grid triangle",
        "--size 9x8 --wrap moebius --grid octagon",
        "--size 8x6x2 --wrap torus --stairs 100",
        "--size 14x14 --wrap torus --shape circle",
    ],
)
def test_the_ends_lie_far_apart_on_any_surface(mizmaze, grid):
    maze = mizmaze.json(f"maze {grid} --seed 1")
    distance = distances_without_walls(mizmaze, grid, maze["start"])
    farthest = max(distance.values())
    if maze["doors"]:
        assert distance[maze["goal"]] > farthest / 2
    else:
        assert distance[maze["goal"]] == farthest > 4


@pytest.mark.parametrize("wrap", ["torus", "klein", "moebius"])
@pytest.mark.parametrize("order", ["", "--difficulty easy", "--difficulty hard"])
def test_no_solution_is_a_step_across_the_seam(mizmaze, wrap, order):
    for seed in range(5):
        maze = mizmaze.json(f"maze --size 20x12 --wrap {wrap} --seed {seed} --solve", order)
        assert len(maze["paths"]["solution"]) >= 16


def test_a_strip_keeps_both_doors_and_a_tall_ring_its_corners(mizmaze):
    assert len(mizmaze.json("maze --size 20x9 --wrap moebius --seed 1")["doors"]) == 2
    assert mizmaze.json("maze --size 20x12 --wrap ring --seed 1")["goal"] == 239
    assert mizmaze.json("maze --size 20x12 --wrap torus --seed 1 --ends corners")["goal"] == 239


def test_a_streamed_ring_has_the_same_doors(mizmaze):
    ring = "maze --size 9000x20 --wrap ring --algorithm eller --seed 1"
    mizmaze(ring, "-o whole.npy -o whole.json")
    assert mizmaze(ring, "--format npy") == (mizmaze.folder / "whole.npy").read_bytes()
    assert json.loads((mizmaze.folder / "whole.json").read_text())["goal"] == 19 * 9000 + 4500


@pytest.mark.parametrize(
    ("name", "ends"),
    [
        ("torus.json", (0, 47)),
        ("klein-hard.json", (0, 47)),
        ("moebius.json", (0, 35)),
        ("moebius-hard.png", (0, 35)),
        ("hex-torus-hard.svg", (0, 35)),
        ("flat-ring.pbm", (0, 27)),
        ("torus-regions.json", (None, None)),
    ],
)
def test_version_1_keeps_its_ends_through_any_number_of_redos(mizmaze, name, ends):
    mizmaze(["redo", V1 / name], "--color region -o again.json")
    maze = mizmaze.json("redo again.json")
    assert (maze["start"], maze["goal"]) == ends


@pytest.mark.parametrize(
    "change",
    [
        "--regions 3",
        "--labyrinth 1",
        "--size 20x12",
        "--seed 9",
        "--wrap klein",
        "--difficulty hard",
    ],
)
def test_another_maze_from_an_old_recipe_gets_the_ends_of_today(mizmaze, change):
    redone = mizmaze.json(["redo", V1 / "torus.json"], change)
    options = {"--size": "8x6", "--seed": "1", "--wrap": "torus"} | dict([change.split()])
    assert redone == mizmaze.json("maze", *map(list, options.items()))


@pytest.mark.parametrize("change", ["--seed 1", "--braid 50", "--closed", "--solve", "--steps 9"])
def test_the_same_maze_from_an_old_recipe_keeps_its_ends(mizmaze, change):
    assert mizmaze.json(["redo", V1 / "torus.json"], change)["goal"] == 47
