import { expect, test } from "./playground";

test("wheel, drag and keys pan and zoom", async ({ app, page }) => {
  await app.open("maze?size=8x5&seed=1");
  const fitted = await app.box();
  const [x, y] = (await app.spot(0.25, 0.25)).map(Math.round);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -500);
  // Once it is laid out at its new size and not stretched, an image of shapes is crisp.
  const laidOut = () => app.picture.evaluate((picture: HTMLElement) => picture.offsetWidth);
  await expect.poll(laidOut).toBeGreaterThan(2 * fitted.width);
  expect(Math.abs((await app.spot(0.25, 0.25))[0] - x)).toBeLessThan(4);

  const zoomed = await app.box();
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 30, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await app.box()).x - zoomed.x - 60)).toBeLessThan(2);
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await app.box()).x).toBeLessThan(zoomed.x);
  await page.keyboard.press("0");
  await expect.poll(() => app.box()).toEqual(fitted);
  await page.keyboard.press("-");
  await expect.poll(laidOut).toBeLessThan(fitted.width);
});

test("the keyboard reaches the tabs, and every control has a name", async ({ app, page }) => {
  await app.open("maze?size=6&seed=1&color=flood");
  for (const fold of await page.locator("summary").all()) await fold.press("Enter");
  const controls = await page.locator("body").ariaSnapshot();
  expect(controls).toMatch(/- textbox "Braid"/);
  expect(controls).not.toMatch(/- (button|textbox|combobox|slider|checkbox|radio)( \[|:|$)/m);

  await app.button("mizmaze").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  const automata = page.getByRole("tab", { name: "Automata", selected: true });
  await expect(automata).toBeFocused();
  await expect(automata).toHaveCSS("outline-style", "solid");
  await expect(app.command).toContainText("mizmaze life");

  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(253, 252, 249)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 22, 31)");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("nothing sticks out, the picture stays in view, and a pinch zooms", async ({
    app,
    page,
  }) => {
    await app.open("maze?size=8x6&seed=1&color=flood");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const fitted = await app.box();
    const [x, y] = await app.spot(0.5, 0.5);
    await app.touch(
      ...[20, 40, 60].map((gap): [number, number][] => [
        [x - gap, y],
        [x + gap, y],
      ]),
    );
    await expect.poll(async () => (await app.box()).width).toBeGreaterThan(2 * fitted.width);
    await app.button("Fit").tap();
    await app.command.scrollIntoViewIfNeeded();
    await expect(app.picture).toBeInViewport({ ratio: 0.99 });
  });

  test("a finger walks a maze", async ({ app, page }) => {
    await app.open("maze?size=5x4&seed=1&solve");
    const { paths } = await app.json();
    await app.button("Walk").tap();
    await expect(page.locator(".walker")).toBeVisible();
    const spots: [number, number][] = [];
    for (const cell of paths.solution)
      spots.push(await app.spot(((cell % 5) + 0.5) / 5, (Math.floor(cell / 5) + 0.5) / 4));
    await page.touchscreen.tap(...spots[1]);
    await expect(app.readout).toContainText("1 step");
    await app.touch(...spots.slice(1).map((spot) => [spot]));
    await expect(page.getByText("You made it")).toBeVisible();
  });

  test("held sideways, it shows the picture, its tools and the options at once", async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 700, height: 340 });
    await app.open("life?size=20x12&seed=1");
    for (const part of [
      app.picture,
      app.button("Run"),
      app.button("Draw"),
      app.readout,
      app.button("Download"),
      app.option("rule"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
  });

  test("a photograph can be taken", async ({ app, page }) => {
    await app.startJob("Solve a picture");
    await expect(page.getByText("Take a photograph")).toBeVisible();
    await expect(page.getByLabel("Take a photograph")).toHaveAttribute("capture", "environment");
  });
});
