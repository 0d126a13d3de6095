import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("chromium is not on the PATH; install it, or name it in CHROMIUM");
  return found;
}

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/server.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Tests wait for states and never for a time, so these only bound a failure on a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1200, height: 760 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    },
  },
});
