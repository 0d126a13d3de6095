"""Khronos's validator on each kind of model."""

import json
import subprocess

import pytest

VALIDATE = """
require("gltf-validator")
  .validateBytes(new Uint8Array(require("fs").readFileSync(0)), { maxIssues: 0 })
  .then((report) => console.log(JSON.stringify(report)));
"""


@pytest.mark.parametrize(
    "level",
    [
        "dungeon --size 60x40 --locks 2",
        "cave --size 50x30 --spots 3 --ink #10203080",
        "cave --size 24x20x12",
        "world maze --size 9",
        "maze --size 1",
        "maze --size 8x6x3",
        "maze --size 8x6x2 --grid hex --braid 100",
        "maze --size 12 --grid triangle --shape heart",
        "maze --size 5 --grid polar",
        "maze --size 8 --grid octagon --wrap torus",
        "maze --size 10 --grid voronoi",
    ],
)
def test_a_model_has_no_errors_or_warnings(mizmaze, level):
    model = mizmaze(level, "--seed 1 --format glb")
    report = json.loads(subprocess.check_output(["node", "-e", VALIDATE], input=model))
    # The coordinates are there for the user's own textures.
    unused = [it for it in report["issues"]["messages"] if it["pointer"].endswith("TEXCOORD_0")]
    assert {it["code"] for it in unused} == {"UNUSED_OBJECT"}
    assert report["issues"]["messages"] == unused
    assert report["info"]["totalTriangleCount"] > 0
