// Opens downloads with the programs that their users have.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { unzipSync } from "fflate";

export interface Saved {
  name: string;
  bytes: Buffer;
}

export function folderWith(files: Saved[]): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  const folder = mkdtempSync(test.info().outputPath("files"));
  for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  return folder;
}

export function unzip({ bytes }: Saved): Saved[] {
  return Object.entries(unzipSync(bytes)).map(([name, content]) => ({
    name,
    bytes: Buffer.from(content),
  }));
}

/** Throws if qpdf finds any fault. */
export function readPdf(file: Saved) {
  const cwd = folderWith([file]);
  const run = (program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd, encoding: "utf8" });
  run("qpdf", "--check", file.name);
  return {
    pages: Number(run("qpdf", "--show-npages", file.name)),
    text: run("pdftotext", file.name, "-"),
  };
}

/** The PNG that Tiled draws of the map among these files. */
export function drawnByTiled(files: Saved[], map: string): Buffer {
  const cwd = folderWith(files);
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  const words = ["--tilesize", "4", "--show-layer", "walls", map, "drawn.png"];
  execFileSync("tmxrasterizer", words, { cwd, env, stdio: "pipe" });
  return readFileSync(join(cwd, "drawn.png"));
}
