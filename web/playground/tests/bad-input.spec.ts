import { deflateRawSync } from "node:zlib";
import { expect, test } from "./playground";

const MARKUP = "<b id=planted>x";

test("a broken link says what is wrong, and leaves the picture", async ({ app, page }) => {
  await app.open("maze?size=6&seed=1");
  const before = await app.fingerprint();
  const overgrown = deflateRawSync(Buffer.alloc(5_000_000)).toString("base64url");
  for (const [link, message] of [
    ["labyrinth?size=4", '"labyrinth" is none of'],
    ["maze?algorithm=krusty", "krusty"],
    ["maze?colour=flood", "“Color”"],
    ["maze?seed=%E2%8", "cut short"],
    ["maze?grid=hex&algorithm=eller", "eller"],
    ["maze?mask=ring.txt", "cannot name a file"],
    ["maze?size=9000&size=9000", "“Size” is given twice"],
    ["render?from:a.txt=abc", "a.txt is damaged"],
    [`render?from:b.txt=${overgrown}`, "b.txt is damaged"],
    ["maze?size=60000", "too many for a browser"],
    ["life?size=9&steps=0&cell=0", "“Cell”"],
    ["maze?frame=x", "number of a frame"],
    ["maze?mask:gone.png=~abc", "gone.png was too large"],
  ]) {
    await app.open(link);
    await expect(app.alert).toContainText("This link does not work");
    await expect(app.alert).toContainText(message);
    await expect(app.alert).not.toContainText("--");
    expect(await app.fingerprint()).toBe(before);
    expect(page.url()).toContain(link);
  }
});

test("a page that opens on a broken link still has a picture", async ({ app }) => {
  await app.open("cave?fill=many");
  await expect(app.alert).toContainText("“Fill”");
  await expect(app.picture).toBeVisible();
});

test("sizes that would kill the tab are refused beside their control", async ({ app, page }) => {
  await app.open("maze?size=40&seed=1");
  const before = await app.fingerprint();
  await app.unfold("Transform");
  for (const [name, text] of [
    ["size", "30000x30000"],
    ["size", "1x900000"],
    ["labyrinth", "8"],
  ]) {
    await app.type(name, text);
    await expect(app.faultBeside(name)).toContainText("browser");
    expect(await app.fingerprint()).toBe(before);
  }
  await app.unfold("Picture");
  await app.type("cell", "200");
  await app.button("Download").click();
  await page.getByText("PNG", { exact: true }).click();
  await expect(app.alert).toContainText("too large for a browser");
  await app.type("size", "5");
  await expect(app.alert).toHaveCount(0);
});

test("a broken file says what is wrong, and leaves the picture", async ({ app }) => {
  await app.open("maze?size=6&seed=1");
  const before = await app.fingerprint();
  for (const [name, content, message] of [
    ["cut.rle", "x = 3, y = 3\nbo$2b?o!", "cut.rle:2"],
    ["vast.rle", "x = 3, y = 1, rule = B3/S23:T9000,9000\n3o!", "browser"],
    ["empty.txt", "", "empty.txt"],
    ["vast.json", '{"version":1,"command":"maze","size":"20000x20000","seed":"1"}', "browser"],
    ["heavy.txt", "#".repeat(33 << 20), "32 MiB"],
  ]) {
    await app.pick(name, content);
    await expect(app.alert).toContainText(message);
    expect(await app.fingerprint()).toBe(before);
  }
  await app.unfold("Outline");
  await app.pick("blank.txt", "....\n....\n", app.option("mask"));
  await expect(app.faultBeside("mask")).toContainText(/empty|blank\.txt/);
  expect(await app.fingerprint()).toBe(before);
});

test("text from a link or a file is never markup", async ({ app, page }) => {
  await app.open(`maze?size=4&seed=${encodeURIComponent(MARKUP)}`);
  await expect(app.command).toContainText(MARKUP);
  await app.open(`maze?shape=${encodeURIComponent(MARKUP)}`);
  await expect(app.alert).toContainText(MARKUP);
  await expect(page.locator("#planted")).toHaveCount(0);
  await app.pick(
    `${MARKUP}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg"><g id="planted"/></svg>`,
  );
  await expect(app.alert).toContainText(`${MARKUP}.svg`);
  await expect(page.locator("#planted")).toHaveCount(0);
  const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
  await expect(policy).toHaveAttribute(
    "content",
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test("a refusal in a folded section opens it, and comes into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 520 });
  await app.open("maze?size=6&seed=1");
  await app.unfold("Paper and machines");
  await app.option("base").fill("thick");
  // One click finishes the edit and folds its section away.
  await page
    .locator("summary", { hasText: "Paper and machines" })
    .evaluate((summary: HTMLElement) => {
      summary.click();
      summary.closest(".controls")?.scrollTo(0, 0);
      (document.activeElement as HTMLElement).blur();
    });
  await expect(app.faultBeside("base")).toBeInViewport({ ratio: 0.99 });
});

test("lengths in millimeters give a picture, a walk and a file", async ({ app, page }) => {
  for (const link of ["maze?grid=hex&size=5", "life?size=9", "maze?size=4"]) {
    await app.open(`${link}&seed=1&cell=10mm`);
    await expect(app.alert).toHaveCount(0);
    expect((await app.box()).width).toBeGreaterThan(400);
    // Each cell has 118 pixels, at 300 an inch.
    expect((await app.download("PNG")).bytes.readUInt32BE(16)).toBeGreaterThan(4 * 118);
  }
  await app.click("Walk");
  const goal = await page.locator(".goal").boundingBox();
  const [x] = await app.spot(0.865, 0.865);
  expect(Math.abs((goal?.x ?? 0) + (goal?.width ?? 0) / 2 - x)).toBeLessThan(8);
});
