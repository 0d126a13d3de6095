"""A chunk looks like its part of a larger window, by whatever way it was saved."""

import numpy as np
import pytest

LARGE = "--seed 4 --at=-50,-37 --size 100x80"
CHUNK = "--seed 4 --at=-20,-10 --size 40x25"


def part_of(large, cell):
    return large[27 * cell : 52 * cell, 30 * cell : 70 * cell]


@pytest.mark.parametrize("options", ["", "--look islands", "--fill 60 --pass 5,-1,3"])
def test_shading_runs_on_across_the_rim(mizmaze, options):
    world = f"world cave --cell 5 {options}"
    assert np.array_equal(mizmaze.pixels(world, CHUNK), part_of(mizmaze.pixels(world, LARGE), 5))


@pytest.mark.parametrize("look", ["rock", "islands"])
def test_curves_run_on_across_the_rim(mizmaze, look):
    world = f"world cave --cell 6 --look {look}"
    chunk, large = (mizmaze.svg_pixels(world, window).astype(int) for window in [CHUNK, LARGE])
    assert np.abs(chunk - part_of(large, 6)).max() < 24


@pytest.mark.parametrize("kind", ["cave --fill 44 --pass 5,2,3", "maze"])
@pytest.mark.parametrize(
    "way", ["json json json", "json tmx json", "tmx png json", "json json png"]
)
def test_a_chunk_that_is_saved_again_keeps_its_neighbors(mizmaze, kind, way):
    world = source = f"world {kind} {CHUNK}"
    for number, extension in enumerate(way.split()):
        mizmaze(source, f"-o {number}.{extension}")
        source = f"render {number}.{extension}"
    assert mizmaze(source, "--format csv") == mizmaze(world, "--format csv")
    picture = mizmaze.pixels(world, "--cell 4")
    assert np.array_equal(mizmaze.pixels(source, "--cell 4 -o last.gif"), picture)
    assert np.array_equal(mizmaze.pixels("redo last.gif"), picture)
