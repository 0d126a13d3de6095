"""Every later release opens what tests/saved holds. Add files there, and never change one."""

import hashlib
import json
from pathlib import Path

import pytest

SAVED = Path(__file__).resolve().parents[1] / "saved"
HASHES = {
    path.parent / name: digest
    for path in SAVED.glob("*/cells.json")
    for name, digest in json.loads(path.read_text()).items()
}
CELL_KEYS = ["kind", "width", "height", "wrap", "absent", "passages", "doors", "rows"]


def digest_of(saved):
    return hashlib.sha256(json.dumps([saved.get(key) for key in CELL_KEYS]).encode()).hexdigest()


@pytest.mark.parametrize("path", HASHES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_old_file_gives_its_cells(mizmaze, path):
    assert digest_of(mizmaze.json(["redo", path])) == HASHES[path]
    if path.suffix == ".json" and "mizmaze" in (old := json.loads(path.read_text())):
        new = mizmaze.json(["render", path])
        computed = {"recipe", "paths", "fields", "spots", "fate", "since", "period"}
        assert {key: new[key] for key in old.keys() - computed} == {
            key: old[key] for key in old.keys() - computed
        }


def test_every_saved_file_is_checked():
    assert {path for path in SAVED.glob("*/*") if path.name != "cells.json"} == set(HASHES) != set()


def test_a_newer_version_is_named(mizmaze):
    saved = mizmaze.json("maze --seed 1")
    newer = json.dumps(saved | {"mizmaze": 2, "recipe": saved["recipe"] | {"version": 3}}).encode()
    assert "version 1; upgrade it" in mizmaze.error("render -", input=newer)
    assert "version 2; upgrade it" in mizmaze.error("redo -", input=newer)
