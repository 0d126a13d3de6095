"""Pictures and text of every grid, read back and compared with the maze's JSON."""

import itertools
import json
import math

import numpy as np
import pytest

RED = (0xE5, 0x32, 0x2D)
SIZES = "--cell 36 --wall 4"
PITCH = 40
MARGIN = 22
ROOT3 = math.sqrt(3)
OCTAGON = 0.7 + 0.7 / math.sqrt(2)

# The center of the cell at x, y, and the farthest that a neighbor's lies from it.
LAYOUTS = {
    "hex": (lambda x, y: (x + 0.5 + y % 2 / 2, (1 + 1.5 * y) / ROOT3), 1.01),
    "triangle": (lambda x, y: (0.7 * (x + 1), 0.7 * ROOT3 * (y + (2 - (x + y) % 2) / 3)), 0.82),
    "octagon": (lambda x, y: (OCTAGON * (x + 1) - 0.35, OCTAGON * (y + 1) - 0.35), 1.7),
}


def at(pixels, point, margin=MARGIN):
    return tuple(pixels[int(margin + PITCH * point[1]), int(margin + PITCH * point[0])])


def passages_of(maze):
    return {frozenset(pair) for pair in maze["passages"]}


@pytest.mark.parametrize("draw", ["pixels", "svg_pixels"])
@pytest.mark.parametrize("grid", LAYOUTS)
def test_walls_are_dark_and_passages_light(mizmaze, grid, draw):
    command = f"maze --seed 3 --grid {grid} --size 7x6 {SIZES}"
    passages = passages_of(mizmaze.json(command))
    pixels = getattr(mizmaze, draw)(command)
    center, reach = LAYOUTS[grid]
    seen = 0
    for a, b in itertools.combinations(range(42), 2):
        p, q = (np.array(center(cell % 7, cell // 7)) for cell in (a, b))
        is_small = [grid == "octagon" and (cell % 7 + cell // 7) % 2 == 1 for cell in (a, b)]
        if math.dist(p, q) > reach or all(is_small):
            continue
        share = 0.35 / OCTAGON if is_small[0] else 1 - 0.35 / OCTAGON if is_small[1] else 0.5
        is_open = frozenset((a, b)) in passages
        assert at(pixels, p + (q - p) * share) == ((255,) * 3 if is_open else (0,) * 3), (a, b)
        seen += is_open
    assert seen == 41


def test_rings_are_round(mizmaze):
    command = f"maze --seed 3 --grid polar --size 3 --ends none {SIZES}"
    passages = passages_of(mizmaze.json(command))
    pixels = mizmaze.pixels(command)

    def is_dark(radius, turns):
        angle = 2 * math.pi * turns
        return at(pixels, (3 + radius * math.sin(angle), 3 - radius * math.cos(angle)))[0] < 128

    assert all(is_dark(3, step / 100) for step in range(100))
    for i in range(6):
        assert is_dark(1, (i + 0.5) / 6) != ({0, 1 + i} in passages)
        assert is_dark(1.5, (i + 1) / 6) != ({1 + i, 1 + (i + 1) % 6} in passages)


@pytest.mark.parametrize("grid", LAYOUTS)
def test_the_line_passes_through_the_cells_of_the_solution_only(mizmaze, grid):
    command = f"maze --seed 3 --grid {grid} --size 7x6 --solve {SIZES}"
    pixels = mizmaze.pixels(command)
    center = LAYOUTS[grid][0]
    red = {cell for cell in range(42) if at(pixels, center(cell % 7, cell // 7))[2] < 160}
    solution = mizmaze.json(command)["paths"]["solution"]
    assert red == set(solution)
    assert mizmaze.text(command).count("*") == len(solution)


@pytest.mark.parametrize("size", ["9x7", "400x400"])
def test_a_solved_block_form_differs_only_on_the_solution(mizmaze, size):
    command = f"maze --seed 3 --size {size} --cell 1 --wall 1 --solve"
    pixels = mizmaze.pixels(command)
    solution = mizmaze.json(command)["paths"]["solution"]
    is_red = (pixels == RED).all(axis=2)
    assert set(np.flatnonzero(is_red[1::2, 1::2])) == set(solution)
    assert is_red.sum() == 2 * len(solution) + 1
    assert ((pixels == 0).all(axis=2) == mizmaze.array(command)).all()


@pytest.mark.parametrize("tileset", ["blocks", "pipes", "hedge", "road", "isometric"])
def test_tilesets_show_the_solution(mizmaze, tileset):
    def red(options):
        pixels = mizmaze.pixels(f"maze --seed 3 --size 6x5 --tileset {tileset}", options)
        return (pixels == RED).all(axis=2).sum()

    assert red("--solve") > red("") + 1000


def test_text_marks_ends_without_doors_and_the_solution(mizmaze):
    assert set(mizmaze.text("maze --seed 3 --size 6x5")) == set("+-| \n")
    command = "maze --seed 3 --size 6x5 --ends 1,1:4,3 --solve"
    lines = mizmaze.text(command).splitlines()
    assert {len(line) for line in lines} == {25}
    cells = "".join(line[2::4] for line in lines[1::2])
    solution = mizmaze.json(command)["paths"]["solution"]
    assert "".join(cells[cell] for cell in solution) == "S" + "*" * (len(solution) - 2) + "G"
    assert len(cells.replace(" ", "")) == len(solution)


def test_text_shows_stairs_on_both_floors(mizmaze):
    command = "maze --seed 3 --size 4x3x3"
    stairs = [sorted(pair) for pair in mizmaze.json(command)["passages"]]
    stairs = [(a, b) for a, b in stairs if b - a == 12]
    floors = [floor.splitlines() for floor in mizmaze.text(command).split("\n\n")]
    assert [floor[0] for floor in floors] == ["Floor 1", "Floor 2", "Floor 3"]
    cells = [row[x : x + 3] for floor in floors for row in floor[2::2] for x in range(1, 16, 4)]
    assert {i for i, text in enumerate(cells) if "U" in text} == {a for a, _ in stairs}
    assert {i for i, text in enumerate(cells) if "D" in text} == {b for _, b in stairs}


def test_a_bridge_has_rails_and_its_tunnel_has_mouths(mizmaze):
    command = "maze --seed 1 --size 12x10 --weave 90 --cell 26 --wall 14"
    maze = mizmaze.json(command)
    pixels = mizmaze.pixels(command)
    text = mizmaze.text(command)
    assert 2 * len(maze["bridges"]) == text.count(":") + text.count("===") > 0
    for cell in maze["bridges"]:
        center = np.array([cell % 12, cell // 12]) + 0.5
        out = np.array([1, 0] if {cell - 1, cell + 1} in passages_of(maze) else [0, 1])
        for sign in (-1, 1):
            assert at(pixels, center + sign * 0.36 * out, 27) == (0, 0, 0)
            assert at(pixels, center + sign * 0.6 * out, 27) == (255, 255, 255)


def test_a_passage_over_a_twisted_seam_has_one_color_on_both_sides(mizmaze):
    command = "maze --seed 3 --size 9x8 --wrap moebius --color distance --cell 1 --wall 1"
    is_open = mizmaze.array(command)[:, 0] == 0
    pixels = mizmaze.pixels(command.replace("--wall 1", "--wall 2"))
    rows = [2 + 3 * (y // 2) for y in np.flatnonzero(is_open)]
    assert rows
    for row in rows:
        assert tuple(pixels[row, 0]) == tuple(pixels[len(pixels) - 1 - row, -1])


@pytest.mark.parametrize(
    "look", ["", "--color tree --wall-color detour", "--numbers", "--tileset pipes"]
)
def test_outside_a_mask_lies_the_background(mizmaze, look):
    maze = mizmaze.json("maze --seed 3 --size 6x6 --ends none")
    maze["absent"] = [cell for cell in range(36) if cell < 18]
    maze["passages"] = [pair for pair in maze["passages"] if min(pair) >= 18]
    (mizmaze.folder / "half.json").write_text(json.dumps(maze))
    pixels = mizmaze.pixels("render half.json --background #102030", look)
    assert (pixels[: len(pixels) // 3] == (0x10, 0x20, 0x30)).all()
    assert (pixels[len(pixels) // 2 :] != (0x10, 0x20, 0x30)).any()
    assert mizmaze.array("render half.json")[:6].all()
    assert not "".join(mizmaze.text("render half.json").splitlines()[:6]).strip()


@pytest.mark.parametrize(
    ("options", "reason"),
    [("--grid hex", "--grid hex"), ("--size 4x4x2", "floors"), ("--weave 90", "bridges")],
)
def test_what_has_no_block_form_is_refused(mizmaze, options, reason):
    for extension in ("npy", "pbm", "pgm", "rle"):
        message = mizmaze.error(f"maze --seed 1 {options} -o out.{extension}")
        assert reason in message
        assert "png, svg" in message
    assert "square cells" in mizmaze.error(f"maze --seed 1 {options} --tileset hedge -o out.png")
