"""Dungeons: rooms, doors, locks and keys on a map of squares."""

from __future__ import annotations

import copy
import json
from typing import TYPE_CHECKING, Any, get_args

from mizmaze._maps import CaveField, _Map, check_field

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Dungeon(_Map, kind=6):
    """Wall and floor, with rooms and doors. A cell is known by its number, `y * width + x`.

    Doors are floor in `to_numpy()`, and the `solution` fetches the keys.
    """

    def _saved(self, key: str) -> Any:
        return copy.deepcopy(self._once("saved", lambda: json.loads(self._show("json")))[key])

    @property
    def start(self) -> int | None:
        """The cell where a walk starts. Only an edited map can lack one."""
        start: int | None = self._saved("start")
        return start

    @property
    def goal(self) -> int | None:
        """The cell where a walk ends."""
        goal: int | None = self._saved("goal")
        return goal

    @property
    def rooms(self) -> list[dict[str, Any]]:
        """Each room's `number`, `shape`, `x`, `y`, `width`, `height`, `depth` and `zone`."""
        return list(self._saved("rooms"))

    @property
    def passages(self) -> list[list[int]]:
        """For each system of corridors, the places in `rooms` of those that it joins."""
        return list(self._saved("passages"))

    @property
    def doors(self) -> list[dict[str, Any]]:
        """Each door's `kind`, `x`, `y`, `width`, `height`, `direction`, `room` and `passage`."""
        return list(self._saved("doors"))

    @property
    def locks(self) -> list[dict[str, Any]]:
        """Each lock's `name`, the `cells` that it shuts, and the cell of its `key`."""
        return list(self._saved("locks"))

    @property
    def treasure(self) -> list[int]:
        """The cells that hold treasure."""
        return list(self._saved("treasure"))

    @property
    def enemies(self) -> list[int]:
        """The cells where enemies wait."""
        return list(self._saved("enemies"))

    def field(self, name: CaveField) -> NDArray[np.int32]:
        """For each cell, the steps from the start with all doors open, or its region; or -1."""
        check_field(name, get_args(CaveField))
        values: NDArray[np.int32] = self._find(name)
        return values.reshape(self.size[::-1])
