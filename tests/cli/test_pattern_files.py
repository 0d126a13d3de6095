import gzip

import numpy as np
import pytest
from PIL import Image

GLIDER = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
GLIDERS = {
    "rle": "x = 3, y = 3\nbo$2bo$3o!\n",
    "cells": "!Name: Glider\n!\n.O\n..O\nOOO\n",
    "bare cells": "  .*.\n  ..*\n  ***\n",
    "life 1.05": "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "life 1.06": "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "mcell": "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A\n",
    "macrocell": "[M2] (golly 3.3)\n#R B3/S23\n$$$$$.*$..*$***$\n4 0 0 1 0\n",
    "txt": ".#.\n..#\n###\n",
}


@pytest.mark.parametrize("name", GLIDERS)
def test_every_format_in_every_dress(mizmaze, name):
    text = GLIDERS[name]
    for content in [
        text.encode(),
        gzip.compress(text.encode()),
        ("\ufeff\n" + text + "\n\n").replace("\n", "\r\n").encode(),
        text.replace("\n", "\r").encode("utf-16"),
    ]:
        assert mizmaze.array("life - --steps 4", input=content).tolist() == GLIDER


def test_positions_are_kept(mizmaze):
    saved = mizmaze.json("life - --steps 0", input=b"#Life 1.06\n-5000000000 7\n-4999999999 7\n")
    assert (saved["corner"], saved["rows"]) == ([-5000000000, 7], [[1, 1]])


def test_a_picture_is_a_start(mizmaze):
    Image.fromarray(np.pad(np.array(GLIDER), 4) == 0).save(mizmaze.folder / "start.png")
    assert mizmaze.array("life start.png --steps 4").tolist() == GLIDER


@pytest.mark.parametrize("extension", ["cells", "json"])
@pytest.mark.parametrize("wrap", ["none", "ring", "torus"])
def test_a_run_can_be_saved_and_resumed(mizmaze, extension, wrap):
    soup = f"life --rule highlife --size 21x12 --wrap {wrap} --seed 1"
    mizmaze(soup, f"--steps 3 -o a.{extension}")
    assert mizmaze(f"life a.{extension} --steps 5") == mizmaze(soup, "--steps 8")
    assert mizmaze(f"redo a.{extension}") == mizmaze(soup, "--steps 3")


def doubling_tree(levels):
    nodes = "".join(f"{level} {n} {n} {n} {n}\n" for n, level in enumerate(range(4, levels), 1))
    return f"[M2]\n*$\n{nodes}".encode()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"!x\n.O\n.Q\n", ":3:2: 'Q'"),
        (b"#Life 1.06\n1 2\n3\n", ":3:2:"),
        (b"#Life 1.06\n0 0\n99999999999 0\n", "limit"),
        (b"#Life 1.05\n#R 23/9\n*\n", ":2:4:"),
        (b"#MCell 4\n#GAME Margolus\n#L A\n", "'Margolus' is not supported"),
        (b"#MCell 4\n#L 100000000000000000000A\n", "too long"),
        (b"#MCell 4\n#BOARD 2x2\n#WRAP 1\n#L 5A\n", "outside"),
        (b"[M2]\n*$\n4 2 0 0 0\n", ":3:3: 2 is not an earlier node"),
        (b"[M2]\n*********$\n", ":2:9:"),
        (b"[M2]\n#R Nobody\n1 0 0 2 2\n", "Nobody"),
        (b"[M2]\n*$\n**$\n4 2 0 0 0\n", "cut short"),
        (doubling_tree(500), "limit"),
        (gzip.compress(b"x = 1, y = 1\no!")[:-9], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_file_is_named(mizmaze, content, words):
    assert words in mizmaze.error("life -", input=content)


def test_a_gzip_bomb_is_refused(mizmaze):
    assert "limit" in mizmaze.error("life -", input=gzip.compress(bytes(1 << 20)) * 300)


def test_a_sheet_holds_all_elementary_rules(mizmaze):
    sheet = mizmaze.array("elementary --all-rules --size 15x8")
    for rule in [0, 30, 110, 255]:
        top, left = 12 + rule // 16 * 20, 4 + rule % 16 * 19
        panel = mizmaze.array(f"elementary --rule {rule} --size 15x8")
        assert np.array_equal(sheet[top : top + 8, left : left + 15], panel)
    assert mizmaze.text("elementary --all-rules --size 15x8 --format svg").count("<text") == 256


def test_hexagonal_rules_are_drawn_as_hexagons(mizmaze):
    ink = (
        mizmaze.pixels("life - --rule B1/S0123456H --steps 7 --cell 7", input=b"o!", mode="L") < 128
    )
    rows, columns = np.nonzero(ink)
    shape = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    assert (shape != shape[:, ::-1]).mean() < 0.03
    assert shape.shape[0] / shape.shape[1] == pytest.approx(0.886, abs=0.02)


def test_age_tells_still_lifes_from_oscillators_and_trails(mizmaze):
    block_and_blinker = b"x = 9, y = 5, rule = B3/S23:P9,5\n$2o$2o3b3o!"
    pixels = mizmaze.pixels("life - --color age --cell 1", input=block_and_blinker)
    old, hub, young, trail, empty = (
        tuple(pixels[at]) for at in [(1, 0), (2, 6), (2, 5), (1, 6), (4, 0)]
    )
    assert old == hub
    assert len({old, young, trail, empty}) == 4


def test_a_pattern_too_wide_for_a_grid_can_be_saved_and_resumed(mizmaze):
    gliders = b"3o$o$bo5$6bo$7bo$5b3o!"
    mizmaze("life - --steps 200000 -o far.rle", input=gliders)
    resumed = mizmaze.json("life far.rle --steps 7")
    direct = mizmaze.json("life - --steps 200007", input=gliders)
    assert resumed["population"] == 10
    assert resumed | {"recipe": {}} == direct | {"recipe": {}}
