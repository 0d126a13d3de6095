"""Errors and remarks are spelled for Python, and the user's own text is left alone."""

import errno
import os
import re
from pathlib import Path

import mizmaze
import pytest
from mizmaze._messages import PHRASES

SOURCES = Path(__file__).parents[2] / "src"
NAMES = ["a --size 3.txt", "mizmaze maze.txt", "with -o FILE", "-o x.txt", "--fill"]


@pytest.mark.parametrize("name", NAMES)
def test_a_files_name_is_not_respelled(name):
    Path(name).write_text('{"kind": ')
    with pytest.raises(ValueError, match=f"^{re.escape(name)}: "):
        mizmaze.load(name)


def test_a_value_is_not_respelled():
    with pytest.raises(ValueError, match=r"^rule: .*'x --size 3 mizmaze cave'"):
        mizmaze.life(rule="x --size 3 mizmaze cave")


@pytest.mark.parametrize("name", [*NAMES, "a: b.txt", os.fsdecode(b"\xff.txt")])
def test_the_system_s_error_has_its_number_and_the_exact_path(name):
    with pytest.raises(FileNotFoundError) as caught:
        mizmaze.load(name)
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, name)


def test_a_file_in_place_of_a_folder_is_named():
    Path("taken").write_text("")
    with pytest.raises(NotADirectoryError) as caught:
        mizmaze.dataset("taken", count=1, seed=1)
    assert caught.value.filename == "taken"


@pytest.mark.parametrize(
    ("work", "words"),
    [
        (lambda: mizmaze.maze(algorithm="eller", grid="hex"), 'algorithm="eller" .* grid="hex";'),
        (lambda: mizmaze.maze(ends="none", solve=True).encode("png"), 'ends="corners", longest'),
        (lambda: mizmaze.maze(rooms=3), 'rooms= applies only to algorithm="division"'),
        (lambda: mizmaze.cave(size=9, min_width=9), "min_width=9 "),
        (lambda: mizmaze.world("maze", solve=True), r"use mizmaze\.solve\(window, ends="),
        (lambda: mizmaze.maze().save("maze.xyz"), r"^maze\.xyz: unknown extension"),
        (lambda: mizmaze.maze(stats=True), "the result has them as stats"),
    ],
)
def test_advice_speaks_of_python(work, words):
    with pytest.raises((ValueError, TypeError), match=words):
        work()


def test_python_has_its_own_words_for_each_phrase():
    source = "".join(path.read_text() for path in SOURCES.rglob("*.cpp"))
    assert set(re.findall(r'\bphrase\(\s*"([^"]+)"', source)) <= set(PHRASES)
    assert [name for name in PHRASES if f'"{name}"' not in source] == []


def test_no_message_is_flattened_before_a_binding_can_spell_it():
    """`fmt::format` and `what()` give plain text, in which an option would stay `--size`."""
    flattening = re.compile(
        r'remark\([^;"]*fmt::format'
        r'|(?:bad_input|no_answer)\((?:[^;"]|"[^"]*")*?fmt::format\(\s*"[^"]*--'
        r"|catch \(const Error& error\) \{\n(?:    .*\n)*?    .*error\.what\(\)"
    )
    assert [it.name for it in SOURCES.rglob("*.cpp") if flattening.search(it.read_text())] == []
