import assert from "node:assert/strict";
import test from "node:test";
import { mizmaze, refused } from "./support.js";

const GRIDS = [
  { size: "9x7" },
  { size: "9x7", wrap: "klein" },
  { size: "14x14", shape: "heart" },
  { size: "9x7", weave: 80 },
  { size: "5x4x3" },
  { size: "8x6", grid: "hex" },
  { size: "9x6", grid: "triangle" },
  { size: "7x7", grid: "octagon" },
  { size: 6, grid: "polar" },
];

function rowsOf({ width, height, data }) {
  return Array.from({ length: height }, (_, y) => [...data.subarray(y * width, (y + 1) * width)]);
}

function distancesFrom(start, neighbors) {
  const distances = neighbors.map(() => -1);
  distances[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    for (const next of neighbors[cell].filter((next) => next >= 0 && distances[next] < 0)) {
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}

for (const grid of GRIDS) {
  test(`a maze of ${JSON.stringify(grid)} can be walked`, () => {
    const maze = mizmaze.run("maze", { seed: 3, ...grid });
    const saved = JSON.parse(maze.encodeText("json"));
    const neighbors = rowsOf(maze.neighbors());
    const steps = neighbors.flatMap((row, a) => row.filter((b) => b >= 0).map((b) => `${a} ${b}`));
    const passages = saved.passages.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]);
    assert.deepEqual(steps.sort(), passages.sort());

    const { start, goals } = maze.ends();
    assert.deepEqual([start, goals], [saved.start, saved.goals]);
    const distances = distancesFrom(start, neighbors);
    assert.deepEqual([...maze.field("distance").data], distances);
    assert.deepEqual(
      Array.from(maze.path("solution"), (cell) => distances[cell]),
      [...Array(distances[goals[0]] + 1).keys()],
    );
    const farthest = (from) => Math.max(...distancesFrom(from, neighbors));
    assert.equal(
      maze.path("longest").length - 1,
      Math.max(...distances.map((_, i) => farthest(i))),
    );
  });

  test(`the centers of ${JSON.stringify(grid)} are where the cells' numbers are printed`, () => {
    const maze = mizmaze.run("maze", { seed: 3, numbers: true, cell: 30, ...grid });
    const labels = [...maze.picture().svg.matchAll(/<text x="(.+?)" y="(.+?)"[^>]*>\d+</g)];
    const centers = maze.centers();
    const cells = [...maze.field("number").data.entries()].filter(([, number]) => number > 0);
    assert.equal(labels.length, cells.length);
    for (const [i, [cell]] of cells.entries()) {
      assert.ok(Math.abs(labels[i][1] - centers[2 * cell]) < 0.1);
      assert.ok(Math.abs(labels[i][2] - centers[2 * cell + 1]) < 7);
    }
  });
}

for (const tileset of ["lines", "hedge", "isometric"]) {
  test(`the centers in ${tileset} lie on the solution as it is drawn`, () => {
    const options = { seed: 3, size: "6x5", tileset };
    const maze = mizmaze.run("maze", { ...options, solve: true });
    const [solved, plain] = [maze.pixels(), mizmaze.run("maze", options).pixels()];
    const centers = maze.centers();
    for (const cell of maze.path("solution").slice(1, -1)) {
      const at =
        4 * (Math.floor(centers[2 * cell + 1]) * plain.width + Math.floor(centers[2 * cell]));
      assert.notDeepEqual(solved.data.slice(at, at + 3), plain.data.slice(at, at + 3));
    }
  });
}

for (const wrap of ["none", "torus", "moebius"]) {
  test(`open sides agree with the block form, with wrap ${wrap}`, () => {
    const maze = mizmaze.run("maze", { size: "70x9", seed: 1, wrap });
    const blocks = rowsOf(maze.blocks());
    const sidesAt = (x, y) =>
      [blocks[y - 1][x], blocks[y][x + 1], blocks[y + 1][x], blocks[y][x - 1]].reduce(
        (sides, isWall, side) => sides | ((1 - isWall) << side),
        0,
      );
    const cells = rowsOf(maze.cells());
    assert.deepEqual(
      cells,
      cells.map((row, y) => row.map((_, x) => sidesAt(2 * x + 1, 2 * y + 1))),
    );
  });
}

test("fields are those that a coloring saves", () => {
  const options = { size: "12x9", seed: 5 };
  const plain = mizmaze.run("maze", options);
  const colorings = {
    tree: "tree",
    flood: "flood",
    depth: "flood",
    region: "region",
    loop: "loop",
  };
  for (const [name, color] of Object.entries(colorings)) {
    const { fields } = JSON.parse(mizmaze.run("maze", { ...options, color }).encodeText("json"));
    assert.deepEqual([...plain.field(name).data], fields[name]);
  }
  refused(() => plain.field("tre"), /did you mean 'tree'/);
});

test("a cave has ends, a path on its floor, and no neighbors", () => {
  const cave = mizmaze.run("cave", { size: [50, 30], seed: 2 });
  assert.deepEqual([cave.kind, cave.size], ["cave", { width: 50, height: 30, depth: 1 }]);
  const path = cave.path("solution");
  assert.deepEqual(cave.ends(), { start: path[0], goals: [path.at(-1)] });
  const rock = cave.cells().data;
  assert.ok(path.every((cell) => rock[cell] === 0));
  assert.equal(cave.field("distance").data[path.at(-1)], path.length - 1);
  refused(() => cave.neighbors(), /only a maze has neighbors/);
  refused(() => mizmaze.run("life").ends(), /only a maze or a cave/);
});

test("chunks are parts of one world", () => {
  for (const kind of ["maze", "cave"]) {
    const whole = rowsOf(mizmaze.run("world", { kind, seed: 9, at: [-20, 1e9], size: 60 }).cells());
    const chunk = mizmaze.chunk({ kind, seed: 9 }, { x: -5, y: 1e9 + 7, width: 30, height: 11 });
    assert.deepEqual(
      rowsOf(chunk),
      whole.slice(7, 18).map((row) => row.slice(15, 45)),
    );
  }
  const window = { x: 0, y: 0, width: 4, height: 4 };
  refused(() => mizmaze.chunk({ kind: "maze" }, window), /needs a --seed/, { option: "seed" });
  refused(() => mizmaze.chunk({ kind: "maze", seed: 1 }, { ...window, x: 3e9 }), /2,000,000,000/);
  refused(
    () => mizmaze.chunk({ kind: "maze", seed: 1 }, { ...window, width: 2 ** 32 + 4 }),
    /width/,
  );
});

test("Kruskal's sets merge one at a time, frame by frame", () => {
  const maze = mizmaze.run("maze", { size: "4x3", seed: 1, numbers: true, fps: 2 });
  const sets = [];
  let last;
  maze.play(({ figure, number, framesPerSecond }) => {
    assert.deepEqual([number, framesPerSecond], [sets.length + 1, 2]);
    const labels = figure.picture().svg.matchAll(/>(\d+)<\/text/g);
    sets.push(new Set(Array.from(labels, (label) => label[1])).size);
    last = figure.copy();
  });
  assert.deepEqual([...new Set(sets)], [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  assert.deepEqual(last.cells(), maze.cells());
});

for (const [command, options] of [
  ["cave", {}],
  ["snowflake", { radius: 20 }],
  ["elementary", {}],
  ["life", { steps: 9 }],
]) {
  test(`the frames of ${command} end on the figure, and can be stopped`, () => {
    const figure = mizmaze.run(command, options);
    const frames = [];
    figure.play((frame) => frames.push(frame.figure.cells()));
    assert.notDeepEqual(frames[0], figure.cells());
    assert.deepEqual(frames.at(-1), figure.cells());
    let seen = 0;
    figure.play(() => ++seen < 2);
    assert.equal(seen, 2);
  });
}

test("a picture of shapes has a size also where its cells have a length", () => {
  const { width, height } = mizmaze
    .run("maze", { grid: "hex", size: "8x4", cell: "10mm" })
    .picture();
  assert.ok(width > height && height > 0, `${width} by ${height}`);
});
