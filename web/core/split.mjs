// Makes mizmaze.wasm and mizmaze-extras.wasm from the one module that the linker wrote.
// Usage: node split.mjs BINARYEN FONTS, in the folder that has whole/ and whole.map.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [binaryen, fonts] = process.argv.slice(2);

const EXTENSIONS = [
  "bulk-memory",
  "exception-handling",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
].map((name) => `--enable-${name}`);

/** These share their files with functions that the first part needs. */
const RARE_FUNCTIONS = [
  // Our pictures have eight bits a channel, no smoothed images, no gradients and no text.
  /^(combine|fetch|store)_\w*_float\b|^(bits_image|fast)_\w*(565|0888|bilinear|convolution)/,
  /^_?cairo_\w*(glyph|gradient|mesh)/,
  // Nor are images repeated or padded, or laid over each other in the rarer ways.
  /^(bits_image|fast)_\w*_(pad|normal|reflect)_/,
  /^combine_(\w+_ca|screen|overlay|darken|lighten|hard_light|difference|exclusion|xor|atop)/,
  /^inflate/,
  /^_ZN7mizmaze\d+(plan_dataset|read_book_options|read_file_subject)E/,
];

function run(tool, ...words) {
  const settings = { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] };
  return execFileSync(join(binaryen, "bin", tool), [...EXTENSIONS, ...words], settings);
}

/** What the linker has put in a section, in order. Lines that are indented further only repeat names. */
function contentsOf(section) {
  const text = readFileSync("whole.map", "utf8")
    .split(/^ +- +\w+ +\w+ (?=[A-Z])/m)
    .find((part) => part.startsWith(`${section}\n`));
  const lines = text.matchAll(/^ +(\S+) +(\w+) +(\w+) {9}(\S.*?):\((.*)\)$/gm);
  return Array.from(lines, ([, ...fields]) => {
    const [address, offset, size] = fields.map((digits) => Number.parseInt(digits, 16));
    return { address, offset, size, origin: fields[3], name: fields[4] };
  });
}

/** OnDemand.cmake says why these are the ones. Constructors of globals run at the start. */
function isForExtras({ origin, name }) {
  if (RARE_FUNCTIONS.some((pattern) => pattern.test(name))) return true;
  return origin.includes("libmizmaze++.a(") && !/^(_GLOBAL__|__cxx_global_var_init)/.test(name);
}

/** The constant tables of the libraries that lie in the second part whole. */
function isTableForExtras({ origin, name }) {
  if (name.startsWith(".rodata.dither_")) return true;
  const isSharedWithFirst = /\((cairo|pixman|unity_)|\.cpp\.o\)/.test(origin);
  return origin.includes("libmizmaze++.a(") && !isSharedWithFirst && name.startsWith(".rodata");
}

function variableLength(number) {
  return number < 128 ? [number] : [(number & 127) | 128, ...variableLength(number >> 7)];
}

function customSection(name, ...parts) {
  const content = Buffer.concat([Buffer.from([name.length]), Buffer.from(name), ...parts]);
  return Buffer.concat([Buffer.from([0, ...variableLength(content.length)]), content]);
}

/** Leaves zeros in the module, which take no room. Each section is an address and the bytes for it. */
function takeTables(module) {
  // The map's offsets leave out the section's first byte and its length, which takes three.
  const sectionHead = 4;
  return contentsOf("DATA")
    .filter(isTableForExtras)
    .map(({ address, offset, size }) => {
      const bytes = module.subarray(sectionHead + offset).subarray(0, size);
      const section = customSection("table", new Uint8Array(Uint32Array.of(address).buffer), bytes);
      bytes.fill(0);
      return section;
    });
}

/** As Binaryen calls them. The imported functions come before those of the map. */
function namesForExtras() {
  const functions = contentsOf("CODE");
  const lines = run("wasm-opt", "whole/mizmaze.wasm", "--print-function-map", "--quiet")
    .trim()
    .split("\n");
  const names = lines.slice(-functions.length).map((line) => line.replace(/^\d+:/, ""));
  return names.filter((_, number) => isForExtras(functions[number]));
}

const whole = readFileSync("whole/mizmaze.wasm");
const tables = takeTables(whole);
writeFileSync("first.wasm", whole);
writeFileSync("on-demand.txt", namesForExtras().join("\n"));
// In the order of their names, like functions lie together, where gzip finds what they share.
run("wasm-opt", "first.wasm", "--reorder-functions-by-name", "--debuginfo", "-o", "first.wasm");
run(
  "wasm-split",
  "first.wasm",
  "--split-funcs=@on-demand.txt",
  "-o1",
  "first.wasm",
  "-o2",
  "second.wasm",
);

const shrink = ["-Oz", "--low-memory-unused", "--zero-filled-memory", "--traps-never-happen"];
run("wasm-opt", "first.wasm", ...shrink, "-Oz", "-o", "mizmaze.wasm");
run("wasm-opt", "second.wasm", ...shrink, "-o", "second.wasm");
const faces = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) =>
  customSection("font", readFileSync(join(fonts, name))),
);
writeFileSync(
  "mizmaze-extras.wasm",
  Buffer.concat([readFileSync("second.wasm"), ...tables, ...faces]),
);
