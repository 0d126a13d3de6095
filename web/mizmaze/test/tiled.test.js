import assert from "node:assert/strict";
import test from "node:test";
import { mizmaze, read, refused } from "./support.js";

const solve = (name) => mizmaze.run("solve", { from: read(`tests/saved_maps/edited/${name}`) });

test("a chunk with autotile has the tiles of a larger window", () => {
  for (const [kind, scale] of Object.entries({ cave: 1, maze: 2 })) {
    const whole = mizmaze.run("world", { kind, seed: 9, at: [-20, 0], size: 60, cell: 2 });
    const { data, width } = JSON.parse(whole.encodeText("tmj")).layers[1];
    const window = { x: -5, y: 7, width: 30, height: 11 };
    const chunk = mizmaze.chunk({ kind, seed: 9, autotile: true }, window);
    assert.deepEqual([chunk.width, chunk.height], [31 * scale - 1, 12 * scale - 1]);
    const expected = Array.from(chunk.data, (_, i) => {
      const [x, y] = [i % chunk.width, Math.floor(i / chunk.width)];
      return data[(7 * scale + y) * width + 15 * scale + x];
    });
    assert.deepEqual([...chunk.data], expected);
    assert.ok(Math.max(...expected) > 1);
  }
});

test("a figure has the tiles and the objects of its map", () => {
  const cave = mizmaze.run("cave", { size: [30, 20], seed: 9, spots: 2, cell: 2 });
  const [, walls, { objects }] = JSON.parse(cave.encodeText("tmj")).layers;
  assert.deepEqual([...cave.tiles().data], walls.data);
  assert.deepEqual(
    cave.objects(),
    objects.map(({ type, name, x, y }) => ({ type, name, x: (x - 1) / 2, y: (y - 1) / 2 })),
  );
  assert.equal(new DataView(cave.sheet().buffer).getUint32(16), 12 * 2);
});

test("a map is read as it stands", () => {
  assert.deepEqual(solve("goal-tile-object.tmx").ends(), { start: 0, goals: [7] });
  for (const name of ["blocked-zlib.tmx", "blocked-infinite.tmx", "blocked-in-group.tmj"]) {
    refused(() => solve(name).encode("txt"), /no path/, { fault: "no-answer" });
  }
  const from = `<map >${"<group>".repeat(500_000)}${"</group>".repeat(500_000)}</map>`;
  refused(() => mizmaze.run("solve", { from }), /nested/);
});

test("a figure keeps the map that it was read from", () => {
  const again = mizmaze.run("render", { from: solve("second-tileset.tmx") });
  const { tilesets } = JSON.parse(again.encodeText("tmj"));
  assert.deepEqual(
    tilesets.map((tileset) => tileset.name),
    ["deco", "mizmaze"],
  );
});
