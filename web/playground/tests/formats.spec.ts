import { offersFor } from "../src/catalog/formats";
import { readRecipe } from "../src/recipe/link";
import { core, run, using } from "../src/work/core";
import { make } from "../src/work/make";
import { save } from "../src/work/saving";
import { unzip } from "./opened";
import { expect, test } from "./playground";

const SIGHT = { stage: { width: 200, height: 150 }, pixelRatio: 1 };
const RECIPES = [
  ...["size=4", "size=5x4", "size=16&ends=contest", "size=8&shape=heart", "size=6&wrap=torus"],
  ...["size=4&grid=hex", "size=3x3x2", "size=8&weave=100", "size=3&surface=cube"],
]
  .map((options) => `maze?${options}`)
  .concat("cave?size=24x16", "cave?size=24x16&wrap=torus", "cave?size=9x9x8&connect=none")
  .concat("dungeon?size=14x9", "snowflake?radius=9", "world?kind=maze&size=4", "census?soups=2")
  .concat("life?size=9&steps=2", "life?size=9&steps=2&rule=star-wars");

test("every format that is offered can be written, and every format is offered somewhere", async () => {
  await core.loadExtras();
  const offered = new Set<string>();
  for (const link of RECIPES) {
    const small = link.startsWith("census") ? "" : "&cell=8";
    const recipe = readRecipe(`${link}&seed=1${small}`);
    const { drawn } = await make(recipe, [], SIGHT, {});
    const formats = offersFor({ ...drawn, recipe, remarks: [] }).flatMap(([, offers]) =>
      offers.map(({ format }) => format),
    );
    for (const format of formats) {
      offered.add(format);
      expect.soft(() => save({ recipe }, format, {}), `${link} as ${format}`).not.toThrow();
    }
    for (const format of ["tmx", "glb", "vox", "stl", "npy"] as const) {
      if (formats.includes(format)) continue;
      expect
        .soft(
          () => using(run(recipe), (figure) => figure.encode(format)),
          `${link} lacks ${format}`,
        )
        .toThrow();
    }
  }
  expect([...offered].sort()).toEqual(
    core
      .formats()
      .map(({ name }) => name)
      .sort(),
  );
});

test("a scene and scenarios come with their side files", async ({ app, page }) => {
  await app.open("cave?size=30x20&seed=1");
  const [scene, tiles] = unzip(await app.download("Godot"));
  expect(scene.bytes.toString()).toContain(`path="${tiles.name}"`);
  await app.button("Download").click();
  await page.getByText("More formats").click();
  const [scenarios, map] = unzip(
    await app.saved(() => page.locator(".menu b").getByText("Scenarios").click()),
  );
  expect(scenarios.bytes.toString()).toContain(`\t${map.name}\t`);
});
