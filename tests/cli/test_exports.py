"""What the exports for games share: recipes, limits, and sparing the user's work."""

import json

import numpy as np
import pytest

from tests.cli.export_tools import read_scene

each_format = pytest.mark.parametrize("name", ["tscn", "dd2vtt", "glb"])
CAVE = "cave --size 12x9 --cell 4 --seed"


@each_format
@pytest.mark.parametrize("level", ["cave --size 12x9 --spots 2", "maze --size 3x2 --seed ü"])
def test_redo_gives_the_same_bytes(mizmaze, name, level):
    (mizmaze.folder / "again").mkdir()
    mizmaze(level, f"--cell 4 -o a.{name}")
    mizmaze(f"redo a.{name} -o again/a.{name}")
    first, again = (mizmaze.folder / f"{folder}a.{name}" for folder in ["", "again/"])
    assert first.read_bytes() == again.read_bytes()
    assert f"mizmaze redo a.{name}" in mizmaze.error(f"solve a.{name}")


@each_format
def test_only_an_untouched_export_is_replaced(mizmaze, name):
    path = mizmaze.folder / f"a.{name}"
    mizmaze(CAVE, f"1 -o a.{name}")
    first = path.read_bytes()
    mizmaze(CAVE, f"2 -o a.{name}")
    assert path.read_bytes() != first
    middle = len(first) // 2
    for other in [first[:middle] + b"~" + first[middle + 1 :], first + b"\n", first[:-9], b"mine"]:
        path.write_bytes(other)
        assert "--force" in mizmaze.error(CAVE, f"1 -o a.{name}")
        assert path.read_bytes() == other
    mizmaze(CAVE, f"1 -o a.{name} --force")
    assert path.read_bytes() == first


def test_a_file_is_spared_under_any_extension(mizmaze):
    (mizmaze.folder / "a.uvtt").write_text("{}")
    assert "--force" in mizmaze.error(CAVE, "1 --format dd2vtt -o a.uvtt")


def test_a_tabletop_map_that_was_saved_again_keeps_its_recipe(mizmaze):
    saved = json.dumps(json.loads(mizmaze(CAVE, "1 --format dd2vtt")), indent=2)
    (mizmaze.folder / "a.dd2vtt").write_text(saved)
    assert np.array_equal(mizmaze.array("redo a.dd2vtt"), mizmaze.array(CAVE, "1"))
    assert "--force" in mizmaze.error(CAVE, "1 -o a.dd2vtt")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"[gd_scene format=3]\n", "holds no recipe"),
        (b'[gd_scene]\nmetadata/mizmaze_recipe = "cut \\', "holds no recipe"),
        (b'glTF\2\0\0\0"mizmaze_recipe":', "holds no recipe"),
        (b'{"resolution":{"pixels_per_grid":1},"mizmaze_recipe":"[1]"}', "recipe"),
    ],
)
def test_a_file_without_a_recipe_is_refused(mizmaze, content, words):
    assert words in mizmaze.error("redo -", input=content)


@pytest.mark.posix
def test_users_text_stays_text_in_a_scene(mizmaze):
    text = 'a"]\n[node name="x" type="Node"]\\'
    mizmaze(CAVE, [text, "--layer", text, "-o", 'a"] [b.tscn'])
    scene = read_scene((mizmaze.folder / 'a"] [b.tscn').read_text())
    assert scene[1]["path"] == 'a"] [b-tiles.png'
    nodes = [it for it in scene if it["section"] == "node"]
    layer = text.replace('"', "_")
    assert [it["name"] for it in nodes] == ["level", "floor", layer, "objects", "start", "goal"]
    assert json.loads(nodes[0]["metadata/mizmaze_recipe"])["layer"] == text
    assert "cannot spell" in mizmaze.error(CAVE, "1 -o a\\b.tscn")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("cave --size 32768x8 -o a.tscn", "32,767 a side"),
        ("maze --size 16384x1 -o a.tscn", "32,767 a side"),
        ("cave --size 16000 -o a.tscn", "2,097,152 tiles"),
        ("cave --size 16000 -o a.dd2vtt", "1,024 a side"),
        ("cave --size 1000 --cell 17 -o a.dd2vtt", "16,384 pixels"),
        ("cave --size 16000 -o a.glb", "2,097,152"),
        ("cave --size 400x400x400 -o a.glb", "2,097,152"),
        ("maze --size 3000 --grid hex -o a.glb", "65,536"),
        ("cave --size 9x9x9 -o a.tscn", "a volume"),
        ("maze --grid hex -o a.dd2vtt", "square cells"),
        ("maze --weave 90 -o a.glb", "bridges"),
        ("maze --surface cube -o a.glb", "--surface"),
        ("life glider -o a.glb", "needs a cave"),
        ("cave --color distance --legend -o a.dd2vtt", "--legend"),
        ("cave --layer floor -o a.tscn", "--layer"),
    ],
)
def test_what_an_export_cannot_hold_is_refused(mizmaze, command, words):
    assert words in mizmaze.error(command, "" if "life" in command else "--seed 1")
