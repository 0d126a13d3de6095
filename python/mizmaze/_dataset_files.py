"""Reading a dataset's folder, by mapping its files into memory."""

from __future__ import annotations

import bisect
import functools
import itertools
import json
import operator
import pathlib
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, overload

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MANIFEST_VERSION = 1
# Each mapped file holds a descriptor, of which a process often has only 1,024.
_MOST_MAPPED_FILES = 192
_ITEM_KEYS = {"mazes": "maze", "indices": "index", "seeds": "seed"}


class Batch(dict[str, Any]):
    """Arrays by name, as in a shard's files; `batch["tokens"]` has a str for each item."""

    @property
    def size(self) -> int:
        """The number of items."""
        return len(self["mazes"])

    def item(self, row: int) -> dict[str, Any]:
        """A copy of one item: maze, index, seed, endpoints, solution, and whatever was added."""
        row = _position(row, self.size)
        item = {}
        for name, values in self.items():
            if name == "solutions":
                first, last = self["offsets"][row : row + 2]
                item["solution"] = values[first:last].copy()
            elif name == "tokens":
                item[name] = values[row]
            elif name != "offsets":
                value = values[row]
                item[_ITEM_KEYS.get(name, name)] = value.copy() if value.ndim else value.item()
        return item


def _position(row: int, count: int) -> int:
    if not -count <= operator.index(row) < count:
        raise IndexError(f"there is no item {row} among {count}")
    return operator.index(row) % count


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
        start = self._starts[_position(row, self._count)]
        with self._path.open("rb") as file:
            file.seek(start)
            return file.readline().decode().rstrip("\n")


class Split:
    """The items of train, val or test. It has a length and takes an index, as PyTorch expects.

    A slice gives a list of items.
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
    def __getitem__(self, row: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        if isinstance(row, slice):
            return [self[each] for each in range(len(self))[row]]
        if not hasattr(row, "__index__"):
            raise TypeError(f"a split takes an int or a slice, not {row!r}; see its array(name)")
        row = _position(row, len(self))
        number = bisect.bisect_right(self._starts, row) - 1
        shard = self._mapped.get(number)
        if shard is None:
            if len(self._mapped) * len(self._names) >= _MOST_MAPPED_FILES:
                self._mapped.popitem()
            shard = self._mapped[number] = self._shard(number)
        return shard.item(row - self._starts[number])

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
            return np.cumsum(np.concatenate([[0], *map(np.diff, parts)]))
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
