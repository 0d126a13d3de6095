import { writeRle } from "../src/recipe/rle";
import { expect, test } from "./playground";

const EMPTY = ".......\n";

test("a drawn blinker steps, runs, stops, and survives a reload", async ({ app, page }) => {
  await app.open("life?size=7x5&seed=1&steps=0");
  await app.button("Clear").click();
  await expect(app.readout).toHaveText("generation 0 · 0 alive");
  await page.mouse.move(...(await app.spot(2.5 / 7, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await app.spot(5.5 / 7, 0.5)));
  await page.mouse.up();
  await page.mouse.click(...(await app.spot(5.5 / 7, 0.5)));
  const lying = `${EMPTY.repeat(2)}..###..\n${EMPTY.repeat(2)}`;
  const standing = `${EMPTY}${"...#...\n".repeat(3)}${EMPTY}`;
  expect(await app.text()).toBe(lying);

  await app.button("Step").click();
  await expect(app.readout).toHaveText("generation 1 · 3 alive");
  expect(await app.text()).toBe(standing);
  await app.button("Run").click();
  await expect(app.readout).toHaveText(/generation ([5-9]|\d\d+) /);
  await app.button("Stop").click();
  await app.settled();
  const generation = Number(/\d+/.exec(await app.readout.innerText()));
  await expect(page).toHaveURL(new RegExp(`steps=${generation}\\b`));
  await page.reload();
  expect(await app.text()).toBe(generation % 2 ? standing : lying);

  await app.button("Randomize").click();
  await expect(app.command).toContainText(/--steps 0 .*--seed \d+/);
  await expect(app.readout).not.toContainText("· 0 alive");
});

test("stepping shows what the recipe gives afresh, ages included", async ({ app, page }) => {
  await app.open("life?size=40x30&seed=1&steps=5&color=age");
  for (const generation of [6, 7, 8]) {
    await app.button("Step").click();
    await expect(page).toHaveURL(new RegExp(`steps=${generation}`));
  }
  await app.settled();
  const stepped = await app.fingerprint();
  await page.reload();
  await app.settled();
  expect(await app.fingerprint()).toBe(stepped);
});

test("the keyboard draws", async ({ app, page }) => {
  await app.open("life?size=7x5&seed=1&fill=0&steps=0");
  await app.button("Draw").press("Enter");
  for (const key of ["Enter", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await app.text()).toBe(`${EMPTY.repeat(2)}...#...\n....#..\n${EMPTY}`);
});

for (const wrap of ["torus", "none"]) {
  test(`a hexagon comes alive under the pointer, with wrap ${wrap}`, async ({ app, page }) => {
    await app.open(`life?rule=hex-life&size=7x5&seed=1&fill=0&steps=0&cell=20&wrap=${wrap}`);
    await app.button("Draw").click();
    await page.mouse.click(...(await app.spot(0.65, 0.69)));
    const svg = (await app.download("SVG")).bytes.toString();
    const numbers = /width="(\d+)" height="(\d+)".* d="m([\d.]+) ([\d.]+)/s
      .exec(svg)
      ?.slice(1)
      .map(Number);
    const [width, height, topX, topY] = numbers ?? [];
    // The path starts at the top corner of a hexagon whose drawn radius is 10.6 pixels of 11.6.
    expect(Math.hypot(topX - 0.65 * width, topY + 10.6 - 0.69 * height)).toBeLessThan(11.6);
  });
}

test("a rule is picked or typed, and a broken one leaves the picture", async ({ app, page }) => {
  await app.open("life?size=20&seed=1&steps=3");
  await page.getByLabel("Named rule").selectOption("highlife");
  await expect(app.option("rule")).toHaveValue("B36/S23");
  await app.type("rule", "345/2/4");
  await expect(page.getByLabel("Named rule")).toHaveValue("star-wars");
  const before = await app.fingerprint();
  await app.type("rule", "B9/S2");
  await expect(app.faultBeside("rule")).toContainText("--rule");
  await expect(app.option("rule")).toHaveValue("B9/S2");
  expect(await app.fingerprint()).toBe(before);
  await app.type("rule", "B3/S2");
  await expect(app.alert).toHaveCount(0);
});

test("a drawing with dying cells takes a rule that has none", async ({ app, page }) => {
  await app.open("life?rule=star-wars&size=12&seed=1&steps=2");
  await app.button("Draw").click();
  await page.mouse.click(...(await app.spot(0.3, 0.3)));
  const drawn = await app.text();
  expect(drawn).toContain("+");
  await app.type("rule", "B9");
  await expect(app.faultBeside("rule")).toBeVisible();
  await app.type("rule", "life");
  expect(await app.text()).toBe(drawn.replaceAll("+", "."));
});

test("drawings spell many states as Golly does", () => {
  const data = Uint8Array.of(0, 1, 1, 24, 25, 255, 0, 0);
  expect(writeRle({ width: 4, height: 2, data }, "/2/256")).toBe(
    "x = 4, y = 2, rule = /2/256\n.2AX$\npAyO!\n",
  );
});
