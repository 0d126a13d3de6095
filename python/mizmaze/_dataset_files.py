"""Reading a dataset's folder, by mapping its files into memory."""

from __future__ import annotations

import bisect
import functools
import itertools
import json
import pathlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

from mizmaze._dataset_batch import (
    Batch,
    StackableItem,
    join_batches,
    join_offsets,
    position,
    take_rows,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MANIFEST_VERSION = 1
# Each mapped file holds a descriptor, of which a process often has only 1,024.
_MOST_MAPPED_FILES = 192


class _Lines:
    """The lines of a text file, which is read only as they are needed."""

    def __init__(self, path: pathlib.Path, count: int) -> None:
        self._path, self._count = path, count

    @functools.cached_property
    def _starts(self) -> list[int]:
        with self._path.open("rb") as file:
            return [0, *itertools.accumulate(map(len, file))]

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, row: int) -> str:
        start = self._starts[position(row, self._count)]
        with self._path.open("rb") as file:
            file.seek(start)
            return file.readline().decode().rstrip("\n")


class Split:
    """The items of train, val or test. It has a length and takes an index, as PyTorch expects.

    A slice gives a list of items, and a list or an array of indices a padded `Batch`.
    """

    def __init__(self, folder: pathlib.Path, name: str, manifest: Mapping[str, Any]) -> None:
        self._folder = folder / name
        self._names: list[str] = list(manifest["arrays"])
        self._has_tokens: bool = manifest["recipe"]["tokens"]
        self._starts = [
            0,
            *itertools.accumulate(int(it["items"][name]) for it in manifest["shards"]),
        ]
        self._mapped: dict[int, Batch] = {}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_mapped": {}}

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, row: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, row: slice) -> list[dict[str, Any]]: ...
    @overload
    def __getitem__(self, row: Sequence[int] | NDArray[Any]) -> Batch: ...
    def __getitem__(self, row: Any) -> dict[str, Any] | list[dict[str, Any]]:
        if isinstance(row, slice):
            return [self[each] for each in range(len(self))[row]]
        if isinstance(row, list | tuple | range) or getattr(row, "ndim", 0) > 0:
            return self._batch(self._positions(row)).padded()
        if not hasattr(row, "__index__"):
            raise TypeError(
                f"a split takes an int, a slice or indices, not {row!r}; see its array(name)"
            )
        row = position(row, len(self))
        number = bisect.bisect_right(self._starts, row) - 1
        return self._mapped_shard(number).item(row - self._starts[number])

    def __getitems__(self, rows: Sequence[int]) -> list[StackableItem]:
        """What PyTorch's DataLoader calls for a batch, and hands to its collate function."""
        padded = self[rows]
        return [StackableItem.of(padded, row) for row in range(padded.size)]

    def _positions(self, indices: Any) -> NDArray[Any]:
        """From indices, which may count from the end, or from a mask."""
        import numpy as np

        rows = np.asarray(indices)
        if rows.dtype == bool and rows.shape == (len(self),):
            return np.flatnonzero(rows)
        if rows.ndim != 1 or (rows.size > 0 and rows.dtype.kind not in "iu"):
            raise IndexError(
                f"a split takes a row of ints, or a bool for each of its {len(self)} items, "
                f"not {rows.dtype} of the shape {rows.shape}"
            )
        for row in (rows.min(), rows.max()) if rows.size > 0 else ():
            position(int(row), len(self))
        return rows.astype(np.int64) % max(len(self), 1)

    def _batch(self, rows: NDArray[Any]) -> Batch:
        """Reads shard by shard, and then puts the items back in the order that was asked for."""
        import numpy as np

        numbers = np.searchsorted(self._starts, rows, side="right") - 1
        parts = [
            take_rows(self._mapped_shard(number), rows[numbers == number] - self._starts[number])
            for number in np.unique(numbers).tolist() or [0]
        ]
        return take_rows(join_batches(parts), np.argsort(np.argsort(numbers, kind="stable")))

    def _mapped_shard(self, number: int) -> Batch:
        shard = self._mapped.get(number)
        if shard is None:
            if len(self._mapped) * len(self._names) >= _MOST_MAPPED_FILES:
                self._mapped.popitem()
            shard = self._mapped[number] = self._shard(number)
        return shard

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for shard in self.shards():
            yield from map(shard.item, range(shard.size))

    def shards(self) -> Iterator[Batch]:
        """Each shard's arrays, mapped into memory and read-only."""
        return map(self._shard, range(len(self._starts) - 1))

    def array(self, name: str) -> NDArray[Any]:
        """One array of all the shards, in memory. The offsets then count through all solutions."""
        import numpy as np

        if name not in self._names:
            raise KeyError(f"there is no array {name!r}; use {', '.join(self._names)}")
        parts = [np.load(self._path(name, number)) for number in range(len(self._starts) - 1)]
        if name == "offsets":
            return join_offsets(parts)
        whole: NDArray[Any] = np.concatenate(parts)
        return whole

    def _path(self, name: str, number: int) -> pathlib.Path:
        return self._folder / f"{name}-{number:05}.{'txt' if name == 'tokens' else 'npy'}"

    def _shard(self, number: int) -> Batch:
        import numpy as np

        shard = Batch()
        for name in self._names:
            path = self._path(name, number)
            try:
                shard[name] = np.asarray(np.load(path, mmap_mode="r"))
            except (EOFError, ValueError) as error:
                raise ValueError(
                    f"{path} is damaged; write the dataset again to mend it"
                ) from error
        if self._has_tokens:
            shard["tokens"] = _Lines(self._path("tokens", number), shard.size)
        return shard


class Dataset(Mapping[str, Split]):
    """A finished dataset's splits, by name."""

    def __init__(self, folder: pathlib.Path) -> None:
        self.folder = folder.absolute()
        path = folder / "manifest.json"
        if not path.exists() and (folder / "recipe.json").exists():
            raise ValueError(f"{folder} is not finished; write the dataset again to resume it")
        try:
            manifest = json.loads(path.read_bytes())
            if (manifest["format"], manifest["version"]) != ("mizmaze-dataset", _MANIFEST_VERSION):
                raise ValueError("it has another format or a newer version")
            self.recipe: dict[str, Any] = manifest["recipe"]
            self._splits = {name: Split(self.folder, name, manifest) for name in manifest["items"]}
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"{path} is no manifest that this mizmaze reads: {error}") from None

    def __getitem__(self, name: str) -> Split:
        if name not in self._splits:
            raise KeyError(f"there is no split {name!r}; use {', '.join(self._splits)}")
        return self._splits[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._splits)

    def __len__(self) -> int:
        return len(self._splits)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name} {len(split):,}" for name, split in self.items())
        return f"<mizmaze dataset of {self.recipe['size']} mazes in {self.folder}: {counts}>"
