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
@pytest.mark.parametrize("ends", ["", "--ends none", "--ends 0,15:8,7"])
def test_the_outer_wall_is_whole(mizmaze, name, ends):
    maze = "maze --size 16 --seed 1 --braid 30"
    blocks = blocks_in(name, mizmaze(maze, ends, "--format", name))
    assert blocks[[0, -1]].all() and blocks[:, [0, -1]].all()
    assert np.array_equal(blocks, mizmaze.array(maze, "--ends none"))


@pytest.mark.parametrize("name", ["maz", "num"])
def test_a_contests_ends_survive_and_others_are_refused(mizmaze, name):
    maze = "maze --size 16 --seed 1"
    mizmaze(maze, f"--ends 0,15:8,8 --difficulty hard -o a.{name}")
    saved = mizmaze.json(f"render a.{name} -o a.mouse")
    assert (saved["start"], saved["goals"], saved["doors"]) == (15 * SIDE, MIDDLE, [])
    assert mizmaze(f"render a.mouse --format {name}") == (mizmaze.folder / f"a.{name}").read_bytes()
    for other in ["--ends longest", "--ends 0,15:3,3", "--ends 0,0:8,8", "--difficulty hard"]:
        assert "--ends 0,15:8,8" in mizmaze.error(maze, other, f"-o b.{name}")
    assert "an outline" in mizmaze.error(maze, f"--shape heart -o b.{name}")


def test_mouse_does_not_drop_a_goal(mizmaze):
    assert "both start and goal" in mizmaze.error("maze --seed 1 --ends 2,2:2,2 -o a.mouse")
