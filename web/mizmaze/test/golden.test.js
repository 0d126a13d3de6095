import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import test from "node:test";
import { mizmaze, read, root } from "./support.js";

function parse(line) {
  const [head, ...flags] = line.split(" --");
  const [command, kind] = head.split(" ");
  const pairs = flags.map((flag) => /^([\w-]+)[ =]'?(.*?)'?$/.exec(flag).slice(1));
  return [command, { kind, ...Object.fromEntries(pairs) }];
}

for (const [line, hash] of Object.entries(JSON.parse(read("tests/golden.json")))) {
  test(`the golden hash of ${line}`, () => {
    const { data } = mizmaze.run(...parse(line)).blocks();
    assert.equal(createHash("sha256").update(data).digest("hex"), hash);
  });
}

for (const [line, hash] of Object.entries(JSON.parse(read("tests/golden_shapes.json")))) {
  test(`the golden hash of ${line}`, () => {
    const [command, options] = parse(line);
    if (options.picture) options.picture = read(options.picture);
    const saved = JSON.parse(mizmaze.run(command, options).encodeText("json"));
    const cells = ["corners", "polygons", "absent", "passages", "doors"].map((key) => saved[key]);
    assert.equal(createHash("sha256").update(JSON.stringify(cells)).digest("hex"), hash);
  });
}

for (const [line, hash] of Object.entries(JSON.parse(read("tests/golden_levels.json")))) {
  test(`the golden hash of ${line}`, () => {
    const [command, options] = parse(line);
    if (options["side-on"]) options["side-on"] = true;
    const saved = JSON.parse(mizmaze.run(command, options).encodeText("json"));
    const keys = [
      "rows",
      "platforms",
      "ladders",
      "start",
      "goal",
      "starts",
      "spots",
      "doors",
      "locks",
    ];
    const level = keys.map((key) => saved[key] ?? null);
    assert.equal(createHash("sha256").update(JSON.stringify(level)).digest("hex"), hash);
  });
}

const WITHOUT_CELLS = ["recipe.json", "rule-45-by-hand.json", "cells.json"];

for (const name of readdirSync(new URL("tests/saved/v1", root))) {
  if (!name.endsWith(".json") || WITHOUT_CELLS.includes(name)) continue;
  test(`${name}, which the native build saved, is read and made again`, () => {
    const file = read(`tests/saved/v1/${name}`);
    const saved = mizmaze.run("render", { from: file });
    assert.deepEqual(mizmaze.redo(file).cells(), saved.cells());
  });
}
