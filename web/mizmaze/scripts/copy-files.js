// Starts dist/ afresh with what CMake has built.

import { copyFileSync, mkdirSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const name of ["mizmaze.mjs", "mizmaze.wasm"]) {
  copyFileSync(`../../build/wasm/${name}`, `dist/${name}`);
}
copyFileSync("../../LICENSE", "LICENSE");
