"""What people add to a map in Tiled reaches the exports and saved JSON."""

import json

import numpy as np
import pytest

from tests.cli.export_tools import Model, numbers_in, read_scene
from tests.cli.tiled_tools import add_object, editing, objects_of, seen_by_tiled

DUNGEON = "dungeon --size 40x28 --seed 3"
SMITH = {"hp": 12, "line": 'Say "hé"\nagain', "sells": True, "speed": 1.5}
TYPES = {int: "int", str: "string", bool: "bool", float: "float"}


def for_tiled(properties):
    return [{"name": k, "type": TYPES[type(v)], "value": v} for k, v in properties.items()]


def exported(mizmaze, name):
    """The objects of the model, having checked that the scene has the same."""
    nodes = Model(mizmaze("render", name, "--format glb")).json["nodes"]
    objects = [node["extras"] for node in nodes if "extras" in node]
    scene = read_scene(mizmaze.text("render", name, "--format tscn"))
    in_scene = [it for it in scene if "metadata/type" in it]
    for node, it in zip(in_scene, objects, strict=True):
        assert (node["metadata/type"], node["metadata/name"]) == (it["type"], it["name"])
        assert numbers_in(node["metadata/cell"]) == [it["x"], it["y"]]
        assert json.loads(node.get("metadata/properties", "null")) == it.get("properties")
        for key, line in [("polygon", "polygon"), ("polyline", "points")]:
            if key in it:
                (child,) = [c for c in scene if c.get("parent") == f"objects/{node['name']}"]
                corners = np.reshape(numbers_in(child[line]), (-1, 2))
                assert ((corners + numbers_in(node["position"])) / 32).tolist() == it[key]
    return objects


@pytest.mark.parametrize("level", [DUNGEON, "cave --seed 1", "maze --size 9 --seed 1"])
def test_objects_and_properties_survive_every_form(mizmaze, level):
    mizmaze(level, "-o level.tmx")
    expected = exported(mizmaze, "level.tmx")
    with editing(mizmaze, "level.tmx") as document:
        objects_of(document, "start")[0]["properties"] = for_tiled({"facing": "east"})
        add_object(
            document, type="npc", name="Smith", x=112, y=48, point=True, properties=for_tiled(SMITH)
        )
        corners = [{"x": x, "y": y} for x, y in [(0, 0), (32, 0), (64, 0), (96, 0), (0, 64)]]
        add_object(document, type="Trap", x=64, y=160, polygon=corners)
        corners = [{"x": x, "y": y} for x, y in [(0, 0), (64, 0), (64, 32)]]
        add_object(document, type="patrol", x=136, y=40, rotation=90, polyline=corners)
    expected[0]["properties"] = {"facing": "east"}
    expected += [
        {"type": "npc", "name": "Smith", "x": 3, "y": 1, "properties": SMITH},
        {"type": "Trap", "name": "Trap", "x": 2, "y": 5, "width": 3, "height": 2}
        | {"polygon": [[2, 5], [3, 5], [4, 5], [5, 5], [2, 7]]},
        {"type": "patrol", "name": "patrol", "x": 3, "y": 1, "width": 1, "height": 2}
        | {"polyline": [[4.25, 1.25], [4.25, 3.25], [3.25, 3.25]]},
    ]
    mizmaze("render level.tmx -o level.json -o level.png")
    for _ in range(2):
        mizmaze("render level.json -o again.tmx")
    for name in ("level.tmx", "level.json", "again.tmx"):
        assert exported(mizmaze, name) == expected
    (npc,) = objects_of(seen_by_tiled(mizmaze, "again.tmx"), "npc")
    assert (npc["x"], npc["y"], npc["properties"]) == (112, 48, for_tiled(SMITH))
    assert b"Smith" not in (mizmaze.folder / "level.png").read_bytes()


def test_a_cave_keeps_a_dungeons_things_and_spots_that_were_moved(mizmaze):
    mizmaze("cave --seed 1 --spots 2 -o level.tmx")
    with editing(mizmaze, "level.tmx") as document:
        kept, moved = objects_of(document, "spot")
        moved.update(x=80, y=112)
        add_object(document, type="enemy", name="Bat", x=48, y=48, point=True)
    assert [(it["name"], it["x"], it["y"]) for it in exported(mizmaze, "level.tmx")[2:]] == [
        ("spot 1", kept["x"] // 32, kept["y"] // 32),
        ("spot 2", 2, 3),
        ("Bat", 1, 1),
    ]


def test_objects_are_not_dropped_in_silence_or_misread(mizmaze):
    saved = mizmaze.json("maze --size 5 --seed 1")
    saved["user_objects"] = [{"type": "npc", "x": 1, "y": 1}]
    wide = mizmaze.run(
        "render - --corridor-tiles 2 --format glb", input=json.dumps(saved).encode(), check=True
    )
    assert b"left out" in wide.stderr
    assert b"npc" not in wide.stdout
    saved["user_objects"].append({"type": "npc", "x": 1})
    error = mizmaze.error("render -", input=json.dumps(saved).encode())
    assert 'user_objects[1]: "y" is missing' in error
    saved["user_objects"][1] |= {"y": 1, "width": 2, "polyline": [[1, 1], [2]]}
    error = mizmaze.error("render -", input=json.dumps(saved).encode())
    assert 'user_objects[1]: "polyline" must be [[x, y], ...]' in error


def test_a_scene_tells_that_it_lacks_an_objects_picture(mizmaze):
    mizmaze("cave --seed 1 -o level.tmx")
    assert b"pictures" not in mizmaze.run("render level.tmx -o level.tscn", check=True).stderr
    with editing(mizmaze, "level.tmx") as document:
        add_object(document, type="barrel", gid=3, x=64, y=96, width=32, height=32)
    said = mizmaze.run("render level.tmx -o level.tscn", check=True).stderr
    assert b"tile objects of level.tmx without their pictures" in said
