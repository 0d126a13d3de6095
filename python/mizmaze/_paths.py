"""Many shortest paths of one prepared map."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mizmaze import _core
from mizmaze._files import Source, as_file
from mizmaze._keywords import thread_count
from mizmaze._result import Result
from mizmaze._values import wrong_type

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def _squares(key: str, value: ArrayLike, most_axes: int) -> NDArray[np.int64]:
    import numpy as np

    squares = np.asarray(value)
    if squares.shape == (0,) and most_axes == 2:
        return np.empty((0, 2), np.int64)
    if squares.dtype.kind not in "iu":
        raise TypeError(f"{key}= has the dtype {squares.dtype}; use integers")
    if not 1 <= squares.ndim <= most_axes or squares.shape[-1] != 2:
        wanted = "(x, y)" if most_axes == 1 else "(x, y), or rows of x and y"
        raise ValueError(f"{key}= has the shape {squares.shape}; give {wanted}")
    return squares.astype(np.int64)


class PathFinder:
    """A flat map, prepared once for many shortest paths. Threads may share it.

    `source` is a cave, a dungeon or a square maze, or a file or an array of one. The square
    (x, y) is `to_numpy()[y, x]`, so a maze is taken in its block form. A diagonal step costs the
    root of 2, and cuts no corner. A square outside the map or in a wall raises ValueError.
    """

    def __init__(
        self, source: Source, *, diagonals: bool = True, threads: int | None = None
    ) -> None:
        if not isinstance(diagonals, bool):
            raise wrong_type("diagonals", "True or False", diagonals)
        self._threads = thread_count(threads)
        if isinstance(source, Result):
            self._finder = _core.PathFinder.of_subject(source._subject, diagonals, self._threads)
        else:
            file = as_file("source", source)
            self._finder = _core.PathFinder.of_file(file, diagonals, self._threads)

    @property
    def size(self) -> tuple[int, int]:
        """Width and height in squares."""
        return self._finder.size()

    def path(self, start: ArrayLike, goal: ArrayLike) -> NDArray[np.int64]:
        """The x and y of every square of a shortest path, with both ends. Shape (N, 2).

        Raises NoAnswerError if there is none.
        """
        ends = _squares("start", start, 1).tolist() + _squares("goal", goal, 1).tolist()
        return self._finder.path(*ends)

    def length(self, start: ArrayLike, goal: ArrayLike) -> float:
        """The length of that path; inf if there is none."""
        return float(self.lengths(_squares("start", start, 1), _squares("goal", goal, 1))[0])

    def lengths(self, starts: ArrayLike, goals: ArrayLike) -> NDArray[np.float64]:
        """The same for rows of x and y, on all cores. One start or one goal serves every row."""
        import numpy as np

        first, last = _squares("starts", starts, 2), _squares("goals", goals, 2)
        if first.ndim == last.ndim and len(first) != len(last):
            raise ValueError(f"there are {len(first)} starts, but {len(last)} goals")
        queries = np.hstack(np.broadcast_arrays(*np.atleast_2d(first, last)))
        return self._finder.lengths(np.ascontiguousarray(queries), self._threads)
