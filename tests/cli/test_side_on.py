import numpy as np
import pytest
from jump_model import Level, pieces
from tiled_tools import add_object, editing, load, objects_of

KINDS = [
    "",
    "--jump 1 --reach 1",
    "--jump 2 --reach 7 --aids platforms",
    "--aids ladders --preset warren",
    "--jump 5 --reach 2 --edge solid --size 31x40",
    "--preset caverns --min-width 2 --size 70x24 --ends sides",
]
LEVEL = "cave --side-on --seed 1 --jump 2"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", KINDS)
def test_all_can_be_reached_and_nothing_traps(mizmaze, kind, seed):
    saved = mizmaze.json(f"cave --side-on --seed {seed} --spots 5 --solve", kind)
    level = Level(saved)
    steps = level.steps()
    marks = {level.start, level.goal, *level.places(saved["spots"])}
    assert len(marks) == 7 and marks <= level.ground & steps.keys()
    assert level.keeps_promise()
    assert level.platforms | level.ladders <= level.open
    assert not ("aids platforms" in kind and level.ladders)
    assert not ("aids ladders" in kind and level.platforms)
    route = level.places(saved["paths"]["solution"])
    assert (route[0], route[-1], len(route)) == (level.start, level.goal, steps[level.goal] + 1)
    assert level.can_follow(route)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS[:4])
def test_each_platform_and_ladder_is_needed(mizmaze, kind, seed):
    level = Level(mizmaze.json(f"cave --side-on --size 44x28 --seed {seed}", kind))
    for places, way in [(level.platforms, (1, 0)), (level.ladders, (0, 1))]:
        for piece in list(pieces(places, *way)):
            places.difference_update(piece)
            assert not level.keeps_promise(), piece
            places.update(piece)


def test_distances_and_traps_follow_the_jump(mizmaze):
    mizmaze("cave --side-on --seed 3 --jump 5 -o level.json")
    weaker = mizmaze.json("render level.json --jump 1 --color distance -o weaker.json")
    level = Level(weaker)
    steps = level.steps()
    every_place = level.places(range(weaker["cells"]))
    assert weaker["fields"]["distance"] == [steps.get(place, -1) for place in every_place]
    traps = (level.ground & steps.keys()) - level.leading_to_start()
    assert mizmaze.json("stats weaker.json")["traps"] == len(traps) > 0
    assert mizmaze.json("stats level.json")["traps"] == 0


@pytest.mark.parametrize("extension", ["json", "tmx", "tmj", "png"])
def test_a_saved_level_opens_whole(mizmaze, extension):
    made = mizmaze.json(LEVEL, f"--spots 4 -o level.{extension}")
    read = mizmaze.json(f"render level.{extension}")
    assert made["platforms"] and made["ladders"]
    assert read | {"recipe": None} == made | {"recipe": None}


def test_text_and_pictures_show_platforms_and_ladders(mizmaze):
    saved = mizmaze.json(LEVEL)
    text = mizmaze.text(LEVEL).replace("\n", "")
    assert [cell for cell, it in enumerate(text) if it == "H"] == saved["ladders"]
    assert {cell for cell, it in enumerate(text) if it == "="} == set(saved["platforms"]) - set(
        saved["ladders"]
    )
    looks = "--cell 12 --look flat"
    for picture in [mizmaze.pixels(LEVEL, looks), mizmaze.svg_pixels(LEVEL, looks)]:
        reds = picture[3::12, 6::12].reshape(-1, 3).astype(int)
        is_wood = reds[:, 0] - reds[:, 2] > 80
        assert set(np.flatnonzero(is_wood)) == {*saved["platforms"], *saved["ladders"]}


def test_solve_follows_the_edits_in_tiled(mizmaze):
    shaft = ["#######", "#.....#", "#...###"] + ["#...###"] * 5 + ["#######"]
    (mizmaze.folder / "shaft.txt").write_text("\n".join(shaft))
    cave = "cave --from shaft.txt --pass 5,-1,0 --side-on --jump 2 --ends 1,7:2,7 -o level.tmj"
    mizmaze(cave)
    with editing(mizmaze, "level.tmj") as document:
        assert not objects_of(document, "ladder") + objects_of(document, "platform")
        objects_of(document, "goal")[0].update(x=5.5 * 32, y=1.5 * 32)
    assert "out of reach" in mizmaze.error("solve level.tmj", status=1)
    mizmaze("solve level.tmj --jump 6")

    with editing(mizmaze, "level.tmj") as document:
        add_object(document, type="ladder", x=32, y=4 * 32, width=32, height=4 * 32)
    assert mizmaze.json("solve level.tmj --reach 8")["ladders"] == [29, 36, 43, 50]
    assert "out of reach" in mizmaze.error("solve level.tmj --jump 1", status=1)
    with editing(mizmaze, "level.tmj") as document:
        for x in (2, 3):
            add_object(document, type="platform", x=x * 32, y=3 * 32, width=32, height=6)
    assert mizmaze.json("solve level.tmj --jump 1")["platforms"] == [23, 24]

    before = load(mizmaze, "level.tmj")["layers"]
    mizmaze("render level.tmj -o level.tmj")
    assert load(mizmaze, "level.tmj")["layers"] == before


def test_a_map_has_each_piece_as_an_area(mizmaze):
    level = Level(mizmaze.json(LEVEL, "-o level.tmj"))
    document = load(mizmaze, "level.tmj")
    for kind, places, way in [
        ("platform", level.platforms, (1, 0)),
        ("ladder", level.ladders, (0, 1)),
    ]:
        boxes = [(*min(it), max(it)[0] + 1, max(it)[1] + 1) for it in pieces(places, *way)]
        areas = [
            (it["x"], it["y"], it["x"] + it["width"], it["y"] + it["height"])
            for it in objects_of(document, kind)
        ]
        assert sorted(areas) == [tuple(32 * side for side in box) for box in boxes]


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--side-on --jump 0", 2, "cannot cross the map"),
        ("--side-on --reach 0", 2, "cannot cross the map"),
        ("--side-on --jump 17", 2, "16"),
        ("--jump 3", 2, "with --side-on"),
        ("--side-on --size 4000", 2, "a side-on level"),
        ("--side-on --size 20x20x20", 2, "flat"),
        ("--side-on --wrap ring", 2, "--wrap"),
        ("--side-on --connect none", 2, "connected"),
        ("--side-on --arena 2", 2, "--arena"),
        ("--side-on --fill 0 --pass 5,-1,0 --ends 9,9:20,28", 2, "in the air"),
        ("--side-on --size 6x20 --fill 0 --pass 5,-1,0", 1, "no level ground"),
    ],
)
def test_refusals(mizmaze, options, status, words):
    assert words in mizmaze.error("cave --seed 1", options, status=status)
