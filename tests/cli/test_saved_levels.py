"""Caves and maps keep their options from command to command, and the user's edits."""

import json
import re

import numpy as np
import pdf_tools
import pytest
from PIL import Image

CAVE = "cave --size 60x40 --seed 3"


def objects_in(tmx):
    return re.findall(r'<object [^>]*type="(\w+)"', tmx)


@pytest.mark.parametrize("saved", ["json", "tmx", "png"])
def test_a_saved_cave_keeps_its_level(mizmaze, saved):
    level = f"{CAVE} --spots 6 --chokepoints --outlines"
    made = mizmaze.json(level, f"-o level.{saved}")
    again = mizmaze.json(f"render level.{saved}")
    for key in ("start", "goal", "spots", "chokepoints", "outlines"):
        assert again[key] == made[key]
    assert not {"spots", "outlines"} & set(
        mizmaze.json(f"render level.{saved} --spots 0 --no-outlines")
    )


@pytest.mark.parametrize(
    "looks",
    [
        "--color flood",
        "--shade depth",
        "--color distance --repeat 3",
        "--color longest --legend",
        "--color flood --shade depth --look flat",
        "--ends corners",
        "--ends longest",
    ],
)
def test_cave_and_render_draw_a_cave_alike(mizmaze, looks):
    plain = mizmaze.pixels(CAVE, "-o cave.json")
    drawn = mizmaze.pixels(CAVE, looks)
    assert np.array_equal(mizmaze.pixels("render cave.json --seed 3", looks), drawn)
    assert mizmaze.json("render cave.json", looks)["kind"] == "cave"
    assert drawn.shape[1] == plain.shape[1]
    assert not np.array_equal(drawn, plain)


def test_a_cave_is_flooded_from_a_path_along_its_floor(mizmaze):
    saved = mizmaze.json(CAVE, "--color flood")
    depth = np.reshape(saved["fields"]["depth"], (40, 60))
    assert np.array_equal(depth < 0, saved["rows"])
    assert sorted(saved["paths"]["longest"]) == np.flatnonzero(depth == 0).tolist()


def test_an_option_for_mazes_says_what_it_makes_of_a_cave(mizmaze):
    mizmaze(CAVE, "-o cave.json")
    assert b"is for mazes" in mizmaze.run("render cave.json --tileset dungeon -o a.png").stderr
    assert "--autotile" in mizmaze.error(CAVE, "--tileset dungeon")


def test_a_cave_without_ends_has_none_anywhere(mizmaze):
    mizmaze(CAVE, "--spots 2 -o cave.json")
    for line in (f"{CAVE} --spots 2 --ends none", "render cave.json --ends none"):
        assert set(mizmaze.text(line)) == set("#.$\n")
        assert objects_in(mizmaze.text(line, "--format tmx")) == ["spot", "spot"]
        assert mizmaze.json(line, "-o bare.json")["start"] is None
        assert mizmaze.json("render bare.json")["start"] is None
    assert "--ends none" in mizmaze.error(CAVE, "--ends none --solve")


def test_a_chunk_has_ends_only_when_something_needs_them(mizmaze):
    assert objects_in(mizmaze.text("world cave --seed 1 --format tmx")) == []
    assert "start" in objects_in(mizmaze.text("world cave --seed 1 --spots 1 --format tmx"))


def test_solve_misses_the_ends_only_of_a_map_that_has_none(mizmaze):
    mizmaze(CAVE, "-o cave.json -o cave.txt")
    assert mizmaze.run("solve cave.json").stderr == b""
    assert b"marks no start" in mizmaze.run("solve cave.txt").stderr


def test_stats_goes_on_past_a_bad_file(mizmaze):
    mizmaze(CAVE, "-o a.json -o b.json")
    result = mizmaze.run("stats a.json missing.json b.json --json")
    assert [json.loads(line)["file"] for line in result.stdout.splitlines()] == ["a.json", "b.json"]
    assert (result.returncode, b"missing.json" in result.stderr) == (2, True)


def test_every_cave_has_the_same_statistics(mizmaze):
    def figures(options):
        return mizmaze.json("stats -", input=mizmaze(f"cave --seed 1 {options} --format json"))

    flat = figures("")
    assert None not in flat.values()
    for options in ("--size 12x12x12", "--fill 100 --connect none", "--ends corners"):
        assert list(figures(options)) == list(flat)


@pytest.mark.parametrize("subject", [CAVE, "life --size 16 --seed 1"])
def test_any_plot_takes_a_pen(mizmaze, subject):
    svg = mizmaze.text(subject, "--machine plotter --wall 0.7mm --format svg")
    assert 'stroke-width="0.7"' in svg
    assert "--machine plotter" in mizmaze.error(subject, "--wall 0.7mm -o a.png")


def with_one_tile(text, kind, index, tile):
    if kind == "tmj":
        saved = json.loads(text)
        saved["layers"][1]["data"][index] = tile
        return json.dumps(saved, indent=1)
    head, opening, rest = text.rpartition('<data encoding="csv">')
    ids = rest.split(",")
    ids[index] = str(tile)
    return head + opening + ",".join(ids)


@pytest.mark.parametrize("kind", ["tmx", "tmj"])
@pytest.mark.parametrize("subject", [CAVE, "maze --size 9x7 --seed 1"])
def test_an_edited_map_is_read_as_it_is(mizmaze, subject, kind):
    walls = mizmaze.array(subject, f"-o level.{kind}")
    assert mizmaze.run(f"render level.{kind}").stderr == b""
    index = walls.shape[1] + 2 + int(np.argmax(walls[1, 2:-1]))
    walls.flat[index] = 0
    path = mizmaze.folder / f"level.{kind}"
    path.write_text(with_one_tile(path.read_text(), kind, index, 0))
    assert np.array_equal(mizmaze.array("render", path.name), walls)
    path.write_text(with_one_tile(path.read_text(), kind, index, "eJzt"))
    assert "cannot be read" in mizmaze.error("render", path.name)


def ends_in(tmx):
    """In tiles of 32 pixels."""
    found = re.findall(r'type="(?:start|goal)" x="([\d.]+)" y="([\d.]+)"', tmx)
    return [(int(float(x) // 32), int(float(y) // 32)) for x, y in found]


def edit_tiles(path, indices, tile):
    text = path.read_text()
    for index in indices:
        text = with_one_tile(text, path.suffix[1:], index, tile)
    path.write_text(text)


@pytest.mark.parametrize("kind", ["tmx", "tmj"])
def test_solve_finds_that_an_edit_has_blocked_the_level(mizmaze, kind):
    ends = ends_in(mizmaze.text(CAVE, f"-o level.{kind} --format tmx"))
    between = (ends[0][0] + ends[1][0]) // 2
    edit_tiles(mizmaze.folder / f"level.{kind}", range(between, 60 * 40, 60), 34)
    result = mizmaze.run(f"solve level.{kind}")
    assert (result.returncode, b"no path" in result.stderr) == (1, True)
    assert mizmaze.json(f"stats level.{kind} --quiet")["solvable"] is False
    assert ends_in(mizmaze.text(f"render level.{kind} --quiet --format tmx")) == ends


@pytest.mark.parametrize(("index", "tile"), [(8 * 21 + 8, 0), (3 * 21 + 3, 34)])
def test_an_edited_maze_keeps_its_ends(mizmaze, index, tile):
    mizmaze("maze --size 10x8 --seed 1 --closed -o level.tmx")
    edit_tiles(mizmaze.folder / "level.tmx", [index], tile)
    assert ends_in(mizmaze.text("render level.tmx --quiet --format tmx")) == [(1, 1), (19, 15)]


@pytest.mark.parametrize("key", ["type", "class"])
def test_a_goal_that_was_moved_is_read(mizmaze, key):
    mizmaze("maze --size 10x8 --seed 1 --closed -o level.tmx")
    path = mizmaze.folder / "level.tmx"
    original = path.read_text()

    def move_goal(x, y):
        goal = f'{key}="goal" x="{x}" y="{y}"'
        path.write_text(re.sub(r'type="goal" x="\S+" y="\S+"', goal, original))

    move_goal(5 * 32 + 3.5, 7 * 32 + 30)
    assert mizmaze.json("render level.tmx --quiet")["goal"] == 3 * 10 + 2
    for x, y in [(0, 0), (-40, 48), (48, 1e9)]:
        move_goal(x, y)
        assert b"the goal of level.tmx is " in mizmaze.run("render level.tmx").stderr


def test_a_map_keeps_its_tile_size_and_its_layers_name(mizmaze):
    mizmaze(CAVE, "--cell 16 --layer rock -o level.tmx")
    mizmaze("render level.tmx -o again.tmj")
    again = json.loads((mizmaze.folder / "again.tmj").read_text())
    assert (again["tilewidth"], again["layers"][1]["name"]) == (16, "rock")
    assert 'tilewidth="8"' in mizmaze.text("render level.tmx --cell 8 --format tmx")
    assert mizmaze.pixels("render level.tmx --width 600px").shape[1] == 600


def test_a_painted_sheet_is_kept_and_a_starter_is_replaced(mizmaze):
    sheet = mizmaze.folder / "level-tiles.png"
    mizmaze(CAVE, "-o level.tmx")
    assert mizmaze.run(CAVE, "--cell 8 -o level.tmx").stderr == b""
    assert Image.open(sheet).size == (96, 32)

    Image.new("RGB", (192, 64), "teal").save(sheet)
    painted = sheet.read_bytes()
    assert b"kept level-tiles.png" in mizmaze.run("redo level.tmx -o level.tmx").stderr
    assert sheet.read_bytes() == painted
    assert 'tilewidth="16"' in (mizmaze.folder / "level.tmx").read_text()

    Image.new("RGB", (48, 16), "gold").save(mizmaze.folder / "mine.png")
    assert "has been painted" in mizmaze.error(CAVE, "--tile-sheet mine.png -o level.tmx")
    mizmaze(CAVE, "--tile-sheet mine.png -o level.tmx --force")
    assert Image.open(sheet).size == (48, 16)
    sheet.write_text("notes")
    assert "in the way" in mizmaze.error("redo level.tmx -o level.tmx")


@pytest.mark.parametrize("algorithm", ["kruskal", "eller"])
def test_a_closed_maze_has_ends_and_no_doors(mizmaze, algorithm):
    maze = f"maze --size 6x5 --seed 1 --algorithm {algorithm}"
    walls = mizmaze.array(maze, "--closed")
    assert np.array_equal(walls, mizmaze.array(maze, "--ends none"))
    assert objects_in(mizmaze.text(maze, "--closed --format tmx")) == ["start", "goal"]


def test_a_colored_cave_on_paper_has_no_hairlines(mizmaze):
    mizmaze(CAVE, "--color distance --palette #400,#004 --ink black --look flat -o cave.pdf")
    page = pdf_tools.pixels(mizmaze.folder / "cave.pdf", 1, 150, "RGB")
    left, top, right, bottom = pdf_tools.ink_box(page[..., 1], below=50)
    greens = page[top + 3 : bottom - 3, left + 3 : right - 3, 1]
    # Only the two ends are light, and the sand under the colors must not show.
    assert (greens > 40).mean() < 0.005
