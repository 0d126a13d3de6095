import assert from "node:assert/strict";
import test from "node:test";
import { mizmaze, refused } from "./support.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

function plainStep({ width, height, data }, birth) {
  const at = (x, y) => data[((y + height) % height) * width + ((x + width) % width)];
  const next = data.map((state, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    let count = -state;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) count += at(x + dx, y + dy);
    return (state ? [2, 3] : birth).includes(count) ? 1 : 0;
  });
  return { width, height, data: next };
}

for (const look of [{}, { color: "age" }]) {
  test(`steps, edits and a new rule equal a plain twin, with ${JSON.stringify(look)}`, () => {
    const start = mizmaze.run("life", { size: "150x37", seed: 1, steps: 0, ...look });
    const life = start.simulate();
    let cells = start.cells();
    for (let round = 0; round < 12; round++) {
      if (round === 6) life.rule = "highlife";
      life.set(round, 3);
      cells.data[3 * 150 + round] = 1;
      life.step(2);
      for (let i = 0; i < 2; i++) cells = plainStep(cells, round < 6 ? [3] : [3, 6]);
      assert.deepEqual(life.cells(), cells);
    }
    assert.deepEqual(life.figure().cells(), cells);
    assert.equal(life.rule, "B36/S23");
    assert.equal(life.generation, 24);
    assert.equal(life.population, cells.data.filter(Boolean).length);
  });

  test(`its picture is the command's, with ${JSON.stringify(look)}`, () => {
    const options = { size: 40, seed: 2, cell: 3, ink: "navy", ...look };
    if (look.color) delete options.ink;
    const life = mizmaze.run("life", { ...options, steps: 0 }).simulate();
    for (let i = 0; i < 9; i++) life.step();
    assert.deepEqual(
      life.figure().pixels(),
      mizmaze.run("life", { ...options, steps: 9 }).pixels(),
    );
  });
}

test("a glider flies over the unbounded plane, on which one can draw anywhere", () => {
  const life = mizmaze.run("life", { from: GLIDER, steps: 0 }).simulate();
  const { x, y } = life.bounds;
  const shape = life.cells();
  life.step(400);
  assert.equal(life.bounded, false);
  assert.deepEqual(life.bounds, { x: x + 100, y: y + 100, width: 3, height: 3 });
  life.setCells(shape, -500, 70);
  life.step(4);
  assert.deepEqual(life.cells({ x: -499, y: 71, width: 3, height: 3 }), shape);
  assert.equal(life.population, 10);
  life.clear();
  assert.deepEqual([life.population, life.generation, life.cells().data.length], [0, 0, 0]);
  life.set(1e12, -1e12);
  assert.equal(life.get(1e12, -1e12), 1);
});

test("randomize makes the command's soup", () => {
  const life = mizmaze.run("life", { size: "30x20", steps: 5 }).simulate();
  life.randomize({ seed: 4, fill: 30 });
  const soup = mizmaze.run("life", { size: "30x20", seed: 4, fill: 30, steps: 0 });
  assert.deepEqual([life.cells(), life.generation], [soup.cells(), 0]);
});

test("a rule with fewer states kills the cells in the others", () => {
  const life = mizmaze.run("life", { rule: "star-wars", size: 30, seed: 1, steps: 4 }).simulate();
  const before = life.cells().data;
  assert.ok(before.includes(3));
  life.rule = "life";
  assert.equal(life.states, 2);
  assert.deepEqual(
    life.cells().data,
    before.map((state) => state === 1),
  );
});

test("a bad edit changes nothing", () => {
  const life = mizmaze.run("life", { size: 8, seed: 1, steps: 0 }).simulate();
  const before = life.cells();
  refused(() => life.set(0, 0, 2), /only states 0 to 1/);
  refused(() => life.set(0.5, 0), /x must be a whole number/);
  refused(() => life.step(-1), /generations must be/);
  refused(() => life.setCells({ width: 2, height: 2, data: new Uint8Array(3) }), /needs 4 bytes/);
  refused(() => Object.assign(life, { rule: "B9" }), /B9/, { option: "rule" });
  life.set(-1, 8);
  assert.deepEqual(life.cells(), before);
  refused(() => mizmaze.run("maze").simulate(), /only a pattern/);
});

test("after a canceled step it says so, until it is cleared", () => {
  const life = mizmaze.run("life", { size: 64 }).simulate();
  refused(() => life.step(1e12, { onProgress: () => false }), /canceled/, { fault: "canceled" });
  refused(() => life.population, /clear it/);
  life.clear();
  assert.equal(life.cells().data.length, 64 * 64);
});
