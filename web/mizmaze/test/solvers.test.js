import assert from "node:assert/strict";
import test from "node:test";
import { mizmaze, refused } from "./support.js";

test("a figure has its solver's path and the cells that it expanded", () => {
  const maze = mizmaze.run("maze", { size: 12, seed: 1, braid: 100, solve: true, solver: "dfs" });
  const saved = JSON.parse(maze.encodeText("json"));
  assert.deepEqual([...maze.path("solution")], saved.paths.solution);
  assert.equal(maze.path("expanded").length, saved.expanded);
});

test("a path finder without diagonals counts a cave's distances", () => {
  const cave = mizmaze.run("cave", { size: [40, 30], seed: 1 });
  const square = (cell) => [cell % 40, Math.floor(cell / 40)];
  const start = square(cave.ends().start);
  const floor = [...cave.field("distance").data.entries()].filter(([, steps]) => steps >= 0);
  const finder = cave.pathFinder({ diagonals: false });
  assert.deepEqual(
    [...finder.lengths(floor.map(([cell]) => [start, square(cell)]))],
    floor.map(([, steps]) => steps),
  );
  const [cell, steps] = floor[0];
  assert.equal(finder.path(start, square(cell)).length, 2 * (steps + 1));
  refused(() => finder.path(start, [40, 0]), /outside the map/);
  finder.free();
  refused(() => finder.path(start, start), /has been freed/);
});
