"""An output never destroys work, unless --force says so."""

import io
import json
import os
from pathlib import Path

import numpy as np
import pytest
from file_tools import contents
from PIL import Image, ImageDraw, PngImagePlugin

GLIDER = "#N Glider\n#O Richard K. Guy\n#C The smallest ship.\nx = 3, y = 3\nbo$2bo$3o!\n"


@pytest.fixture
def files(mizmaze):
    folder = mizmaze.folder
    mask = Image.new("L", (40, 40), 255)
    ImageDraw.Draw(mask).ellipse((2, 2, 37, 37), fill=0)
    mask.save(folder / "mask.png")
    mizmaze("tileset --tileset pipes -o sheet.png")
    Image.new("RGB", (96, 32), "teal").save(folder / "tiles.png")
    mizmaze("dataset --count 6 --size 4 --seed 1 --split 100,0,0 -o data")
    mizmaze("maze --size 6 --seed 1 -o maze.json -o maze.png -o maze.txt -o maze.pbm")
    (folder / "glider.rle").write_text(GLIDER)
    (folder / "labels.txt").write_text("+---+---+\n| S   a |\n+---+   +\n| G     |\n+---+---+\n")
    (folder / "recipe.json").write_text('{"command": "maze", "seed": "4"}')
    return folder


SHARD = "data/train/mazes-00000.npy"


@pytest.mark.parametrize(
    "line",
    [
        "maze --mask mask.png -o mask.png",
        "maze --tileset sheet.png -o sheet.png",
        "cave --tile-sheet tiles.png -o tiles.png",
        "cave --from mask.png -o mask.png",
        "life mask.png -o mask.png",
        "solve mask.png --ends longest -o mask.png",
        f"render {SHARD} --item 3 -o {SHARD}",
        f"render {SHARD} --item 3 -o data/train/endpoints-00000.npy",
        "render maze.json --braid 100 -o maze.json",
        "render maze.png --labyrinth 1 -o maze.png",
        "render labels.txt -o labels.txt",
        "life glider.rle --steps 4 -o glider.rle",
        "redo maze.png --seed 2 -o maze.png",
        "redo maze.pbm --algorithm eller -o maze.pbm",
        "redo recipe.json -o recipe.json",
    ],
)
def test_an_input_is_not_lost(mizmaze, files, line):
    before = contents(files)
    message = mizmaze.error(line, "--seed 1" if "--seed" not in line else "", "--quiet -o new.txt")
    assert "is also an input" in message and "--force" in message
    assert contents(files) == before
    mizmaze(line, "--force")
    output = line.split()[-1]
    assert (files / output).read_bytes() != before[output]


@pytest.mark.posix
@pytest.mark.parametrize("spelling", ["./mask.png", "data/../mask.png", "soft.png", "hard.png"])
def test_an_input_is_known_by_any_path(mizmaze, files, spelling):
    (files / "soft.png").symlink_to("mask.png")
    os.link(files / "mask.png", files / "hard.png")
    before = contents(files)
    assert "is also an input" in mizmaze.error("maze --mask mask.png -o", spelling)
    assert "is also an input" in mizmaze.error("maze -o mask.png --mask", spelling)
    assert contents(files) == before


@pytest.mark.posix
def test_standard_input_is_an_input(mizmaze, files):
    with (files / "mask.png").open("rb") as stream:
        assert "is also an input" in mizmaze.error("maze --mask - -o mask.png", stdin=stream)


@pytest.mark.parametrize(
    "line",
    [
        "solve maze.json -o maze.json",
        "render maze.png --color flood -o maze.png",
        "redo maze.png --tileset hedge -o maze.png",
        "redo maze.pbm -o maze.pbm",
        "render maze.txt -o maze.txt",
        "life glider.rle --steps 0 -o glider.rle",
    ],
)
def test_an_input_is_replaced_if_nothing_is_lost(mizmaze, files, line):
    name = line.split()[-1]
    before = mizmaze("render", name, "--format txt")
    mizmaze(line)
    assert mizmaze("render", name, "--format txt") == before


def test_keys_of_the_users_own_are_not_lost(mizmaze, files):
    saved = json.loads((files / "maze.json").read_text())
    (files / "maze.json").write_text(json.dumps(saved | {"level": "the crypt"}))
    assert "is also an input" in mizmaze.error("solve maze.json -o maze.json")


def test_an_edited_picture_is_not_replaced(mizmaze, files):
    picture = Image.open(files / "maze.png")
    text = PngImagePlugin.PngInfo()
    text.add_text("mizmaze", picture.text["mizmaze"])
    picture = picture.convert("RGB")
    picture.save(files / "maze.png", pnginfo=text)
    mizmaze("maze --size 6 --seed 1 -o maze.png")
    ImageDraw.Draw(picture).line((0, 30, 60, 30), fill="red")
    picture.save(files / "maze.png", pnginfo=text)
    for line in ["maze --seed 2", "redo maze.png"]:
        assert "has been edited" in mizmaze.error(line, "-o maze.png")
    mizmaze("maze --seed 2 -o maze.png --force")


def with_keys(**keys):
    return lambda text: json.dumps(json.loads(text) | keys)


@pytest.mark.parametrize(
    ("line", "edit"),
    [
        ("maze --size 6 -o a.json", with_keys(level="the crypt")),
        ("maze --size 6 -o a.json", with_keys(start=7)),
        ("dungeon -o a.json", lambda text: text.replace('"round"', '"hall"')),
        ("life glider --steps 8 -o a.rle", lambda text: text.replace("3o!", "2o!")),
        ("life --size 30 -o a.cells", lambda text: text + "OOO\n"),
        ("cave -o a.rle", lambda text: text.replace("$", "$$", 1)),
    ],
)
def test_edited_data_is_not_replaced(mizmaze, line, edit):
    path = mizmaze.folder / line.split()[-1]
    for seed in (1, 2):
        mizmaze(line, f"--seed {seed} --quiet")
    edited = edit(path.read_text())
    path.write_text(edited)
    assert "has been edited" in mizmaze.error(line, "--seed 3 --quiet")
    assert path.read_text() == edited
    mizmaze(line, "--seed 3 --quiet --force")
    assert path.read_text() != edited


def test_data_that_was_only_laid_out_anew_is_replaced(mizmaze):
    path = mizmaze.folder / "a.json"
    path.write_text(json.dumps(mizmaze.json("cave --seed 1 --spots 2"), indent=4), newline="\r\n")
    mizmaze("maze --seed 1 -o a.json")
    assert json.loads(path.read_text())["kind"] == "maze"


@pytest.mark.parametrize("name", ["glider.cells", "recipe.json", "maze.json"])
def test_the_first_releases_data_is_not_taken_for_edited(mizmaze, name):
    stored = (Path(__file__).parents[1] / "saved/v1" / name).read_bytes()
    (mizmaze.folder / name).write_bytes(stored)
    mizmaze("life acorn -o", name)
    assert (mizmaze.folder / name).read_bytes() != stored


def test_any_other_file_is_replaced(mizmaze, files):
    mizmaze("cave --size 20 --seed 1 -o mask.png -o maze.png -o maze.json -o", SHARD)
    assert np.load(io.BytesIO((files / SHARD).read_bytes())).shape == (20, 20)


@pytest.mark.posix
def test_two_formats_do_not_share_a_file(mizmaze):
    (mizmaze.folder / "a.svg").symlink_to("a.png")
    assert "are the same file" in mizmaze.error("maze -o a.png -o a.svg")
