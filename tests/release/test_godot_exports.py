"""Scenes and models in a real Godot."""

import json
import shutil

import numpy as np
import pytest

from tests.cli.conftest import Mizmaze
from tests.cli.export_tools import tile_ids
from tests.release.godot_tools import ask_godot, import_project

DUNGEON = "dungeon --size 60x40 --seed 1 --locks 2"
FLAT = {
    "dungeon": DUNGEON,
    "cave": "cave --size 40x30 --seed 2 --spots 3",
    "maze": "maze --size 9x7 --seed 3 --closed",
}
VOLUME = "cave --size 20x16x10 --seed 4"
CORNERS = [[1, 1], [5, 1], [1.5, 5]]
ODD_TEXT = 'a"]\n[node name="x"] \\ ü'
ODD_FILE = "it's [ü] #1; a=b"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The files are moved after they are written, to a folder deep in a project."""
    mizmaze = Mizmaze(tmp_path_factory.mktemp("written"))
    for name, level in FLAT.items():
        mizmaze(level, f"-o {name}.tscn -o {name}.glb")
    mizmaze(VOLUME, "-o volume.glb")
    mizmaze("maze --size 5x4x3 --seed 5 -o floors.glb")
    mizmaze(FLAT["cave"], "--outlines --cell 9", ["--layer", ODD_TEXT, "-o", f"{ODD_FILE}.tscn"])
    drawn = {"x": 1, "y": 1, "width": 4, "height": 4}
    shapes = [drawn | {"type": key, key: CORNERS} for key in ("polygon", "polyline")]
    saved = mizmaze.json(FLAT["maze"]) | {"user_objects": shapes}
    mizmaze("render - -o shapes.tscn", input=json.dumps(saved).encode())
    folder = tmp_path_factory.mktemp("project")
    shutil.move(mizmaze.folder, folder / "art/levels")
    import_project(folder)
    return folder


def read_scene(project, name):
    return ask_godot(project, "read_scene.gd", f"res://art/levels/{name}.tscn")


def read_model(project, name, *width_depth_and_height):
    path = f"res://art/levels/{name}.glb"
    return ask_godot(project, "read_model.gd", path, *map(str, width_depth_and_height))


def last_floor_ahead(walls, square, step):
    x, y = square
    while not walls[y + step[1], x + step[0]]:
        x, y = x + step[0], y + step[1]
    return [x, y]


@pytest.mark.parametrize("name", FLAT)
def test_a_scene_has_the_tiles_and_its_walls_stop_a_body(mizmaze, project, name):
    scene, tiles = read_scene(project, name), tile_ids(mizmaze, FLAT[name])
    assert np.array_equal(scene["tiles"], tiles)
    assert np.array_equal(scene["solid"], tiles >= 0)
    assert scene["sheet_width"] == 12 * 32
    start = next(it["cell"] for it in scene["objects"] if it["groups"] == ["start"])
    steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    assert scene["stops"] == [last_floor_ahead(tiles >= 0, start, step) for step in steps]
    # Godot's terrain brush picks the same tiles, but knows of no rock beyond the map.
    assert np.array_equal(np.array(scene["repainted"])[1:-1, 1:-1], tiles[1:-1, 1:-1])


def test_a_dungeons_keys_name_their_locks(mizmaze, project):
    objects = {it["name"]: it for it in read_scene(project, "dungeon")["objects"]}
    for number, lock in enumerate(mizmaze.json(DUNGEON)["locks"], 1):
        key = objects[f"key {number}"]
        assert (key["node"], key["groups"]) == ("Marker2D", ["key"])
        assert key["middle"] == [lock["key"] % 60 + 0.5, lock["key"] // 60 + 0.5]
        door = objects[key["opens"]]
        assert (door["node"], door["groups"]) == ("Area2D", ["lock"])
        assert door["middle"] == [*np.mean([(c % 60, c // 60) for c in lock["cells"]], 0) + 0.5]


def test_drawn_shapes_keep_their_corners(project):
    objects = {it["name"]: it for it in read_scene(project, "shapes")["objects"]}
    assert (objects["polygon"]["node"], objects["polygon"]["corners"]) == ("Area2D", CORNERS)
    assert (objects["polyline"]["node"], objects["polyline"]["corners"]) == ("Marker2D", CORNERS)


def test_names_stay_text(project):
    scene = read_scene(project, ODD_FILE)
    assert scene["layer"] == ODD_TEXT.replace('"', "_")
    assert json.loads(scene["recipe"])["layer"] == ODD_TEXT
    assert scene["sheet_width"] == 12 * 9


def test_a_scene_that_godot_saved_keeps_its_recipe_and_is_not_replaced(project):
    read_scene(project, "cave")
    mizmaze = Mizmaze(project / "art/levels")
    assert np.array_equal(mizmaze.array("redo cave-saved.tscn"), mizmaze.array(FLAT["cave"]))
    assert "--force" in mizmaze.error("cave --seed 1 -o cave-saved.tscn")


@pytest.mark.parametrize("name", FLAT)
def test_a_model_collides_at_the_height_of_its_floor_or_walls(mizmaze, project, name):
    walls = tile_ids(mizmaze, FLAT[name]) >= 0
    model = read_model(project, name, *walls.shape[::-1], 10)
    assert np.allclose(model["heights"], 2.5 * walls, atol=0.01)
    start = model["objects"]["start"]
    assert start["place"] == [start["x"] + 0.5, 0, start["y"] + 0.5]


def test_one_falls_to_the_floor_of_a_volume(mizmaze, project):
    rock = mizmaze.array(VOLUME).reshape(10, 16, 20)
    heights = np.array(read_model(project, "volume", 20, 16, 5.5)["heights"])
    hollows = np.argwhere(rock[5] == 0)
    assert len(hollows) > 20
    for z, x in hollows:
        below = np.flatnonzero(rock[:5, z, x])
        assert heights[z, x] == pytest.approx(below[-1] + 1 if len(below) else 0, abs=0.01)


def test_a_ladder_stands_under_each_hatch(project):
    model = read_model(project, "floors", 15, 12, 20)
    is_hatch = np.array(model["heights"])[1::3, 1::3] < 5
    ladders = [it["place"] for it in model["objects"].values() if it["type"] == "ladder"]
    to_the_top = sorted([z // 3, x // 3] for x, y, z in ladders if y == 2.75)
    assert np.argwhere(is_hatch).tolist() == to_the_top != []
