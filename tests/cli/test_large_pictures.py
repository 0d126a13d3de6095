"""Windows, shading, cameras, and animations as frames and video."""

import io

import numpy as np
import pytest
from golly_tools import GOLLY
from PIL import Image, ImageSequence


def ink_of(pixels):
    return (pixels != pixels[0, 0]).any(axis=2)


def frames_of(mizmaze, command):
    gif = Image.open(io.BytesIO(mizmaze(command, "--format gif")))
    return [np.array(frame.convert("L")) < 128 for frame in ImageSequence.Iterator(gif)]


def test_a_view_is_that_part_of_the_plane(mizmaze):
    whole = mizmaze.json("life acorn --steps 500")
    left, top = whole["corner"]
    window = mizmaze.array(f"life acorn --steps 500 --view={left - 3},{top + 5},40x20")
    assert window.tolist() == np.pad(whole["rows"], ((0, 0), (3, 0)))[5:25, :40].tolist()


def test_a_view_reaches_the_head_of_an_endless_stream(mizmaze):
    """The first glider has moved a cell in every four generations."""
    near = mizmaze.array("life gosper-gun --steps 600 --view 130,130,40x40")
    shift = 30 * 10**24
    far = f"life gosper-gun --steps {600 + 4 * shift} --view {130 + shift},{130 + shift},40"
    assert near.any() and (mizmaze.array(far) == near).all()


def test_a_view_too_large_for_cells_still_cuts(mizmaze):
    cut = mizmaze.json("life gosper-gun --steps 2^50 --view 1e6,-1e9,1e9x1e18")
    assert cut["box"][0] >= 10**6 and cut["box"][2] <= 10**9
    assert cut["population"] == pytest.approx(10**9 / 7.5 * 5, abs=10)


def test_a_view_of_a_grid_counts_from_its_first_cell(mizmaze):
    soup = "life --size 30x20 --seed 1 --steps 5"
    assert (mizmaze.array(soup, "--view 4,2,9x7") == mizmaze.array(soup)[2:9, 4:13]).all()
    assert "outside the grid" in mizmaze.error(soup, "--view 25,0,9x7")


@pytest.mark.parametrize("view", ["1,2", "1,2,0x3", "a,b,cxd", "1,2,3x4x5"])
def test_a_malformed_view_is_refused(mizmaze, view):
    assert "is not a window" in mizmaze.error(f"life glider --view {view}")


def test_a_picture_frames_the_ash_and_not_the_gliders(mizmaze):
    """The R-pentomino's ash is 109 by 51 cells, and its six gliders have 30."""
    for steps in ("2000", "2^70"):
        ink = ink_of(mizmaze.pixels(f"life r-pentomino --steps {steps} --cell 1"))
        assert ink.sum() == 116 - 30 and max(ink.shape) < 200
    whole = mizmaze.pixels("life r-pentomino --steps 2000 --cell 1 --view all")
    assert ink_of(whole).sum() == 116


def test_a_picture_of_a_gun_shows_the_gun(mizmaze):
    ink = ink_of(mizmaze.pixels("life gosper-gun --steps 3e20 --cell 1"))
    assert max(ink.shape) < 100 and ink.sum() > 36


def test_the_trails_of_gliders_are_left_out_too(mizmaze):
    pixels = mizmaze.pixels("life r-pentomino --rule LifeHistory --steps 4000 --cell 1")
    assert max(pixels.shape) < 200


def test_a_framed_picture_is_read_back_whole(mizmaze):
    mizmaze("life r-pentomino --steps 2000 -o ash.png")
    assert mizmaze.json("life ash.png --steps 0")["population"] == 116


def test_a_pixel_is_darker_the_denser_its_cells(mizmaze):
    cells = np.random.default_rng(1).random((256, 1024)) < np.repeat([0, 0.02, 0.2, 0.6], 256)
    np.save(mizmaze.folder / "bands.npy", cells.astype(np.uint8))
    gray = mizmaze.pixels("life bands.npy --steps 0 --size 1024x256 --width 64px", mode="L")
    assert gray.shape == (16, 64)
    means = [band.mean() for band in np.split(gray, 4, axis=1)]
    assert (np.diff(means) < -20).all()


def test_a_single_cell_shows_from_any_distance(mizmaze):
    pixels = mizmaze.pixels("life xs4_33 --view=-2^80,-2^80,3e24x3e24 --width 50px")
    assert pixels.shape == (50, 50, 3) and 1 <= ink_of(pixels).sum() <= 4


@pytest.mark.parametrize("form", ["png", "svg"])
def test_a_metapixel_pattern_fits_any_width(mizmaze, form):
    life = ["render", GOLLY / "Patterns/HashLife/metapixel-galaxy.mc.gz", "--width=200px"]
    pixels = mizmaze.pixels(life) if form == "png" else mizmaze.svg_pixels(life)
    assert pixels.shape == (200, 200, 3) and len(np.unique(pixels[..., 0])) > 10


def test_a_camera_follows_a_ship(mizmaze):
    frames = frames_of(mizmaze, "life lwss --steps 400 --frames 11 --camera follow --cell 1")
    assert frames[0].sum() == 9 and max(frames[0].shape) < 40
    assert all((frame == frames[0]).all() for frame in frames)


def test_a_zoom_starts_at_its_view_and_ends_on_the_whole(mizmaze):
    film = "life pulsar --steps 0 --camera zoom --view=-4,-6,4x4 --width 80px --frames 9"
    frames = frames_of(mizmaze, film)
    assert len(frames) == 9
    assert (frames[0][10::20, 10::20] == mizmaze.array("life pulsar --steps 0")[:4, 2:6]).all()
    assert frames[-1].mean() == pytest.approx(48 / 13**2, abs=0.03)


def test_an_exponential_film_takes_ever_longer_strides(mizmaze):
    mizmaze("life glider --steps 2^40 --frames 21 --pace exponential --camera follow -o %d.json")
    generations = [mizmaze.json(f"render {i}.json")["generation"] for i in range(1, 22)]
    assert (generations[0], generations[-1]) == (0, 2**40)
    assert np.array(generations[4:]) / generations[3:-1] == pytest.approx(4, rel=0.15)


ANIMATIONS = [
    "life glider --steps 5",
    "maze --size 5x4 --seed 1 --frames 6",
    "cave --size 21 --seed 1",
    "elementary --size 9x6",
]


@pytest.mark.parametrize("command", ANIMATIONS)
def test_numbered_frames_and_video_show_the_same(mizmaze, command):
    mizmaze(command, "-o f%03d.png -o film.y4m")
    pictures = [
        np.array(Image.open(it).convert("YCbCr")) for it in sorted(mizmaze.folder.glob("f0*.png"))
    ]
    head, *frames = (mizmaze.folder / "film.y4m").read_bytes().split(b"FRAME\n")
    height, width, _ = pictures[0].shape
    assert head.split()[:3] == [
        b"YUV4MPEG2",
        b"W%d" % (width + width % 2),
        b"H%d" % (height + height % 2),
    ]
    assert len(frames) == len(pictures) > 1 and (pictures[0] != pictures[-1]).any()
    for picture, frame in zip(pictures, frames, strict=True):
        shape = (height + height % 2, width + width % 2)
        assert 2 * len(frame) == 3 * np.prod(shape)
        planes = np.frombuffer(frame, np.uint8, np.prod(shape)).reshape(shape)
        assert np.abs((planes[:height, :width] - 16.0) * 255 / 219 - picture[..., 0]).max() < 3
