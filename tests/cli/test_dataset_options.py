import numpy as np
import pytest

SMALL = "dataset --count 40 --size 7x5 --seed 1"


def manifest(mizmaze, folder):
    return (mizmaze.folder / folder / "manifest.json").read_bytes()


def test_two_shares_are_train_and_test(mizmaze):
    mizmaze(SMALL, "--split 80,20 -o two")
    mizmaze(SMALL, "--split 80,0,20 -o three")
    assert manifest(mizmaze, "two") == manifest(mizmaze, "three")


def test_figures_take_commas_and_hyphens(mizmaze):
    mizmaze(SMALL, "--figure dead-ends,turns -o list")
    mizmaze(SMALL, "--figure dead_ends --figure turns -o each")
    assert manifest(mizmaze, "list") == manifest(mizmaze, "each")


@pytest.mark.parametrize("stored", ["data", "data/recipe.json", "data/manifest.json"])
def test_redo_makes_a_dataset_again(mizmaze, stored):
    mizmaze("dataset --count 40 --size 5 --tokens -o data")
    mizmaze("redo -o again", stored)
    assert manifest(mizmaze, "again") == manifest(mizmaze, "data")
    assert "-o data" in mizmaze.error("redo", stored)


def test_an_item_is_solved_between_its_own_ends(mizmaze):
    mizmaze(SMALL, "-o data")
    train = mizmaze.folder / "data" / "train"
    first, last = np.load(train / "offsets-00000.npy")[3:5]
    path = np.load(train / "solutions-00000.npy")[first:last]
    item = "solve data/train/mazes-00000.npy --item 3"
    assert mizmaze.json(item)["paths"]["solution"] == (path @ [7, 1]).tolist()
    np.save(train / "endpoints-00000.npy", np.full((4, 2, 2), 9))
    assert "endpoints-00000.npy" in mizmaze.error(item)
