"""A result keeps the Tiled map that it was read from."""

import json

import mizmaze
import pytest


@pytest.fixture
def level(tmp_path):
    """A map with a property of the user's, and a wall dug out."""
    path = tmp_path / "level.tmj"
    mizmaze.cave(size=(40, 25), seed=3, cell=4).save(path)
    document = json.loads(path.read_text())
    document["properties"].append({"name": "music", "type": "string", "value": "drip"})
    document["layers"][1]["data"][0] = 0
    path.write_text(json.dumps(document))
    return path


def test_the_users_work_follows_a_result(level):
    loaded = mizmaze.load(level)
    results = [loaded, mizmaze.solve(level), mizmaze.solve(loaded), loaded.render(spots=2)]
    for number, result in enumerate(results):
        copy = level.with_name(f"{number}.tmx")
        result.save(copy)
        assert '<property name="music" value="drip"/>' in copy.read_text()
        assert mizmaze.load(copy) == loaded
    for _ in range(2):
        loaded.save(level)
        assert "drip" in level.read_text()


def test_edited_walls_are_replaced_only_by_force(level):
    other = mizmaze.cave(size=(40, 25), seed=2)
    with pytest.raises(ValueError, match="edited by hand"):
        other.save(level)
    other.save(level, force=True)
    assert mizmaze.load(level) == other
    assert "drip" in level.read_text()


def test_a_buried_goal_has_no_solution(level):
    document = json.loads(level.read_text())
    document["layers"][1]["data"][mizmaze.load(level).goal] = 34
    level.write_text(json.dumps(document))
    with pytest.warns(UserWarning, match="buried"):
        loaded = mizmaze.load(level)
    assert loaded.stats["solvable"] is False
    for solve in (lambda: loaded.solution, lambda: mizmaze.solve(loaded)):
        with pytest.raises(mizmaze.NoAnswerError, match="buried"):
            solve()


def test_a_result_has_the_tiles_and_the_objects_of_its_map(tmp_path):
    cave = mizmaze.cave(size=(30, 20), seed=9, spots=2, cell=2)
    cave.save(tmp_path / "cave.tmj")
    _, walls, marks = json.loads((tmp_path / "cave.tmj").read_text())["layers"]
    assert cave.tiles().shape == (20, 30)
    assert cave.tiles().ravel().tolist() == walls["data"]
    assert cave.objects() == [
        {"type": it["type"], "name": it["name"], "x": it["x"] // 2, "y": it["y"] // 2}
        for it in marks["objects"]
    ]
