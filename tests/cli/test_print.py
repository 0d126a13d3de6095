import io
from xml.etree import ElementTree

import numpy as np
import pdf_tools
import pytest
from PIL import Image


@pytest.mark.parametrize(
    "subject",
    [
        "maze --color flood --shade depth --legend",
        "maze --grid polar --size 7 --solve",
        "maze --size 6x4 --steps 9 --numbers",
        "maze --size 9 --weave 70 --color distance",
        "maze --size 8x6 --tileset hedge",
        "maze --size 8x6 --tileset sheet.png",
        "cave --size 40x25 --solve",
        "life --size 30 --rule brians-brain --steps 5",
        "elementary --size 61x30 --start random",
        "snowflake --radius 20",
    ],
)
def test_a_pdf_shows_what_the_svg_shows(mizmaze, subject):
    mizmaze("tileset --tileset hedge -o sheet.png")
    mizmaze(subject, "--seed 1 --paper a5 --margin 0 -o a.pdf -o a.svg")
    pdf = mizmaze.folder / "a.pdf"
    pdf_tools.check_is_sound(pdf)
    page = Image.fromarray(pdf_tools.pixels(pdf, 1, 96, "RGB"))
    drawn = Image.fromarray(mizmaze.draw_svg((mizmaze.folder / "a.svg").read_bytes()))
    left, top = ((paper - own) / 2 for paper, own in zip(page.size, drawn.size, strict=True))
    # A legend's height is known only roughly beforehand.
    assert -1 <= min(left, top) <= (3 if "--legend" in subject else 1)
    box = (max(left, 0), max(top, 0), page.width - max(left, 0), page.height - max(top, 0))
    small = [
        page.resize((48, 48), Image.Resampling.BOX, box),
        drawn.resize((48, 48), Image.Resampling.BOX),
    ]
    assert np.abs(np.subtract(*small, dtype=int)).mean() < 9
    assert mizmaze("redo a.pdf --format pdf") == pdf.read_bytes()


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("--size 9", (595.3, 841.9)),
        ("--size 20x9", (841.9, 595.3)),
        ("--size 20x9 --paper Letter --orientation portrait", (612, 792)),
        ("--size 9 --paper 5x7in", (360, 504)),
        ("--size 9 --paper 20cmx100mm", (566.9, 283.5)),
    ],
)
def test_paper(mizmaze, options, points):
    mizmaze("maze --seed 1 -o a.pdf", options)
    assert pdf_tools.page_points(mizmaze.folder / "a.pdf") == pytest.approx(points, abs=0.6)


def test_margins_cells_and_lines_measure_as_given(mizmaze):
    mizmaze("maze --size 10x20 --seed 1 --margin 1in -o fit.pdf")
    _, top, _, bottom = pdf_tools.ink_box(pdf_tools.pixels(mizmaze.folder / "fit.pdf", 1, 254), 128)
    assert (top, 2970 - bottom) == pytest.approx((254, 254), abs=2)

    sized = "maze --size 10x8 --seed 1 --cell 1cm --wall 2mm"
    mizmaze(sized, "-o a.pdf -o a.svg")
    gray = pdf_tools.pixels(mizmaze.folder / "a.pdf", 1, 254)
    left, top, right, bottom = pdf_tools.ink_box(gray, 128)
    assert (right - left, bottom - top) == pytest.approx((1220, 980), abs=2)
    assert np.argmax(gray[top + 70, left:] > 128) == pytest.approx(20, abs=1)
    svg = ElementTree.parse(mizmaze.folder / "a.svg").getroot()
    assert (svg.get("width"), svg.get("height")) == ("122.00mm", "98.00mm")
    png = Image.open(io.BytesIO(mizmaze(sized, "--format png")))
    assert png.width / png.info["dpi"][0] * 25.4 == pytest.approx(122, abs=0.5)


@pytest.mark.parametrize(
    "subject", ["cave --size 50x25", "maze --grid hex", "snowflake --radius 20"]
)
def test_the_whole_has_the_width_given(mizmaze, subject):
    svg = ElementTree.fromstring(mizmaze(subject, "--seed 1 --width 4in --format svg"))
    assert float(svg.get("width").removesuffix("mm")) == pytest.approx(101.6, abs=0.3)
    png = Image.open(io.BytesIO(mizmaze(subject, "--seed 1 --width 4in --format png")))
    assert png.info["dpi"][0] >= 299.9
    assert png.width / png.info["dpi"][0] == pytest.approx(4, abs=0.07)


@pytest.mark.parametrize("maze", ["--size 12x15", "--grid polar --size 6", "--size 9 --weave 80"])
def test_a_worksheet_has_its_solution_on_the_second_page(mizmaze, maze):
    title = r"Fun (für) 100% \ все"
    mizmaze("maze --seed 1 --worksheet --solve -o a.pdf", maze, ["--title", title])
    pdf = mizmaze.folder / "a.pdf"
    pdf_tools.check_is_sound(pdf)
    assert pdf_tools.info(pdf)["Pages"] == "2"
    assert {"Name", *title.split()} <= set(pdf_tools.text(pdf, 1).split())
    assert "Solution" in pdf_tools.text(pdf, 2)
    puzzle, answer = (pdf_tools.pixels(pdf, page)[110:].astype(int) for page in (1, 2))
    assert (answer < puzzle - 50).sum() > 2000
    assert (puzzle < answer - 50).sum() < 200
    assert mizmaze("redo a.pdf --format pdf") == (mizmaze.folder / "a.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --size 600", "too dense"),
        ("maze --size 300 --worksheet", "too dense"),
        ("maze --wall 2cm", "too dense"),
        ("maze --size 40 --cell 1cm", "has room for 185 by 272"),
        ("maze --margin 5in", "--margin leaves no room"),
        ("maze --paper a9", "is no paper"),
        ("maze --wall 1.5", "in mm, cm, in or pt"),
        ("maze --cell 0mm", "above 0"),
        ("maze --margin -1mm", "--margin must be"),
        ("maze --cell 5mm --width 9cm", "leave one out"),
        ("maze --title \U0010fffd", "U+10FFFD"),
        ("maze --worksheet --ends none", "nothing to solve"),
        ("cave --worksheet", "only to maze, life, elementary or book"),
        ("maze --kerf 1mm", "with --machine laser"),
    ],
)
def test_what_cannot_print_is_refused(mizmaze, arguments, words):
    assert words in mizmaze.error(arguments, "--seed 1 -o a.pdf")
