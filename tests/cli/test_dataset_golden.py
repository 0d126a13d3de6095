"""A dataset's bytes are promised for good, so these hashes never change."""

import hashlib
import json
from pathlib import Path

import pytest

GOLDEN = json.loads((Path(__file__).parents[1] / "golden_datasets.json").read_text())
# No new dataset gets tokens that are not square, so this one comes from its recipe of version 1.
ONLY_AS_STORED = {
    "--count 300 --size 9x5 --seed 2 --algorithm backtracker --ends longest --split 50,25,25"
    " --shard-size 128 --tokens --paired": {
        "version": 1,
        "command": "dataset",
        "count": 300,
        "size": "9x5",
        "seed": "2",
        "algorithm": "backtracker",
        "ends": "longest",
        "split": "50,25,25",
        "shard-size": 128,
        "tokens": True,
    }
}


@pytest.mark.parametrize("arguments", GOLDEN)
def test_the_manifest_and_so_every_file_is_as_promised(mizmaze, tmp_path, arguments):
    if arguments in ONLY_AS_STORED:
        (tmp_path / "stored.json").write_text(json.dumps(ONLY_AS_STORED[arguments]))
        mizmaze("redo stored.json -o data")
    else:
        mizmaze("dataset -o data", arguments)
    mizmaze("dataset -o data --verify")
    manifest = (tmp_path / "data/manifest.json").read_bytes()
    assert hashlib.sha256(manifest).hexdigest() == GOLDEN[arguments]
