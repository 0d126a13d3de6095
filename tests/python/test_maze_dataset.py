"""Against the real maze-dataset package."""

from pathlib import Path

import mizmaze
import numpy as np
import pytest
from maze_dataset import LatticeMaze, MazeDataset, MazeDatasetConfig, SolvedMaze
from maze_dataset.generation import LatticeMazeGenerators
from maze_dataset.tokenization import MazeTokenizer, MazeTokenizerModular

pytestmark = pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")


@pytest.mark.parametrize(
    "options", [{"size": 16}, {"size": (9, 4), "algorithm": "wilson"}, {"size": 8, "braid": 100}]
)
def test_it_finds_our_solutions_in_our_arrays(options):
    for item in mizmaze.dataset("data", count=40, seed=1, **options)["train"]:
        maze = LatticeMaze(connection_list=item["maze"])
        theirs = maze.find_shortest_path(*map(tuple, item["endpoints"]))
        assert maze.is_valid_path(item["solution"])
        assert len(theirs) == len(item["solution"])
        if "braid" not in options:
            assert np.array_equal(theirs, item["solution"])


@pytest.mark.parametrize("tokenizer", [MazeTokenizer, MazeTokenizerModular])
def test_it_reads_our_tokens_as_our_arrays(tokenizer):
    items = mizmaze.dataset("data", count=20, size=12, seed=1, tokens=True)["train"]
    mazes = [SolvedMaze.from_tokens(item["tokens"].split(), tokenizer()) for item in items]
    config = MazeDatasetConfig(name="ours", grid_n=12, n_mazes=len(mazes))
    for item, maze in zip(items, MazeDataset(config, mazes), strict=True):
        assert np.array_equal(maze.connection_list, item["maze"])
        assert np.array_equal(maze.solution, item["solution"])
        assert np.array_equal([maze.start_pos, maze.end_pos], item["endpoints"])


@pytest.mark.parametrize("generator", ["gen_dfs", "gen_wilson"])
def test_we_read_and_solve_its_arrays_and_tokens(command_json, command, generator):
    make = getattr(LatticeMazeGenerators, generator)
    config = MazeDatasetConfig(name="theirs", grid_n=7, n_mazes=4, maze_ctor=make)
    mazes = MazeDataset.generate(config).mazes
    np.save("theirs.npy", np.stack([maze.connection_list for maze in mazes]))
    lines = [" ".join(maze.as_tokens(MazeTokenizer())) for maze in mazes]
    Path("theirs.txt").write_text("\n".join(lines))
    for row, maze in enumerate(mazes):
        (y, x), (to_y, to_x) = maze.start_pos, maze.end_pos
        for source in ("theirs.txt", f"theirs.npy --ends {x},{y}:{to_x},{to_y}"):
            solved = command_json(f"solve {source} --item {row}")
            assert solved["paths"]["solution"] == (maze.solution.astype(int) @ [7, 1]).tolist()
        # Its own picture settles which plane leads down.
        command(f"render theirs.npy --item {row} -o blocks.npy")
        picture = LatticeMaze(connection_list=maze.connection_list).as_pixels()
        assert np.array_equal(np.load("blocks.npy"), picture[..., 0] == 0)


@pytest.mark.parametrize("tokenizer", [MazeTokenizer, MazeTokenizerModular])
@pytest.mark.parametrize(
    "options",
    [
        {"size": 2},
        {"size": 130},
        {"size": 6, "braid": 100, "ends": "longest"},
        {"size": 6, "ends": "none"},
        {"size": 6, "ends": "2,1:2,1"},
        {"size": 6, "regions": 3},
        {"size": 6, "steps": 20},
        {"size": 3, "labyrinth": 1},
    ],
)
def test_the_tokens_that_are_written_load_as_the_same_maze(tokenizer, options):
    ours = mizmaze.maze(seed=1, **options)
    theirs = LatticeMaze.from_tokens(ours.encode("tokens").decode().split(), tokenizer())
    assert np.array_equal(theirs.connection_list, ours.to_connection_list())
    again = mizmaze.load(theirs)
    assert (again.start, again.goals) == (ours.start, ours.goals)


def test_the_tokens_that_are_refused_would_load_as_another_maze():
    with pytest.raises(ValueError, match="would load 5x3 as 5x5"):
        mizmaze.datasets.batches(count=1, size=(5, 3), tokens=True, paired=True)
    stored = Path(__file__).parents[1] / "saved_publications/v1/finished/train/tokens-00000.txt"
    theirs = LatticeMaze.from_tokens(stored.read_text().splitlines()[0].split(), MazeTokenizer())
    assert theirs.connection_list.shape == (2, 5, 5)


def test_we_solve_its_mazes_as_they_are():
    for maze in MazeDataset.generate(MazeDatasetConfig(name="theirs", grid_n=7, n_mazes=6)).mazes:
        ends = maze.start_pos, maze.end_pos
        for solved in (mizmaze.solve(maze), mizmaze.solve(maze.connection_list, ends=ends)):
            assert np.array_equal(solved.solution, maze.solution.astype(int) @ [7, 1])
