import numpy as np
import pytest
from PIL import Image

ELL = np.array([[1, 0, 0, 0], [1, 0, 0, 0], [1, 1, 1, 1]], bool)
OUTSIDE_ELL = [1, 2, 3, 5, 6, 7]


@pytest.mark.parametrize(
    "content",
    [
        b"#...\n#...\n####\n",
        b"My mask\r\n\r\n  X\r\n  X   \r\n  XXXX\r\n",
        b"```\n1000\n1000\n1111\n```\n",
        b"P1\n# plain\n4 3\n1000 1 0 0 0\n1111",
        b"P2 4 3 9 0 9 9 9 1 9 8 9 0 0 0 2",
    ],
)
def test_a_text_is_a_mask(mizmaze, content):
    assert mizmaze.json("maze --mask -", input=content)["absent"] == OUTSIDE_ELL


@pytest.mark.parametrize(
    ("name", "mode"), [("m.png", "RGB"), ("m.pbm", "1"), ("m.pgm", "L"), ("m.ppm", "RGB")]
)
def test_a_picture_is_scaled_to_the_size(mizmaze, name, mode):
    Image.fromarray(~ELL.repeat(51, 0).repeat(70, 1)).convert(mode).save(mizmaze.folder / name)
    assert mizmaze.json(f"maze --mask {name} --size 4x3")["absent"] == OUTSIDE_ELL
    outside = mizmaze.json(f"maze --mask {name} --size 12x6 --outside")["absent"]
    assert outside == np.flatnonzero(ELL.repeat(2, 0).repeat(3, 1)).tolist()


def test_a_cut_out_is_inside_where_it_is_opaque(mizmaze):
    pixels = np.full((3, 4, 4), 255, np.uint8)
    pixels[~ELL] = 0
    Image.fromarray(pixels).save(mizmaze.folder / "m.png")
    assert mizmaze.json("maze --mask m.png")["absent"] == OUTSIDE_ELL


def test_islands_get_a_tree_each_and_a_remark(mizmaze):
    result = mizmaze.run("maze --mask - --seed 1 -o m.json", input=b"##.###\n##.###\n")
    assert b"2 islands" in result.stderr
    figures = mizmaze.json("stats m.json")
    assert (figures["cells"], figures["regions"], figures["loops"]) == (10, 2, 0)
    assert figures["solvable"]


@pytest.mark.parametrize("words", ["Hi", "Жук", "سلام", "שלום"])
def test_words_in_any_script_travel_in_the_recipe(mizmaze, words):
    saved = mizmaze.json(["maze", "--text", words, "-o", "words.svg"])
    assert 0.2 < len(saved["absent"]) / saved["cells"] < 0.85
    assert "text" not in saved["recipe"]
    assert mizmaze.json("redo words.svg") == saved


@pytest.mark.parametrize(
    ("arguments", "content", "words"),
    [
        ("--mask -", b"...\n...\n", "empty"),
        ("--mask -", b"", "empty"),
        ("--mask -", b"###\n#?#\n", ":2:2: '?'"),
        ("--mask -", b"P4 60000 60000\n", "ends before"),
        ("--mask - --size 1", b"#....\n", "empty at --size 1x1"),
        ("--mask - --ends 0,0:2,0", b"#.#", "different regions"),
        ("--mask - --ends 0,0:1,0", b"#.#", "leaves that cell out"),
        ("--mask - --regions 2", b"#.#.#", "3 islands"),
        ("--shape haert", b"", "did you mean 'heart'?"),
        ("--shape star --text A", b"", "leave one out"),
        ("--text \U0010fffd", b"", "no installed font"),
        ("--outside", b"", "applies only"),
        ("--size 5x4 --ends 5,0:0,0", b"", "X runs from 0 to 4"),
        ("--ends=-1,0:0,0", b"", "outside the maze"),
        ("--regions 9 --ends corners", b"", "different regions"),
        ("--grid hex --size 6x5 --wrap torus", b"", "an even height"),
        ("--grid triangle --size 5x4 --wrap ring", b"", "an even width"),
        ("--grid polar --wrap ring", b"", "use another grid"),
        ("--size 5x5x0", b"", "third number"),
        ("--solution-length 9..3", b"", "not a range"),
        ("--difficulty esay", b"", "did you mean 'easy'?"),
    ],
)
def test_what_cannot_work_says_why(mizmaze, arguments, content, words):
    assert words in mizmaze.error("maze --seed 1", arguments, input=content)


def test_an_order_that_cannot_be_filled_says_what_was_found(mizmaze):
    message = mizmaze.error("maze --seed 1 --size 6 --solution-length 2..5", status=1)
    assert "their solutions had 11 to" in message


def test_ends_at_a_longest_path(mizmaze):
    mizmaze("maze --seed 1 --size 30 --ends longest -o m.json")
    figures = mizmaze.json("stats m.json")
    assert figures["solution_length"] == figures["longest_path"]
    assert len(mizmaze.json("solve m.json")["paths"]["solution"]) == figures["longest_path"]
