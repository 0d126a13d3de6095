import io

import numpy as np
import pytest
from PIL import Image, ImageSequence


def film(mizmaze, *arguments):
    gif = Image.open(io.BytesIO(mizmaze("life", *arguments, "--cell 1 --format gif")))
    frames = [(np.array(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    return [pixels for pixels, _ in frames], [delay for _, delay in frames]


@pytest.mark.parametrize(
    ("pattern", "run", "steps"),
    [
        ("blinker --size 5", "--steps 2", range(2)),
        ("blinker --size 5", "--steps 1", range(2)),
        ("blinker --size 5", "--until-stable", range(2)),
        ("blinker --size 5", "--steps 1000 --frames 11", range(10)),
        ("pulsar --size 17", "--steps 10", range(9)),
        ("glider --size 5", "--steps 25", range(20)),
        ("glider --size 6", "--frames 10", range(0, 24, 3)),
        ("pentadecathlon --size 20", "--frames 4", range(0, 15, 5)),
        ("pentadecathlon --size 20", "--frames 2", [0, 7]),
    ],
)
def test_a_film_that_returns_shows_whole_periods_at_one_pace(mizmaze, pattern, run, steps):
    frames, delays = film(mizmaze, pattern, run)
    assert set(delays) == {50}
    for frame, step in zip(frames, steps, strict=True):
        assert np.array_equal(frame, mizmaze.pixels("life", pattern, f"--steps {step} --cell 1"))


@pytest.mark.parametrize("color", ["state", "age"])
@pytest.mark.parametrize(
    ("pattern", "period"),
    [("blinker", 2), ("pulsar", 3), ("pentadecathlon", 15), ("glider --size 8", 32)],
)
def test_the_defaults_loop_without_a_seam(mizmaze, pattern, period, color):
    frames, delays = film(mizmaze, pattern, "--color", color)
    assert set(delays) == {50}
    assert len(frames) == 101 // period * period
    for number, frame in enumerate(frames):
        assert np.array_equal(frame, frames[number % period])
        assert not np.array_equal(frame, frames[number - 1])


def test_a_loop_starts_with_the_trails_that_it_ends_with(mizmaze):
    frames, _ = film(mizmaze, "glider --size 8 --color age")
    later = mizmaze.pixels("life glider --size 8 --color age --steps 320 --cell 1")
    assert np.array_equal(frames[0], later)


@pytest.mark.parametrize("run", ["glider --steps 8", "glider --size 30", "diehard --until-stable"])
def test_a_film_that_does_not_return_holds_its_end(mizmaze, run):
    assert film(mizmaze, run)[1][-1] == 2000
