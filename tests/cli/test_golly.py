"""Golly is the oracle for automata."""

import random
import subprocess

import numpy as np
import pytest


def cropped(cells):
    rows, columns = np.nonzero(cells)
    if len(rows) == 0:
        return []
    return cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].tolist()


def golly(mizmaze, start, steps, algorithm):
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(steps), "-o", "golly.rle", start]
    subprocess.run(command, cwd=mizmaze.folder, check=True, capture_output=True)
    return mizmaze.array("life golly.rle --steps 0")


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_equal_golly(mizmaze, seed):
    draw = random.Random(seed)
    births = "".join(digit for digit in "12345678" if draw.random() < 0.35)
    survivals = "".join(digit for digit in "012345678" if draw.random() < 0.45)
    states = draw.choice([2, 2, 3, 4, 9, 30, 256])
    rule = f"B{births}/S{survivals}" if states == 2 else f"{survivals}/{births}/{states}"
    size = f"{draw.choice([9, 63, 64, 65, 129])}x{draw.randint(5, 70)}"
    wrap = draw.choice(["none", "torus"])
    steps = draw.randint(1, 40)
    mizmaze(f"life --rule {rule} --size {size} --wrap {wrap} --seed {seed} --steps 0 -o soup.rle")
    expected = golly(mizmaze, "soup.rle", steps, "QuickLife" if states == 2 else "Generations")
    assert cropped(mizmaze.array(f"life soup.rle --steps {steps}")) == cropped(expected)


@pytest.mark.parametrize(
    ("cells", "steps", "population"),
    [("b2o$2o$bo!", 1103, 116), ("6bo$2o$bo3b3o!", 129, 2), ("6bo$2o$bo3b3o!", 130, 0)],
)
def test_known_patterns_on_the_plane(mizmaze, cells, steps, population):
    saved = mizmaze.json(f"life - --steps {steps}", input=cells.encode())
    assert (saved["population"], saved["generation"]) == (population, steps)


def test_b0_needs_a_bounded_grid(mizmaze):
    assert "give --size" in mizmaze.error("life - --rule B03/S23", input=b"o!")


def test_a_glider_keeps_its_place_on_the_plane(mizmaze):
    saved = mizmaze.json("life - --steps 400", input=b"#CXRLE Pos=5,-7\nx=3,y=3\nbo$2bo$3o!")
    assert (saved["corner"], saved["rows"]) == ([105, 93], [[0, 1, 0], [0, 0, 1], [1, 1, 1]])
