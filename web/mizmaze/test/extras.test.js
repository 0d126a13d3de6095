import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { encodePng, load } from "../dist/index.js";
import { read, refused, mizmaze as whole } from "./support.js";

const first = await load({ lazy: true });

const textOf = (pdf) =>
  execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" });

function bookOf(library) {
  const files = new Map();
  const options = { count: 3, seed: 1, title: "Grüße" };
  library.publish("book", options, (name, bytes) => files.set(name, bytes));
  return files.get("book.pdf");
}

const run = (library, options) => library.run("maze", { size: 8, seed: 1, ...options });

const solve = (library, name) =>
  library.run("solve", { from: read(`tests/cli/cases/reading/${name}`) });

for (const [name, make] of Object.entries({
  "a PDF": (library) => run(library).encode("pdf"),
  "a book": bookOf,
  "a GIF": (library) => run(library).encode("gif"),
  "a GIF's maze": (library) => library.redo(read("tests/saved/v1/life.gif")).cells(),
  "a round maze's solution": (library) => solve(library, "07-round.png").encode("json"),
  "a JPEG": (library) => solve(library, "09-format.jpg").encode("png"),
  "a map for Tiled": (library) => run(library).encode("tmx"),
  "a mesh": (library) => run(library, { grid: "hex" }).encode("stl"),
  "a Godot scene": (library) => run(library).encode("tscn"),
  "a tabletop map": (library) => run(library).encode("dd2vtt"),
  "a model": (library) => run(library, { size: "4x4x2" }).encode("glb"),
  "a cut": (library) => run(library, { machine: "laser" }).encode("svg"),
  "a plot": (library) => run(library, { machine: "plotter" }).encode("svg"),
  "numbers in pixels": (library) => run(library, { numbers: true }).encode("png"),
  "a dungeon": (library) => library.run("dungeon", { seed: 1, solve: true }).encode("json"),
  "a side-on level": (library) => library.run("cave", { "side-on": true, seed: 1 }).encode("json"),
  "an arena": (library) => library.run("cave", { arena: 4, seed: 1 }).encode("json"),
  "a way through a volume": (library) =>
    library.run("cave", { size: "12x12x9", seed: 1 }).path("solution"),
  "a maze's spots": (library) => run(library, { spots: 3 }).encode("json"),
  "wide corridors": (library) => run(library, { "corridor-tiles": 3 }).encode("csv"),
  "a census": (library) => library.run("census", { soups: 20, seed: 1 }).encode("json"),
  "a very long run": (library) =>
    library.run("life", { pattern: "gosper-gun", steps: 2n ** 80n }).encode("mc"),
  "a word's shape": (library) => run(library, { text: "Hi", size: 30 }).cells().data,
})) {
  test(`${name} waits for loadExtras, and is then what a whole load gives at once`, async () => {
    refused(() => make(first), /loadExtras/, { fault: "not-loaded" });
    const late = await load({ lazy: true });
    assert.throws(() => make(late), { fault: "not-loaded" });
    await Promise.all([late.loadExtras(), late.loadExtras()]);
    assert.deepEqual(make(late), make(whole));
  });
}

for (const [command, options] of [
  ["maze", { color: "flood", solve: true }],
  ["maze", { grid: "hex", shape: "heart", size: 20 }],
  ["maze", { tileset: "hedge" }],
  ["cave", { solve: true }],
  ["life", { size: 40, steps: 50 }],
  ["elementary", {}],
  ["snowflake", { radius: 30 }],
  ["world", { kind: "cave" }],
]) {
  test(`the first part draws ${command} ${JSON.stringify(options)}`, () => {
    const [early, late] = [first, whole].map((it) => it.run(command, { seed: 1, ...options }));
    assert.deepEqual(early.picture(), late.picture());
    assert.deepEqual(early.encode("png"), late.encode("png"));
  });
}

test("a mask on an uneven ground is read", () => {
  const data = Uint8ClampedArray.from({ length: 4 * 200 * 200 }, (_, at) => {
    const [x, y] = [(at >> 2) % 200, Math.floor(at / 800)];
    return at % 4 === 3 ? 255 : Math.hypot(x - 100, y - 100) < 60 ? 20 : 150 + y / 2;
  });
  const mask = encodePng({ width: 200, height: 200, data });
  const inside = run(whole, { mask, size: 20 }).cells().data.filter(Boolean).length;
  assert.ok(Math.abs(inside - Math.PI * 6 * 6) < 12, `${inside} cells`);
});

test("other programs' pictures are solved as the command solves them", () => {
  for (const name of [
    "00-control.png",
    "09-format.jpg",
    "09-format.gif",
    "09-format.svg",
    "01-caption.png",
  ]) {
    assert.equal(solve(whole, name).path("solution").length, 21, name);
  }
});

test("a book's text can be read back", () => {
  assert.match(textOf(bookOf(whole)), /Grüße.*Start/s);
});

test("a second part that is not there is named, and can be tried again", async () => {
  const extras = new URL("file:///no/such/file.wasm");
  const library = await load({ lazy: true, extras });
  await assert.rejects(library.loadExtras(), /cannot load mizmaze-extras.wasm/);
  extras.href = new URL("../dist/mizmaze-extras.wasm", import.meta.url).href;
  await library.loadExtras();
  assert.match(textOf(run(library, { title: "Again" }).encode("pdf")), /Again/);
});

test("a font can be added for another script", async () => {
  const library = await load();
  const sheet = () => run(library, { title: "भूलभुलैया" }).encode("pdf");
  assert.throws(sheet, /U\+092D.*addFont/);
  await assert.rejects(library.addFont(Uint8Array.of(1, 2, 3)), /no TrueType or OpenType font/);
  await library.addFont(
    readFileSync("/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"),
  );
  assert.match(textOf(sheet()), /भूलभुलैया/);
});
