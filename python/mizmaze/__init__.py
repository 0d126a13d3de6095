"""Mazes, caves and cellular automata, as pictures, game levels and arrays.

    >>> import mizmaze
    >>> mizmaze.maze(size=(31, 17), seed=82).to_numpy().shape
    (35, 63)

The keywords are the options of the `mizmaze` command. One seed gives the same cells on every
machine, at any thread count, in every release.
"""

import importlib
from typing import TYPE_CHECKING

from mizmaze import _core, _functions, _table
from mizmaze._automata import Census, Elementary, Fate, Pattern, Snowflake
from mizmaze._boards import Boards
from mizmaze._dungeon import Dungeon
from mizmaze._functions import redo, rules, solve_scenarios
from mizmaze._maps import Cave, Maze
from mizmaze._messages import NoAnswerError
from mizmaze._paths import PathFinder
from mizmaze._result import Result

if TYPE_CHECKING:
    from mizmaze import datasets as datasets
    from mizmaze._book import book
    from mizmaze._commands import (
        cave,
        census,
        dungeon,
        elementary,
        life,
        load,
        maze,
        snowflake,
        solve,
        tileset,
        world,
    )
    from mizmaze.datasets import dataset
else:

    def __getattr__(name: str) -> object:
        if name == "book":
            return importlib.import_module("mizmaze._book").book
        if name in ("dataset", "datasets"):
            datasets = importlib.import_module("mizmaze.datasets")
            return datasets.dataset if name == "dataset" else datasets
        if name not in _table.FUNCTIONS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, _functions.command_function(name))

    def __dir__() -> list[str]:
        return sorted(
            {*globals(), *_table.FUNCTIONS, "book", "dataset", "datasets"}
            - {"TYPE_CHECKING", "importlib"}
        )


__version__: str = _core.version

__all__ = [
    "Boards",
    "Cave",
    "Census",
    "Dungeon",
    "Elementary",
    "Fate",
    "Maze",
    "NoAnswerError",
    "PathFinder",
    "Pattern",
    "Result",
    "Snowflake",
    "book",
    "cave",
    "census",
    "dataset",
    "dungeon",
    "elementary",
    "life",
    "load",
    "maze",
    "redo",
    "rules",
    "snowflake",
    "solve",
    "solve_scenarios",
    "tileset",
    "world",
]

# Pickles, tracebacks and help() then use the names that will last.
for _name in globals().keys() & __all__:
    globals()[_name].__module__ = __name__
