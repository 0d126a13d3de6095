"""Scenes for Godot, read without it. tests/release has the real one."""

import numpy as np
import pytest
from PIL import Image

from tests.cli.export_tools import layer_tiles, numbers_in, read_scene, tile_ids

NEIGHBORS = {
    "top_side": (0, -1),
    "top_right_corner": (1, -1),
    "right_side": (1, 0),
    "bottom_right_corner": (1, 1),
    "bottom_side": (0, 1),
    "bottom_left_corner": (-1, 1),
    "left_side": (-1, 0),
    "top_left_corner": (-1, -1),
}
DUNGEON = "dungeon --size 60x40 --seed 1 --locks 2"


def scene_of(mizmaze, level):
    mizmaze(level, "-o a.tscn")
    return read_scene((mizmaze.folder / "a.tscn").read_text())


def of_type(scene, name):
    return [section for section in scene if section.get("type") == name]


@pytest.mark.parametrize(
    "level",
    [DUNGEON, "maze --size 7x5 --seed 1", "maze --seed 1 --wall-tiles 2", "world cave --seed 1"],
)
def test_the_layers_have_the_maps_tiles(mizmaze, level):
    scene, tiles = scene_of(mizmaze, level), tile_ids(mizmaze, level)
    floor, walls = of_type(scene, "TileMapLayer")
    assert np.all(layer_tiles(floor, tiles.shape) == 22)
    assert np.array_equal(layer_tiles(walls, tiles.shape), tiles)
    assert Image.open(mizmaze.folder / of_type(scene, "Texture2D")[0]["path"]).size == (384, 128)


def test_a_walls_tile_collides_and_its_terrain_tells_its_neighbors(mizmaze):
    level = "cave --size 60 --seed 1 --fill 60 --pass 5,-1,0 --connect none --ends none"
    (atlas,) = of_type(scene_of(mizmaze, level + " --cell 10"), "TileSetAtlasSource")
    tiles = tile_ids(mizmaze, level)
    walls = np.pad(tiles >= 0, 1, constant_values=True)
    assert len(np.unique(tiles)) == 48
    for y, x in np.argwhere(tiles >= 0):
        key = f"{tiles[y, x] % 12}:{tiles[y, x] // 12}/0"
        box = numbers_in(atlas[f"{key}/physics_layer_0/polygon_0/points"])
        assert box == [-5, -5, 5, -5, 5, 5, -5, 5]
        for name, (dx, dy) in NEIGHBORS.items():
            joins = walls[np.ix_([y + 1, y + 1 + dy], [x + 1, x + 1 + dx])].all()
            assert (f"{key}/terrains_peering_bit/{name}" in atlas) == joins
    assert [key for key in atlas if key.startswith("10:1/")] == ["10:1/0"]


def test_keys_and_locks_are_where_the_json_has_them(mizmaze):
    scene = scene_of(mizmaze, DUNGEON)
    nodes = {it["name"]: it for it in scene if it.get("parent") == "objects"}
    for number, lock in enumerate(mizmaze.json(DUNGEON)["locks"], 1):
        key = nodes[f"key {number}"]
        assert numbers_in(key["metadata/cell"]) == [lock["key"] % 60, lock["key"] // 60]
        door = nodes[key["metadata/opens"]]
        assert (key["groups"], door["groups"]) == (["key"], ["lock"])
        squares = np.array([(cell % 60, cell // 60) for cell in lock["cells"]])
        assert numbers_in(door["position"]) == [*32 * (squares.mean(0) + 0.5)]
        shape = next(it for it in scene if it.get("parent") == f"objects/{door['name']}")["shape"]
        box = next(it for it in scene if shape == f'SubResource("{it.get("id")}")')
        assert numbers_in(box["size"]) == [*32 * (np.ptp(squares, axis=0) + 1)]


def test_goals_get_names_of_their_own(mizmaze):
    (mizmaze.folder / "map.txt").write_text("######\n#S.GG#\n#...G#\n######\n")
    markers = of_type(scene_of(mizmaze, "render map.txt"), "Marker2D")
    assert [it["name"] for it in markers] == ["start", "goal", "goal 2", "goal 3"]


def test_a_scenes_sheet_is_spared_as_a_maps_is(mizmaze):
    level, sheet = "cave --size 12 --seed 1", mizmaze.folder / "a-tiles.png"
    mizmaze(level, "-o a.tscn -o a.tmx")
    mizmaze(level, "--cell 8 -o a.tscn -o a.tmx")
    assert Image.open(sheet).size == (96, 32)
    assert "is the sheet of a.tmx" in mizmaze.error(level, "--cell 6 -o a.tscn")
    (mizmaze.folder / "a.tmx").unlink()
    assert "is the sheet of a.tscn" in mizmaze.error(level, "--cell 6 -o a.tmx")
    assert "that a.tscn uses" in mizmaze.error(level, "-o a-tiles.png")

    Image.new("RGB", (240, 80), "red").save(sheet)
    assert of_type(scene_of(mizmaze, level), "TileSet")[0]["tile_size"] == "Vector2i(20, 20)"
    assert Image.open(sheet).getpixel((0, 0)) == (255, 0, 0)


def test_a_copy_of_the_users_sheet_may_be_replaced(mizmaze):
    for color in ["red", "blue"]:
        Image.new("RGB", (48, 16), color).save(mizmaze.folder / "mine.png")
        mizmaze("cave --size 12 --seed 1 --tile-sheet mine.png -o a.tscn")
    assert Image.open(mizmaze.folder / "a-tiles.png").getpixel((0, 0)) == (0, 0, 255)
