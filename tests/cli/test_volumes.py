import itertools
import struct

import numpy as np
import pytest


def count_regions(walls):
    floor = {tuple(cell) for cell in np.argwhere(walls == 0).tolist()}
    regions = 0
    while floor:
        regions += 1
        stack = [floor.pop()]
        while stack:
            z, y, x = stack.pop()
            beside = {
                (z - 1, y, x),
                (z + 1, y, x),
                (z, y - 1, x),
                (z, y + 1, x),
                (z, y, x - 1),
                (z, y, x + 1),
            }
            stack += beside & floor
            floor -= beside
    return regions


@pytest.mark.parametrize("wrap", ["none", "torus"])
def test_a_step_counts_the_27_cells_around(mizmaze, wrap):
    cave = f"cave --size 11x9x7 --seed 1 --connect none --edge solid --wrap {wrap}"
    fill = mizmaze.array(cave, "--pass 14,-1,0")
    mode = {"mode": "wrap"} if wrap == "torus" else {"constant_values": 1}
    padded = np.pad(
        np.pad(fill, [(0, 0), (1, 1), (1, 1)], **mode), [(1, 1), (0, 0), (0, 0)], constant_values=1
    )
    sums = sum(
        padded[z : z + 7, y : y + 9, x : x + 11]
        for z, y, x in itertools.product(range(3), repeat=3)
    )
    assert np.array_equal(mizmaze.array(cave, "--pass 15,-1,1"), sums >= 15)


@pytest.mark.parametrize("seed", range(4))
def test_a_volume_is_connected_and_sealed(mizmaze, seed):
    cave = f"cave --size 40x32x24 --fill 55 --seed {seed}"
    apart = mizmaze.array(cave, "--connect none")
    joined = mizmaze.array(cave, "--min-open 0")
    assert joined.shape == (24, 32, 40)
    assert count_regions(apart) > 1 == count_regions(joined)
    assert (joined == 0).sum() > (mizmaze.array(cave, "--connect largest") == 0).sum()
    assert joined[[0, -1]].all() and joined[:, [0, -1]].all() and joined[:, :, [0, -1]].all()


def test_vox_holds_the_rock_in_models_side_by_side(mizmaze):
    cave = "cave --size 300x12x9 --seed 1"
    data = mizmaze(cave, "--format vox")
    assert struct.unpack_from("<4si4sii", data) == (b"VOX ", 150, b"MAIN", 0, len(data) - 20)
    at, models = 20, []
    while at < len(data):
        name, length = struct.unpack_from("<4si", data, at)
        content = data[at + 12 : at + 12 + length]
        if name == b"SIZE":
            models.append(np.zeros(struct.unpack("<3i", content)[::-1], np.uint8))
        if name == b"XYZI":
            x, y, z, _ = np.frombuffer(content[4:], np.uint8).reshape(-1, 4).T
            models[-1][z, y, x] = 1
        at += 12 + length
    assert np.array_equal(np.concatenate(models, axis=2)[:, ::-1], mizmaze.array(cave))


def test_a_picture_is_a_sheet_of_slices_and_json_keeps_the_depth(mizmaze):
    cave = "cave --size 20x16x9 --seed 1"
    walls = mizmaze.array(cave, "-o cave.json")
    dark = mizmaze.pixels(cave, "--cell 1", mode="L") < 128
    assert np.array_equal(dark[17:33, 21:41], walls[4])
    assert np.array_equal(mizmaze.array("render cave.json"), walls)
    assert mizmaze.json("stats cave.json")["regions"] == 1


@pytest.mark.parametrize("size", ["6x6x6", "8x8x8", "40x40x5"])
def test_a_small_volume_is_not_solid(mizmaze, size):
    assert count_regions(mizmaze.array(f"cave --size {size} --seed 1")) == 1
