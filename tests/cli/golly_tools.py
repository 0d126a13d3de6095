"""Golly as an oracle, with a reader and a writer of RLE that owe nothing to mizmaze."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np

GOLLY = Path(shutil.which("bgolly")).resolve().parents[1] / "share" / "golly"


def letters_of(state):
    if state == 0:
        return "."
    series, letter = divmod(state - 1, 24)
    return (chr(ord("o") + series) if series else "") + chr(ord("A") + letter)


def rle_of(cells, rule):
    rows = ("".join(map(letters_of, row)) for row in np.asarray(cells).tolist())
    height, width = np.shape(cells)
    return f"x = {width}, y = {height}, rule = {rule}\n" + "$\n".join(rows) + "!\n"


def cells_of(rle):
    """The set of (x, y, state), counted from the top left of the bounding box."""
    body = "".join(line for line in rle.splitlines() if not line.startswith(("#", "x ")))
    cells, x, y = set(), 0, 0
    for digits, letters in re.findall(r"(\d*)([p-y]?[A-X]|[bo.$])", body.split("!")[0]):
        count = int(digits or 1)
        if letters == "$":
            x, y = 0, y + count
            continue
        if letters not in "b.":
            series = ord(letters[0]) - ord("o") if len(letters) == 2 else 0
            state = 1 if letters == "o" else 24 * series + ord(letters[-1]) - ord("A") + 1
            cells |= {(x + i, y, state) for i in range(count)}
        x += count
    left, top = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(x - left, y - top, state) for x, y, state in cells}


def golly_cells(folder, start, steps, algorithm="RuleLoader", rules=GOLLY / "Rules"):
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-s", f"{rules}/", "-m", str(steps)]
    subprocess.run(
        [*command, "-o", "golly.rle", start], cwd=folder, check=True, capture_output=True
    )
    return cells_of((folder / "golly.rle").read_text())


def golly_population(path, steps, algorithm="HashLife"):
    command = [
        "bgolly",
        "-a",
        algorithm,
        "-s",
        f"{GOLLY}/Rules/",
        "-i",
        str(steps),
        "-m",
        str(steps),
    ]
    output = subprocess.check_output([*command, path], text=True)
    return int(output.split()[-1].replace(",", ""))
