import { PRESETS } from "../src/catalog/presets";
import { TABS } from "../src/catalog/tabs";
import { expect, test } from "./playground";

test.use({ withPresets: true, viewport: { width: 1400, height: 600 } });

for (const { name, title } of TABS) {
  test(`the ${title} tab draws, and every preset gets a thumbnail`, async ({ app, page }) => {
    await app.open(name === "life" ? "elementary?size=9" : "life?size=9");
    await page.getByRole("tab", { name: title }).click();
    await expect(app.command).toContainText(`mizmaze ${name}`);
    await expect(page.locator('.thumbnail canvas[width="240"]')).toHaveCount(PRESETS[name].length);
    const before = await app.command.innerText();
    await app.button(PRESETS[name][2].title).click();
    await expect(app.command).not.toHaveText(before);
    await app.settled();
    await expect(page.locator(".plane :is(img, canvas)").first()).toBeVisible();
    await expect(app.alert).toHaveCount(0);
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
