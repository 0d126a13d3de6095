import json

import numpy as np
import pytest


def point_maze(mizmaze, *arguments):
    return json.loads(mizmaze(*arguments, "--format pointmaze"))


def test_a_maze_has_its_doors_shut_and_its_ends_marked(mizmaze):
    maze = "maze --size 5x3 --seed 1"
    expected = mizmaze.array(maze, "--closed").tolist()
    expected[1][1], expected[5][9] = "r", "g"
    assert point_maze(mizmaze, maze) == expected
    assert point_maze(mizmaze, maze, "--ends 1,0:1,0")[1][3] == "c"


def test_floor_on_the_outline_gets_a_rim(mizmaze):
    (mizmaze.folder / "map.txt").write_text("S.#.\n.#..\n...G\n")
    rows = point_maze(mizmaze, "render map.txt")
    assert rows == [
        [1] * 6,
        [1, "r", 0, 1, 0, 1],
        [1, 0, 1, 0, 0, 1],
        [1, 0, 0, 0, "g", 1],
        [1] * 6,
    ]


@pytest.mark.parametrize("subject", ["cave --size 30x20 --ends longest", "dungeon --size 40x30"])
def test_other_maps_keep_their_squares(mizmaze, subject):
    rows = np.array(point_maze(mizmaze, subject, "--seed 1"), dtype=object)
    assert np.array_equal(rows == 1, mizmaze.array(subject, "--seed 1"))
    assert ((rows == "r").sum(), (rows == "g").sum()) == (1, 1)


@pytest.mark.parametrize("subject", ["maze --grid hex", "maze --wrap torus"])
def test_what_it_cannot_hold_is_refused(mizmaze, subject):
    assert "pointmaze" in mizmaze.error(subject, "--seed 1 --format pointmaze")
