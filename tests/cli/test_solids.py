"""Mazes on a cylinder, a cube and a sphere, mazes for a ball, and snowflakes to hang up."""

import collections
import re
import subprocess

import networkx as nx
import numpy as np
import pytest
import shapely

from tests.cli.maze_shapes import graph_of, strokes_of

SOLIDS = [
    "cube --size 1",
    "cube --size 4",
    "sphere --size 5",
    "sphere --size 2 --labyrinth 1",
    "cylinder --size 12x5",
    *(f"cylinder --size 12x6 --grid {grid}" for grid in ["hex", "triangle", "octagon"]),
]
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def closed_mesh(mizmaze, command):
    """The triangles, and the number of holes through the solid."""
    mizmaze(command, "-o solid.stl --force")
    triangles = np.fromfile(mizmaze.folder / "solid.stl", FACET, offset=84)["corners"]
    points, corners = np.unique(triangles.reshape(-1, 3), axis=0, return_inverse=True)
    edges = collections.Counter(
        (face[i], face[i - 1]) for face in corners.reshape(-1, 3).tolist() for i in range(3)
    )
    assert all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items())
    report = subprocess.check_output(["admesh", mizmaze.folder / "solid.stl"], text=True)
    for line, wanted in [
        ("Number of parts", 1),
        ("Degenerate facets", 0),
        ("Facets reversed", 0),
        ("Backwards edges", 0),
    ]:
        assert int(re.search(rf"{line} *: *(\d+)", report)[1]) == wanted, line
    assert triangles.min() > -1e-4
    return triangles, 1 - (len(points) - len(edges) // 2 + len(triangles)) // 2


@pytest.mark.parametrize("solid", SOLIDS)
def test_a_solid_is_watertight(mizmaze, solid):
    assert closed_mesh(mizmaze, f"maze --seed 1 --surface {solid}")[1] == 0


@pytest.mark.parametrize("side", [1, 2, 5])
def test_a_cube_has_the_edges_of_a_closed_surface(mizmaze, side):
    saved = mizmaze.json(f"maze --seed 1 --surface cube --size {side} --wall-color detour")
    graph = graph_of(saved)
    assert len(graph) == 6 * side**2
    assert nx.is_tree(graph)
    graph.add_edges_from((a, b) for a, b, _ in saved["fields"]["detour"])
    assert {degree for _, degree in graph.degree} == {4}
    assert nx.check_planarity(nx.Graph(graph))[0]
    assert sum(nx.triangles(nx.Graph(graph)).values()) == 3 * 8
    assert nx.shortest_path_length(graph, saved["start"], saved["goal"]) >= 2 * side - 1


def test_the_start_is_a_pit_and_the_goal_a_peak(mizmaze):
    sphere = "maze --seed 1 --surface sphere --size 5 --width 60mm --wall-height 4mm"
    marked, plain = (
        closed_mesh(mizmaze, sphere + ends)[0].reshape(-1, 3) for ends in ["", " --ends none"]
    )
    moved = np.unique(marked[(marked != plain).any(axis=1)], axis=0)
    pit, peak = sorted(np.linalg.norm(moved - 30, axis=1))
    assert pit < 26 - 2
    assert peak == pytest.approx(30, abs=0.01)


def test_the_picture_shows_the_start_and_from_behind_the_goal(mizmaze):
    def has(pixels, color):
        return (pixels == color).all(axis=2).any()

    marks = mizmaze.pixels("maze --seed 1 --surface cube --size 3 --net").reshape(-1, 3)
    colors = collections.Counter(
        tuple(color) for color in marks[np.ptp(marks, axis=1) > 60].tolist()
    )
    start, goal = sorted((color for color, _ in colors.most_common(2)), key=lambda color: color[2])
    for surface in ["cube", "sphere"]:
        front, back = (
            mizmaze.pixels(f"maze --seed 1 --surface {surface} --size 3 --turn {turn}")
            for turn in (0, 180)
        )
        assert (has(front, start), has(front, goal)) == (True, False)
        assert (has(back, start), has(back, goal)) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--surface sphere --net -o x.png", "no --net"),
        ("--surface cube --size 4x5 -o x.png", "one number"),
        ("--surface cube --grid hex -o x.png", "square cells"),
        ("--surface sphere --wall 0.2mm -o x.stl", "too thin to print"),
        ("--wall 0.2mm -o x.stl", "too thin to print"),
        ("--surface sphere --size 60 -o x.stl", "smaller --size"),
        ("--ball 8mm --cell 6mm -o x.stl", "smaller --ball"),
        ("--ball 8mm --ends none -o x.stl", "--ends"),
    ],
)
def test_what_cannot_be_made_is_refused(mizmaze, arguments, words):
    assert words in mizmaze.error("maze --seed 1", arguments)


@pytest.mark.parametrize("grid", ["square", "hex", "polar", "triangle", "voronoi"])
def test_a_ball_rolls_from_its_cup_to_its_hole_and_nowhere_out(mizmaze, grid):
    triangles, holes = closed_mesh(mizmaze, f"maze --seed 1 --grid {grid} --size 5 --ball 6mm")
    assert holes == 1
    heights = triangles[:, :, 2]

    def area_of(chosen):
        return shapely.union_all(shapely.polygons(triangles[chosen][:, :, :2]))

    hole = shapely.Polygon(area_of((heights == 0).all(axis=1)).interiors[0])
    cup = area_of(((heights > 0) & (heights < 2)).all(axis=1))
    assert not hole.buffer(-3).is_empty
    walls = area_of((heights == 7).all(axis=1))
    (track,) = map(shapely.Polygon, walls.buffer(3).interiors)
    assert track.contains(cup.centroid)
    assert track.contains(hole.centroid)


@pytest.mark.parametrize(
    ("flake", "neck"),
    [
        ("--model reiter --radius 90 --seed 1", 1),
        ("--model reiter --radius 90 --preset fern", 1),
        ("--model gravner --radius 60 --seed 2 --neck 2mm", 2),
        ("--model packard --radius 20", 1),
        *((f"--seed {seed}", 1) for seed in range(6)),
    ],
)
def test_a_snowflake_survives_cutting(mizmaze, flake, neck):
    cut = mizmaze.text("snowflake --machine laser --width 9cm --kerf 0mm --format svg", flake)
    *holes, outline = (shapely.Polygon(ring) for ring in strokes_of(cut))
    assert all(outline.contains(hole) and not hole.buffer(-neck / 2).is_empty for hole in holes)
    ice = outline.difference(shapely.union_all(holes))
    assert ice.buffer(-neck / 2).geom_type == "Polygon"
    eye = min(holes, key=lambda hole: hole.centroid.y)
    assert eye.area == pytest.approx(np.pi * 1.5**2, rel=0.05)
    assert eye.centroid.x == pytest.approx(ice.centroid.x, abs=0.3)
    assert 80 < outline.bounds[2] - outline.bounds[0] <= 90


def test_a_snowflake_without_a_base_is_one_solid(mizmaze):
    assert closed_mesh(mizmaze, "snowflake --seed 5 --base 0 --wall-height 2mm")[1] >= 1
