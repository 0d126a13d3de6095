"""Keywords that would not do what they seem to."""

import warnings

import mizmaze
import pytest


@pytest.mark.parametrize(
    ("function", "key"), [("cave", "connect"), ("maze", "ends"), ("life", "wrap")]
)
def test_none_warns_where_it_is_not_the_choice_none(function, key):
    with pytest.warns(UserWarning, match=f'{key}="none"'):
        given = getattr(mizmaze, function)(seed=1, **{key: None})
    assert given == getattr(mizmaze, function)(seed=1)


@pytest.mark.filterwarnings("error")
def test_none_is_quiet_elsewhere():
    assert mizmaze.maze(seed=1, color=None, wrap=None, size=None) == mizmaze.maze(seed=1)


def test_width_and_height_point_to_size():
    with pytest.raises(ValueError, match="use size="):
        mizmaze.maze(width=30)
    with pytest.raises(TypeError, match=r"size=\(width, height\)"):
        mizmaze.cave(height=20)


def test_a_look_that_its_format_lacks_warns():
    maze = mizmaze.maze(seed=1)
    with pytest.warns(UserWarning, match="title= has no effect on png"):
        maze.save("maze.png", title="Hi")
    with pytest.warns(UserWarning, match="cell= has no effect on stl"):
        maze.encode("stl", cell=9)


def test_a_keyword_of_the_result_warns_once_if_its_first_output_lacks_it():
    maze = mizmaze.maze(seed=1, title="Hi")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        str(maze)
        assert not caught
        maze.save("maze.png")
        maze.save("maze.svg")
    assert [str(it.message) for it in caught] == ["title= has no effect on png; it is for pdf"]


def test_ages_cannot_be_asked_for_after_the_run():
    with pytest.raises(TypeError, match=r"life\(\.\.\., color='age'\)"):
        mizmaze.life(seed=1).save("life.png", color="age")


def test_a_fate_agrees_with_the_stats():
    settled = mizmaze.life(size=16, seed=1, until_stable=True)
    assert settled.fate.since == settled.stats["since"] == 64
    later = mizmaze.life(size=16, seed=1, steps=500)
    assert later.fate == settled.fate._replace(since=None)
    assert (later.stats["fate"], later.stats["since"]) == ("still life", None)
    with pytest.warns(UserWarning, match="not settled"):
        assert mizmaze.life(size=16, seed=1, steps=9, until_stable=True).fate is None


def test_a_cave_can_have_no_ends():
    cave = mizmaze.load(mizmaze.cave(seed=1), ends="none")
    assert (cave.start, cave.goal) == (None, None)
    assert "S" not in str(cave.render(spots=2))


def test_a_split_takes_a_slice():
    train = mizmaze.dataset("data", count=20, size=4, seed=1)["train"]
    assert [item["index"] for item in train[1:4]] == train.array("indices")[1:4].tolist()
    with pytest.raises(TypeError, match="an int, a slice or indices"):
        train["mazes"]
