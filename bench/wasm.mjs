// The JavaScript half of bench/run. `node wasm.mjs JOB SIDE` prints the job's CPU time in seconds.

import { writeFileSync } from "node:fs";
import { load } from "../web/mizmaze/dist/index.js";

const mizmaze = await load();

/** The least CPU time of at least five runs, and of as many more as fit in two seconds. */
function bestSeconds(command, options) {
  const times = [];
  for (let total = 0; times.length < 5 || total < 2; total += times.at(-1)) {
    const before = process.cpuUsage();
    mizmaze.run(command, options).free();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  return Math.min(...times);
}

const [job, size, steps] = process.argv.slice(2);
const [command, options] = {
  kruskal: ["maze", { size, seed: 1, ends: "none" }],
  life: ["life", { size, seed: 1, steps }],
  "connected-cave": ["cave", { size, seed: 1 }],
}[job];
if (job === "life") writeFileSync("wasm.rle", mizmaze.run(command, options).encode("rle"));
console.log(bestSeconds(command, options));
