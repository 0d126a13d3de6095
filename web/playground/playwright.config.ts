import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type Project } from "@playwright/test";
import { FIREFOX_DOWNLOADS } from "./tests/firefox";

/** A browser of the system's, which the variable may name. */
function find(variable: string, ...names: string[]): string {
  const found =
    process.env[variable] ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is not on the PATH; install it, or name it in ${variable}`);
  return found;
}

function chromium(): Project {
  const executablePath = find("CHROMIUM", "chromium", "chromium-browser");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return { name: "chromium", use: { launchOptions: { executablePath, args } } };
}

/**
 * An ordinary Firefox, driven by WebDriver BiDi, runs the tests that are tagged as main. Playwright
 * is held at 1.64, since later ones send a command that Firefox 157 does not know.
 */
function firefox(): Project {
  const launchOptions = {
    executablePath: find("FIREFOX", "firefox-esr", "firefox"),
    downloadsPath: FIREFOX_DOWNLOADS,
  };
  return {
    name: "firefox",
    grep: /@main/,
    use: { browserName: "firefox", channel: "moz-firefox", launchOptions },
  };
}

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/server.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Tests wait for states, so these only bound a failure on a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 1200, height: 760 }, serviceWorkers: "block" },
  projects: [process.env.PLAYGROUND_BROWSER === "firefox" ? firefox() : chromium()],
});
