"""Every pattern that Golly ships must run as it does in Golly, or be refused by name."""

import gzip
import os
import re
import subprocess

import pytest
from golly_tools import GOLLY

STEPS = 6
SUFFIXES = (".rle", ".lif", ".mcl", ".mc", ".rle.gz", ".mc.gz")


def shipped_patterns():
    return sorted(path for path in (GOLLY / "Patterns").rglob("*") if path.name.endswith(SUFFIXES))


def first_generation(path):
    content = path.read_bytes()
    text = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    found = re.search(rb"#CXRLE[^\r\n]*Gen=(\d+)|[\r\n]#G (\d+)", text[:20000])
    return int(found[1] or found[2]) if found else 0


def run_golly(folder, path, generation, output):
    """Whether one of its algorithms could run the pattern."""
    is_macrocell = ".mc" in path.suffixes
    first = "HashLife" if is_macrocell else "QuickLife"
    for algorithm in [first, "Generations", "Larger than Life", "RuleLoader"]:
        (folder / output).unlink(missing_ok=True)
        command = ["bgolly", "-q", "-q", "-a", algorithm, "-s", f"{GOLLY}/Rules/"]
        command += ["-m", str(generation), "-o", output, path]
        subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=120)
        if (folder / output).exists():
            return True
    return False


def runs_in(path):
    lines = path.read_text().splitlines()
    return "".join(line for line in lines if not line.startswith(("#", "x"))).split("!")[0] + "!"


def have_same_cells(mizmaze, ours, theirs):
    """Golly crops a bounded grid, and so does reading the runs without their header."""

    def cropped(runs):
        rle = mizmaze.text("life - --steps 0 --rule /2/256 --format rle", input=runs.encode())
        return rle[rle.index("\nx = ") :]

    return ours == theirs or cropped(ours) == cropped(theirs)


def have_same_tree(mizmaze, ours, theirs):
    """Equal cells in equal places give equal lines, once both have been written by one program."""

    def nodes(name):
        text = mizmaze.text(f"life {name} --steps 0 --format mc")
        return [line for line in text.splitlines() if not line.startswith("#")]

    return nodes(ours) == nodes(theirs)


def verdict_on(mizmaze, path):
    form = "mc" if ".mc" in path.suffixes else "rle"
    ours = mizmaze.run(["life", path], f"--steps {STEPS} -o ours.{form} --force")
    if ours.returncode != 0:
        assert ours.returncode == 2 and b"not supported" in ours.stderr, ours.stderr
        return "refused"
    assert run_golly(mizmaze.folder, path, first_generation(path) + STEPS, f"golly.{form}"), path
    if form == "mc":
        return "equal" if have_same_tree(mizmaze, "ours.mc", "golly.mc") else "wrong"
    runs = (runs_in(mizmaze.folder / name) for name in ("ours.rle", "golly.rle"))
    return "equal" if have_same_cells(mizmaze, *runs) else "wrong"


@pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="a billion cells are too slow with ASan")
def test_shipped_patterns_run_as_in_golly(mizmaze):
    verdicts = {path: verdict_on(mizmaze, path) for path in shipped_patterns()}
    assert [name for name, verdict in verdicts.items() if verdict == "wrong"] == []
    assert list(verdicts.values()).count("equal") >= 310
