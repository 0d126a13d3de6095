from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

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


def enlarged(mizmaze, scale):
    walls = mizmaze.array("maze --size 14x11 --seed 1")
    return Image.fromarray((1 - walls).repeat(scale, 0).repeat(scale, 1) * 255)


def tinted(picture, wall, floor):
    return Image.fromarray(np.where(np.array(picture)[..., None], floor, wall).astype(np.uint8))


RETOUCHES = {
    "one bit": lambda picture: picture.convert("1"),
    "palette": lambda picture: picture.convert("P"),
    "sixteen bits": lambda picture: Image.fromarray(np.array(picture, np.uint16) * 257),
    "on nothing": lambda picture: tinted(picture, [0, 0, 0, 255], [0, 0, 0, 0]),
    "white on nothing": lambda picture: tinted(picture, [255] * 4, [0] * 4),
    "blue": lambda picture: tinted(picture, [20, 40, 200], [255, 255, 220]),
    "faint": lambda picture: tinted(picture, [170] * 3, [255] * 3),
    "negative": lambda picture: ImageOps.expand(ImageOps.invert(picture), 9, 0),
    "uneven margin": lambda picture: ImageOps.expand(picture, (3, 8, 0, 21), 255),
    "resized": lambda picture: picture.resize((250, 201), Image.Resampling.NEAREST),
    "smoothly": lambda picture: picture.resize((333, 257), Image.Resampling.BICUBIC),
}


@pytest.mark.parametrize("name", RETOUCHES)
def test_a_picture_however_it_was_saved(mizmaze, name):
    RETOUCHES[name](enlarged(mizmaze, 4)).save(mizmaze.folder / "Mön maze.PNG")
    assert mizmaze(["render", "Mön maze.PNG"]) == mizmaze("maze --size 14x11 --seed 1")


def test_no_path_leads_round_through_a_margin(mizmaze):
    rows = ["#.####", "#....#", "####.#", "#....#", "#.####", "#.####"]
    floor = np.array([[letter == "." for letter in row] for row in rows])
    Image.fromarray(np.pad(floor.repeat(5, 0).repeat(5, 1), 7, constant_values=True)).save(
        mizmaze.folder / "map.png"
    )
    assert len(mizmaze.json("solve map.png")["paths"]["solution"]) == 12


def test_our_own_colored_picture_is_read_from_its_recipe(mizmaze):
    saved = mizmaze.json("maze --grid hex --seed 1 --color flood -o maze.png")
    assert essence(mizmaze.json("solve maze.png")) == essence(saved)


def test_an_open_room_is_no_lattice(mizmaze):
    room = b"#######\n#S    #\n#     #\n#    G#\n#######\n"
    assert len(mizmaze.json("solve -", input=room)["paths"]["solution"]) == 7
    assert mizmaze.json("solve - --ends 5,1:5,3", input=room)["paths"]["solution"] == [12, 19, 26]
    assert "0,0 is wall" in mizmaze.error("solve - --ends 0,0:1,1", input=room)


@pytest.mark.parametrize(
    "options", ["--color flood", "--shade depth", "--tileset hedge", "--labyrinth 1"]
)
def test_what_mazes_have_works_on_a_map_with_rooms(mizmaze, options):
    rooms = b"######\n#S  ##\n#   G#\n######\n"
    saved = mizmaze.json("render - -o out.png", options, input=rooms)
    left_out = len(saved["absent"]) if "absent" in saved else saved["fields"]["depth"].count(-1)
    assert saved["cells"] - left_out == (28 if "labyrinth" in options else 7)


def test_a_map_with_rooms_is_solved_square_by_square(mizmaze):
    rooms = b"######\n#S  ##\n#   G#\n#G####\n######\n"
    assert mizmaze.json("solve -", input=rooms)["paths"]["solution"] == [7, 13, 19]
    figures = mizmaze.json("stats -", input=rooms)
    assert (figures["floor"], figures["passages"], figures["loops"]) == (8, 9, 2)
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
        ("#####\n#..#\n#####\n", ":2:1: this row has 4 squares"),
        ("##\n#.\n\n##\n", ":4:1: blank lines part"),
        ("hello\n", "not a maze"),
        ("\n", "is empty"),
        ("<svg/>", "save it as a PNG"),
        ("version 1\n", "--scen"),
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


OTHER_FILES = {
    "rle": ("life - --steps 0", "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"),
    "cells": ("life - --steps 0", "!Name: Glider\n.O.\n..O\nOOO\n"),
    "life 1.05": ("life - --steps 0", "#Life 1.05\n#P -1 -1\n.*.\n..*\n***\n"),
    "life 1.06": ("life - --steps 0", "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"),
    "mcell": ("life - --steps 0", "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#L .A$..A$3A\n"),
    "macrocell": ("life - --steps 0", "[M2] (golly)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n"),
    "mask": ("maze --seed 1 --mask -", ".##\n###\n##.\n"),
    "cave": ("cave --connect none --from -", "#####\n#...#\n#...#\n#####\n"),
    "recipe": ("redo -", '{"command": "maze",\n "size": "3x2", "seed": "1"}\n'),
    "saved": (
        "render -",
        '{"mizmaze": 1, "kind": "maze", "width": 2, "height": 1,\n"passages": [[0, 1]]}\n',
    ),
    "num": ("render -", "0 0 1 0 1 1\n1 0 1 1 1 0\n"),
}


@pytest.mark.parametrize("name", OTHER_FILES)
def test_every_other_text_in_every_dress(mizmaze, name):
    command, text = OTHER_FILES[name]
    clean = mizmaze(command, input=text.encode())
    indented = "".join(f"\t{line}  \n" for line in text.splitlines())
    for content in [
        ("\ufeffÜbung 3 (from the forum)\n=====\n\n" + indented + "\n")
        .replace("\n", "\r\n")
        .encode(),
        f"# 迷路です\n\nHere it is:\n\n```text\n{text}```\n\nEnjoy!\n".encode("utf-16"),
        f"\ufeff\n\n{text.rstrip()}".replace("\n", "\r").encode("utf-16-be"),
    ]:
        assert mizmaze(command, input=content) == clean
