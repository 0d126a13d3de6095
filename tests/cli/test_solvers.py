import io
import itertools
import json
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence
from scipy import sparse
from scipy.sparse import csgraph

SHORTEST = ["bfs", "astar", "jps", "dead-end-filling"]
SOLVERS = [*SHORTEST, "dfs", "wall-follower", "tremaux"]
# The goal lies in a ring of its own, which touches no other wall.
ISLAND = b"""\
###########
#S........#
#.........#
#..#####..#
#..#...#..#
#..#.G.#..#
#..##.##..#
#.........#
#.........#
###########
"""


def floor_graph(walls):
    cells = np.arange(walls.size).reshape(walls.shape)
    across, down = ~walls[:, :-1] & ~walls[:, 1:], ~walls[:-1] & ~walls[1:]
    tails = np.concatenate([cells[:, :-1][across], cells[:-1][down]])
    heads = np.concatenate([cells[:, 1:][across], cells[1:][down]])
    graph = sparse.csr_array((np.ones(len(tails)), (tails, heads)), shape=(walls.size,) * 2)
    return graph + graph.T


@pytest.mark.parametrize("seed", range(3))
def test_paths_in_a_cave_are_as_short_as_scipys(mizmaze, seed):
    cave = f"cave --size 50x30 --seed {seed} --solve"
    usual = mizmaze.json(cave)
    graph = floor_graph(np.array(usual["rows"], bool))
    steps = csgraph.shortest_path(graph, indices=usual["start"])[usual["goal"]]
    assert "expanded" not in usual
    counts = {}
    for solver in [*SHORTEST, "dfs", "tremaux"]:
        saved = mizmaze.json(cave, f"--solver {solver}")
        path, counts[solver] = saved["paths"]["solution"], saved["expanded"]
        assert (path[0], path[-1]) == (usual["start"], usual["goal"])
        assert all(graph[a, b] for a, b in itertools.pairwise(path))
        assert len(path) == steps + 1 or solver not in SHORTEST
    assert counts["jps"] < counts["astar"] < counts["bfs"]


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_travels_in_the_recipe_and_has_its_own_film(mizmaze, solver):
    mizmaze("maze --size 9x7 --seed 1 -o maze.json")
    mizmaze(f"solve maze.json --solver {solver} --frames 14 -o a.json -o a.gif")
    saved = json.loads((mizmaze.folder / "a.json").read_text())
    assert saved["paths"] == mizmaze.json("solve maze.json")["paths"]
    assert mizmaze.json("redo a.gif")["expanded"] == saved["expanded"]
    made = mizmaze.json(f"maze --size 9x7 --seed 1 --solve --solver {solver}")
    assert made["expanded"] == saved["expanded"]
    film = (mizmaze.folder / "a.gif").read_bytes()
    other = mizmaze("solve maze.json --frames 14 --format gif")
    assert not np.array_equal(frames_of(film)[3], frames_of(other)[3])
    assert np.array_equal(frames_of(film)[-1], frames_of(other)[-1])


def frames_of(gif):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    return [np.array(frame.convert("RGB")) for frame in frames]


def test_a_caves_film_tints_the_cells_that_are_counted(mizmaze):
    cave = "cave --size 30x20 --seed 1 --solve --solver astar --look flat --cell 8"
    frames = frames_of(mizmaze(cave, "--frames 1000 --format gif"))
    blue = [frame[::8, ::8, 2].astype(int) > frame[::8, ::8, 0] + 10 for frame in frames]
    tinted = max((frame & ~blue[0]).sum() for frame in blue)
    # The marks of the two ends each hide the corners of four cells.
    assert 0 <= mizmaze.json(cave)["expanded"] - tinted <= 8


def test_a_wall_follower_that_cannot_succeed_says_so(mizmaze):
    message = mizmaze.error("solve - --solver wall-follower -o a.png", input=ISLAND, status=1)
    assert "wall follower cannot succeed: after 30 steps" in message
    assert mizmaze.json("solve - --solver tremaux", input=ISLAND)["paths"]["solution"][-1] == 60


@pytest.mark.parametrize("solver", SOLVERS)
def test_no_solver_is_blamed_where_there_is_no_path(mizmaze, solver):
    shut = ISLAND.replace(b"##.##", b"#####")
    assert "no path" in mizmaze.error(f"solve - --solver {solver}", input=shut, status=1)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("maze --solver bfs", "with --solve"),
        ("maze --solve --solver dijkstra", "dead-end-filling"),
        ("maze --grid hex --solve --solver jps", "needs square cells"),
        ("maze --weave 80 --solve --solver jps", "needs square cells"),
        ("cave --wrap torus --solve --solver jps", "without a wrap"),
        ("cave --side-on --solve --solver bfs", "side-on"),
        ("cave --size 16x16x16 --solve --solver bfs", "volume"),
        ("maze --ends none --compare-solvers -o a.pdf", "without a start and a goal"),
        ("maze --compare --compare-solvers -o a.pdf", "a page of its own"),
    ],
)
def test_a_solver_that_does_not_suit_is_refused(mizmaze, words, reason):
    assert reason in mizmaze.error(words, "--seed 1")


def test_a_dungeon_is_refused(mizmaze):
    mizmaze("dungeon --seed 1 --locks 1 -o a.json")
    assert "keys and locks" in mizmaze.error("solve a.json --solver bfs")


def sheet_text(mizmaze, *words, **options):
    pdf = mizmaze(*words, "--compare-solvers --format pdf", **options)
    return subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()


def test_the_sheet_has_each_solvers_counts(mizmaze):
    maze = "maze --size 12 --seed 1 --braid 40"
    text = sheet_text(mizmaze, maze)
    for solver in SOLVERS:
        saved = mizmaze.json(maze, f"--solve --solver {solver}")
        assert f"{saved['expanded']} expanded, path of {len(saved['paths']['solution'])}" in text
    assert "Jump point search" in text
    assert "Jump point search" not in sheet_text(mizmaze, maze, "--grid hex")
    assert "31 expanded, and never arrives" in sheet_text(mizmaze, "solve -", input=ISLAND)


def test_the_goal_is_the_one_that_the_solver_came_to(mizmaze):
    (mizmaze.folder / "map.txt").write_text("########\n#......#\n#GS..#.#\n#.....G#\n########\n")
    solved = [mizmaze.json(f"solve map.txt --solver {it}") for it in ("bfs", "dfs")]
    assert (
        [it["goal"] for it in solved] == [it["paths"]["solution"][-1] for it in solved] == [17, 30]
    )
