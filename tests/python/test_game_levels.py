import io
import json
import pickle

import mizmaze
import numpy as np
import pytest


def cells_of(areas, width):
    return sorted(
        (y + down) * width + x + right
        for x, y, wide, high in areas.tolist()
        for down in range(high)
        for right in range(wide)
    )


def test_a_side_on_level_keeps_its_platforms_in_a_pickle():
    level = mizmaze.cave(side_on=True, jump=2, seed=1)
    saved = json.loads(level.encode("json", solve=True))
    copy = pickle.loads(pickle.dumps(level))
    assert cells_of(copy.platforms, 60) == saved["platforms"] != []
    assert cells_of(copy.ladders, 60) == saved["ladders"]
    assert copy.solution.tolist() == saved["paths"]["solution"]
    assert mizmaze.cave(seed=1).ladders.shape == (0, 4)


def test_an_arena_has_its_starts():
    arena = pickle.loads(pickle.dumps(mizmaze.cave(arena=4, seed=1)))
    assert list(arena.starts) == json.loads(arena.encode("json"))["starts"]
    assert len(arena.starts) == 4


def test_a_maze_has_spots_and_wide_maps():
    maze = mizmaze.maze(size=6, seed=1)
    assert maze.spots(3).tolist() == json.loads(maze.encode("json", spots=3))["spots"]
    assert np.load(io.BytesIO(maze.encode("npy", corridor_tiles=3))).shape == (25, 25)


def test_a_volume_is_walked():
    volume = mizmaze.cave(size=(14, 12, 10), seed=1)
    assert volume.solution[[0, -1]].tolist() == [volume.start, volume.goal]
    assert volume.field("distance").flat[volume.goal] == len(volume.solution) - 1


def test_a_set_shares_one_sheet(tmp_path):
    cave = mizmaze.cave(size=20, seed=7)
    cave.save_set(tmp_path / "level.tmx", 2)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["level-1.tmx", "level-2.tmx", "level-tiles.png"]
    second = mizmaze.load(tmp_path / "level-2.tmx").to_numpy()
    assert np.array_equal(second, mizmaze.cave(size=20, seed="7/2").to_numpy())
    with pytest.raises(ValueError, match="from 1"):
        cave.save_set(tmp_path / "level.tmx", -1)
