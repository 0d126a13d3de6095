"""Every pattern that Golly ships, and that needs no rule table, must run as it does in Golly."""

import gzip
import re
import shutil
import subprocess
from pathlib import Path

STEPS = 6
SUFFIXES = (".rle", ".lif", ".mcl", ".mc", ".rle.gz", ".mc.gz")
STATED_REFUSAL = re.compile(r"the limit|not supported")


def shipped_patterns():
    folder = Path(shutil.which("bgolly")).resolve().parents[1] / "share" / "golly" / "Patterns"
    return sorted(path for path in folder.rglob("*") if path.name.endswith(SUFFIXES))


def first_generation(path):
    content = path.read_bytes()
    text = gzip.decompress(content) if path.suffix == ".gz" else content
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


def cells_on_the_plane(mizmaze, name):
    """The runs of an RLE file in one spelling, whatever its grid and position."""
    lines = (mizmaze.folder / name).read_text().splitlines()
    body = "".join(line for line in lines if not line.startswith(("#", "x")))
    rle = mizmaze.text("life - --steps 0 --rule /2/256 --format rle", input=body.encode())
    return rle[rle.index("\nx = ") :]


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
        same = cells_on_the_plane(mizmaze, "ours.rle") == cells_on_the_plane(mizmaze, "golly.rle")
        (equal if same else wrong).append(path.name)
    assert wrong == []
    assert len(equal) >= 220, "".join(message for message in refused if "rule table" not in message)
