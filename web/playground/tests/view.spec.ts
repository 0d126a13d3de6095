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

test("roaming an endless world brings new chunks, and the link keeps the place", async ({
  app,
  page,
}) => {
  await app.open("world?kind=maze&seed=1&at=1000000,-2000&size=40x24");
  const chunks = () =>
    page.locator(".chunk img").evaluateAll((all) => all.map((image) => image.getAttribute("src")));
  const first = await chunks();
  await app.stage.focus();
  for (let press = 0; press < 14; press++) await page.keyboard.press("ArrowRight");
  await expect
    .poll(async () => Number(/at=(\d+)/.exec(page.url())?.[1]))
    .toBeGreaterThan(1_000_044);
  await expect(page.locator(".plane")).toHaveCSS("transform", "none");
  await app.settled();
  expect((await chunks()).filter((chunk) => !first.includes(chunk)).length).toBeGreaterThan(0);

  const [command, cells] = [await app.command.innerText(), await app.text()];
  await expect(page).toHaveURL(new RegExp(`at=${/--at (\S+)/.exec(command)?.[1]}`));
  await page.reload();
  await expect(app.command).toHaveText(command);
  expect(await app.text()).toBe(cells);
});

test("chunks meet as the cells of one window do", async ({ app, page }) => {
  await app.open("world?kind=maze&seed=3&at=-6,-4&size=12x8");
  const rows = (await app.text()).split("\n");
  const shot = (await app.stage.screenshot()).toString("base64");
  const eastWalls = await page.evaluate(async (shot) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pitch = Math.min(image.width / 12, image.height / 8);
    const isDark = (x: number, y: number) =>
      (context?.getImageData(
        image.width / 2 + (x - 6) * pitch,
        image.height / 2 + (y - 4) * pitch,
        1,
        1,
      ).data[0] ?? 0) < 128;
    return Array.from({ length: 8 }, (_, y) =>
      Array.from({ length: 11 }, (_, x) => isDark(x + 1, y + 0.5)),
    );
  }, shot);
  expect(eastWalls).toEqual(
    eastWalls.map((row, y) => row.map((_, x) => rows[2 * y + 1][4 * x + 4] === "|")),
  );
});

test("the keyboard reaches the tabs, and every control has a name", async ({ app, page }) => {
  await app.open("maze?size=6&seed=1&color=flood");
  for (const fold of await page.locator("summary").all()) await fold.press("Enter");
  const controls = await page.locator("body").ariaSnapshot();
  expect(controls).toMatch(/- textbox "Braid"/);
  expect(controls).not.toMatch(/- (button|textbox|combobox|slider|checkbox|radio)( \[|:|$)/m);

  await page.getByLabel("Open", { exact: true }).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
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
    await page.touchscreen.tap(...spots[2]);
    await expect(app.readout).toContainText("2 steps");
    await app.touch(...spots.slice(2).map((spot) => [spot]));
    await expect(page.getByText("You made it")).toBeVisible();
  });
});
