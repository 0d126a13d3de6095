"""The declarations for C#, compiled and run by Mono."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.cli.conftest import COMMAND, ROOT

BUILD = Path(COMMAND).parent


def run_csharp(folder, source, *arguments, symbols=(), **environment):
    sources = [ROOT / source, *(ROOT / "engines/csharp").glob("*.cs")]
    options = ["-warnaserror", *(f"-define:{name}" for name in symbols)]
    subprocess.run(["mcs", *options, f"-out:{folder}/program.exe", *sources], check=True)
    return subprocess.check_output(
        ["mono", "program.exe", *arguments],
        cwd=folder,
        env=os.environ | {"LC_ALL": "C.UTF-8"} | environment,
        text=True,
        timeout=120,
    ).splitlines()


def test_the_example_makes_the_commands_dungeon(mizmaze, tmp_path):
    *rows, objects = run_csharp(
        tmp_path, "examples/csharp/Level.cs", "level 3", LD_LIBRARY_PATH=BUILD
    )
    dungeon = ["dungeon", "--size", "60x40", "--locks", "2", "--seed", "level 3"]
    assert np.array_equal(np.array([list(row) for row in rows]) == "#", mizmaze.array(dungeon))
    keys = {it["y"] * 60 + it["x"] for it in json.loads(objects) if it["type"] == "key"}
    assert keys == {lock["key"] for lock in mizmaze.json(dungeon)["locks"]}


@pytest.mark.parametrize(
    "platform",
    [
        {"LD_LIBRARY_PATH": BUILD},
        # The library cannot be found by its name here, but is part of the process, as on iOS.
        {"symbols": ["UNITY_5_3_OR_NEWER", "UNITY_IOS"], "LD_PRELOAD": BUILD / "libmizmaze.so.1"},
    ],
    ids=["desktop", "ios"],
)
def test_callbacks_structs_and_errors(mizmaze, tmp_path, platform):
    lines = run_csharp(tmp_path, "tests/release/CallbackTrials.cs", **platform)
    said = dict(line.split(": ", 1) for line in lines)
    assert said["bad"].startswith("BadInput") and "größe" in said["bad"]
    assert said["stop"].startswith("Canceled")
    assert said["throw"] == "thrown mine"
    assert "seed" in said["note"]
    assert sorted(said["files"].split()) == ["book.pdf=%", "book.recipe.json={"]
    assert said["frames"] == "1/5@5 2/5@5"
    solution = mizmaze.json("maze --size 6x4 --seed größe --solve")["paths"]["solution"]
    assert said["solution"] == f"Maze 6x4 {','.join(map(str, solution))}"
    assert said["life"] == "8 5 3x3 2"
