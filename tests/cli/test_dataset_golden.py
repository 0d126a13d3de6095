"""A dataset's bytes are promised for good, so these hashes never change."""

import hashlib
import json
from pathlib import Path

import pytest

GOLDEN = json.loads((Path(__file__).parents[1] / "golden_datasets.json").read_text())


@pytest.mark.parametrize("arguments", GOLDEN)
def test_the_manifest_and_so_every_file_is_as_promised(mizmaze, tmp_path, arguments):
    mizmaze("dataset -o data", arguments)
    mizmaze("dataset -o data --verify")
    manifest = (tmp_path / "data/manifest.json").read_bytes()
    assert hashlib.sha256(manifest).hexdigest() == GOLDEN[arguments]
