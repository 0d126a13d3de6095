// Playwright does not hear of Firefox's downloads from a link, so their folder is watched.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import type { Saved } from "./opened";

/** Each worker has a browser and a folder of its own. */
export const FIREFOX_DOWNLOADS = fileURLToPath(
  new URL(`../test-results/downloads-${process.env.TEST_WORKER_INDEX}`, import.meta.url),
);

/** Until a download is whole, an empty file holds its name and a `.part` its bytes. */
function finished(): string | undefined {
  const [name, ...others] = readdirSync(FIREFOX_DOWNLOADS);
  if (!name || name.endsWith(".part") || others.length > 0) return undefined;
  return statSync(join(FIREFOX_DOWNLOADS, name), { throwIfNoEntry: false })?.size
    ? name
    : undefined;
}

export async function savedByFirefox(click: () => Promise<void>): Promise<Saved> {
  rmSync(FIREFOX_DOWNLOADS, { recursive: true, force: true });
  mkdirSync(FIREFOX_DOWNLOADS, { recursive: true });
  await click();
  await expect.poll(finished).toBeDefined();
  const name = finished() ?? "";
  return { name, bytes: readFileSync(join(FIREFOX_DOWNLOADS, name)) };
}
