"""Cells of any shape: Voronoi grids, their outlines, and walls that flow."""

import hashlib
import json

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from tests.cli.conftest import ROOT
from tests.cli.maze_shapes import cells_of, count_crossings, graph_of, strokes_of

VORONOI = "maze --grid voronoi --seed"
SHAPES = [
    "circle",
    "heart",
    "star",
    "diamond",
    "triangle",
    "hexagon",
    "ring",
    "cross",
    "moon",
    "flower",
    "tree",
    "house",
]
GENERAL = [
    "kruskal",
    "backtracker",
    "hunt-and-kill",
    "prim",
    "growing-tree",
    "wilson",
    "aldous-broder",
]
GOLDEN = json.loads((ROOT / "tests/golden_shapes.json").read_text())


@pytest.mark.parametrize("line", GOLDEN)
def test_a_seed_gives_the_same_cells_for_good(mizmaze, line):
    words = [ROOT / word if word.startswith("tests/") else word for word in line.split()]
    for threads in [1, 3]:
        saved = mizmaze.json(words, f"--threads {threads}")
        cells = [saved.get(key) for key in ("corners", "polygons", "absent", "passages", "doors")]
        assert (
            hashlib.sha256(json.dumps(cells, separators=(",", ":")).encode()).hexdigest()
            == GOLDEN[line]
        )


def check_tiles_without_gaps(saved):
    cells = cells_of(saved)
    assert shapely.is_valid(cells).all()
    whole = shapely.union_all(cells)
    assert whole.area == pytest.approx(shapely.area(cells).sum())
    a, b = np.array(saved["passages"], dtype=int).reshape(-1, 2).T
    assert (shapely.length(shapely.intersection(cells[a], cells[b])) > 0.2).all()
    return whole


@pytest.mark.parametrize("size", ["1x1", "2x1", "1x9", "3x3", "31x17"])
def test_a_rectangle_is_filled_with_one_tree(mizmaze, size):
    width, height = map(int, size.split("x"))
    for seed in range(3):
        saved = mizmaze.json(VORONOI, [seed], "--size", size)
        assert saved["cells"] == width * height
        assert nx.is_tree(graph_of(saved))
        assert check_tiles_without_gaps(saved).area == pytest.approx(width * height, rel=0.01)
        assert len(saved["doors"]) == 2


def test_cells_are_even_and_are_no_lattice(mizmaze):
    cells = cells_of(mizmaze.json(VORONOI, "1 --size 30"))
    assert shapely.area(cells).std() < 0.12
    assert {5, 6, 7} <= set(shapely.get_num_coordinates(cells) - 1)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_one_tree_whose_walls_never_cross(mizmaze, shape):
    for seed, size in enumerate([7, 18]):
        command = f"{VORONOI} {seed} --shape {shape} --size {size}"
        saved = mizmaze.json(command)
        assert nx.is_tree(graph_of(saved))
        check_tiles_without_gaps(saved)
    assert count_crossings(strokes_of(mizmaze.text(command, "--machine plotter --format svg"))) == 0


@pytest.mark.parametrize("outline", ["--shape circle", "--mask disk.png"])
def test_the_outline_is_the_true_one(mizmaze, outline):
    disk = Image.new("L", (600, 600), 255)
    ImageDraw.Draw(disk).ellipse((0, 0, 599, 599), fill=0)
    disk.save(mizmaze.folder / "disk.png")
    whole = check_tiles_without_gaps(mizmaze.json(VORONOI, "2 --size 16", outline))
    radii = np.hypot(*(shapely.get_coordinates(whole.exterior.segmentize(0.05)) - 8).T)
    assert abs(radii - 8).max() < 0.06


def test_letters_are_joined_by_bars(mizmaze):
    words = f"{VORONOI} 1 --text Oil --size 36x16"
    assert nx.number_connected_components(graph_of(mizmaze.json(words))) == 4
    saved = mizmaze.json(words, "--join")
    assert nx.is_tree(graph_of(saved))
    assert len(check_tiles_without_gaps(saved).interiors) == 1


@pytest.mark.parametrize("algorithm", GENERAL)
def test_each_general_generator_carves_a_tree(mizmaze, algorithm):
    saved = mizmaze.json(VORONOI, "3 --size 12 --algorithm", algorithm)
    assert nx.is_tree(graph_of(saved))
    check_tiles_without_gaps(saved)


def test_braiding_opens_no_narrow_side(mizmaze):
    saved = mizmaze.json(VORONOI, "3 --size 20 --braid 100")
    assert not nx.is_tree(graph_of(saved))
    check_tiles_without_gaps(saved)


def test_every_wall_has_a_detour(mizmaze):
    saved = mizmaze.json(VORONOI, "4 --size 9 --wall-color detour")
    graph = graph_of(saved)
    for a, b, steps in saved["fields"]["detour"]:
        assert steps == nx.shortest_path_length(graph, a, b)


@pytest.mark.parametrize(
    "look",
    ["--color flood --shade depth", "--color tree --wall-color tree", "--solve", "--numbers"],
)
def test_the_saved_form_draws_the_same_picture(mizmaze, look):
    mizmaze(VORONOI, "5 --size 9 --shape heart -o saved.json")
    saved = json.loads((mizmaze.folder / "saved.json").read_text())
    del saved["recipe"]
    (mizmaze.folder / "bare.json").write_text(json.dumps(saved))
    made = mizmaze.pixels(VORONOI, "5 --size 9 --shape heart", look)
    assert np.array_equal(made, mizmaze.pixels("render bare.json --seed 5", look))


@pytest.mark.parametrize(
    ("key", "damage", "words"),
    [
        ("polygons", lambda rings: rings[::-1], "cell"),
        ("polygons", lambda rings: [10**6, *rings[1:]], "corner"),
        ("corner_counts", lambda counts: counts[1:], "corner_counts"),
        ("corners", lambda corners: [[10**6, 0], *corners[1:]], "outside"),
    ],
)
def test_damaged_polygons_are_refused(mizmaze, key, damage, words):
    saved = mizmaze.json(VORONOI, "1 --size 4")
    (mizmaze.folder / "bad.json").write_text(json.dumps(saved | {key: damage(saved[key])}))
    assert words in mizmaze.error("render bad.json -o bad.png")


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "octagon"])
def test_walls_flow_on_regular_grids_too(mizmaze, grid):
    plot = f"maze --grid {grid} --size 10 --seed 1 --machine plotter --format svg"
    flowing = strokes_of(mizmaze.text(plot, "--wall-shape flowing"))
    assert sum(map(len, flowing)) > 2 * sum(map(len, strokes_of(mizmaze.text(plot))))
    assert count_crossings(flowing) == 0


@pytest.mark.parametrize("grid", ["hex", "triangle", "octagon"])
@pytest.mark.parametrize("shape", ["heart", "star", "triangle", "hexagon", "tree"])
def test_shapes_on_regular_grids_are_symmetric(mizmaze, grid, shape):
    for size in ["24x20", "29x17"]:
        command = f"maze --grid {grid} --shape {shape} --size {size} --steps 0 --ends none"
        strokes = strokes_of(mizmaze.text(command, "--machine plotter --format svg"))
        walls = shapely.MultiLineString(strokes)
        left, _, right, _ = walls.bounds
        mirrored = shapely.transform(walls, lambda xy, axis=left + right: xy * [-1, 1] + [axis, 0])
        assert walls.buffer(0.05, quad_segs=2).covers(mirrored)


@pytest.mark.parametrize("size", ["24x20", "29x15", "30x9"])
def test_the_triangle_on_triangles_has_straight_sides(mizmaze, size):
    command = f"maze --grid triangle --shape triangle --size {size} --steps 0 --ends none"
    walls = shapely.MultiLineString(
        strokes_of(mizmaze.text(command, "--machine plotter --format svg"))
    )
    hull = walls.convex_hull
    assert hull.area == pytest.approx(hull.envelope.area / 2, rel=0.001)
    assert walls.buffer(0.05).covers(hull.exterior)


@pytest.mark.parametrize("more", ["--wrap ring", "--size 5x5x2", "--surface sphere"])
def test_what_it_cannot_do_is_refused(mizmaze, more):
    assert "use another grid" in mizmaze.error(VORONOI, "1", more)
