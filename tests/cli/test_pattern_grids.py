"""Which grid a pattern runs on."""

import subprocess

import pytest

BOARD = "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#BOARD {}\n{}\n#L .A$..A$3A\n"
PLANE = "--rule B3/S23:P0,0"


@pytest.mark.parametrize("wrap", ["#WRAP 0", "#WRAP 1", ""])
@pytest.mark.parametrize("size", ["6x6", "9x6", "7x11"])
def test_a_board_bounds_a_pattern_as_in_golly(mizmaze, size, wrap):
    (mizmaze.folder / "board.mcl").write_text(BOARD.format(size, wrap))
    command = ["bgolly", "-m", "30", "-o", "golly.rle", "board.mcl"]
    lines = subprocess.check_output(command, cwd=mizmaze.folder, text=True).splitlines()
    populations = [int(line.split(": ")[1]) for line in lines if line[:1].isdigit()]
    rows = mizmaze.text("life board.mcl --steps 30 --format csv").splitlines()[1:]
    assert [int(row.split(",")[1]) for row in rows] == populations
    ours, theirs = mizmaze.json("life board.mcl"), mizmaze.json("life golly.rle")
    assert [ours[key] for key in ("width", "height", "wrap")] == [
        theirs[key] for key in ("width", "height", "wrap")
    ]


@pytest.mark.parametrize("extension", ["json", "rle", "cells", "npy"])
def test_a_rule_moves_a_saved_torus_to_the_plane(mizmaze, extension):
    mizmaze(f"life glider --size 8 --steps 0 -o torus.{extension}")
    mizmaze(f"life torus.{extension}", PLANE, "-o flown.json")
    free = mizmaze.json("life glider")
    for again in [
        "render flown.json",
        "redo flown.json",
        f"redo flown.json --from torus.{extension}",
    ]:
        saved = mizmaze.json(again)
        assert (saved["rows"], saved["corner"]) == (free["rows"], free["corner"])


def test_redo_moves_a_run_to_the_plane_and_back(mizmaze):
    mizmaze("life glider --size 8 --wrap torus -o torus.json")
    mizmaze("redo torus.json", PLANE, "-o plane.json")
    assert mizmaze.json("redo plane.json")["corner"] == mizmaze.json("life glider")["corner"]
    assert (
        mizmaze.array("redo plane.json --size 8").tolist()
        == mizmaze.array("redo torus.json").tolist()
    )


@pytest.mark.parametrize("grid", ["--size 8", "--wrap torus"])
def test_the_plane_takes_no_other_grid(mizmaze, grid):
    assert "different grids" in mizmaze.error("life glider", PLANE, grid)
