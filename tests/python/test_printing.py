import subprocess
import sys

import mizmaze
import pytest


def command(*words):
    return subprocess.check_output([sys.executable, "-m", "mizmaze", *words])


def test_a_book_is_the_commands(tmp_path):
    book = mizmaze.book(tmp_path / "a.pdf", count=3, trim="a4", age="4-6", answers=4, seed=1)
    assert [puzzle["page"] for puzzle in book["puzzles"]] == [3, 4, 5]
    again = command("book", tmp_path / "a.recipe.json", "-o", "-")
    assert again == (tmp_path / "a.pdf").read_bytes()
    with pytest.raises(ValueError, match="too dense"):
        mizmaze.book(tmp_path / "b.pdf", size=300)


def test_lengths_are_looks():
    stl = mizmaze.maze(size=5, seed=1).encode("stl", cell="6mm", wall_height="2.5mm")
    options = ["--size=5", "--seed=1", "--cell=6mm", "--wall-height=2.5mm", "--format=stl"]
    assert stl == command("maze", *options)
