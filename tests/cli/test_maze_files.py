import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared/samples is absent")

PASSAGES = [[0, 3], [1, 2], [1, 4], [3, 4], [4, 5]]
DRAWINGS = {
    "lines": "+   +---+---+\n|   |       |\n+   +   +---+\n|           |\n+---+---+   +\n",
    "narrow": "+ +-+-+\n| |   |\n+ + +-+\n|     |\n+-+-+ +\n",
    "mouse": "o---o---o---o\n| S |12     |\no   o   o---o\n|         G |\no---o---o---o\n",
    "box": "╷   ┌───────┐\n│   │       │\n│   ╵   ╶───┤\n│           │\n└───────╴   ╵\n",
    "underscores": "   ___\n| |  _|\n|___  |\n",
    "blocks": "#S#####\n# #   #\n# # ###\n#     #\n#####E#\n",
    "wide blocks": "█..███████\n█..█.....█\n█..█..████\n█........█\n███████..█\n",
}


def essence(saved):
    return saved["passages"], saved["start"], saved["goals"]


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_drawing_in_every_dress(mizmaze, name):
    text = DRAWINGS[name]
    indented = "".join(f"  {line}  \n" for line in text.splitlines())
    for content in [
        text.encode(),
        ("\ufeffMy first maze\n\n" + indented + "\n").replace("\n", "\r\n").encode(),
        f"```text\n{text}```\n".encode("utf-16"),
    ]:
        assert essence(mizmaze.json("render -", input=content)) == (PASSAGES, 0, [5])


@pytest.mark.parametrize(
    ("maze", "name"),
    [
        *itertools.product(
            ["--size 13x7", "--size 2x4", "--size 9 --braid 100"], ["txt", "png", "pbm", "pgm"]
        ),
        ("--size 1x4", "txt"),
        ("--size 1x4", "pbm"),
        ("--shape diamond --size 9", "txt"),
        ("--shape diamond --size 9", "pbm"),
    ],
)
def test_our_own_outputs_read_back(mizmaze, maze, name):
    saved = mizmaze.json(f"maze {maze} --seed 1 -o maze.{name}")
    again = mizmaze.json(f"render maze.{name}")
    assert essence(again) == essence(saved)
    assert (again["doors"], again["absent"]) == (saved["doors"], saved["absent"])


def test_a_scaled_picture_with_a_margin_and_a_red_line(mizmaze):
    walls = (
        mizmaze.array("maze --size 8x5 --seed 1")
        .repeat([3, 7] * 5 + [3], 0)
        .repeat([3, 7] * 8 + [3], 1)
    )
    pixels = np.where(np.pad(walls, 11)[..., None], [20, 20, 30], [250, 245, 230]).astype(np.uint8)
    pixels[11:20, 17] = [255, 0, 0]
    Image.fromarray(pixels).save(mizmaze.folder / "maze.png")
    assert mizmaze("render maze.png") == mizmaze("maze --size 8x5 --seed 1")


def test_a_map_with_rooms_is_solved_square_by_square(mizmaze):
    rooms = b"######\n#S  ##\n#   G#\n#G####\n######\n"
    assert mizmaze.json("solve -", input=rooms)["paths"]["solution"] == [7, 13, 19]
    assert "no path" in mizmaze.error("solve -", input=b"######\n#S#.G#\n######\n", status=1)


def test_a_caves_text_is_a_cave(mizmaze):
    cave = mizmaze("cave --seed 1")
    assert mizmaze("render -", input=cave) == cave
    assert mizmaze.json("stats -", input=cave)["kind"] == "cave"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("+---+---+\n|  |    |\n+---+---+\n", ":2:4: '|' is not in line"),
        ("+---+---+\n|   |   |\n", ":2:1: the maze ends"),
        ("+---+---+\n| S | S |\n+---+---+\n", ":2:7: 'S' marks a second start"),
        ("#####\n# ? #\n#####\n", ":2:3: '?'"),
        ("0 0 1 0 1 1\n1 0 1 1 1 1\n", ":1:1: this cell is open"),
        ("0 0 1 1 1 1\n5 5 1 1 1 1\n", "2 of its 6x6"),
        ("hello\n", "not a maze"),
    ],
)
def test_a_damaged_file_is_named(mizmaze, content, words):
    assert words in mizmaze.error("render -", input=content.encode())


@needs_samples
def test_two_formats_of_one_contest_maze_agree(mizmaze):
    text, maz = (
        mizmaze.json(["render", SAMPLES / "micromouse" / name]) for name in ["100.txt", "100.maz"]
    )
    assert text["passages"] == maz["passages"]
    assert (maz["start"], maz["goals"]) == (240, [119, 120, 135, 136])


@needs_samples
def test_a_simulators_files(mizmaze):
    drawing = SAMPLES / "mms" / "auto_generated_maze.map"
    assert mizmaze.text(["render", drawing]).split() == drawing.read_text().split()
    blocks = mizmaze.array(["render", drawing.with_suffix(".num")])
    for x, y, north, east, _, _ in np.loadtxt(drawing.with_suffix(".num"), dtype=int):
        assert (blocks[30 - 2 * y, 2 * x + 1], blocks[31 - 2 * y, 2 * x + 2]) == (north, east)


@needs_samples
@pytest.mark.parametrize("name", ["tiny", "small", "normal", "braid200"])
def test_other_peoples_pictures_are_solved_from_top_to_bottom(mizmaze, name):
    saved = mizmaze.json(["solve", SAMPLES / "images" / f"{name}.png"])
    path = saved["paths"]["solution"]
    assert (path[0] // saved["width"], path[-1] // saved["width"]) == (0, saved["height"] - 1)
