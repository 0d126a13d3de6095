import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import { folderWith, type Saved } from "./opened";

const NATIVE =
  process.env.MIZMAZE ?? fileURLToPath(new URL("../../../build/mizmaze", import.meta.url));

/** The arguments that a shell makes of a line. */
export function shellWords(line: string): string[] {
  return execFileSync("sh", ["-c", `printf '%s\\0' ${line}`], { encoding: "utf8" })
    .split("\0")
    .slice(0, -1);
}

export function needsNative(): void {
  test.skip(!existsSync(NATIVE), "needs build/mizmaze, or the command in MIZMAZE");
}

/** Runs a line in a shell, in a folder with these files, and returns one that it has written. */
export function nativeFile(line: string, output: string, files: Saved[] = []): Buffer {
  const cwd = folderWith(files);
  execFileSync("sh", ["-c", `mizmaze() { "$0" "$@"; }; ${line}`, NATIVE], { cwd });
  return readFileSync(join(cwd, output));
}

export function nativeText(line: string, files: Saved[] = []): string {
  return nativeFile(`${line} -o cells.txt`, "cells.txt", files).toString();
}
