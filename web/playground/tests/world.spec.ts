import { expect, test } from "./playground";

function windowIn(command: string): number[] {
  return (/--at.(\S+),(\S+) --size (\d+)x(\d+)/.exec(command) ?? []).slice(1).map(Number);
}

test("the link, the command and the file follow the view, and Fit takes them home", async ({
  app,
  page,
}) => {
  await app.open("world?kind=maze&seed=1&at=1000000,-2000&size=40x24");
  const [home, homeCells, homePicture] = [
    await app.command.innerText(),
    await app.text(),
    await app.fingerprint(),
  ];
  for (let press = 0; press < 14; press++) await page.keyboard.press("ArrowRight");
  await app.settled();
  const [command, cells] = [await app.command.innerText(), await app.text()];
  expect(windowIn(command)[0]).toBeGreaterThan(1_000_044);
  expect(await app.fingerprint()).not.toBe(homePicture);
  await expect(page).toHaveURL(new RegExp(`at=${windowIn(command)[0]},`));
  const link = page.url();

  await app.click("Fit");
  await expect(app.command).toHaveText(home);
  expect(await app.text()).toBe(homeCells);
  await expect(page).toHaveURL(/at=1000000,-2000/);

  await page.goto(link);
  await expect(app.command).toHaveText(command);
  expect(await app.text()).toBe(cells);
});

test("after a change of tileset the download is still the view", async ({ app }) => {
  await app.open("world?kind=maze&seed=1&at=0,0&size=150x100");
  await app.choose("tileset", "blocks");
  const { width, height } = await app.json();
  expect(windowIn(await app.command.innerText()).slice(2)).toEqual([width, height]);
  expect(width * height).toBeLessThan(3200);
  const [view, window] = [
    await app.stage.boundingBox(),
    await app.page.locator(".veil").boundingBox(),
  ];
  expect(
    Math.max(
      (window?.width ?? 0) / (view?.width ?? 1),
      (window?.height ?? 0) / (view?.height ?? 1),
    ),
  ).toBeCloseTo(1, 1);
});

test("the stage shows the window's own cells", async ({ app }) => {
  await app.open("world?kind=maze&seed=3&at=-6,-4&size=12x8");
  const rows = (await app.text()).split("\n");
  const { width, height, at } = await app.decode(await app.stage.screenshot());
  const pitch = Math.min(width / 12, height / 8);
  const isDark = (x: number, y: number) =>
    at(width / 2 + (x - 6) * pitch, height / 2 + (y - 4) * pitch)[0] < 128;
  const eastWalls = Array.from({ length: 8 }, (_, y) =>
    Array.from({ length: 11 }, (_, x) => isDark(x + 1, y + 0.5)),
  );
  expect(eastWalls).toEqual(
    eastWalls.map((row, y) => row.map((_, x) => rows[2 * y + 1][4 * x + 4] === "|")),
  );
});

for (const look of ["kind=cave&seed=5&look=islands&fill=47", "kind=maze&seed=1&tileset=road"]) {
  test(`no seam crosses the origin of ${look}`, async ({ app }) => {
    await app.open(`world?${look}&at=-4,-3&size=9x7`);
    const { width, height, at } = await app.decode(await app.stage.screenshot());
    // A seam is a thin line that differs from both of its sides, along most of a column.
    const differs = (one: number[], other: number[]) =>
      one.some((byte, part) => Math.abs(byte - other[part]) > 6);
    const isThin = (x: number, y: number) =>
      differs(at(x, y), at(x - 2, y)) && !differs(at(x - 2, y), at(x + 2, y));
    const seams = Array.from({ length: width - 4 }, (_, x) => x + 2).filter(
      (x) =>
        Array.from({ length: 40 }, (_, row) => isThin(x, (row * height) / 40)).filter(Boolean)
          .length > 28,
    );
    expect(seams).toEqual([]);
  });
}
