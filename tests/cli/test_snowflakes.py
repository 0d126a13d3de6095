import io

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

STEPS = [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)]
HEXAGON = np.array([[1, 1, 0], [1, 1, 1], [0, 1, 1]])
RANDOM_MODELS = ["hao", "reiter", "gravner"]
F = np.float32


def neighbors(grid):
    return [np.roll(grid, (-y, -x), (0, 1)) for x, y in STEPS]


def ring_sum(grid):
    """In an order that no turn or flip changes, so that rounding keeps the symmetry."""
    around = neighbors(grid)
    low, middle, high = np.sort([around[i] + around[i + 3] for i in range(3)], axis=0)
    return low + middle + high


def rings(radius):
    y, x = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    return np.maximum.reduce([abs(x), abs(y), abs(x - y)])


def whole_field(radius):
    """Each cell's ring, and the cells whose vapor is held."""
    reach = radius + radius // 8 + 2
    return rings(reach + 1), rings(reach + 1) > reach


def cropped(ice, radius):
    margin = len(ice) // 2 - radius
    return ice[margin:-margin, margin:-margin]


def plain_reiter(radius, beta, gamma, alpha):
    ring, held = whole_field(radius)
    s = np.where(ring == 0, F(1), F(beta))
    while ring[s >= 1].max() < radius:
        receptive = ndimage.binary_dilation(s >= 1, HEXAGON)
        u, v = np.where(receptive, F(0), s), np.where(receptive, s + F(gamma), F(0))
        s = v + (ring_sum(u) * F(alpha / 12) + u * F(1 - alpha / 2))
        s[held] = beta
    return cropped(s >= 1, radius)


def plain_gravner(radius, *parameters):
    rho, beta, alpha, theta, kappa, mu, gamma = map(F, parameters)
    ring, held = whole_field(radius)
    a = ring == 0
    b, c, d = np.zeros(a.shape, F), a.astype(F), np.where(a, F(0), rho)
    seventh = F(1) / F(7)
    while ring[a].max() < radius:
        n = sum(neighbors(a.astype(F)))
        edge = ~a & (n > 0)
        d = np.where(a, F(0), ring_sum(d) * seventh + d * seventh + n * seventh * d)
        d[held] = rho
        b[edge] += (1 - kappa) * d[edge]
        c[edge] += kappa * d[edge]
        d[edge] = 0
        hollow = (b >= 1) | ((b >= alpha) & (ring_sum(d) < theta))
        a |= edge & np.select([n <= 2, n == 3], [b >= beta, hollow], True)
        edge &= ~a
        d[edge] += mu * b[edge] + gamma * c[edge]
        b[edge] *= 1 - mu
        c[edge] *= 1 - gamma
    return cropped(a, radius)


def turned(ice):
    """By 60 degrees, as a set of places."""
    y, x = np.nonzero(ice)
    return set(zip(x, x - y + len(ice) // 2, strict=True))


def places(ice):
    return set(zip(*np.nonzero(ice), strict=True))


def test_packard_has_the_published_counts(mizmaze):
    counts = [mizmaze.array(f"snowflake --model packard --steps {n}").sum() for n in range(8)]
    assert counts == [1, 7, 13, 31, 37, 55, 85, 127]
    assert mizmaze.array("snowflake --model packard --radius 31").sum() == 1975


def test_hao_with_certain_chances_equals_a_plain_loop(mizmaze):
    classes = np.array([1, 3, 5, 7, 9, 11, 13, 15, 21, 23, 27, 31, 63])
    freeze, melt = "1,0,1,0,1,1,1,0,1,0,1,1,0", "0,0,0,1,0,0,0,1,1,0,0,1,1"
    freezing, melting = (classes[np.array(text.split(",")) == "1"] for text in (freeze, melt))
    ice = rings(21) == 0
    for _ in range(20):
        ring = sum(bit.astype(int) << i for i, bit in enumerate(neighbors(ice)))
        least = np.minimum.reduce([(ring << i | ring >> 6 - i) & 63 for i in range(6)])
        ice = np.where(ice, ~np.isin(least, melting), np.isin(least, freezing))
    ours = mizmaze.array(f"snowflake --seed 1 --radius 20 --freeze {freeze} --melt {melt}")
    assert np.array_equal(ours, cropped(ice, 20))


@pytest.mark.parametrize(
    ("options", "parameters"),
    [
        ("--preset dendrite", (0.4, 0.001, 1)),
        ("--preset fern", (0.35, 0, 1)),
        ("--preset star", (0.8, 0.002, 1)),
        ("--preset lace", (0.95, 0, 1)),
        ("--beta 0.5 --gamma 0.003 --alpha 1.7", (0.5, 0.003, 1.7)),
    ],
)
def test_reiter_equals_a_whole_grid(mizmaze, options, parameters):
    ours = mizmaze.array("snowflake --model reiter --radius 37", options)
    assert np.array_equal(ours, plain_reiter(37, *parameters))


@pytest.mark.parametrize(
    ("preset", "parameters"),
    [
        ("fern", (0.635, 1.6, 0.4, 0.025, 0.005, 0.015, 0.0005)),
        ("dendrite", (0.5, 1.3, 0.08, 0.025, 0.003, 0.07, 0.00005)),
        ("sectored-plate", (0.8, 2.6, 0.004, 0.001, 0.05, 0.015, 0.0001)),
        ("star", (0.65, 1.75, 0.2, 0.026, 0.15, 0.015, 0.00001)),
        ("plates-on-arms", (0.36, 1.09, 0.01, 0.0745, 0.0001, 0.14, 0.00001)),
    ],
)
def test_gravner_equals_a_whole_grid(mizmaze, preset, parameters):
    ours = mizmaze.array(f"snowflake --model gravner --radius 32 --preset {preset}")
    assert np.array_equal(ours, plain_gravner(32, *parameters))


@pytest.mark.parametrize("model", RANDOM_MODELS)
def test_seeds_give_different_symmetric_flakes_that_reach_the_radius(mizmaze, model):
    flakes = [mizmaze.array(f"snowflake --model {model} --radius 40 --seed {s}") for s in range(9)]
    assert len({ice.tobytes() for ice in flakes}) == 9
    for ice in flakes:
        assert ice.shape == (81, 81)
        assert turned(ice) == places(ice) == places(ice.T)
        assert rings(40)[ice == 1].max() == 40
    sheet = mizmaze.array(f"snowflake --model {model} --radius 40 --seed 0 --sheet 9")
    assert np.array_equal(sheet, np.block([flakes[:3], flakes[3:6], flakes[6:]]))


def test_noise_breaks_the_symmetry(mizmaze):
    ice = mizmaze.array("snowflake --model gravner --preset fern --radius 40 --sigma .01 --seed 1")
    assert turned(ice) != places(ice)
    assert ndimage.label(ice, HEXAGON)[1] == 1


@pytest.mark.parametrize("options", ["--seed 3 --sheet 3", "--model gravner --seed 3 --radius 30"])
def test_saved_flakes_and_recipes_give_the_same_picture(mizmaze, options):
    mizmaze("snowflake --cell 4 -o flake.json", options)
    picture = mizmaze.pixels("snowflake --cell 4", options)
    assert np.array_equal(mizmaze.pixels("render flake.json --cell 4"), picture)
    assert np.array_equal(mizmaze.pixels("redo flake.json"), picture)
    assert "snowflake" in mizmaze.text("stats flake.json")


def test_the_outline_holds_the_ice_and_leaves_out_the_holes(mizmaze):
    flake = "snowflake --model packard --radius 13"
    ice = mizmaze.array(flake)
    assert ndimage.binary_fill_holes(ice, HEXAGON).sum() > ice.sum()
    gray = mizmaze.svg_pixels(flake, "--cell 20 --ink white --background black", mode="L")
    y, x = np.nonzero(rings(13) <= 13)
    across, down = (y - 13) * 3**0.5 / 2, (x - 13) - (y - 13) / 2
    rows, columns = ((len(gray) / 2 + 20 * place).astype(int) for place in (down, across))
    assert np.array_equal(gray[rows, columns] > 128, ice[y, x] == 1)


@pytest.mark.parametrize("model", ["hao", "reiter"])
def test_the_animation_grows(mizmaze, model):
    options = f"snowflake --model {model} --seed 1 --radius 20 --cell 4 --frames 5 --format gif"
    gif = Image.open(io.BytesIO(mizmaze(options)))
    lit = []
    for frame in range(gif.n_frames):
        gif.seek(frame)
        lit.append((np.array(gif.convert("L")) > 90).sum())
    assert len(lit) == 5
    assert lit == sorted(set(lit))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--model packard --sheet 4", "--sheet"),
        ("--seed 1 --beta 1", "--beta"),
        ("--model reiter --preset fern --rho 0.5", "--rho"),
        ("--model reiter --beta 1.5", "--beta"),
        ("--model gravner --preset lace", "--preset"),
        ("--model gravner --preset fern --melt 0", "--melt"),
        ("--seed 1 --freeze 1,0", "13 numbers"),
        ("--seed 1 --radius 1000 --sheet 100", "--sheet"),
        ("--seed 1 --cell 4000 -o big.png", "--cell"),
    ],
)
def test_refusals(mizmaze, options, cause):
    assert cause in mizmaze.error("snowflake", options)


def test_packard_says_that_a_seed_has_no_effect(mizmaze):
    assert b"--seed has no effect" in mizmaze.run("snowflake --model packard --seed 1").stderr
