"""Write, then read, gives the same maze in every format."""

import io
import json
import random

import numpy as np
import pytest

KEEP_ENDS = ["blocks", "mouse", "json", "png", "svg", "gif", "tmx", "tmj"]
KEEP_DOORS = ["txt", "box", "underscores", "npy", "pbm", "pgm", "map"]
KEEP_OUTLINE = ["blocks", "json", "png", "txt", "box", "npy", "pbm", "pgm", "map"]
ALGORITHMS = ["kruskal", "backtracker", "prim", "eller", "binary-tree", "division --rooms 3"]


def random_maze(seed):
    draw = random.Random(seed)
    width, height = (draw.choice([1, 2, 3, 7, 31, 32, 33]) for _ in "xy")
    width += width == height == 1
    first, last = (divmod(cell, width)[::-1] for cell in draw.sample(range(width * height), 2))
    ends = draw.choice(["corners", "none", "{},{}:{},{}".format(*first, *last)])
    return (
        f"maze --size {width}x{height} --seed {seed} --algorithm {draw.choice(ALGORITHMS)} "
        f"--braid {draw.choice([0, 50, 100])} --ends {ends}"
    )


def write_and_read(mizmaze, maze, names):
    saved = mizmaze.json(maze, *(f"-o out.{name}" for name in names))
    return saved, {name: mizmaze.json(f"render out.{name}") for name in names}


@pytest.mark.parametrize("seed", range(16))
def test_a_random_maze_survives_every_format(mizmaze, seed):
    saved, read = write_and_read(mizmaze, random_maze(seed), KEEP_ENDS + KEEP_DOORS)
    for name, again in read.items():
        keys = ["width", "height", "passages"] + ["start", "goals"] * (name in KEEP_ENDS)
        assert [again[key] for key in keys] == [saved[key] for key in keys], name
        assert sorted(again["doors"]) == ([] if name == "mouse" else sorted(saved["doors"])), name


@pytest.mark.parametrize("seed", range(8))
def test_a_random_maze_survives_num_and_a_square_one_tokens(mizmaze, seed):
    saved, read = write_and_read(mizmaze, f"{random_maze(seed)} --ends none", ["num"])
    assert all(read["num"][key] == saved[key] for key in ["width", "height", "passages"])
    side = max(saved["width"], saved["height"])
    saved, read = write_and_read(mizmaze, f"{random_maze(seed)} --size {side}", ["tokens"])
    keys = ["width", "height", "passages", "start", "goals"]
    assert all(read["tokens"][key] == saved[key] for key in keys)


@pytest.mark.parametrize("shape", ["heart", "star", "cross"])
def test_an_outline_survives(mizmaze, shape):
    saved, read = write_and_read(mizmaze, f"maze --shape {shape} --size 15 --seed 1", KEEP_OUTLINE)
    for name, again in read.items():
        assert len(again["passages"]) == len(saved["passages"]), name
        assert again["cells"] - len(again["absent"]) == saved["cells"] - len(saved["absent"]), name


@pytest.mark.parametrize("width", [63, 64, 65, 128, 200])
def test_blocks_are_read_across_the_ends_of_words(mizmaze, width):
    saved = mizmaze.json(f"maze --size {width}x20 --shape ring --seed 1 -o maze.npy")
    again = mizmaze.json("render maze.npy")
    assert all(again[key] == saved[key] for key in ["passages", "absent", "doors"])


def test_maz_is_laid_out_from_the_bottom_left(mizmaze):
    maze = "maze --size 16 --seed 1 --braid 40 --ends none"
    blocks, maz = mizmaze.array(maze), mizmaze(maze, "--format maz")
    for x, y in np.ndindex(16, 16):
        row, column = 31 - 2 * y, 2 * x + 1
        sides = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
        assert maz[16 * x + y] == sum(blocks[side] << bit for bit, side in enumerate(sides))
    assert np.array_equal(mizmaze.array("render -", input=maz), blocks)


@pytest.mark.parametrize("name", ["txt", "npy", "pbm", "pgm", "map", "json", "png", "tmx"])
@pytest.mark.parametrize("cave", ["cave", "cave --wrap torus --size 41x33", "cave --invert"])
def test_a_cave_survives(mizmaze, cave, name):
    walls = mizmaze.array(cave, f"--seed 3 -o cave.{name}")
    assert np.array_equal(mizmaze.array(f"render cave.{name}"), walls)


@pytest.mark.parametrize("name", ["txt", "npy", "json"])
def test_a_volume_survives(mizmaze, name):
    walls = mizmaze.array(f"cave --size 14x12x9 --seed 1 -o cave.{name}")
    assert np.array_equal(mizmaze.array(f"render cave.{name}"), walls)


def test_a_volume_is_no_flat_start(mizmaze):
    volume = mizmaze("cave --size 9x9x9 --seed 1 --format json")
    assert "flat cave" in mizmaze.error("cave --from -", input=volume)


@pytest.mark.parametrize("name", ["txt", "json"])
def test_a_levels_marks_survive(mizmaze, name):
    saved = mizmaze.json(f"cave --seed 1 --solve --spots 5 --chokepoints -o level.{name}")
    again = mizmaze.json(f"solve level.{name}")
    assert all(again[key] == saved[key] for key in ["rows", "start", "goal", "paths"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --format maz", "only 16x16"),
        ("maze --grid hex --format num", "--grid hex"),
        ("maze --wrap ring --format tokens", "--wrap ring"),
        ("maze --size 9x5 --format tokens", "would load 9x5 as 9x9"),
        ("maze --size 1 --format tokens", "one cell"),
        ("maze --shape heart --format tokens", "an outline"),
        ("maze --size 9 --steps 1 --ends none --format tokens", "last row or column"),
        ("maze --weave 100 --format box", "bridges"),
        ("maze --size 3x3x2 --format blocks", "several floors"),
        ("maze --shape heart --format mouse", "an outline"),
        ("cave --format num", "only mazes"),
        ("life --format map", "needs a cave or a maze"),
    ],
)
def test_a_format_refuses_what_it_would_lose(mizmaze, arguments, words):
    assert words in mizmaze.error(arguments, "--seed 1")


def test_tokens_take_one_start_and_one_goal(mizmaze):
    contest = mizmaze("maze --size 4 --seed 1 --format num")
    assert "a start and 4 goals" in mizmaze.error("render - --format tokens", input=contest)
    tokens = mizmaze.text("render - --ends 0,3:2,1 --format tokens", input=contest)
    assert "<TARGET_START> (1,2) <TARGET_END>" in tokens
    unfinished = mizmaze("maze --size 4 --seed 1 --format mouse").replace(b"G", b" ")
    assert "a start and 0 goals" in mizmaze.error("render - --format tokens", input=unfinished)


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", ">i2", "<u4", "i8", "f4", ">f8"])
def test_arrays_of_any_type_and_layout(mizmaze, dtype):
    blocks = mizmaze.array("maze --size 6x4 --seed 1")
    for array in [blocks.astype(dtype), np.asfortranarray(blocks.astype(dtype))]:
        assert np.array_equal(mizmaze.array("render -", input=npy(array)), blocks)


def connection_list(blocks):
    return np.stack([blocks[2::2, 1::2] == 0, blocks[1::2, 2::2] == 0])


def test_connection_lists_alone_and_in_a_batch(mizmaze):
    mazes = [mizmaze.array(f"maze --size 6x4 --seed {seed} --ends none") for seed in range(3)]
    batch = np.stack([connection_list(blocks) for blocks in mazes])
    assert np.array_equal(mizmaze.array("render -", input=npy(batch[1])), mazes[1])
    assert np.array_equal(mizmaze.array("render - --item 2", input=npy(batch)), mazes[2])
    assert "from 0 to 2" in mizmaze.error("render -", input=npy(batch))
    assert "off the grid" in mizmaze.error("render -", input=npy(batch[0, ::-1]))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (npy(np.zeros(5)), "(5,)"),
        (npy(np.zeros((0, 3))), "is empty"),
        (npy(np.eye(3) * 255), "row 0, column 0 holds 255"),
        (npy(-np.eye(3, dtype="i1")), "holds -1"),
        (npy(np.full((2, 2), np.nan)), "holds nan"),
        (npy(np.zeros((3, 3), complex)), "dtype '<c16'"),
        (npy(np.zeros((9, 9)))[:200], "ends before"),
        (npy(np.zeros((9, 9)))[:40], "cut short"),
    ],
    ids=range(8),
)
def test_a_bad_array_is_named(mizmaze, content, words):
    assert words in mizmaze.error("render -", input=content)


def test_arrays_are_masks_and_starts(mizmaze):
    rule = "--rule 345/2/4"
    soup = f"life {rule} --size 20x15 --seed 1 --steps"
    mizmaze(soup, "3 -o three.npy")
    assert mizmaze(f"life three.npy {rule} --steps 4") == mizmaze(soup, "7")
    mizmaze(
        "cave --seed 1 --pass 5,-1,0 --connect none -o fill.npy -o fill.png --look flat --cell 1"
    )
    for name in ["fill.npy", "fill.png"]:
        assert mizmaze(f"cave --from {name} --connect none") == mizmaze(
            "cave --seed 1 --connect none"
        )
    mask = np.array([[1, 1, 0], [1, 1, 1]], bool)
    assert mizmaze.json("maze --seed 1 --mask -", input=npy(mask))["absent"] == [2]


TOKENS = (
    "<ADJLIST_START> (1,1) <--> (0,1) ; (0,0) <--> (0,1) ; (1,0) <XX> (0,0) ; (1,1) <--> (1,0) ; "
    "<ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (1,0) <TARGET_END>"
)


@pytest.mark.parametrize(
    "text",
    [
        TOKENS,
        TOKENS.lower(),
        TOKENS.replace("(", "( ").replace(",", " , ").replace(")", " )"),
        str(TOKENS.split()),
        json.dumps(TOKENS.split(), indent=1),
        f"Maze 7\n```\n{TOKENS}\n```\n",
    ],
    ids=range(6),
)
def test_tokens_as_they_are_pasted(mizmaze, text):
    assert mizmaze.json("solve -", input=text.encode())["paths"]["solution"] == [0, 1, 3, 2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TOKENS.replace("(1,1)", "(3,3)", 1), ":1:17: these two cells are not neighbors"),
        (TOKENS[:40], "the maze ends here"),
        (TOKENS.replace("<-->", "->", 1), ":1:23: expected <-->, not '->'"),
        (TOKENS.replace("(1,1)", "(60000,60000)", 1), "too few"),
        (f"{TOKENS}\n{TOKENS}\n", "holds 2 mazes"),
    ],
    ids=range(5),
)
def test_damaged_tokens_are_named(mizmaze, text, words):
    assert words in mizmaze.error("render -", input=text.encode())
