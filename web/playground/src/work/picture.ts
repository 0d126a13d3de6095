import type { Context, Figure } from "mizmaze";
import { sizeOfPng } from "../recipe/file";
import { checkPixels, checkScale, checkShapes } from "../recipe/limits";
import { isForMachine, isOn, type Recipe, withChanges } from "../recipe/recipe";
import type { Picture } from "./drawn";

/** Shapes are crisp at any zoom, but slow to draw once there are many. */
export const MOST_CELLS_AS_SHAPES = 130_000;
const MOST_LINES_ACROSS = 600;

function svgPicture(svg: string): Picture {
  checkShapes(svg.length);
  // The width and the height may be in millimeters.
  const [, width, height] = /<svg[^>]* viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
  const source = new Blob([svg], { type: "image/svg+xml" });
  return { width: Number(width), height: Number(height), source };
}

/** A machine's drawing has no ground, and a laser's lines are too fine for a screen. */
function legible(svg: string): string {
  const least = Number(/viewBox="0 0 ([\d.]+)/.exec(svg)?.[1]) / MOST_LINES_ACROSS;
  return svg
    .replace(/<svg[^>]*>/, '$&<rect width="100%" height="100%" fill="white"/>')
    .replace(
      /stroke-width="([\d.]+)"/g,
      (_, width) => `stroke-width="${Math.max(Number(width), least)}"`,
    );
}

function pngPicture(png: Uint8Array<ArrayBuffer>): Picture {
  const { width = 0, height = 0 } = sizeOfPng(png) ?? {};
  checkPixels(width, height);
  return { width, height, source: new Blob([png], { type: "image/png" }) };
}

/** The recipe whose picture the page shows. A row's cells get a pixel each, which it enlarges. */
export function forDisplay(recipe: Recipe): Recipe {
  const { command, options } = recipe;
  const isRows = command === "elementary" && !options["all-rules"] && !isForMachine(options);
  return isRows ? withChanges(recipe, { cell: "1", width: undefined }) : recipe;
}

export function pictureOf(figure: Figure, recipe: Recipe, context?: Context): Picture {
  const { command, options } = recipe;
  const { width, height, depth } = figure.size;
  const isAutomaton = figure.kind === "life" || figure.kind === "elementary";
  if (isForMachine(options)) return svgPicture(legible(figure.encodeText("svg", context)));
  // Only a PNG shows tiles, and the way through a photograph on that photograph.
  if (command === "solve" || isOn(options.autotile) || options["tile-sheet"]) {
    checkScale(recipe, figure.size);
    return pngPicture(figure.encode("png", context));
  }
  const isLarge = figure.kind !== "snowflake" && width * height * depth > MOST_CELLS_AS_SHAPES;
  if (!isAutomaton && !isLarge) return svgPicture(figure.encodeText("svg", context));
  checkScale(recipe, figure.size);
  const picture = figure.picture(context);
  if (picture.type === "svg") return svgPicture(picture.svg);
  checkPixels(picture.width, picture.height);
  return { width: picture.width, height: picture.height, source: picture.data };
}
