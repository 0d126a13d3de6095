import { type CommandName, load } from "mizmaze";
import { exitToward } from "../src/view/steering";
import { nativeFile, needsNative } from "./native";
import { readPdf } from "./opened";
import { expect, MAIN, test } from "./playground";

test("the carving plays, steps and scrubs, with Kruskal's numbers", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("maze?size=4x3&seed=1");
  await app.button("Carve").click();
  await expect(app.readout).toHaveText("carving, wall 0 of 11");
  await expect(app.button("Play")).toBeVisible();
  await app.settled();
  const plain = await app.fingerprint();
  await app.button("Numbers").click();
  await expect(app.command).toContainText("--numbers");
  await expect(app.readout).toHaveText("carving, wall 0 of 11");
  await app.settled();
  const numbered = await app.fingerprint();
  expect(numbered).not.toBe(plain);

  await app.button("Step").click();
  await expect(app.readout).toHaveText("carving, wall 1 of 11");
  await expect.poll(() => app.fingerprint()).not.toBe(numbered);
  await page.getByLabel("Frame").fill("9");
  await expect(app.readout).toHaveText("carving, wall 9 of 11");
  await app.button("Step back").click();
  await expect(app.readout).toHaveText("carving, wall 8 of 11");
  await app.button("Play").click();
  await expect(app.readout).toHaveText("done");
  await expect(app.button("Play")).toBeVisible();
});

test("a playing film can be paused", async ({ app, page }) => {
  await app.open("maze?size=19&seed=1&numbers");
  await app.button("Carve").click();
  await expect(app.readout).toHaveText(/wall [1-9]/);
  await app.button("Pause").click();
  const frame = Number(await page.getByLabel("Frame").inputValue());
  await app.button("Step").click();
  await expect(page.getByLabel("Frame")).toHaveValue(`${frame + 1}`);
});

test(
  "keys walk a maze, walls stop them, and the solution leaves the walk alone",
  MAIN,
  async ({ app, page }) => {
    await app.open("maze?size=5x4&seed=1");
    const unsolved = await app.fingerprint();
    await app.button("Walk").click();
    await expect(page.locator(".walker")).toBeVisible();
    await page.keyboard.press("ArrowLeft");
    await expect(app.readout).toContainText("Drag the dot");

    await app.button("Solution").click();
    const path: number[] = (await app.json()).paths.solution;
    expect(await app.fingerprint()).not.toBe(unsolved);
    const keys: Record<number, string> = {
      1: "ArrowRight",
      [-1]: "ArrowLeft",
      5: "ArrowDown",
      [-5]: "ArrowUp",
    };
    const walk = [path[0], path[1], ...path];
    for (let at = 1; at < walk.length; at++) {
      if (at === 5) await app.button("Solution").click();
      await page.keyboard.press(keys[walk[at] - walk[at - 1]]);
    }
    await expect(page.locator(".arrival")).toContainText(
      `in ${walk.length - 1} steps, 2 of them astray`,
    );
    expect((await page.locator(".thread").getAttribute("d"))?.split("L")).toHaveLength(path.length);

    await app.open("maze?size=4&seed=1&labyrinth=1");
    await app.click("Walk");
    await expect(page.locator(".walker")).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    await expect(app.readout).toContainText(/^[12] step/);
    await expect(app.alert).toHaveCount(0);
  },
);

test("a tap leads along a corridor, and never round a corner", async ({ app, page }) => {
  await app.open("maze?size=3&seed=1&algorithm=binary-tree&bias=99");
  await app.click("Walk");
  await page.mouse.click(...(await app.spot(5 / 6, 5 / 6)));
  await expect(app.readout).toContainText("Drag the dot");
  await page.mouse.click(...(await app.spot(5 / 6, 1 / 6)));
  await expect(app.readout).toContainText("2 steps");
});

test(
  "a paused film is what the file, the link and the command give",
  MAIN,
  async ({ app, page }) => {
    await app.open("maze?size=6x4&seed=1");
    await app.click("Carve");
    await page.getByLabel("Frame").fill("9");
    await expect(app.readout).toHaveText("carving, wall 9 of 23");
    expect((await app.json()).passages).toHaveLength(9);
    const [picture, png] = [await app.fingerprint(), await app.download("PNG")];
    await expect(page).toHaveURL(/frame=10/);

    const link = page.url();
    await page.goto("about:blank");
    await page.goto(link);
    await expect(app.readout).toHaveText("carving, wall 9 of 23");
    await app.settled();
    expect(await app.fingerprint()).toBe(picture);

    needsNative();
    const native = await app.decode(nativeFile(await app.command.innerText(), png.name));
    expect(native.data.equals((await app.decode(png.bytes)).data)).toBe(true);
  },
);

test("solvers are shown side by side, and one by one", async ({ app, page }) => {
  await app.open("maze?size=9&seed=1&braid=30&solve");
  await app.click("Compare solvers");
  await expect(page.locator(".page canvas")).toHaveCount(1);
  expect(readPdf(await app.download("PDF")).text).toMatch(/Jump point search.*Wall follower/s);
  await app.click("Compare solvers");
  await app.unfold("Solvers");
  await app.choose("solver", "astar");
  expect((await app.json()).expanded).toBeGreaterThan(15);
  await expect(app.button("Watch the search")).toBeVisible();
});

const HEADINGS = [
  ...[-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y),
  ...[1, -1].map((floors) => ({ x: 0, y: 0, floors })),
];

test("on every grid and surface, some key takes each passage", async () => {
  const core = await load();
  const grids = ["square", "hex", "triangle", "octagon"];
  const mazes: Record<string, string>[] = [
    ...grids.flatMap((grid) => ["none", "torus"].map((wrap) => ({ grid, wrap, size: "8x8" }))),
    { grid: "polar", size: "9" },
    { wrap: "klein", size: "8x8" },
    { size: "5x5x3" },
    { size: "9x9", weave: "100" },
    { size: "6x6", tileset: "isometric" },
  ];
  for (const options of mazes) {
    const figure = core.run<CommandName>("maze", { ...options, seed: 1, braid: 100 });
    const [neighbors, { width, height, depth }] = [figure.neighbors(), figure.size];
    const { wrap = "none" } = options;
    const floorCells = neighbors.height / depth;
    const course = {
      neighbors,
      centers: figure.centers(),
      start: 0,
      goals: [],
      columns: width,
      rows: height,
      floorCells,
      wrap,
    };
    const missed = JSON.parse(figure.encodeText("json"))
      .passages.flatMap(([a, b]: number[]) => [
        [a, b],
        [b, a],
      ])
      .filter(([from, to]: number[]) =>
        HEADINGS.every((heading) => exitToward(course, [from], heading) !== to),
      );
    expect(missed, JSON.stringify(options)).toEqual([]);
  }
});
