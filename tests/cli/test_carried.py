"""An output carries only what makes it again."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw, PngImagePlugin

WITH_RECIPES = ["png", "gif", "svg", "pdf", "pbm", "pgm", "rle", "cells", "tmx", "tmj", "json"]


def unbroken(content):
    """Long recipes are broken over lines, which are joined here."""
    return re.sub(rb"\n(#C\+|# mizmaze )", b"", content)


def sheet_with_secrets(path, size):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET")
    exif = Image.Exif()
    exif[0x013B] = "SECRET"
    colors = np.random.default_rng(1).integers(0, 256, (size[1], size[0], 3), dtype=np.uint8)
    Image.fromarray(colors).save(path, pnginfo=text, exif=exif)
    with path.open("ab") as stream:
        stream.write(b"SECRET")


@pytest.mark.parametrize("name", WITH_RECIPES)
def test_words_travel_only_where_they_show(mizmaze, name):
    line = "maze --size 4 --seed 1 --worksheet --title TITLE --words W,X,WORD,Z --layer LAYER"
    content = mizmaze(line, "--format", name)
    found = set(re.findall(rb"TITLE|WORD|LAYER", unbroken(content)))
    shown = {"pdf": {b"TITLE", b"WORD"}, "tmx": {b"LAYER"}, "tmj": {b"LAYER"}}
    assert found == shown.get(name, set())
    assert mizmaze("redo - --format", name, input=content) == content


def test_a_streamed_maze_has_no_title(mizmaze):
    pbm = mizmaze("maze --algorithm eller --seed 1 --title TITLE --format pbm")
    assert b"TITLE" not in unbroken(pbm)


@pytest.mark.parametrize(
    ("option", "size", "shown_in"),
    [("tileset", (32, 32), "png gif svg pdf"), ("tile-sheet", (48, 16), "png gif tmx tmj")],
)
def test_a_sheet_travels_bare_and_only_where_it_shows(mizmaze, option, size, shown_in):
    sheet_with_secrets(mizmaze.folder / "sheet.png", size)
    for name in [*shown_in.split(), "json", "pbm", "rle"]:
        mizmaze(f"maze --size 4 --seed 1 --{option} sheet.png -o a.{name}")
        content = (mizmaze.folder / f"a.{name}").read_bytes()
        assert (b"IHDR" in unbroken(content)[20:]) == (name in shown_in.split()), name
        (mizmaze.folder / name).mkdir()
        mizmaze(f"redo a.{name} -o {name}/a.{name}")
        assert (mizmaze.folder / name / f"a.{name}").read_bytes() == content
    for path in mizmaze.folder.rglob("a*.*"):
        assert b"SECRET" not in unbroken(path.read_bytes())


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "octagon", "polar"])
@pytest.mark.parametrize("more", ["", "--outside", "--size 8x8x2"])
def test_a_mask_travels_as_coarse_as_the_maze(mizmaze, grid, more):
    def saved_with_signature(signature):
        mask = Image.new("L", (600, 600), 255)
        draw = ImageDraw.Draw(mask)
        draw.rectangle((140, 140, 460, 460), fill=0)
        draw.text((280, 290), signature, fill=255)
        stream = io.BytesIO()
        mask.save(stream, "PNG")
        line = f"maze --mask - --size 8 --seed 1 --grid {grid} {more} --format json"
        return mizmaze(line, input=stream.getvalue())

    saved = saved_with_signature("abc")
    assert saved == saved_with_signature("xyz")
    assert json.loads(saved)["absent"]
    assert mizmaze("redo - --format json", input=saved) == saved


@pytest.mark.parametrize("line", ["life - --steps 4", "render -"])
def test_a_picture_does_not_carry_a_patterns_notes(mizmaze, line):
    rle = b"#N SECRET\n#O SECRET\n#C SECRET\nx = 3, y = 1\n3o!\n"
    for name in ["png", "svg", "gif", "pbm"]:
        assert b"SECRET" not in unbroken(mizmaze(line, "--format", name, input=rle))
