"""Converting or advancing a pattern keeps its name, author and comments."""

import itertools
import subprocess

import pytest

LINK = "https://example.org/wiki/" + "Glider_" * 12
COMMENTS = ['Found in 1969: "the" ship, \\ naïve.', LINK]
LINES = "".join(f"{{0}}{comment}\n" for comment in COMMENTS)
FILES = {
    "rle": f"#N Glider\n#O Guy\n{LINES.format('#C ')}x = 3, y = 3\nbo$2bo$3o!\n",
    "rle after its end": f"#N Glider\n#O Guy\nx = 3, y = 3\nbo$2bo$3o!\n{LINES.format('')}",
    "rle under a title": f"{LINES.format('# ')}#N Glider\n#O Guy\nx = 3, y = 3\nbo$2bo$3o!\n",
    "cells": f"!Name: Glider\n!Author: Guy\n{LINES.format('!')}.O.\n..O\nOOO\n",
    "life 1.05": f"#Life 1.05\n#D Name: Glider\n#D Author: Guy\n{LINES.format('#D ')}#N\n"
    "#P -1 -1\n.*.\n..*\n***\n",
    "mcell": f"#MCell 4.20\n#D Name: Glider\n#D Author: Guy\n{LINES.format('#D ')}#L .A$..A$3A\n",
    "macrocell": f"[M2] (golly 3.3)\n#N Glider\n#O Guy\n{LINES.format('#C ')}.*$..*$***$\n",
}
EXPECTED = ["#N Glider", "#O Guy", *(f"#C {comment}" for comment in COMMENTS)]


def notes_in(rle):
    ours = ("#CXRLE", "#C mizmaze", "#C+")
    return [it for it in rle.splitlines() if it.startswith("#") and not it.startswith(ours)]


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("line", ["render -", "life - --steps 8", "life - --until-stable"])
def test_every_format_gives_its_notes(mizmaze, kind, line):
    assert notes_in(mizmaze.text(line, "--format rle", input=FILES[kind].encode())) == EXPECTED


@pytest.mark.parametrize(
    "formats", [*itertools.permutations(["rle", "cells", "json"])], ids="-".join
)
def test_notes_pass_from_format_to_format(mizmaze, formats):
    content = FILES["rle"].encode()
    for name in formats:
        content = mizmaze("life - --steps 3 --color age --format", name, input=content)
    assert notes_in(mizmaze.text("redo - --format rle", input=content)) == EXPECTED
    direct = mizmaze.json("life - --steps 9", input=FILES["rle"].encode())
    passed = mizmaze.json("render -", input=content)
    for key in ["name", "author", "comments", "generation", "corner", "rows"]:
        assert passed[key] == direct[key]


def test_a_comment_stays_a_comment(mizmaze):
    text = b"#C Rule: B2/S\n#C Name: none\n#C Generation: 7\nx = 3, y = 1\n3o!\n"
    saved = mizmaze.json("render -", input=mizmaze("render - --format cells", input=text))
    assert (saved["rule"], saved["generation"], saved.get("name")) == ("B3/S23", 0, None)
    assert saved["comments"] == "Rule: B2/S\nName: none\nGeneration: 7\n"


def test_golly_reads_the_notes_as_comments(mizmaze):
    mizmaze("life - --steps 4 -o later.rle", input=FILES["rle"].encode())
    printed = subprocess.check_output(["bgolly", "-m", "8", "later.rle"], cwd=mizmaze.folder)
    assert printed.split()[-2:] == [b"8:", b"5"]
