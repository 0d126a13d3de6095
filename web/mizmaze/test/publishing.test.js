import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { mizmaze, read, refused } from "./support.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

const ignore = () => {};

function optionsIn(line) {
  const options = {};
  for (const flag of line.slice(2).split(" --")) {
    const [name, value = true] = flag.split(" ");
    options[name] = name in options ? [options[name], value].flat() : value;
  }
  return options;
}

function filesOf(options) {
  const files = new Map();
  mizmaze.publish("dataset", options, (name, bytes) => files.set(name, bytes));
  return files;
}

/** No new dataset gets tokens that are not square, so these come from a recipe of version 1. */
function filesAsStored({ paired, count, "shard-size": shardSize, ...options }) {
  const recipe = {
    version: 1,
    command: "dataset",
    count: Number(count),
    "shard-size": Number(shardSize),
    ...options,
  };
  const files = new Map();
  const stored = new TextEncoder().encode(JSON.stringify(recipe));
  mizmaze.republish(stored, {}, (name, bytes) => files.set(name, bytes));
  return files;
}

const OVER_THE_LIMIT = "--count 3 --size 1500x1000 --seed 7 --paired";

test("a dataset's mazes have WebAssembly's lower limit", () => {
  refused(() => filesOf(optionsIn(OVER_THE_LIMIT)), /the limit is 1,048,576/);
});

for (const [line, hash] of Object.entries(JSON.parse(read("tests/golden_datasets.json")))) {
  if (line === OVER_THE_LIMIT) continue;
  test(`every file of the dataset ${line} is the command's`, () => {
    const files = (/9x5.*--tokens/.test(line) ? filesAsStored : filesOf)(optionsIn(line));
    const text = (name) => new TextDecoder().decode(files.get(name));
    assert.equal(sha256(files.get("manifest.json")), hash);

    const { recipe, shards } = JSON.parse(text("manifest.json"));
    const listed = shards.flatMap((shard) => Object.entries(shard.sha256));
    for (const [name, checksum] of listed) assert.equal(sha256(files.get(name)), checksum, name);
    assert.equal(text("SHA256SUMS"), listed.map(([name, sum]) => `${sum}  ${name}\n`).join(""));
    assert.equal(text("recipe.json"), `${JSON.stringify(recipe)}\n`);
    for (const shard of shards) {
      const name = `receipts/shard-${String(shard.shard).padStart(5, "0")}.json`;
      assert.equal(text(name), `${JSON.stringify(shard)}\n`);
    }
    assert.equal(files.size, listed.length + shards.length + 3);
  });
}

test("a dataset whose seed was drawn is made again from its recipe or its manifest", () => {
  const files = filesOf({ count: 20, size: 4 });
  for (const source of ["recipe.json", "manifest.json"]) {
    const again = new Map();
    mizmaze.republish(files.get(source), {}, (name, bytes) => again.set(name, bytes));
    assert.deepEqual(again, files);
  }
});

test("the handler can stop a dataset, and what it throws comes out", () => {
  const publish = (onFile) => mizmaze.publish("dataset", { count: 5 }, onFile);
  refused(() => publish(() => false), /cancel/, { fault: "canceled" });
  assert.throws(() => publish(() => assert.fail("no room")), /no room/);
  refused(() => publish(undefined), /onFile must be a function/);
});

test("a dataset that cannot be made hands over nothing", () => {
  const publish = (options) => mizmaze.publish("dataset", options, assert.fail);
  refused(() => publish({ split: [50, 60] }), /add up to 100/, { option: "split" });
  refused(() => publish({ count: 100, size: 2, unique: true }), /number only 4/);
  refused(() => publish({ count: 200000, "shard-size": 1 }), /limit is 100,000/);
});

test("books and datasets are listed as making files", () => {
  const published = mizmaze.commands().filter((command) => command.makes === "files");
  assert.equal(published.map((command) => command.name).join(), "book,dataset");
});

test("figures are run, and files are published", () => {
  refused(() => mizmaze.run("dataset"), /publish it/);
  refused(() => mizmaze.publish("maze", {}, ignore), /run it/);
});
