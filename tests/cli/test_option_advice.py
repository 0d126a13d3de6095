"""What the command says to options that are misplaced, misspelled or of no effect."""

import json
import re

import pytest
from PIL import Image


def remarks(mizmaze, line):
    result = mizmaze.run(line)
    assert result.returncode == 0, result.stderr
    return result.stderr.decode()


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("maze --width 30", "use --size"),
        ("cave --height 20", "--size WxH"),
        ("maze --margin 5 -o a.pdf", "--margin needs a unit"),
        ("maze --wall-height 5 -o a.stl", "--wall-height needs a unit"),
        ("maze --size 100 --width 50px -o a.png", "too little"),
        ("maze --width 500px --cell 4 -o a.png", "leave one out"),
        ("tileset --cell 5mm -o a.png", "in pixels"),
        ("maze --braid --seed 1", "--braid needs a value"),
        ("maze --labyrinth -o x.png", "--labyrinth needs a value"),
        ("maze --grid --size=5", "--grid needs a value: square, hex"),
        ("maze -o", "--output needs a value"),
        ("life --grid -o g.gif", "life has no option --grid"),
        ("world cave --chunk 1,2", "--at=X,Y"),
        ("world cave --preset halls", "--fill and --pass"),
        ("world cave --kerf 1mm", "--kerf applies only with --machine laser"),
        ("world cave --wall-color tree", "--wall-color applies only to mazes"),
        ("elementary --all-rules --fps 5", "--fps applies only to what is animated"),
        ("world nonsense --x 1", "'nonsense'; use maze or cave"),
        ("world nonsense --braid 1", "'nonsense'; use maze or cave"),
        ("stats a.json --solve", "mizmaze solve FILE"),
        ("stats a.json --braid 5", "mizmaze render"),
        ("nonsense --x", "unknown command 'nonsense'"),
        ("maze --stats", "mizmaze stats"),
        ("maze --json", "stats"),
        ("maze --raduis 5", "see mizmaze maze --help"),
        ("snowflake --raduis 5", "did you mean --radius?"),
        ("maze --color red", "--ink red"),
        ("snowflake --size 50", "--radius"),
        ("elementary --steps 50", "--size"),
        ("maze --age 4-6", "mizmaze book"),
        ("life --count 4", "only to maze, cave, dungeon, book or dataset\n"),
        ("maze --chokepoints", "only to cave\n"),
        ("book --paper a4 -o a.pdf", "--trim a4"),
        ("dataset -o d.npz", "a dataset is a folder"),
    ],
)
def test_an_error_names_the_way_out(mizmaze, line, advice):
    assert advice in mizmaze.error(line)


def test_each_kind_of_sheet_is_sent_to_its_own_option(mizmaze):
    mizmaze("tileset -o small.png")
    message = mizmaze.error("maze --tile-sheet small.png -o a.tmx")
    assert "is for --tileset; mizmaze cave -o level.tmx writes level-tiles.png" in message
    mizmaze("cave -o level.tmx")
    assert "is for --tile-sheet" in mizmaze.error("maze --tileset level-tiles.png -o a.png")


@pytest.mark.parametrize(
    ("command", "option", "idle", "served"),
    [
        ("maze --no-design --ends corners", "--worksheet", "png", "pdf"),
        ("maze", "--title Hi", "txt", "pdf"),
        ("maze", "--margin 1in", "png", "pdf"),
        ("maze", "--paper a5", "gif", "svg"),
        ("maze", "--machine plotter", "png", "svg"),
        ("maze", "--scenarios 3", "png", "scen"),
        ("maze", "--tileset hedge", "tmx", "png"),
        ("maze", "--solve", "tmx", "txt"),
        ("maze", "--layer rock", "png", "tmj"),
        ("maze", "--cell 5mm", "gif", "stl"),
        ("maze", "--cell 9", "stl", "tmx"),
        ("maze", "--width 300px", "pdf", "gif"),
        ("maze", "--wall-height 9mm", "svg", "stl"),
        ("maze --machine plotter", "--tileset hedge", "svg", "png"),
        ("maze --machine plotter", "--title Hi", "svg", "pdf"),
        ("cave --machine plotter", "--color distance", "svg", "json"),
        ("cave", "--color distance", "npy", "txt"),
        ("cave --machine plotter", "--spots 2", "svg", "tmx"),
        ("cave --autotile", "--spots 2", "png", "tmx"),
        ("life", "--plot", "csv", "svg"),
        ("maze", "--fps 5", "png", "gif"),
        ("life --steps 9", "--frames 3", "npy", "gif"),
    ],
)
def test_an_option_draws_a_remark_just_where_it_changes_nothing(
    mizmaze, command, option, idle, served
):
    line = f"{command} --size 16 --seed 1"
    remark = f"{option.split()[0]} has no effect"
    assert remark in remarks(mizmaze, f"{line} {option} -o a.{idle}")
    assert remark not in remarks(mizmaze, f"{line} {option} -o a.{idle} -o a.{served}")
    mizmaze(f"{line} -o b.{idle} -o b.{served}")

    def drawn(name):
        path = mizmaze.folder / name
        if path.suffix == ".png":
            return Image.open(path).convert("RGBA").tobytes()
        lines = path.read_bytes().replace(b"b-tiles", b"a-tiles").replace(b"b.map", b"a.map")
        lines = re.sub(rb"(?s)mizmaze seal .{20}", b"", lines)
        return [line for line in lines.splitlines() if b"command" not in line]

    assert drawn(f"a.{served}") != drawn(f"b.{served}")
    if idle not in ("gif", "pdf"):  # There the recipe is on no line of its own.
        assert drawn(f"a.{idle}") == drawn(f"b.{idle}")


def test_solve_says_when_no_output_shows_the_path(mizmaze):
    mizmaze("maze -o a.json")
    assert "--solve has no effect on tmx" in remarks(mizmaze, "solve a.json -o a.tmx")


def test_the_layer_of_a_map_that_is_read_serves_every_output(mizmaze):
    mizmaze("cave --seed 1 -o a.tmx")
    for command in ("render a.tmx", "cave --from a.tmx"):
        assert "--layer" not in remarks(mizmaze, f"{command} --layer walls -o b.png")


def test_pens_are_only_for_a_colored_maze(mizmaze):
    plot = "--seed 1 --machine plotter --pens 3 -o a.svg"
    assert "--pens has no effect" in remarks(mizmaze, f"cave {plot}")
    assert remarks(mizmaze, f"maze --color flood {plot}") == ""


def test_options_that_are_off_or_inherited_draw_no_remark(mizmaze):
    mizmaze("maze --seed 1 --title Hi --color flood -o a.pdf")
    assert remarks(mizmaze, "redo a.pdf --no-solve --shade none -o a.npy") == ""


def test_a_fraction_is_pointed_out_as_a_percentage(mizmaze):
    assert "for 35%, use --fill 35" in remarks(mizmaze, "life --seed 1 --fill 0.35")
    assert "for 50%, use --braid 50" in remarks(mizmaze, "maze --seed 1 --braid 0.5")
    assert remarks(mizmaze, "maze --seed 1 --braid 1") == ""


@pytest.mark.parametrize("text", ["1e-05", "2.5E+1", "33.333333333333336", repr(0.1 + 0.2)])
def test_numbers_are_read_as_python_writes_them(mizmaze, text):
    braid = mizmaze.json("maze --size 2 --braid", text)["recipe"]["braid"]
    assert braid == pytest.approx(float(text), rel=1e-14)


@pytest.mark.posix
def test_stats_prints_a_line_for_each_file(mizmaze):
    mizmaze("maze --size 3 --ends none -o a.json")
    mizmaze("maze --size 4 -o", ['b".json'])
    first, second = map(json.loads, mizmaze.text("stats a.json --json", ['b".json']).splitlines())
    assert [(it["file"], it["cells"]) for it in (first, second)] == [("a.json", 9), ('b".json', 16)]
    assert list(first) == list(second)
    assert first["solution_length"] is None


def test_a_misspelled_classic_gets_a_suggestion(mizmaze):
    assert "did you mean 'glider'?" in mizmaze.error("life gliderr")
    assert "no such file" in mizmaze.error("life glider.rle")


def test_a_width_is_met_or_draws_one_remark(mizmaze):
    assert mizmaze.pixels("snowflake --radius 40 --seed 1 --width 333px").shape[1] == 333
    coarse = "maze --size 30 --seed 1 --width 80px"
    assert mizmaze.pixels(coarse).shape[1] == 61
    for output in ("a.png", "a.gif"):
        assert remarks(mizmaze, f"{coarse} -o {output}").count("61 wide and not 80") == 1
