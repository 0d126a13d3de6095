import inspect
import os
import pickle
import resource
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mizmaze
import numpy as np
import pytest
from mizmaze import datasets

OPTIONS = {
    "count": 500,
    "size": 6,
    "seed": 5,
    "shard_size": 70,
    "split": (60, 30, 10),
    "tokens": True,
    "field": "distance",
    "figure": ["turns", "difficulty"],
}


def items_of(batches):
    return [batch.item(row) for batch in batches for row in range(batch.size)]


def test_python_and_the_command_write_the_same_bytes(command):
    data = mizmaze.dataset("ours", **OPTIONS)
    command(
        "dataset -o theirs --count 500 --size 6 --seed 5 --shard-size 70 --split 60,30,10 "
        "--tokens --field distance --figure turns --figure difficulty"
    )
    assert Path("ours/manifest.json").read_bytes() == Path("theirs/manifest.json").read_bytes()
    datasets.verify("ours")
    assert sum(map(len, data.values())) == 500


def test_the_loader_gives_what_the_files_hold():
    train = mizmaze.dataset("data", **OPTIONS)["train"]
    mazes = np.concatenate([np.load(it) for it in sorted(Path("data/train").glob("mazes-*"))])
    lines = "".join(it.read_text() for it in sorted(Path("data/train").glob("tokens-*")))
    assert np.array_equal(train.array("mazes"), mazes)
    assert [item["tokens"] for item in train] == lines.splitlines()
    solutions, offsets = train.array("solutions"), train.array("offsets")
    for row in range(len(train)):
        item = train[row]
        assert np.array_equal(item["maze"], mazes[row])
        assert np.array_equal(item["solution"], solutions[offsets[row] : offsets[row + 1]])
        assert np.array_equal(item["solution"][[0, -1]], item["endpoints"])
    np.testing.assert_equal(pickle.loads(pickle.dumps(train))[-1], item)
    assert isinstance(next(train.shards())["mazes"].base, np.memmap)
    with pytest.raises(IndexError):
        train[len(train)]
    alone = mizmaze.maze(size=6, seed=item["seed"], ends="none")
    assert np.array_equal(mizmaze.load(item["maze"]).to_numpy(), alone.to_numpy())


def test_many_shards_and_empty_ones_need_few_descriptors():
    data = mizmaze.dataset("data", count=200, size=4, seed=1, shard_size=1)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (512, limits[1]))
    try:
        items = [split[row] for split in data.values() for row in range(len(split))]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert sorted(item["index"] for item in items) == list(range(200))
    assert len(list(data["val"])) == len(data["val"])


@pytest.mark.parametrize("more", [{}, {"unique": True, "symmetric": True, "size": 4}])
def test_batches_are_the_items_of_the_folder(more):
    options = OPTIONS | more
    data = mizmaze.dataset("data", **options)
    for name, split in data.items():
        made = list(datasets.batches(32, subset=name, **options))
        assert {batch.size for batch in made[:-1]} == {32}
        np.testing.assert_equal(items_of(made), list(split))
    whole = sorted((item for split in data.values() for item in split), key=lambda it: it["index"])
    np.testing.assert_equal(items_of(datasets.batches(99, **options)), whole)
    for job in range(3):
        made = datasets.batches(50, shard=(job, 3), **options)
        np.testing.assert_equal(items_of(made), whole[job::3])


@pytest.mark.parametrize("first", [0, 1])
def test_workers_get_equal_shares_of_however_few_shards(first):
    options = {"count": 20_001, "size": 3, "seed": 1, "ends": "none"}
    shares = [
        np.concatenate([batch["indices"] for batch in datasets.batches(shard=(k, 4), **options)])
        for k in range(first, first + 4)
    ]
    assert sorted(map(len, shares)) == [5000, 5000, 5000, 5001]
    assert np.array_equal(np.sort(np.concatenate(shares)), np.arange(20_001))


def test_remarks_on_a_dataset_are_warnings():
    with pytest.warns(UserWarning, match="shard_size=10 gives each one"):
        mizmaze.dataset("data", count=40, seed=1, shard=(3, 4))
    with pytest.warns(UserWarning, match="is a percentage"):
        datasets.batches(braid=0.5)


def test_batches_are_lazy_and_tell_their_seed():
    drawn = datasets.batches(3000, count=10**15, threads=3)
    again = datasets.batches(3000, count=3000, seed=drawn.recipe["seed"], threads=1)
    first = next(drawn)
    np.testing.assert_equal(dict(first), dict(next(again)))
    assert (first["mazes"].shape, first["mazes"].dtype) == ((3000, 2, 16, 16), bool)
    assert first["mazes"].flags.writeable
    assert list(Path().iterdir()) == []


def test_threads_may_share_one_iterator():
    shared = datasets.batches(100, count=5000, seed=1, threads=1)
    with ThreadPoolExecutor(4) as pool:
        parts = pool.map(lambda _: [i for batch in shared for i in batch["indices"]], range(4))
    assert sorted(index for part in parts for index in part) == list(range(5000))


def test_another_thread_runs_meanwhile_and_can_interrupt():
    # The timer fires only if the GIL is free, and this batch would take days.
    rare = datasets.batches(10**5, count=10**15, seed=1, split="99.9999,0.0001", subset="test")
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGUSR1))
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            next(rare)
    finally:
        signal.signal(signal.SIGUSR1, before)


@pytest.mark.filterwarnings("error")
def test_jobs_damage_and_mending():
    assert mizmaze.dataset("data", shard=(0, 2), **OPTIONS) is None
    with pytest.raises(ValueError, match="not finished"):
        datasets.load("data")
    data = mizmaze.dataset("data", shard="1/2", **OPTIONS)
    os.truncate("data/val/mazes-00000.npy", 200)
    for use in (lambda: datasets.verify("data"), lambda: data["val"][0]):
        with pytest.raises(ValueError, match=r"val/mazes-00000\.npy"):
            use()
    mizmaze.dataset("data", **OPTIONS)
    datasets.verify("data")
    with pytest.raises(ValueError, match="another dataset"):
        mizmaze.dataset("data", count=3)
    with pytest.raises(FileNotFoundError):
        datasets.load("nowhere")


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"cuont": 3}, TypeError, "did you mean 'count'"),
        ({"count": 2.5}, TypeError, "count="),
        ({"split": (50, 10)}, ValueError, "split="),
        ({"subset": "tset"}, ValueError, "'tset'"),
        ({"subset": "val", "split": 100}, ValueError, "val no share"),
        ({"batch_size": 0}, ValueError, "batch_size="),
        ({"batch_size": 10**9, "count": 10**9}, ValueError, "a batch of these mazes"),
        ({"shard": (0, 2)}, ValueError, "seed="),
        ({"shard": 2, "seed": 1}, TypeError, "shard="),
        ({"size": 3, "unique": True}, ValueError, "only 192"),
        (
            {"size": 2, "count": 2, "unique": True, "symmetric": True},
            mizmaze.NoAnswerError,
            "only 1 ",
        ),
    ],
)
def test_bad_keywords_are_named(keywords, error, words):
    with pytest.raises(error, match=words):
        list(datasets.batches(**keywords))


def test_keywords_come_from_the_option_table():
    for function in (mizmaze.dataset, datasets.batches):
        assert {"count", "shard_size", "algorithm"} <= set(inspect.signature(function).parameters)
        assert "rotations and reflections" in " ".join(function.__doc__.split())
