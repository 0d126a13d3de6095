import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";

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

/** Runs a line in a shell, in a folder with these files, and returns the cells as text. */
export function nativeText(line: string, files: { name: string; bytes: Buffer }[] = []): string {
  const cwd = test.info().outputPath("native");
  mkdirSync(cwd, { recursive: true });
  for (const { name, bytes } of files) writeFileSync(join(cwd, name), bytes);
  execFileSync("sh", ["-c", `mizmaze() { "$0" "$@"; }; ${line} -o cells.txt`, NATIVE], { cwd });
  return readFileSync(join(cwd, "cells.txt"), "utf8");
}
