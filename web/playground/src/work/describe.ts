import type { Figure } from "mizmaze";
import { type Recipe, textOf } from "../recipe/recipe";
import { textOptions } from "./core";
import type { Drawn, Layout } from "./drawn";
import { MOST_CELLS_AS_SHAPES } from "./picture";

/** A maze from a file tells how it lies only in its saved form. A large one is plain squares. */
function savedLayout(figure: Figure): Layout {
  const isLarge = figure.size.width * figure.size.height > MOST_CELLS_AS_SHAPES;
  const saved = isLarge ? {} : JSON.parse(figure.encodeText("json"));
  return {
    grid: saved.grid ?? "square",
    wrap: saved.wrap ?? "none",
    isWoven: saved.bridges?.length > 0,
    isSolid: "surface" in saved,
    isWhole: !saved.absent?.length,
  };
}

export function layoutOf(figure: Figure, { command }: Recipe): Layout {
  if (command === "render" || command === "solve") return savedLayout(figure);
  const stored = figure.recipe ?? {};
  const { grid = "square", wrap = "none", weave, surface = "flat" } = textOptions(figure.recipe);
  return {
    grid: "circuits" in stored ? "circuits" : textOf(grid),
    wrap: textOf(wrap),
    isWoven: Number(weave) > 0,
    isSolid: surface !== "flat",
    isWhole: !["shape", "mask", "text"].some((name) => name in stored),
  };
}

/** All that the page knows of a figure, but for its looks. */
export function describe(figure: Figure, recipe: Recipe): Drawn {
  return {
    kind: figure.kind,
    resolved: textOptions(figure.recipe),
    size: figure.size,
    layout: figure.kind === "maze" ? layoutOf(figure, recipe) : undefined,
  };
}
