"""Golly is the oracle for automata."""

import base64
import random
import re
import subprocess

import numpy as np
import pytest


def cropped(cells):
    rows, columns = np.nonzero(cells)
    if len(rows) == 0:
        return []
    return cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].tolist()


def golly(mizmaze, start, steps, algorithm):
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(steps), "-o", "golly.rle", start]
    subprocess.run(command, cwd=mizmaze.folder, check=True, capture_output=True)
    return mizmaze.array("life golly.rle --steps 0")


HENSEL = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""]


def with_states(draw, births, survivals, suffix=""):
    states = draw.choice([2, 2, 2, 3, 4, 9, 30, 256])
    if states == 2:
        return f"B{births}/S{survivals}{suffix}", "QuickLife"
    return f"{survivals}/{births}/{states}{suffix}", "Generations"


def totalistic(draw):
    suffix, most = draw.choice([("", 8), ("", 8), ("H", 6), ("V", 4)])
    births = "".join(str(count) for count in range(1, most + 1) if draw.random() < 0.4)
    survivals = "".join(str(count) for count in range(most + 1) if draw.random() < 0.45)
    return with_states(draw, births, survivals, suffix)


def isotropic(draw):
    def term(count):
        letters = "".join(draw.sample(HENSEL[count], draw.randint(0, len(HENSEL[count]))))
        return f"{count}{draw.choice(['', '-']) if letters else ''}{letters}"

    births, survivals = (
        "".join(term(count) for count in range(least, 9) if draw.random() < 0.8) for least in (1, 0)
    )
    return with_states(draw, births, survivals)


def mapped(draw):
    table = bytearray(draw.randbytes(draw.choice([4, 16, 64])))
    table[0] &= 0x7F  # Golly does not compute B0 as written.
    rule = "MAP" + base64.b64encode(table).decode()
    # Golly 3.3's two-state algorithms read a hexagonal map in another order than its Generations.
    if len(table) == 16 or draw.random() < 0.5:
        return f"{rule}/{draw.randint(3, 9)}", "Generations"
    return rule, "QuickLife"


def wolfram(draw):
    return f"W{draw.randrange(0, 256, 2)}", "QuickLife"


def larger(draw):
    reach, shape = draw.randint(1, 9), draw.choice("MNC")
    half = {"M": 2, "N": 1, "C": 1.55}[shape] * reach * (reach + 1)
    survivals, births = (
        f"{draw.randint(1, int(half / 2))}..{round(half * draw.uniform(0.95, 1.1))}" for _ in "SB"
    )
    states, middle = draw.choice([0, 1, 2, 3, 17]), draw.randint(0, 1)
    return f"R{reach},C{states},M{middle},S{survivals},B{births},N{shape}", "Larger than Life"


def rule_in(path):
    return re.search(r"^x = .*rule = (\S+)", path.read_text(), re.MULTILINE)[1]


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("family", [totalistic, isotropic, mapped, wolfram, larger])
def test_random_rules_and_their_spellings_equal_golly(mizmaze, family, seed):
    draw = random.Random(seed)
    rule, algorithm = family(draw)
    # Golly's Larger than Life has no Klein bottles, and no grids narrower than a neighborhood.
    grids = ["P{},{}", "T{},{}"] + ([] if family is larger else ["K{}*,{}", "K{},{}*"])
    width, height = draw.choice([19, 63, 64, 65, 129]), draw.randint(19, 70)
    rule += ":" + grids[seed % len(grids)].format(width, height)
    steps = draw.randint(1, 8 if family in (wolfram, larger) else 40)
    mizmaze(f"life --rule {rule} --seed {seed} --steps 0 -o soup.rle")
    # Golly reads the rule as it was drawn, not as mizmaze understood it.
    soup = mizmaze.folder / "soup.rle"
    (mizmaze.folder / "drawn.rle").write_text(soup.read_text().replace(rule_in(soup), rule))
    expected = golly(mizmaze, "drawn.rle", steps, algorithm)
    assert rule_in(soup) == rule_in(mizmaze.folder / "golly.rle")
    assert cropped(mizmaze.array(f"life soup.rle --steps {steps}")) == cropped(expected)


def test_the_comma_form_is_births_first(mizmaze):
    assert mizmaze.json("life --rule 5,34,45,33,58")["rule"] == "R5,C0,M1,S33..58,B34..45,NM"


@pytest.mark.parametrize("suffix", ["rle", "json"])
@pytest.mark.parametrize("wrap", ["moebius", "klein", "turned-klein"])
def test_twisted_grids_are_saved(mizmaze, wrap, suffix):
    soup = f"life --size 30x20 --seed 1 --wrap {wrap}"
    mizmaze(f"{soup} --steps 9 -o saved.{suffix}")
    saved, direct = mizmaze.json(f"render saved.{suffix}"), mizmaze.json(f"{soup} --steps 9")
    assert (saved["wrap"], saved["rows"]) == (wrap, direct["rows"])


@pytest.mark.parametrize(
    ("grid", "problem"),
    [
        ("T30+5,20", "a shifted torus"),
        ("K30*+1,20", "a shifted Klein bottle"),
        ("C30,20", "a cross-surface"),
        ("S30", "a sphere"),
        ("T0,20", "an endless tube"),
        ("K30*,20*", "is not a grid"),
        ("K3*0,20", "is not a grid"),
        ("T30*,20", "is not a grid"),
    ],
)
def test_other_grids_are_refused_by_name(mizmaze, grid, problem):
    assert problem in mizmaze.error(f"life --rule B3/S23:{grid}")


def test_rules_lists_names_that_life_knows(mizmaze):
    lines = [line.split() for line in mizmaze.text("rules").splitlines()]
    spellings = {words[0]: words[-1] for words in lines}
    assert spellings["highlife"] == "B36/S23"
    assert mizmaze.json("life --rule bosco --steps 0")["rule"] == spellings["bosco"]
    assert "takes no arguments" in mizmaze.error("rules life")


@pytest.mark.parametrize(
    ("cells", "steps", "population"),
    [("b2o$2o$bo!", 1103, 116), ("6bo$2o$bo3b3o!", 129, 2), ("6bo$2o$bo3b3o!", 130, 0)],
)
def test_known_patterns_on_the_plane(mizmaze, cells, steps, population):
    saved = mizmaze.json(f"life - --steps {steps}", input=cells.encode())
    assert (saved["population"], saved["generation"]) == (population, steps)


def test_b0_with_more_states_needs_a_bounded_grid(mizmaze):
    assert "give --size" in mizmaze.error("life - --rule B03/S23/3", input=b"o!")


def test_a_glider_keeps_its_place_on_the_plane(mizmaze):
    saved = mizmaze.json("life - --steps 400", input=b"#CXRLE Pos=5,-7\nx=3,y=3\nbo$2bo$3o!")
    assert (saved["corner"], saved["rows"]) == ([105, 93], [[0, 1, 0], [0, 0, 1], [1, 1, 1]])
