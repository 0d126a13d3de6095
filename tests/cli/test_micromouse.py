"""Simulators take only a maze whose outer wall is whole."""

import numpy as np
import pytest

SIDE = 16
MIDDLE = [7 * SIDE + 7, 7 * SIDE + 8, 8 * SIDE + 7, 8 * SIDE + 8]


def blocks_in(name, content):
    """The block form, read by the format's own rules."""
    if name == "mouse":
        lines = content.decode().splitlines()
        return np.array([[mark in "o-|" for mark in line[::2]] for line in lines])
    if name == "maz":
        cells = [(*divmod(at, SIDE), *(it >> np.arange(4) & 1)) for at, it in enumerate(content)]
    else:
        cells = [tuple(map(int, line.split())) for line in content.splitlines()]
    blocks = np.zeros((2 * SIDE + 1,) * 2, bool)
    blocks[::2, ::2] = True
    for x, y, *walls in cells:
        row, column = 2 * (SIDE - y) - 1, 2 * x + 1
        for (down, right), wall in zip([(-1, 0), (0, 1), (1, 0), (0, -1)], walls, strict=True):
            blocks[row + down, column + right] = wall
    return blocks


@pytest.mark.parametrize("name", ["maz", "num", "mouse"])
@pytest.mark.parametrize("ends", ["", "--ends none", "--ends contest"])
def test_the_outer_wall_is_whole(mizmaze, name, ends):
    maze = "maze --size 16 --seed 1 --braid 30"
    blocks = blocks_in(name, mizmaze(maze, ends, "--format", name))
    assert blocks[[0, -1]].all() and blocks[:, [0, -1]].all()
    assert np.array_equal(blocks, mizmaze.array(maze, "--ends none"))


@pytest.mark.parametrize("name", ["maz", "num"])
@pytest.mark.parametrize("options", ["", "--ends contest", "--difficulty hard", "--braid 40"])
def test_a_maze_is_made_with_the_ends_that_it_is_read_with(mizmaze, name, options):
    made = mizmaze.json("maze --size 16 --seed 1 --solve", options, f"-o a.{name} -o a.png")
    assert (made["start"], made["goals"], made["doors"]) == (15 * SIDE, MIDDLE, [])
    for again in [f"solve a.{name}", "redo a.png"]:
        read = mizmaze.json(again)
        assert all(
            read[key] == made[key] for key in ["start", "goals", "doors", "passages", "paths"]
        )
    mizmaze(f"render a.{name} -o a.mouse")
    assert mizmaze(f"render a.mouse --format {name}") == (mizmaze.folder / f"a.{name}").read_bytes()


@pytest.mark.parametrize("name", ["maz", "num"])
def test_other_ends_are_refused(mizmaze, name):
    maze = "maze --size 16 --seed 1"
    mizmaze(maze, "-o corners.json")
    others = [f"{maze} --ends {ends}" for ends in ["corners", "longest", "0,15:8,8"]]
    for other in [*others, "render corners.json", "redo corners.json"]:
        assert "--ends contest" in mizmaze.error(other, f"-o b.{name}")
    converted = mizmaze(f"render corners.json --ends contest --format {name}")
    assert converted == mizmaze(maze, "--format", name)
    assert "an outline" in mizmaze.error(maze, f"--shape heart -o b.{name}")


def test_a_contest_needs_a_plain_maze(mizmaze):
    assert mizmaze.json("maze --size 5x4 --seed 1 --ends contest")["goals"] == [7, 12]
    for other in ["maze --grid hex", "maze --shape heart", "cave"]:
        assert "square cells" in mizmaze.error(other, "--seed 1 --ends contest")


def test_mouse_does_not_drop_a_goal(mizmaze):
    assert "both start and goal" in mizmaze.error("maze --seed 1 --ends 2,2:2,2 -o a.mouse")
