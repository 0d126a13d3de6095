import { JOB_NAMES, JOBS } from "../src/catalog/jobs";
import { type Place, PRESETS } from "../src/catalog/presets";
import { TABS } from "../src/catalog/tabs";
import { expect, test } from "./playground";

const JOB_TITLES = Object.fromEntries(JOB_NAMES.map((name) => [name, JOBS[name].title]));

test.use({ withPresets: true, viewport: { width: 1400, height: 600 } });

for (const [name, title] of Object.entries({ ...TABS, ...JOB_TITLES })) {
  const presets = PRESETS[name as Place];
  if (presets.length < 2) continue;
  test(`every preset of ${title} draws, and gets a thumbnail`, async ({ app, page }) => {
    await app.open();
    await page.getByRole(name in TABS ? "tab" : "button", { name: title }).click();
    for (const preset of presets) {
      await app.click(preset.title);
      await expect(app.button(preset.title)).toHaveAttribute("aria-current", "true");
      await expect(page.locator(":is(.plane, .page) :is(img, canvas)").first()).toBeVisible();
      await expect(app.alert).toHaveCount(0);
    }
    await expect(page.locator('.thumbnail canvas[width="240"]')).toHaveCount(presets.length);
  });
}

test("a link without a seed gets one, and back undoes a preset", async ({ app, page }) => {
  await app.open("maze?size=8x5");
  await expect(page).toHaveURL(/seed=\d+/);
  const before = await app.fingerprint();
  await app.button("To print").click();
  await expect(page).toHaveURL(/wilson/);
  await page.goBack();
  await expect(app.command).toContainText("--size 8x5");
  await app.settled();
  expect(await app.fingerprint()).toBe(before);
});

test("a class set keeps its names through its preset", async ({ app }) => {
  await app.open("worksheet/book?worksheet&count=2&age=4-6&trim=a4");
  await app.option("names").fill("Ann\nBob");
  await app.option("names").blur();
  await expect(app.button("Use these names")).toHaveCount(0);
  await app.click("A class set");
  await expect(app.option("age")).toHaveValue("6-8");
  await expect(app.option("names")).toHaveValue("Ann\nBob");
});
