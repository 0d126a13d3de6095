"""Mazes and caves: the results that can be walked through."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Literal, get_args

from mizmaze import _core
from mizmaze._keywords import Input, checked_count
from mizmaze._result import Result

if TYPE_CHECKING:
    import networkx
    import numpy as np
    from numpy.typing import NDArray

MazeField = Literal[
    "distance", "region", "tree", "flood", "depth", "loop", "number", "wall_tree", "detour"
]
CaveField = Literal["distance", "region"]


def check_field(name: str, names: tuple[str, ...]) -> None:
    if name not in names:
        raise ValueError(f"there is no field {name!r}; use one of {', '.join(names)}")


def _graph_of(maze: _core.Subject) -> networkx.Graph[int]:
    try:
        import networkx
    except ModuleNotFoundError as error:
        error.add_note("to_networkx() needs it: pip install networkx")
        raise
    cells, passages = maze.present_cells().tolist(), maze.passages().tolist()

    def filled(graph: networkx.Graph[int]) -> networkx.Graph[int]:
        graph.add_nodes_from(cells)
        graph.add_edges_from(passages)
        return graph

    # On a tiny wrapped grid, two passages may join the same cells.
    graph = filled(networkx.Graph())
    return graph if graph.number_of_edges() == len(passages) else filled(networkx.MultiGraph())


class _Map(Result):
    def _find(self, name: str, spots: int = 0) -> Any:
        return self._subject.find(name, self.seed or 0, spots, self._threads)

    def _kept(self, name: str, array: Any = None) -> NDArray[np.int64]:
        """An array that is worked out once, and which therefore nobody may write to."""

        def work() -> NDArray[np.int64]:
            cells: NDArray[np.int64] = array() if array else self._find(name)
            cells.flags.writeable = False
            return cells

        return self._once(name, work)

    @property
    def solution(self) -> NDArray[np.int64]:
        """The cells of a shortest path from the start to the nearest goal, both included.

        Raises NoAnswerError if there is no such path.
        """
        return self._kept("solution")

    def tiles(self) -> NDArray[np.uint8]:
        """The level's autotiles: 0 for floor, and else 1 more than the place on the sheet.

        They have the shape of `to_numpy()`, unless corridor_tiles= or wall_tiles= widens them.
        """
        return self._figure.tiles()

    def to_point_maze(self) -> list[list[int | str]]:
        """The `maze_map` of Gymnasium-Robotics' PointMaze: 1, 0, "r" and "g", walled in."""
        return list(json.loads(self._show("pointmaze")))

    def objects(self) -> list[dict[str, Any]]:
        """What stands on those tiles, such as ends, doors and keys.

        Each has a "type", a "name", "x" and "y". An area also has "width" and "height", a door its
        "direction", and a key the name of the lock that it "opens". What you added to a map in
        Tiled is listed too, with its "properties" and any "polygon" or "polyline".
        """
        return list(json.loads(self._figure.objects(self._threads)))


class _MapWithoutLocks(_Map):
    """Solvers and spots know nothing of a dungeon's keys, so only mazes and caves have them."""

    @property
    def solution(self) -> NDArray[np.int64]:
        """The cells of a shortest path from the start to the nearest goal, both included.

        With solver=, it is that solver's path. Raises NoAnswerError if there is no such path.
        """
        if "solver" in self.recipe:
            return self._kept("solution", lambda: self._search()[0])
        return self._kept("solution")

    def _search(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        solver = self.recipe.get("solver")
        if solver is None:
            raise ValueError("only a solver expands cells; use mizmaze.solve(result, solver=...)")
        return self._once("search", lambda: self._subject.search(solver, self._threads))

    @property
    def expanded(self) -> int | None:
        """How often the solver took up a cell; None without solver=."""
        return len(self.expansions()) if "solver" in self.recipe else None

    def expansions(self) -> NDArray[np.int64]:
        """Those cells, in turn. A walker has a cell each time that it stands there."""
        return self._kept("expansions", lambda: self._search()[1])

    def spots(self, count: int) -> NDArray[np.int64]:
        """So many cells for treasure or enemies, spread out by walking distance."""
        cells: NDArray[np.int64] = self._find("spots", checked_count("cave", "spots", count))
        return cells


class Maze(_MapWithoutLocks, kind=0):
    """Cells, and the passages between them.

    A cell is known by its number: `y * width + x` from the top left, floor after floor. A polar
    grid counts ring by ring from its center. `field(name).flat[cells]` looks cells up.
    """

    @property
    def start(self) -> int | None:
        """The cell where a walk starts; None if the maze has no ends."""
        start: int | None = self._facts["start"]
        return start

    @property
    def goal(self) -> int | None:
        """The first of the `goals`."""
        return next(iter(self.goals), None)

    @property
    def goals(self) -> tuple[int, ...]:
        """The cells where a walk may end. Only a maze from a file has more than one."""
        return tuple(self._facts["goals"])

    @property
    def passages(self) -> NDArray[np.int64]:
        """The two cells of each passage, with the shape (N, 2)."""
        return self._kept("passages", self._subject.passages)

    @property
    def longest_path(self) -> NDArray[np.int64]:
        """The cells of a longest path. Among loops, it is only a long shortest path."""
        return self._kept("longest")

    def field(self, name: MazeField) -> NDArray[np.signedinteger[Any]]:
        """A number for each cell, or -1, with the shape (H, W) or (floors, H, W).

        It is flat if the cells are not in rows, as on a polar or a Voronoi grid, or on a cube.

        distance   The steps from the start; without one, from each region's first cell.
        region     The system of corridors, counting from 0.
        tree       Tree order: 0 at dead ends, and higher at each junction on the way in.
        flood      The position on the longest path at which the cell's branch leaves it.
        depth      The steps from that path.
        loop       The position round a labyrinth's loop.
        number     The lowest cell of the cell's region, counting from 1.
        wall_tree  Tree order of the walls, for each corner: (H + 1, W + 1) on one square floor.
        detour     A row for each wall: its two cells, and the steps between them.
        """
        check_field(name, get_args(MazeField))
        values: NDArray[np.signedinteger[Any]] = self._find(name)
        if name == "detour" or not self._facts["has_rows"]:
            return values
        shape = self.size[::-1]
        if name == "wall_tree":
            is_lattice = self._facts["grid"] == "square" and len(shape) == 2
            return values.reshape(shape[0] + 1, shape[1] + 1) if is_lattice else values
        return values.reshape(shape)

    def to_connection_list(self) -> NDArray[np.bool_]:
        """maze-dataset's layout, (2, H, W): a cell joins the one below it, or to its right."""
        return self._subject.connections().view(bool)

    def to_networkx(self) -> networkx.Graph[int]:
        """A node for each cell that is not masked out, and an edge for each passage."""
        return _graph_of(self._subject)


class Cave(_MapWithoutLocks, kind=1):
    """Wall and floor. A cell is known by its number, `y * width + x` from the top left.

    Walks go north, east, south and west, and in a volume from slice to slice, where the numbers go
    on. In a side-on level they follow the jump.
    """

    def _check_is_flat(self, wanted: str) -> None:
        if len(self.size) > 2:
            raise ValueError(f"a volume has no {wanted}; load a slice of to_numpy()")

    def _find(self, name: str, spots: int = 0) -> Any:
        if name in ("region", "chokepoints", "outlines"):
            self._check_is_flat("regions, chokepoints or outlines")
        return super()._find(name, spots)

    def _as_input(self, command: str, key: str) -> Input:
        is_start = key == "source" and len(self.size) == 2
        return self._subject if is_start else super()._as_input(command, key)

    @property
    def _ends(self) -> Any:
        if self.recipe.get("ends") == "none":
            return None, None
        return self._once("ends", lambda: self._find("ends"))

    @property
    def start(self) -> int | None:
        """The map's own start, or else a cell far from the goal; None without floor or ends."""
        start: int | None = self._ends[0]
        return start

    @property
    def goal(self) -> int | None:
        """The nearest of the map's own goals, or else a cell far from the start."""
        goal: int | None = self._ends[1]
        return goal

    @property
    def chokepoints(self) -> NDArray[np.int64]:
        """The cells of the narrow places that have no way round."""
        return self._kept("chokepoints")

    @property
    def starts(self) -> tuple[int, ...]:
        """In an arena, the start of each player; else empty."""
        return tuple(self._facts["starts"])

    @property
    def platforms(self) -> NDArray[np.int64]:
        """Those of a side-on level: a row of x, y, width and height for each, in cells."""
        return self._kept("platforms")

    @property
    def ladders(self) -> NDArray[np.int64]:
        """Those of a side-on level: a row of x, y, width and height for each, in cells."""
        return self._kept("ladders")

    def outlines(self) -> list[NDArray[np.float32]]:
        """The rock's smooth outlines: closed polygons of x, y in cells, each of shape (N, 2)."""
        return list(self._find("outlines"))

    def field(self, name: CaveField) -> NDArray[np.int32]:
        """For each cell, the steps from the start or its region; -1 for none. Shape (H, W)."""
        check_field(name, get_args(CaveField))
        values: NDArray[np.int32] = self._find(name)
        return values.reshape(self.size[::-1])

    def to_networkx(self) -> networkx.Graph[int]:
        """A node for each cell of floor, and an edge for each pair that share a side."""
        self._check_is_flat("graph")
        return _graph_of(self._subject.floor_as_maze())
