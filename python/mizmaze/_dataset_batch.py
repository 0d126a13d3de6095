"""Some of a dataset's items, as arrays."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

# The arrays whose rows have another name in an item.
ITEM_KEYS = {
    "mazes": "maze",
    "indices": "index",
    "seeds": "seed",
    "sizes": "size",
    "algorithms": "algorithm",
    "paths": "path",
    "path_lengths": "path_length",
}
_SOLUTION_ARRAYS = ("solutions", "offsets", "paths", "path_lengths")
PADDING = -1


def position(row: int, count: int) -> int:
    if not -count <= operator.index(row) < count:
        raise IndexError(f"there is no item {row} among {count}")
    return operator.index(row) % count


def padded_paths(cells: NDArray[Any], lengths: NDArray[Any], length: int) -> NDArray[Any]:
    """Paths that lie one after another, as an array of the shape (N, length, 2)."""
    import numpy as np

    paths = np.full((len(lengths), length, 2), PADDING, cells.dtype)
    paths[np.arange(length) < lengths[:, None]] = cells
    return paths


class Batch(dict[str, Any]):
    """Arrays by name, as in a shard's files; `batch["tokens"]` has a str for each item."""

    @property
    def size(self) -> int:
        """The number of items."""
        return len(self["mazes"])

    def item(self, row: int) -> dict[str, Any]:
        """A copy of one item: maze, index, seed, endpoints, solution, and whatever was added."""
        row = position(row, self.size)
        item = {}
        for name, values in self.items():
            if name == "solutions":
                first, last = self["offsets"][row : row + 2]
                item["solution"] = values[first:last].copy()
            elif name == "paths":
                item["solution"] = values[row, : self["path_lengths"][row]].copy()
            elif name == "tokens":
                item[name] = values[row]
            elif name not in _SOLUTION_ARRAYS:
                value = values[row]
                item[ITEM_KEYS.get(name, name)] = value.copy() if value.ndim else value.item()
        return item

    def padded(self, length: int | None = None) -> Batch:
        """The same items, with a row for each in every array.

        `paths` and `path_lengths` take the place of `solutions` and `offsets`. The paths have the
        shape (N, length, 2) and are padded with -1. Left out, `length` is that of the longest.
        """
        import numpy as np

        padded = Batch({name: it for name, it in self.items() if name not in _SOLUTION_ARRAYS})
        if "solutions" in self:
            cells, lengths = self["solutions"], np.diff(self["offsets"])
        elif "paths" in self:
            cells, lengths = self["paths"][self["paths"][..., 0] != PADDING], self["path_lengths"]
        else:
            return padded
        longest = int(lengths.max(initial=0))
        if length is not None and length < longest:
            raise ValueError(f"length= is {length}, and the longest path has {longest} cells")
        padded["paths"] = padded_paths(cells, lengths, longest if length is None else length)
        padded["path_lengths"] = lengths
        return padded


def take_rows(batch: Batch, rows: NDArray[Any]) -> Batch:
    """A copy of these items of a batch that is not padded."""
    import numpy as np

    taken = Batch()
    for name, values in batch.items():
        if name == "tokens":
            taken[name] = [values[row] for row in rows]
        elif name == "solutions":
            firsts = batch["offsets"][rows]
            lengths = batch["offsets"][rows + 1] - firsts
            offsets = np.concatenate([[0], np.cumsum(lengths)])
            taken[name] = values[np.repeat(firsts - offsets[:-1], lengths) + np.arange(offsets[-1])]
            taken["offsets"] = offsets
        elif name != "offsets":
            taken[name] = values[rows]
    return taken


def join_offsets(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    import numpy as np

    return np.cumsum(np.concatenate([[0], *map(np.diff, parts)]))


def join_batches(parts: Sequence[Batch]) -> Batch:
    """The items of one or more batches that are not padded."""
    import numpy as np

    joined = Batch()
    for name in parts[0]:
        arrays = [part[name] for part in parts]
        if name == "tokens":
            joined[name] = [line for lines in arrays for line in lines]
        else:
            joined[name] = join_offsets(arrays) if name == "offsets" else np.concatenate(arrays)
    return joined


class StackableItem(dict[str, Any]):
    """An item of a padded batch, whose values PyTorch can stack with those of the others.

    A solution has a length of its own, and a seed may not fit int64. So these two are not among
    its keys, but a collate function that asks for them still gets them.
    """

    _unlisted: dict[str, Any]

    def __missing__(self, key: str) -> Any:
        return self._unlisted[key]

    def __copy__(self) -> dict[str, Any]:
        """PyTorch puts the whole batch in a copy of the first item."""
        return dict(self)

    @classmethod
    def of(cls, padded: Batch, row: int) -> StackableItem:
        item = cls(padded.item(row))
        item._unlisted = {key: item.pop(key) for key in ("solution", "seed") if key in item}
        if "paths" in padded:
            item.update(path=padded["paths"][row], path_length=int(padded["path_lengths"][row]))
        return item
