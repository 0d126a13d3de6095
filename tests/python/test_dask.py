import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mizmaze
import mizmaze.dask
import numpy as np
import pytest


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("shared", [False, True])
def test_killing_a_worker_changes_no_byte(client, shared):
    options = {"count": 20_000, "size": 8, "seed": 1, "shard_size": 500, "figure": "turns"}
    client.wait_for_workers(2)
    address, victim = client.run(os.getpid).popitem()
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(mizmaze.dask.dataset, client, "cluster", shared=shared, **options)
        while len(list(Path().glob("cluster/receipts/*.json"))) < 3:
            assert not run.done(), run.result()
            time.sleep(0.005)
        # The run waits for the stopped worker as soon as that holds a task, or a result to fetch.
        os.kill(victim, signal.SIGSTOP)
        deadline = time.monotonic() + 120
        try:
            while not client.processing()[address] and not client.has_what()[address]:
                assert not run.done() and time.monotonic() < deadline
                time.sleep(0.005)
        finally:
            os.kill(victim, signal.SIGKILL)
        run.result(timeout=240)
    mizmaze.dataset("alone", threads=1, **options)
    assert contents("cluster") == contents("alone")


@pytest.mark.parametrize(
    "kind",
    [
        {
            "size": range(4, 9),
            "algorithm": ["prim", "percolation"],
            "rasters": True,
            "unique": True,
        },
        {"preset": "maze-hard", "single_path": True},
    ],
)
def test_mixes_and_presets_have_the_bytes_of_one_process(client, kind):
    options = {"count": 40, "seed": 3, "shard_size": 15, "field": "next_move", **kind}
    mizmaze.dask.dataset(client, "cluster", **options)
    mizmaze.dataset("alone", **options)
    assert contents("cluster") == contents("alone")


def test_unique_mazes_and_resuming_another_job(client):
    options = {"count": 9000, "size": 4, "seed": 2, "shard_size": 1000, "unique": True}
    mizmaze.dataset("alone", **options)
    mizmaze.dataset("cluster", shard=(1, 3), **options)
    kept = Path("cluster/train/mazes-00001.npy").stat().st_ino
    data = mizmaze.dask.dataset(client, "cluster", **options | {"seed": None})
    assert contents("cluster") == contents("alone")
    assert Path("cluster/train/mazes-00001.npy").stat().st_ino == kept
    assert sum(map(len, data.values())) == 9000


@pytest.mark.parametrize("way", ["alone", "sent", "shared"])
def test_a_dataset_of_version_1_resumes_by_the_same_call(client, way):
    saved = Path(__file__).parents[1] / "saved_publications" / "v1"
    shutil.copytree(saved / "half-finished", "data")
    options = {"count": 12, "size": 4, "seed": 2, "braid": 40, "shard_size": 4, "split": 100}
    if way == "alone":
        data = mizmaze.dataset("data", **options)
    else:
        data = mizmaze.dask.dataset(client, "data", shared=way == "shared", **options)
    whole = (saved / "half-finished.manifest.json").read_bytes()
    assert Path("data/manifest.json").read_bytes() == whole
    mizmaze.datasets.verify("data")
    streamed = next(mizmaze.datasets.batches(paired=True, **options))
    assert np.array_equal(data["train"].array("mazes"), streamed["mazes"])


def test_errors_come_back_and_leave_nothing(client):
    with pytest.raises(mizmaze.NoAnswerError, match="only 28 "):
        mizmaze.dask.dataset(client, "data", size=3, count=29, unique=True, symmetric=True)
    with pytest.raises(mizmaze.NoAnswerError, match="cannot fit"):
        mizmaze.dask.dataset(client, "data", size=3, solution_length=(10, None))
    with pytest.raises(TypeError, match="client="):
        mizmaze.dask.dataset(None, "data")
    assert not Path("data").exists()


@pytest.mark.parametrize(
    ("kind", "options"), [("maze", {}), ("cave", {"fill": 44, "passes": [(5, 2, 3), (5, -1, 2)]})]
)
@pytest.mark.parametrize("chunks", [32, (45, 25)])
def test_a_lazy_world_is_the_whole_window(client, kind, options, chunks):
    window = {"at": (-70, 1_999_999_950), "size": (64, 48), "seed": "far", **options}
    whole = mizmaze.world(kind, **window).to_numpy()
    lazy = mizmaze.dask.world(kind, chunks=chunks, **window)
    assert (lazy.shape, lazy.dtype) == (whole.shape, whole.dtype)
    assert np.array_equal(client.compute(lazy).result(), whole)
    for index in np.s_[5, :], np.s_[-1, -1], np.s_[40:3:-3, 1::7], np.s_[::-1, 9:9], np.s_[[3, 40]]:
        assert np.array_equal(lazy[index].compute(), whole[index])


def test_only_what_is_sliced_is_made():
    side = 10**7
    lazy = mizmaze.dask.world("cave", at=(-side, 0), size=side, seed=1)
    expected = mizmaze.world("cave", at=(-30, 2040), size=(30, 20), seed=1).to_numpy()
    assert np.array_equal(lazy[2040:2060, -30:].compute(), expected)
    assert lazy[2040:][:20, -30:].sum().compute() == expected.sum()
    corners = lazy[:: side - 1, :: side - 1].compute()
    assert corners[1, 1] == mizmaze.world("cave", at=(-1, side - 1), size=1, seed=1).to_numpy()


def test_an_assignment_shows_in_later_slices():
    lazy = mizmaze.dask.world("maze", size=20, seed=1, chunks=16)
    lazy[3, 3] = 7
    assert lazy[2:5, 2:5].compute()[1, 1] == 7


def test_a_drawn_seed_is_the_same_in_every_chunk():
    lazy = mizmaze.dask.world("maze", size=20, chunks=16)
    assert np.array_equal(lazy.compute(), lazy.compute())
    assert lazy.name != mizmaze.dask.world("maze", size=20, chunks=16).name


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"size": (0, 4)}, ValueError, "size="),
        ({"size": 3 * 10**9}, ValueError, "2,000,000,000"),
        ({"size": 9, "fil": 3}, TypeError, "'fill'"),
    ],
)
def test_a_bad_world_is_refused_before_it_is_computed(keywords, error, words):
    with pytest.raises(error, match=words):
        mizmaze.dask.world("cave", **keywords)
