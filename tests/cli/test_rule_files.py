"""Golly's rule files: tables and trees, where they are found, and how they travel."""

import os
import random

import numpy as np
import pytest
from golly_tools import GOLLY, cells_of, golly_cells, rle_of

SYMMETRIES = {
    "vonNeumann": (4, "none rotate4 rotate4reflect reflect_horizontal permute"),
    "Moore": (8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"),
    "hexagonal": (6, "none rotate2 rotate3 rotate6 rotate6reflect permute"),
    "oneDimensional": (2, "none reflect permute"),
}
HEAD = "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
SPREADING = HEAD + "0,1,0,0,0,1\n1,0,0,0,0,2\n@COLORS\n0 1 2 3\n1 250 0 0 red\n2 0 0 250\n"
SEED = "x = 1, y = 1, rule = Mine\nA!\n"
AFTER_ONE = [[0, 1, 0], [1, 2, 1], [0, 1, 0]]


def random_table(draw, neighborhood, symmetry):
    """With repeated variables, whose order of values can decide. Empty space stays empty."""
    lines = ["@RULE Mine", "@TABLE", "n_states:4", f"neighborhood:{neighborhood}"]
    lines += [f"symmetries:{symmetry}", "var z={3,1}", "var b={2,0,1}", "var a={z,2}"]
    count = SYMMETRIES[neighborhood][0]
    lines += [f"var any{i}={{0,1,2,3}}" for i in range(count + 1)]
    lines.append(",".join("0" * (count + 2)))
    for _ in range(8):
        inputs = [f"any{i}" for i in range(count + 1)]
        for place in draw.sample(range(count + 1), 3):
            inputs[place] = draw.choice("0123abzab")
        outcome = draw.choice([it for it in inputs if it in "abz"] + ["0", "1", "2", "3"])
        lines.append(",".join([*inputs, outcome]))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("neighborhood", "symmetry"),
    [(name, it) for name, (_, symmetries) in SYMMETRIES.items() for it in symmetries.split()],
)
def test_random_tables_run_as_in_golly(mizmaze, neighborhood, symmetry):
    table = random_table(random.Random(neighborhood + symmetry), neighborhood, symmetry)
    (mizmaze.folder / "Mine.rule").write_text(table)
    soup = np.random.default_rng(1).integers(0, 4, (20, 70))
    for grid, engine in [("", "tiles"), ("", "hashlife"), (":T70,20", "auto")]:
        (mizmaze.folder / "soup.rle").write_text(rle_of(soup, "Mine" + grid))
        ours = mizmaze.text(f"life soup.rle --steps 5 --engine {engine} --format rle")
        assert cells_of(ours) == golly_cells(mizmaze.folder, "soup.rle", 5, rules=mizmaze.folder)


@pytest.fixture
def folder(mizmaze):
    (mizmaze.folder / "seed.rle").write_text(SEED)
    (mizmaze.folder / "rules").mkdir()
    (mizmaze.folder / "rules" / "Mine.rule").write_text(SPREADING)
    return mizmaze.folder


@pytest.mark.parametrize(
    "option", ["--rules rules", "--rule-file rules/Mine.rule", "--rule rules/Mine.rule"]
)
def test_an_option_says_where_a_rule_is(mizmaze, folder, option):
    assert mizmaze.array("life seed.rle --steps 1", option).tolist() == AFTER_ONE


def test_a_rule_is_found_beside_its_pattern_and_in_it(mizmaze, folder):
    (folder / "rules" / "seed.rle").write_text(SEED)
    (folder / "both.rle").write_text(SEED + "\n" + SPREADING)
    for name in ("rules/seed.rle", "both.rle"):
        assert mizmaze.array(f"life {name} --steps 1").tolist() == AFTER_ONE


def test_a_users_file_goes_before_a_name_that_is_built_in(mizmaze, folder):
    (folder / "Maze.rule").write_text(SPREADING.replace("Mine", "Maze"))
    (folder / "seed.rle").write_text(SEED.replace("Mine", "Maze"))
    assert mizmaze.array("life seed.rle --steps 1").tolist() == AFTER_ONE


@pytest.mark.parametrize("form", ["rle", "mc", "json", "png", "svg"])
def test_every_output_carries_its_rule(mizmaze, folder, form):
    mizmaze(f"life seed.rle --rules rules --steps 0 -o kept.{form}")
    assert b"rules" not in (folder / f"kept.{form}").read_bytes()
    (folder / "rules" / "Mine.rule").unlink()
    assert mizmaze.array(f"redo kept.{form} --steps 1").tolist() == AFTER_ONE
    assert mizmaze.array(f"life kept.{form} --steps 1").tolist() == AFTER_ONE
    assert mizmaze.json(f"render kept.{form}")["rule"] == "Mine"


def test_a_soup_carries_its_rule_too(mizmaze, folder):
    mizmaze("life --rule Mine --rules rules --size 9 --seed 1 --fill 9 --steps 2 -o a.png -o a.npy")
    assert (mizmaze.array("redo a.png") == np.load(folder / "a.npy")).all()


def test_pictures_take_the_rules_colors(mizmaze, folder):
    pixels = mizmaze.pixels("life seed.rle --rules rules --steps 1 --cell 1")
    assert pixels[1].tolist() == [[250, 0, 0], [0, 0, 250], [250, 0, 0]]
    assert pixels[0, 0].tolist() == [1, 2, 3]


@pytest.mark.parametrize("saved_as", ["utf-8-sig", "utf-16"])
def test_a_rule_as_windows_saves_it_is_the_same(mizmaze, folder, saved_as):
    (folder / "Mine.rule").write_text(SPREADING, encoding=saved_as, newline="\r\n")
    assert mizmaze.array("life seed.rle --steps 1").tolist() == AFTER_ONE


def test_a_missing_rule_says_where_it_was_sought(mizmaze, folder):
    (folder / "empty").mkdir()
    message = mizmaze.error("life seed.rle --rules empty")
    for place in ("Mine.rule is not in the pattern's file", folder.name, "empty", "--rules"):
        assert place in message


@pytest.mark.posix
def test_a_pattern_cannot_name_a_rule_in_another_folder(mizmaze, folder):
    (folder / "seed.rle").write_text(SEED.replace("Mine", "rules/Mine"))
    mizmaze.error("life seed.rle")
    recipe = '{"command": "life", "rule": "Mine", "rules": "rules", "seed": "1"}'
    assert "unknown rule" in mizmaze.error("redo -", input=recipe.encode())


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + "0,1,0,0,1\n", 6, "has 6 entries, not 5"),
        (HEAD + "# fine\n\n0,1,0,0,0,3\n", 8, "state 3 is beyond"),
        (HEAD + "0,a,0,0,0,1\n", 6, "'a' is neither"),
        (HEAD + "var a={0,1}\n0,1,0,0,0,a\n", 7, "among the inputs"),
        (HEAD + "var a={0,1\n", 6, "brace"),
        (HEAD.replace("rotate4", "rotate8"), 5, "no symmetry 'rotate8'"),
        (HEAD.replace("vonNeumann", "Margolus"), 4, "unknown neighborhood"),
        (HEAD.replace(":3", ":300"), 3, "2 to 256"),
        ("@RULE Mine\nwords\n", 1, "neither a @TABLE nor a @TREE"),
        ("@RULE Mine\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n2 0 1\n",
         7, "earlier"),
    ],
)  # fmt: skip
def test_a_malformed_rule_names_its_line(mizmaze, folder, text, line, words):
    (folder / "Mine.rule").write_text(text)
    message = mizmaze.error("life seed.rle")
    assert f"Mine.rule:{line}: " in message and words in message
    (folder / "seed.rle").write_text(SEED + text)
    assert f"seed.rle:{line + 2}: " in mizmaze.error("life seed.rle")


def test_a_table_that_expands_without_end_is_refused(mizmaze, folder):
    states = ",".join(map(str, range(256)))
    lines = ["@RULE Mine\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute"]
    lines += [f"var {name}={{{states}}}" for name in "abcd"] + ["0,a,a,b,b,c,c,d,d,1"]
    (folder / "Mine.rule").write_text("\n".join(lines))
    assert "past the limit" in mizmaze.error("life seed.rle")


def test_a_rule_that_fills_empty_space_needs_a_grid(mizmaze, folder):
    (folder / "Mine.rule").write_text(HEAD + "0,0,0,0,0,2\n")
    assert "give --size" in mizmaze.error("life seed.rle --steps 1")
    assert (mizmaze.array("life seed.rle --steps 1 --size 9") == 2).sum() == 81 - 5


@pytest.mark.parametrize(
    ("rule", "states"),
    [("WireWorld", 4), ("LifeHistory", 6), ("Langtons-Ant", 10), ("LangtonsAnt_LLRR", 20),
     ("Turmite_181181121010", 18), ("Turmite_1202822111121111812a0281282", 39),
     ("AbsoluteTurmite_0N21S10E00S01W11N2", 8)],
)  # fmt: skip
def test_built_in_rules_equal_gollys_files(mizmaze, rule, states):
    draw = np.random.default_rng(1)
    soup = draw.integers(0, states, (40, 70)) * (draw.random((40, 70)) < 0.6)
    (mizmaze.folder / "soup.rle").write_text(rle_of(soup, rule))
    without_golly = os.environ | {"XDG_DATA_DIRS": str(mizmaze.folder)}
    ours = mizmaze.text("life soup.rle --steps 20 --format rle", env=without_golly)
    assert "@RULE" not in ours
    assert cells_of(ours) == golly_cells(mizmaze.folder, "soup.rle", 20)
    from_file = mizmaze.text("life soup.rle --steps 20 --format rle --rules", [GOLLY / "Rules"])
    assert cells_of(from_file) == cells_of(ours)
