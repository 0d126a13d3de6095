import numpy as np
import pytest


def textbook(rule, start, rows):
    """Wolfram's definition, on a line so long that its ends cannot reach the window."""
    line = np.pad(np.array(start, int), rows)
    history = []
    for _ in range(rows):
        history.append(line[rows:-rows])
        line = rule >> (4 * np.roll(line, 1) + 2 * line + np.roll(line, -1)) & 1
    return np.array(history)


@pytest.mark.parametrize("start", ["center", "random --seed 1", "1011001"])
def test_every_rule_on_a_sheet_is_the_textbooks(mizmaze, start):
    width, height, gap, caption = 15, 40, 4, 12
    sheet = mizmaze.array(f"elementary --all-rules --size {width}x{height} --start {start}")
    for rule in range(256):
        left = gap + rule % 16 * (width + gap)
        top = caption + rule // 16 * (height + caption)
        panel = sheet[top : top + height, left : left + width]
        assert np.array_equal(panel, textbook(rule, panel[0], height)), rule


@pytest.mark.parametrize("rule", [30, 45, 110, 225])
def test_a_pattern_comes_back_from_beyond_the_edge(mizmaze, rule):
    cells = mizmaze.array(f"elementary --rule {rule} --size 9x700")
    assert np.array_equal(cells, textbook(rule, [0, 0, 0, 0, 1, 0, 0, 0, 0], 700))


@pytest.mark.parametrize("wrap", ["endless", "none", "ring"])
def test_the_saved_form_keeps_the_wrap(mizmaze, wrap):
    mizmaze(f"elementary --rule 45 --size 9x12 --wrap {wrap} -o a.json")
    first = mizmaze.json("redo a.json")
    again = mizmaze.json("render a.json")
    assert (again["wrap"], again["rows"]) == (wrap, first["rows"])


def test_only_a_single_row_is_endless(mizmaze):
    for command in ["maze", "cave", "life"]:
        assert "--wrap" in mizmaze.error(command, "--wrap endless")
