"""Tables of 0 and 1, and of tile ids, as NumPy, spreadsheets and Tiled write them."""

import numpy as np
import pytest

SUBJECTS = ["maze --size 7x5 --seed 1", "cave --size 30x20 --seed 1", "cave --size 6x12 --seed 1"]


@pytest.mark.parametrize("subject", SUBJECTS)
@pytest.mark.parametrize(
    "style",
    [
        {},
        {"fmt": "%d"},
        {"fmt": "%d", "delimiter": ","},
        {"fmt": "%d", "delimiter": "\t"},
        {"fmt": '"%d"', "delimiter": ",", "header": "My level,,\n,,", "comments": ""},
        {"fmt": "%.1f", "delimiter": "; ", "newline": ";\r\n"},
    ],
)
def test_a_table_is_read_as_its_array(mizmaze, subject, style):
    walls = mizmaze.array(subject)
    np.savetxt(mizmaze.folder / "walls.csv", walls, **style)
    assert np.array_equal(mizmaze.array("render walls.csv"), walls)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_our_tile_ids_are_read_back(mizmaze, subject):
    walls = mizmaze.array(subject, "-o tiles.csv")
    assert np.array_equal(mizmaze.array("render tiles.csv"), walls)


def test_a_table_can_start_a_cave(mizmaze):
    walls = mizmaze.array("cave --size 30x20 --seed 1 -o start.npy")
    np.savetxt(mizmaze.folder / "start.csv", walls, fmt="%d", delimiter=",")
    assert mizmaze("cave --from start.csv") == mizmaze("cave --from start.npy")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (b"1,1,1\n1,0\n", "2:1: this row has 2 entries, and the first has 3"),
        (b"1,1,1\n1,2,1\n", "2:3: expected 0 for floor or 1 for wall, not '2'"),
        (b"1,1,1\n1,,1\n", "2:3: expected 0 for floor or 1 for wall, not ''"),
        (b"NaN,1,1,1,1\n1,0,0,0,1\n", "1:1: expected 0 for floor or 1 for wall, not 'NaN'"),
        (b"4,4,4\n4,-1,x\n", "2:6: expected a tile's id or -1, not 'x'"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(mizmaze, table, message):
    assert message in mizmaze.error("render -", input=table)
