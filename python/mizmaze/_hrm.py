"""The folder that the training code of HRM and TRM reads."""

import json
import os
import pathlib

from mizmaze._dataset_files import Dataset
from mizmaze._files import Path, path_bytes
from mizmaze._values import wrong_type

# Padding, and "# SGo".
_VOCABULARY = 6


def save_for_hrm(data: Dataset, folder: Path) -> None:
    """Writes a dataset's inputs and labels into a new or empty folder, as HRM and TRM load them."""
    import numpy as np

    if not isinstance(data, Dataset):
        raise wrong_type("data", "a dataset", data)
    if not (data.recipe.get("preset") or data.recipe.get("rasters")):
        raise ValueError('data= has no inputs; make it with preset="maze-hard" or rasters=True')
    root = pathlib.Path(os.fsdecode(path_bytes("folder", folder)))
    if root.exists() and any(root.iterdir()):
        raise ValueError(f"{root} is not empty; choose a new or empty folder")
    for name, split in data.items():
        (root / name).mkdir(parents=True)
        count = len(split)
        for array in ("inputs", "labels"):
            squares = split.array(array)
            length = int(np.prod(squares.shape[1:]))
            np.save(root / name / f"all__{array}.npy", squares.reshape(count, length))
        # Each example is a puzzle of its own, and each puzzle a group.
        for array in ("puzzle_indices", "group_indices"):
            np.save(root / name / f"all__{array}.npy", np.arange(count + 1, dtype=np.int32))
        np.save(root / name / "all__puzzle_identifiers.npy", np.zeros(count, np.int32))
        description = {
            "seq_len": length,
            "vocab_size": _VOCABULARY,
            "pad_id": 0,
            "ignore_label_id": 0,
            "blank_identifier_id": 0,
            "num_puzzle_identifiers": 1,
            "total_groups": count,
            "total_puzzles": count,
            "mean_puzzle_examples": 1,
            "sets": ["all"],
        }
        (root / name / "dataset.json").write_text(json.dumps(description))
    (root / "identifiers.json").write_text(json.dumps(["<blank>"]))
