"""The main jobs, by the installed command and far from the checkout."""

import hashlib
import json
import shlex

import pytest
from PIL import Image

from tests.cli.conftest import ROOT
from tests.install.tools import output_of

GOLDEN = json.loads((ROOT / "tests/golden.json").read_text())


@pytest.mark.parametrize("command", ["maze", "cave", "life"])
def test_cells_pictures_and_redo(mizmaze, command):
    arguments = next(arguments for arguments in GOLDEN if arguments.startswith(command))
    mizmaze(shlex.split(arguments), "-o made.png")
    Image.open(mizmaze.folder / "made.png").load()
    cells = mizmaze.array("redo made.png")
    assert hashlib.sha256(cells.tobytes()).hexdigest() == GOLDEN[arguments]


def test_a_book(mizmaze):
    mizmaze("book --count 3 --seed 1 --title Installed -o book.pdf")
    output_of("qpdf", "--check", "book.pdf", cwd=mizmaze.folder)
    assert "Installed" in output_of("pdftotext", "book.pdf", "-", cwd=mizmaze.folder)


def test_a_dataset(mizmaze):
    arguments, digest = next(
        iter(json.loads((ROOT / "tests/golden_datasets.json").read_text()).items())
    )
    mizmaze("dataset -o data", arguments)
    mizmaze("dataset -o data --verify")
    manifest = (mizmaze.folder / "data/manifest.json").read_bytes()
    assert hashlib.sha256(manifest).hexdigest() == digest


def test_nothing_points_to_the_checkout_or_the_first_prefix(prefix):
    for path in prefix.rglob("*"):
        if not path.is_file() or path.suffix == ".a":
            continue
        content = path.read_bytes()
        if content.startswith(b"\x7fELF"):
            assert "PATH)" not in output_of("readelf", "--dynamic", path)
        else:
            assert bytes(ROOT) + b"/" not in content, path
            assert bytes(prefix.parent) not in content, path
