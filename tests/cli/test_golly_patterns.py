"""Every pattern that Golly ships, and that needs no rule table, must run as it does in Golly."""

import gzip
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

STEPS = 6
SUFFIXES = (".rle", ".lif", ".mcl", ".mc", ".rle.gz", ".mc.gz")
STATED_REFUSAL = re.compile(r"the limit|not supported")


def shipped_patterns():
    folder = Path(shutil.which("bgolly")).resolve().parents[1] / "share" / "golly" / "Patterns"
    return sorted(path for path in folder.rglob("*") if path.name.endswith(SUFFIXES))


def first_generation(path):
    content = path.read_bytes()
    text = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    found = re.search(rb"#CXRLE[^\r\n]*Gen=(\d+)|[\r\n]#G (\d+)", text[:20000])
    return int(found[1] or found[2]) if found else 0


def run_golly(folder, path, generation, output):
    """Whether an algorithm that needs no rule table could run the pattern."""
    is_macrocell = ".mc" in path.suffixes
    for algorithm in [
        "HashLife" if is_macrocell else "QuickLife",
        "Generations",
        "Larger than Life",
    ]:
        (folder / output).unlink(missing_ok=True)
        command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(generation), "-o", output, path]
        subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=120)
        if (folder / output).exists():
            return True
    return False


def runs_in(path):
    lines = path.read_text().splitlines()
    return "".join(line for line in lines if not line.startswith(("#", "x")))


def have_same_cells(mizmaze, ours, theirs):
    """Golly crops a bounded grid, and so does reading the runs without their header."""

    def cropped(runs):
        rle = mizmaze.text("life - --steps 0 --rule /2/256 --format rle", input=runs.encode())
        return rle[rle.index("\nx = ") :]

    return ours == theirs or cropped(ours) == cropped(theirs)


@pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="a billion cells are too slow with ASan")
def test_shipped_patterns_run_as_in_golly(mizmaze):
    equal, refused, wrong = [], [], []
    for path in shipped_patterns():
        ours = mizmaze.run(["life", path], f"--steps {STEPS} -o ours.rle")
        message = ours.stderr.decode()
        if ours.returncode != 0:
            assert ours.returncode == 2 and STATED_REFUSAL.search(message), message
            refused.append(message)
            continue
        assert run_golly(mizmaze.folder, path, first_generation(path) + STEPS, "golly.rle"), path
        runs = (runs_in(mizmaze.folder / name) for name in ("ours.rle", "golly.rle"))
        same = have_same_cells(mizmaze, *runs)
        (equal if same else wrong).append(path.name)
    assert wrong == []
    assert len(equal) >= 220, "".join(message for message in refused if "rule table" not in message)
