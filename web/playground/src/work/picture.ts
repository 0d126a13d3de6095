import type { Context, Figure } from "mizmaze";
import { checkPixels, checkScale, checkShapes } from "../recipe/limits";
import { type Recipe, withChanges } from "../recipe/recipe";

/** Shapes are crisp at any zoom, but slow to draw once there are many. */
const MOST_CELLS_AS_SHAPES = 100_000;

export interface Picture {
  width: number;
  height: number;
  /** An SVG file, or RGBA. */
  source: Blob | Uint8ClampedArray<ArrayBuffer>;
}

export function svgPicture(svg: string): Picture {
  checkShapes(svg.length);
  const [, width, height] = /<svg[^>]* width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  const source = new Blob([svg], { type: "image/svg+xml" });
  return { width: Number(width), height: Number(height), source };
}

export function isHexagonal(rule: string): boolean {
  return /^(?!MAP).*H(:.*)?$|^MAP[\w+/]{22}(\/\d+)?(:.*)?$/.test(rule);
}

/** Square cells of one color need a pixel each, which the page enlarges. */
export function withPixelCells(recipe: Recipe): Recipe {
  return withChanges(recipe, { cell: "1" });
}

export function pictureOf(figure: Figure, recipe: Recipe, context?: Context): Picture {
  const { width, height, depth } = figure.size;
  const isAutomaton = figure.kind === "life" || figure.kind === "elementary";
  const isLarge = figure.kind !== "snowflake" && width * height * depth > MOST_CELLS_AS_SHAPES;
  if (!isAutomaton && !isLarge) return svgPicture(figure.encodeText("svg", context));
  checkScale(recipe, figure.size);
  const picture = figure.picture(context);
  if (picture.type === "svg") return svgPicture(picture.svg);
  checkPixels(picture.width, picture.height);
  return { width: picture.width, height: picture.height, source: picture.data };
}
