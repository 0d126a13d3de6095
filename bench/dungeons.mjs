// Prints the CPU seconds of an 80x50 dungeon by mizmaze and by rot.js, which is in the current folder.

import { createRequire } from "node:module";
import { load } from "../web/mizmaze/dist/index.js";

const rot = createRequire(`${process.cwd()}/`)("rot-js");
const mizmaze = await load();
const SEEDS = 500;

/** Both end with the cells in an array. */
const makers = {
  mizmaze(seed) {
    const dungeon = mizmaze.run("dungeon", { size: [80, 50], seed });
    dungeon.cells();
    dungeon.free();
  },
  rot(seed) {
    const cells = new Uint8Array(80 * 50);
    rot.RNG.setSeed(seed);
    new rot.Map.Digger(80, 50).create((x, y, wall) => {
      cells[80 * y + x] = wall;
    });
  },
};

const best = {};
for (let round = 0; round < 7; round++) {
  for (const [name, make] of Object.entries(makers)) {
    const before = process.cpuUsage();
    for (let seed = 1; seed <= SEEDS; seed++) make(seed);
    const { user, system } = process.cpuUsage(before);
    best[name] = Math.min(best[name] ?? Infinity, (user + system) / 1e6 / SEEDS);
  }
}
console.log(JSON.stringify(best));
