"""Every frame of a cave's GIF has what its picture has."""

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence


def film_of(mizmaze, *arguments):
    gif = Image.open(io.BytesIO(mizmaze(*arguments, "--format gif")))
    return np.array([frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]).astype(int)


@pytest.mark.parametrize(
    "look", ["--cell 14", "--cell 4", "--cell 14 --look flat", "--width 500px"]
)
def test_every_frame_has_the_legend(mizmaze, look):
    cave = f"cave --size 30x20 --seed 1 --color distance {look}"
    picture = mizmaze.pixels(cave, "--legend")
    top = len(mizmaze.pixels(cave))
    film = film_of(mizmaze, cave, "--legend --frames 4")
    assert film.shape == (4, *picture.shape)
    assert np.abs(film[-1] - picture).mean() < 2.5
    assert np.abs(film[:, top + 4 :] - picture[top + 4 :]).mean(axis=(1, 2, 3)).max() < 2.5
    assert picture[top + 4 :].std() > 20


def test_a_cave_grows_in_its_tiles(mizmaze):
    cave = "cave --size 20x14 --seed 1 --autotile"
    film = film_of(mizmaze, cave, "--frames 3")
    assert len(film) == 3
    assert np.abs(film[-1] - mizmaze.pixels(cave)).mean() < 2.5
