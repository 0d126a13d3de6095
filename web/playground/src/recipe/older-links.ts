// Spells out what a link of the first release left to its defaults, so that it keeps its cells.
import { type FileValue, fileValue, sizeOfPng } from "./file";
import { checkPixels } from "./limits";
import {
  type Changes,
  isFile,
  type Options,
  type Recipe,
  sidesOf,
  textOf,
  withChanges,
} from "./recipe";

/** A picture's mask was what is opaque in a cut-out, and else what is dark. */
async function asTextMask(mask: FileValue): Promise<FileValue> {
  const size = sizeOfPng(mask.content);
  if (!size) return mask;
  const { width, height } = size;
  checkPixels(width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d");
  const image = await createImageBitmap(new Blob([mask.content]), {
    colorSpaceConversion: "none",
  }).catch(() => undefined);
  // The core says what is wrong with a picture that does not decode.
  if (!context || !image) return mask;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const isCutOut = data.some((byte, at) => at % 4 === 3 && byte < 128);
  const isInside = (at: number) =>
    isCutOut
      ? data[at + 3] >= 128
      : 299 * data[at] + 587 * data[at + 1] + 114 * data[at + 2] < 128_000;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isInside(4 * (y * width + x)) ? "#" : ".")).join(""),
  );
  return fileValue(`${mask.name}.txt`, new TextEncoder().encode(`${rows.join("\n")}\n`));
}

async function mazeChanges(options: Options): Promise<Changes> {
  const { grid = "square", wrap = "none", regions = "1", labyrinth = "0", mask } = options;
  const sides = sidesOf(options.size);
  const hadCornerEnds = wrap !== "none" && regions === "1" && labyrinth === "0";
  const hadShapeInBox = options.shape && grid !== "square" && grid !== "polar";
  return {
    ...(hadCornerEnds && { ends: options.ends ?? "corners" }),
    ...(hadShapeInBox && { "shape-fit": options["shape-fit"] ?? "box" }),
    ...(isFile(mask) && { mask: await asTextMask(mask) }),
    ...(mask && sides.length === 1 && grid !== "polar" && { size: `${sides[0]}x${sides[0]}` }),
  };
}

export async function upgraded(recipe: Recipe): Promise<Recipe> {
  const { command, options } = recipe;
  if (command === "maze") return withChanges(recipe, await mazeChanges(options));
  if (command === "elementary") return withChanges(recipe, { wrap: options.wrap ?? "none" });
  if (command !== "life" || !options.rule) return recipe;
  // A rule that ended in the unbounded plane was taken for one that names no grid.
  return withChanges(recipe, { rule: textOf(options.rule).replace(/:[^1-9]*$/, "") });
}
