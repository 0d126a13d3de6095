import { type CommandName, load } from "mizmaze";
import { exitToward } from "../src/view/steering";
import { expect, test } from "./playground";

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

test("keys walk a maze, walls stop them, and the solution leaves the walk alone", async ({
  app,
  page,
}) => {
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
    await app.stage.press(keys[walk[at] - walk[at - 1]]);
  }
  await expect(page.locator(".arrival")).toContainText(
    `in ${walk.length - 1} steps, 2 of them astray`,
  );
  expect((await page.locator(".thread").getAttribute("d"))?.split("L")).toHaveLength(path.length);

  await app.open("maze?size=4&seed=1&labyrinth=1");
  await app.button("Walk").click();
  await expect(app.alert).toContainText("no start and goal");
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
