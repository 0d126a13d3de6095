"""Cave levels and pictures, checked against plain searches over the cells."""

import io
from collections import deque
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageSequence

CAVES = [
    "cave --size 70x40 --seed 1",
    "cave --size 64x30 --seed 2 --wrap ring --fill 47",
    "cave --size 45x50 --seed 3 --wrap torus --preset warren",
    "cave --size 130x20 --seed 4 --edge solid --connect none --fill 47",
    "world cave --size 50x40 --seed 5",
]


def neighbors(saved, cell):
    width, height = saved["width"], saved["height"]
    y, x = divmod(cell, width)
    for column, row in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
        column %= width if saved["wrap"] != "none" else width + 1
        row %= height if saved["wrap"] == "torus" else height + 1
        if column < width and row < height and not saved["rows"][row][column]:
            yield row * width + column


def walk(saved, *sources, shut=()):
    steps = dict.fromkeys(sources, 0)
    front = deque(sources)
    while front:
        cell = front.popleft()
        for other in neighbors(saved, cell):
            if other not in steps and other not in shut:
                steps[other] = steps[cell] + 1
                front.append(other)
    return steps


def has_room(saved, cell):
    y, x = divmod(cell, saved["width"])
    return not np.roll(saved["rows"], (1 - y, 1 - x), (0, 1))[:3, :3].any()


@pytest.mark.parametrize("cave", CAVES)
def test_the_ends_are_far_apart_and_the_solution_is_shortest(mizmaze, cave):
    saved = mizmaze.json(cave, "--solve --color distance")
    start, goal, route = saved["start"], saved["goal"], saved["paths"]["solution"]
    steps = walk(saved, start)
    assert saved["fields"]["distance"] == [steps.get(cell, -1) for cell in range(saved["cells"])]
    assert (route[0], route[-1], len(route)) == (start, goal, steps[goal] + 1)
    assert all(b in neighbors(saved, a) for a, b in pairwise(route))
    assert has_room(saved, start) and has_room(saved, goal)
    assert 2 * steps[goal] >= max(steps.values())
    plain = mizmaze.json(cave)
    assert (plain["start"], plain["goal"]) == (start, goal)


@pytest.mark.parametrize("cave", CAVES)
def test_each_spot_is_far_from_all_before_it(mizmaze, cave):
    saved = mizmaze.json(cave, "--spots 6")
    taken = [saved["start"], saved["goal"]]
    for spot in saved["spots"]:
        steps = walk(saved, *taken)
        assert 2 * steps[spot] >= max(steps.values()) > 0
        taken.append(spot)
    assert len(taken) == 8


def gates_through(saved, cell):
    """The row and the column of floor that a cell lies in, where they are short."""
    width = saved["width"]
    for axis in [0, 1]:
        line = [cell]
        for member in line:
            line += [
                other
                for other in neighbors(saved, member)
                if other not in line and divmod(other, width)[axis] == divmod(cell, width)[axis]
            ]
        if len(line) <= 4:
            yield set(line)


@pytest.mark.parametrize("wrap", ["none", "torus"])
def test_a_chokepoint_has_no_way_round(mizmaze, wrap):
    saved = mizmaze.json("cave --size 90x60 --seed 3 --preset warren --chokepoints --wrap", wrap)
    floor = len(walk(saved, saved["start"]))

    def parts_the_floor(gate):
        beside = {other for cell in gate for other in neighbors(saved, cell)} - gate
        return 24 <= len(walk(saved, min(beside), shut=gate)) <= floor - 24

    assert saved["chokepoints"]
    for cell in saved["chokepoints"]:
        assert any(map(parts_the_floor, gates_through(saved, cell)))


@pytest.mark.parametrize("doors, count", [([4], 1), ([2, 8], 0)])
def test_a_door_is_a_chokepoint_unless_there_is_another(mizmaze, doors, count):
    rows = ["#" + "." * 9 + ".#"[y not in doors] + "." * 9 + "#" for y in range(1, 10)]
    (mizmaze.folder / "rooms.txt").write_text("\n".join(["#" * 21, *rows, "#" * 21]))
    saved = mizmaze.json("cave --from rooms.txt --pass 5,-1,0 --connect none --chokepoints")
    assert saved["chokepoints"] == [4 * 21 + 10] * count


@pytest.mark.parametrize("cave", CAVES)
def test_outlines_enclose_the_center_of_every_rock_cell_and_no_other(mizmaze, cave):
    saved = mizmaze.json(cave, "--outlines")
    y, x = np.indices((saved["height"], saved["width"])) + 0.5
    winding = np.zeros(x.shape, int)
    for outline in saved["outlines"]:
        for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
            winding += (y0 <= y) & (y < y1) & (side > 0)
            winding -= (y1 <= y) & (y < y0) & (side < 0)
    assert np.array_equal(winding, saved["rows"])


def test_a_saved_cave_is_solved_measured_and_drawn_alike(mizmaze):
    mizmaze(CAVES[0], "-o cave.json")
    text = mizmaze.text("solve cave.json")
    assert text == mizmaze.text(CAVES[0], "--solve")
    length = len(mizmaze.json("solve cave.json")["paths"]["solution"])
    assert [text.count(mark) for mark in "SG*"] == [1, 1, length - 2]
    assert f"solution length  {length}\n" in mizmaze.text("stats cave.json")
    mizmaze(CAVES[0], "--invert -o land.json")
    assert np.array_equal(mizmaze.pixels("render land.json"), mizmaze.pixels(CAVES[0], "--invert"))


def test_each_region_has_one_color(mizmaze):
    command = f"{CAVES[3]} --color region"
    saved = mizmaze.json(command)
    regions = np.array(saved["fields"]["region"])
    pixels = mizmaze.pixels(command, "--cell 1").reshape(-1, 3)
    assert regions.max() > 0
    for region in range(regions.max() + 1):
        cells = np.flatnonzero(regions == region).tolist()
        assert sorted(walk(saved, cells[0])) == cells
        assert len(np.unique(pixels[cells], axis=0)) == 1


@pytest.mark.parametrize(
    "cave", [CAVES[2], "cave --size 40x30 --seed 1 --pass 5,-1,0 --connect none"]
)
@pytest.mark.parametrize("cell", [1, 2, 3, 4, 9, 16])
def test_rock_is_dark_and_floor_light_at_each_center(mizmaze, cave, cell):
    pictures = [mizmaze.pixels(cave, f"--cell {cell}", mode="L")]
    if cell > 8:
        pictures.append(mizmaze.svg_pixels(cave, f"--cell {cell}", mode="L"))
    for gray in pictures:
        assert np.array_equal(gray[cell // 2 :: cell, cell // 2 :: cell] < 128, mizmaze.array(cave))


def test_the_sea_is_blue_and_the_land_is_not(mizmaze):
    cave = "cave --preset islands --size 80x50 --seed 1"
    red, _, blue = mizmaze.pixels(cave, "--cell 8")[4::8, 4::8].transpose(2, 0, 1)
    assert np.array_equal((blue > red) & (blue > 100), 1 - mizmaze.array(cave))


@pytest.mark.parametrize("draw", ["pixels", "svg_pixels"])
def test_marks_lie_on_their_cells(mizmaze, draw):
    command = f"{CAVES[0]} --spots 5 --cell 16"
    centers = getattr(mizmaze, draw)(command)[8::16, 8::16].reshape(-1, 3)
    gold = np.flatnonzero((centers == [0xFF, 0xC2, 0x1A]).all(axis=1))
    assert gold.tolist() == sorted(mizmaze.json(command)["spots"])


def test_the_animation_shows_the_try_that_succeeded(mizmaze):
    cave = "cave --size 60x30 --seed 2 --fill 45 --pass 5,1,5 --connect retry --min-open 48"
    gif = Image.open(io.BytesIO(mizmaze(cave, "--cell 1 --format gif")))
    frames = [np.array(frame.convert("L")) < 128 for frame in ImageSequence.Iterator(gif)]
    assert len(frames) == 7
    assert np.array_equal(frames[-2], mizmaze.array(cave))
    mizmaze.error(cave, "--tries 1", status=1)


@pytest.mark.parametrize(
    "command, status, message",
    [
        ("cave --size 12 --seed 1 --spots 500", 1, "room for only"),
        ("cave --fill 100 --connect none --solve", 1, "no floor"),
        ("cave --legend", 2, "applies only with --color"),
        ("world cave --wall-color tree", 2, "only to mazes"),
        ("world maze --spots 3", 2, "applies only to caves"),
        ("cave --size 20x20x20 --seed 1 --chokepoints", 2, "two dimensions"),
    ],
)
def test_errors_name_their_cause(mizmaze, command, status, message):
    assert message in mizmaze.error(command, status=status)
