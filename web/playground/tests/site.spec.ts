import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "@playwright/test";
import { readPdf } from "./opened";
import { expect, test } from "./playground";

/** What has been fetched so far, of all files or of some, in bytes with gzip. */
function watchLoad(context: BrowserContext): (names?: RegExp) => number {
  const fetched = new Set<string>();
  context.on("request", (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === "http:")
      fetched.add(pathname.replace(/\/$/, "/index.html").replace("/play", ""));
  });
  const sizeOf = (path: string) =>
    gzipSync(readFileSync(new URL(`../dist${path}`, import.meta.url))).length;
  return (names = /./) =>
    [...fetched].filter((path) => names.test(path)).reduce((sum, path) => sum + sizeOf(path), 0);
}

test("the first screen needs none of the core", async ({ app, page, context }) => {
  const bytes = watchLoad(context);
  await app.open();
  await expect(page.locator(".jobs button")).toHaveCount(6);
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  console.log(`The first screen: ${bytes()} bytes with gzip, ${bytes(/\.(js|css)$/)} of them code`);
  expect(bytes(/\.wasm$/)).toBe(0);
  expect(bytes()).toBeLessThan(300_000);
});

test("a first picture takes under 1 MB compressed, and a PDF fetches the rest", async ({
  app,
  context,
}) => {
  const bytes = watchLoad(context);
  await app.open("maze?grid=hex&size=9&seed=1&wrap=torus");
  const [all, code] = [bytes(), bytes(/\.(js|css)$/)];
  console.log(`A first picture: ${all} bytes with gzip, ${code} of them script and styles`);
  expect(code).toBeLessThan(65_000);
  await app.download("PNG");
  expect(bytes(/extras/)).toBe(0);
  expect(readPdf(await app.download("PDF")).pages).toBe(1);
  expect(bytes(/extras/)).toBeGreaterThan(0);
  expect(all).toBeLessThan(1_000_000);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and does a job offline that it never did online", async ({
    app,
    page,
    context,
  }) => {
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // The tests' windows are private ones, from which nothing is ever installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    await context.setOffline(true);
    await app.reload();
    await app.startJob("Print a worksheet");
    await expect(page.locator(".page canvas")).toHaveCount(2);
    await app.startJob("Solve a picture");
    await expect(app.picture).toBeVisible();
  });
});
