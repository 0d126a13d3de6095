"""A dataset has (row, column), and ends= has (x, y)."""

import mizmaze
import numpy as np
import pytest
from mizmaze import datasets


@pytest.fixture(params=[(7, 7), (7, 4)])
def batch(request):
    return next(datasets.batches(count=12, size=request.param, seed=1))


@pytest.fixture
def item(batch):
    """One whose ends are other cells of the maze when they are swapped."""
    return batch.item(0) | {"endpoints": np.array([[0, 3], [2, 1]], np.int32)}


def test_items_are_solved_between_their_own_ends(batch):
    for row in range(batch.size):
        item = batch.item(row)
        maze, ends = item["maze"], item["endpoints"]
        for solved in [
            mizmaze.load(item),
            mizmaze.solve(item),
            mizmaze.solve(batch, item=row),
            mizmaze.solve(maze, ends=ends),
            mizmaze.solve(maze.tolist(), ends=tuple(ends)),
            mizmaze.solve(batch["mazes"], item=row, ends=ends),
            mizmaze.solve(item, ends=item["solution"][[0, -1]]),
        ]:
            assert np.array_equal(solved.to_connection_list(), maze)
            assert np.array_equal(solved.solution, item["solution"] @ [7, 1])


def test_an_item_is_what_its_file_gives():
    train = mizmaze.dataset("data", count=5, size=(7, 4), seed=1, split=100)["train"]
    assert mizmaze.load(train[3]) == mizmaze.load("data/train/mazes-00000.npy", item=3)
    assert mizmaze.load(next(datasets.batches(count=1, ends="none"))).start is None


def test_tuples_of_ints_have_x_first_everywhere(item):
    for source in (item, item["maze"], mizmaze.load(item)):
        solved = mizmaze.solve(source, ends=((3, 0), (1, 2)))
        assert (solved.start, solved.goal) == (3, 15)
    x, y = np.array([3, 0])
    assert mizmaze.maze(size=7, ends=[[x, y], [1, 2]]).start == 3
    assert mizmaze.maze(size=7, ends=np.array([[1, 1], [6, 6]])).start == 8


def test_an_order_that_cannot_be_told_is_refused(item):
    maze, ends = item["maze"], item["endpoints"]
    np.save("maze.npy", maze)
    for call in [
        lambda: mizmaze.solve(maze, ends=ends.tolist()),
        lambda: mizmaze.solve(item, ends=tuple(map(tuple, ends))),
        lambda: mizmaze.solve(mizmaze.load(maze), ends=ends),
        lambda: mizmaze.solve(mizmaze.load(maze).to_numpy(), ends=list(ends)),
        lambda: mizmaze.solve("maze.npy", ends=ends),
        lambda: mizmaze.maze(size=7, seed=item["seed"], ends=ends),
        lambda: mizmaze.redo(mizmaze.maze(size=7), ends=ends),
        lambda: mizmaze.cave(ends=ends),
        lambda: datasets.batches(ends=ends),
    ]:
        with pytest.raises(ValueError, match=r"\(row, column\) or \(x, y\)"):
            call()


def test_a_batch_needs_an_item_and_endpoints_that_fit(batch):
    with pytest.raises(ValueError, match="holds 12 mazes"):
        mizmaze.load(batch)
    with pytest.raises(ValueError, match="do not fit"):
        mizmaze.load(batch | {"endpoints": batch["endpoints"][:3]}, item=1)
