"""A Tiled map is read as it stands, whoever made it and however it was saved."""

import base64
import gzip
import json
import re
import shutil
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

import numpy as np
import pytest
from tiled_tools import (
    FLOOR,
    WALL,
    add_layer,
    add_object,
    editing,
    index_of,
    load,
    objects_of,
    save_in_tiled,
    tiled,
)

SAVED = Path(__file__).parents[1] / "saved_maps"
EXAMPLES = Path("/usr/share/doc/tiled/examples")
CAVE = "cave --seed 3 --size 40x25 --cell 8"
MAZE = "maze --seed 1 --size 4x3 --closed"
# The tiles of a 4x3 maze are 9x7, and this is the middle of cell 6.
MIDDLE_OF_6 = (5.5 * 32, 3.5 * 32)


def cells(saved):
    return {key: value for key, value in saved.items() if key != "recipe"}


@pytest.mark.parametrize("path", sorted(SAVED.glob("edited/blocked*")), ids=lambda it: it.name)
def test_a_blocked_maze_has_no_path(mizmaze, path):
    assert "walled in with 10 cells" in mizmaze.error("solve", [path], status=1)


@pytest.mark.parametrize(
    ("name", "start", "goal"),
    [
        ("goal-in-group.tmj", 0, 3),
        ("goal-offset.tmx", 1, 3),
        ("goal-tile-object.tmx", 0, 7),
        ("second-tileset.tmx", 0, 11),
        ("half-height.tmx", 0, 11),
    ],
)
def test_the_path_joins_the_objects(mizmaze, name, start, goal):
    path = mizmaze.json("solve", [SAVED / "edited" / name])["paths"]["solution"]
    assert (path[0], path[-1]) == (start, goal)


@pytest.mark.parametrize("kind", ["tmx", "tmj"])
@pytest.mark.parametrize(
    "subject",
    [f"maze --size 7x5 --wrap {wrap}" for wrap in ("none", "ring", "torus", "moebius", "klein")]
    + [
        "maze --size 1x2 --wrap torus --braid 100",
        "maze --size 7x5 --ends 6,4:0,0",
        "maze --size 7x5 --ends none",
        "maze --size 12 --shape heart --braid 100",
        "maze --size 12 --shape circle --wrap torus",
        "maze --size 4x3 --labyrinth 1",
        "world maze --size 6x5",
        "world cave --size 30x20",
        "cave --size 31x21 --wrap torus --invert",
        "cave --size 31x21 --ends corners",
        "cave --size 31x21 --ends none",
    ],
)
def test_an_unedited_map_is_its_subject_without_its_recipe(mizmaze, subject, kind):
    made = mizmaze.json(subject, f"--seed 5 --cell 2 -o m.{kind}")
    assert cells(mizmaze.json(f"render m.{kind}")) == cells(made)
    path = mizmaze.folder / f"m.{kind}"
    path.write_text(path.read_text().replace("mizmaze-recipe", "nothing"))
    ends = "--ends none" if subject.endswith("none") and subject.startswith("cave") else ""
    assert cells(mizmaze.json(f"render m.{kind}", ends)) == cells(made)


@pytest.mark.parametrize("path", sorted(SAVED.glob("v1/*.tm?")), ids=lambda it: it.name)
def test_a_map_of_version_1_opens_whole(mizmaze, path):
    made = json.loads(path.with_suffix(".json").read_text())
    if path.stem == "chunk":
        made["world"] = "kind=maze seed=1 at=0,0 size=5x4"
    assert cells(mizmaze.json("render", [path])) == cells(made)
    shutil.copy(path, mizmaze.folder)
    mizmaze(CAVE, "-o", path.name)  # It is known to be unedited.


def test_a_map_of_version_1_has_its_seams_even_if_its_recipe_fails(mizmaze):
    text = (SAVED / "v1/klein.tmx").read_text()
    (mizmaze.folder / "m.tmx").write_text(text.replace("kruskal", "unknown"))
    made = json.loads((SAVED / "v1/klein.json").read_text())
    assert cells(mizmaze.json("render m.tmx")) == cells(made)
    assert "may have been edited" in mizmaze.error(CAVE, "-o m.tmx")


def test_a_large_map_opens_after_it_was_rendered_again(mizmaze):
    walls = mizmaze.array("maze --size 80x80 --seed 1 --cell 2 -o a.json")
    mizmaze("render a.json -o b.tmx")
    mizmaze("render b.tmx -o c.tmj")
    assert np.array_equal(mizmaze.array("solve c.tmj --quiet"), walls)


def with_encoding(mizmaze, encoding):
    tree = ET.parse(mizmaze.folder / "m.tmx")
    for data in tree.iter("data"):
        ids = np.array(data.text.split(","), dtype="<u4")
        ids[::3] |= np.where(ids[::3] > 0, 0xA0000000, 0).astype("<u4")  # Flipped and turned.
        data.clear()
        if encoding == "xml":
            data.extend(ET.Element("tile", {"gid": str(it)} if it else {}) for it in ids)
            continue
        packers = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd_frame}
        data.attrib = {"encoding": "base64", "compression": encoding}
        data.text = base64.encodebytes(packers[encoding](ids.tobytes())).decode()
    tree.write(mizmaze.folder / "m.tmx")


def zstd_frame(raw):
    """One block that is stored as it is. Tiled packs it properly when it saves the map."""
    head = b"\x28\xb5\x2f\xfd\xa0" + len(raw).to_bytes(4, "little")
    return head + (len(raw) << 3 | 1).to_bytes(3, "little") + raw


@pytest.mark.parametrize("encoding", ["xml", "", "zlib", "gzip", "zstd"])
@pytest.mark.parametrize("infinite", ["0", "1"])
def test_every_encoding_is_read(mizmaze, encoding, infinite):
    walls = mizmaze.array(CAVE, "-o m.tmx")
    with_encoding(mizmaze, encoding)
    path = mizmaze.folder / "m.tmx"
    path.write_text(path.read_text().replace('infinite="0"', f'infinite="{infinite}"'))
    for name in ("saved.tmx", "saved.tmj"):
        save_in_tiled(mizmaze, "m.tmx", name)
        assert encoding == "xml" or encoding in (mizmaze.folder / name).read_text()
    mizmaze("render saved.tmx -o ours.tmj")
    for name in ("m.tmx", "saved.tmx", "saved.tmj", "ours.tmj"):
        assert np.array_equal(mizmaze.array("render", name), walls)


@pytest.mark.parametrize("extension", ["tsx", "tsj"])
def test_a_tileset_in_its_own_file_is_found_from_the_map(mizmaze, extension):
    walls = mizmaze.array(CAVE, "-o m.tmj")
    document = load(mizmaze, "m.tmj")
    (mizmaze.folder / "set.tsj").write_text(
        json.dumps(document["tilesets"][0] | {"type": "tileset"})
    )
    tiled(mizmaze, "tiled", "--export-tileset", "tsx", "set.tsj", "set.tsx")
    document["tilesets"] = [{"firstgid": 1, "source": f"../set.{extension}"}]
    (mizmaze.folder / "maps").mkdir()
    text = json.dumps(document)
    (mizmaze.folder / "maps/m.tmj").write_text(text)
    assert np.array_equal(mizmaze.array("render maps/m.tmj"), walls)

    # The tileset lies where a link from the current folder would find it.
    text = text.replace("../set", "set")
    assert "without the map's own path" in mizmaze.error("solve -", input=text.encode())
    recipe = {"command": "render", "from": {"content": text}}
    (mizmaze.folder / "recipe.json").write_text(json.dumps(recipe))
    assert "without the map's own path" in mizmaze.error("redo recipe.json")
    (mizmaze.folder / f"set.{extension}").unlink()
    assert "is missing" in mizmaze.error("solve maps/m.tmj")
    assert np.array_equal(mizmaze.array("render maps/m.tmj --layer walls"), walls)


@pytest.mark.parametrize(
    ("alignment", "right", "down"),
    [
        ("unspecified", -1, 1),
        ("topleft", -1, -1),
        ("center", 0, 0),
        ("bottomright", 1, 1),
        ("top", 0, -1),
    ],
)
def test_a_tile_object_hangs_from_its_alignment(mizmaze, alignment, right, down):
    mizmaze(MAZE, "-o m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        document["tilesets"][0]["objectalignment"] = alignment
        (goal,) = objects_of(document, "goal")
        x, y = MIDDLE_OF_6[0] + 48 * right, MIDDLE_OF_6[1] + 48 * down
        goal |= {"point": False, "gid": FLOOR | 1 << 31, "width": 96, "height": 96, "x": x, "y": y}
    assert mizmaze.json("solve m.tmx")["goal"] == 6


def test_a_turned_rectangle_stands_where_its_middle_is(mizmaze):
    mizmaze(MAZE, "-o m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        (goal,) = objects_of(document, "goal")
        goal |= {"point": False, "width": 128, "height": 64, "rotation": 90}
        goal |= {"x": MIDDLE_OF_6[0] + 32, "y": MIDDLE_OF_6[1] - 64}
    assert mizmaze.json("solve m.tmx")["goal"] == 6


def test_an_object_takes_its_type_and_tile_from_a_template(mizmaze):
    mizmaze(MAZE, "-o m.tmx")
    (mizmaze.folder / "parts").mkdir()
    (mizmaze.folder / "parts/flags.tsx").write_text(
        '<tileset name="flags" tilewidth="64" tileheight="64" objectalignment="right">'
        '<tile id="0" class="goal"/></tileset>'
    )
    (mizmaze.folder / "parts/flag.tx").write_text(
        '<template><tileset firstgid="1" source="flags.tsx"/><object gid="1"/></template>'
    )
    path = mizmaze.folder / "m.tmx"
    flag = (
        f'<object id="2" template="parts/flag.tx" x="{MIDDLE_OF_6[0] + 32}" y="{MIDDLE_OF_6[1]}"/>'
    )
    path.write_text(re.sub(r'(?s)<object id="2" name="goal".*?</object>', flag, path.read_text()))
    assert mizmaze.json("solve m.tmx")["goal"] == 6


def test_colliding_tiles_are_walls_in_any_layer(mizmaze):
    walls = mizmaze.array(CAVE, "--ends none -o m.tmx")
    crate, rug = np.flatnonzero(walls == 0)[[50, 90]]
    with editing(mizmaze, "m.tmx") as document:
        things = add_layer(document, "tilelayer", "things", offsetx=8, visible=False)
        things["data"][crate - 42], things["data"][rug - 42] = WALL, FLOOR
        document["layers"].pop()
        add_layer(document, "group", "props", offsetx=8, offsety=8, layers=[things])
    assert np.array_equal(mizmaze.array("render m.tmx --layer walls"), walls)
    walls.flat[crate] = 1
    assert np.array_equal(mizmaze.array("render m.tmx"), walls)


def test_an_infinite_map_may_lie_anywhere(mizmaze):
    made = mizmaze.json(MAZE, "-o m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        document["infinite"] = True
        for layer in document["layers"][:2]:
            layer["chunks"] = [
                {"x": -20, "y": -3, "width": 9, "height": 7, "data": layer.pop("data")}
            ]
        document["layers"][2] |= {"offsetx": -20 * 32, "offsety": -3 * 32}
    assert cells(mizmaze.json("render m.tmx")) == cells(made)


@pytest.mark.parametrize("subject", [CAVE, "maze --seed 1 --size 6x5"])
@pytest.mark.parametrize("end", ["start", "goal"])
def test_a_buried_end_fails(mizmaze, subject, end):
    mizmaze(subject, "-o m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        document["layers"][1]["data"][index_of(document, objects_of(document, end)[0])] = WALL
    assert f"the {end} of m.tmx is buried" in mizmaze.error("solve m.tmx -o a.png", status=1)
    assert mizmaze.json("stats m.tmx")["solvable"] is False
    mizmaze("solve m.tmx --ends longest")


@pytest.mark.parametrize("steps", [[0], [-41, -40, -39, -1, 1, 39, 40, 41]])
def test_a_spot_that_is_walled_in_fails(mizmaze, steps):
    mizmaze(CAVE, "--spots 3 -o m.tmx")
    mizmaze("solve m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        for step in steps:
            spot = index_of(document, objects_of(document, "spot")[1])
            document["layers"][1]["data"][spot + step] = WALL
    where = f"walled in, at tile {spot % 40},{spot // 40}"
    assert where in mizmaze.error("solve m.tmx", status=1)


def test_a_spot_counts_in_a_maze_too(mizmaze):
    mizmaze(MAZE, "-o m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        add_object(document, type="spot", x=3.5 * 32, y=1.5 * 32, point=True)
    mizmaze("solve m.tmx")
    with editing(mizmaze, "m.tmx") as document:
        document["layers"][1]["data"][1 * 9 + 4] = WALL
    assert "a spot of m.tmx is walled in" in mizmaze.error("solve m.tmx", status=1)


@pytest.mark.skipif(not EXAMPLES.exists(), reason="Tiled's examples are not installed")
@pytest.mark.parametrize(
    ("name", "layer"),
    [("sewers.tmx", "Top"), ("perspective_walls.tmx", "Walls"), ("rpg/island.tmx", "Fringe")],
)
def test_another_programs_map_has_the_walls_that_the_user_names(mizmaze, name, layer):
    tiled(mizmaze, "tiled", "--export-map", "csv", EXAMPLES / name, "t.csv")
    walls = np.loadtxt(mizmaze.folder / f"t_{layer}.csv", delimiter=",", dtype=str) != "-1"
    source = [EXAMPLES / name, "--layer", layer]
    assert np.array_equal(mizmaze.array("render", source), walls)
    assert mizmaze.json("stats", source)["floor"] == (~walls).sum()
    assert b"no effect" not in mizmaze.run("render", source).stderr
    for arguments in (source[:1], [*source[:2], "wals"]):
        assert re.search(f"--layer: .*'{layer}'", mizmaze.error("solve", arguments))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</map>", "", "XML is damaged"),
        ("orthogonal", "isometric", "only orthogonal"),
        ('encoding="csv"', 'encoding="morse"', "unknown encoding"),
        ('encoding="csv"', 'encoding="base64"', "not a base 64 digit"),
        ("23,23,", "23,", "62 tiles where 9x7 belong"),
        ("23,23,", "23,99,", "none of its tilesets"),
        ('width="9" height="7">', 'width="90000" height="70000">', "limit"),
        ('tileheight="32" infinite', 'tileheight="0" infinite', "size of its tiles"),
        ('x="48"', 'x="left"', "no number"),
        ("</map>", "<group>" * 100_000 + "</group>" * 100_000 + "</map>", "nested"),
    ],
    ids=lambda it: it[:20],
)
def test_a_map_that_cannot_be_read_is_neither_solved_nor_replaced(mizmaze, old, new, cause):
    mizmaze(MAZE, "-o m.tmx")
    path = mizmaze.folder / "m.tmx"
    path.write_text(path.read_text().replace(old, new, 1))
    assert cause in mizmaze.error("solve m.tmx")
    assert "--force" in mizmaze.error(MAZE, "-o m.tmx")
    mizmaze(MAZE, "-o m.tmx --force")
    mizmaze("solve m.tmx")


def test_a_layer_cannot_unpack_to_more_than_its_size(mizmaze):
    mizmaze(MAZE, "-o m.tmj")
    document = load(mizmaze, "m.tmj")
    packed = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
    document["layers"][1] |= {"encoding": "base64", "compression": "zlib", "data": packed}
    assert "more than the 63 tiles" in mizmaze.error("solve -", input=json.dumps(document).encode())


@pytest.mark.parametrize("wrap", ["moebius", "klein"])
def test_a_twisted_seam_outlasts_an_edit_that_leaves_no_maze(mizmaze, wrap):
    mizmaze(f"maze --seed 2 --size 7x6 --wrap {wrap} --closed -o a.tmj")
    document = load(mizmaze, "a.tmj")
    width, height = document["width"], document["height"]
    tiles = next(layer for layer in document["layers"] if layer["name"] == "walls")["data"]
    # Take a post out of the middle of a wall.
    posts = [y * width + x for y in range(2, height - 1, 2) for x in range(2, width - 1, 2)]
    tiles[next(post for post in posts if tiles[post - 1] and tiles[post + 1])] = 0
    (mizmaze.folder / "a.tmj").write_text(json.dumps(document))

    def steps_from(first):
        steps = {first: 0}
        for cell in (queue := [first]):
            y, x = divmod(cell, width)
            for column, row in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
                if wrap == "moebius" and not 0 <= row < height:
                    continue
                row = (row if 0 <= column < width else height - 1 - row) % height
                other = row * width + column % width
                if not tiles[other] and other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    regions = {min(steps_from(cell)) for cell, tile in enumerate(tiles) if not tile}
    mizmaze("render a.tmj -o b.tmx -o b.json -o b.png")
    for name in ["a.tmj", "b.tmx", "b.json", "b.png"]:
        saved = mizmaze.json(f"render {name} --color distance")
        assert (saved["kind"], saved["wrap"]) == ("cave", wrap)
        steps = steps_from(saved["start"])
        assert saved["fields"]["distance"] == [steps.get(it, -1) for it in range(len(tiles))]
        assert json.loads(mizmaze(f"stats {name} --json"))["regions"] == len(regions)
