import type { Cells, Context, Figure, Kind, Simulation } from "mizmaze";
import { checkSize } from "../recipe/limits";
import { filesLeftBehind, writeLink } from "../recipe/link";
import { type Options, type Recipe, textOf, withChanges, without } from "../recipe/recipe";
import { fromStored, run, withFigure } from "./core";
import { isHexagonal, type Picture, pictureOf, withPixelCells } from "./picture";
import { reconcile } from "./reconcile";

export interface Board {
  cells: Cells;
  rule: string;
  population: number;
  isBounded: boolean;
}

export interface Drawn {
  kind: Kind;
  /** Every option that the core read, defaults included. */
  resolved: Options;
  picture: Picture;
  size: Figure["size"];
  /** Only for an automaton's cells. */
  board?: Board;
}

export interface Made extends Drawn {
  recipe: Recipe;
  dropped: string[];
}

/** The automaton that was drawn last. A recipe that only asks for more steps goes on from it. */
let running: { key: string; steps: number; simulation: Simulation; resolved: Options } | undefined;

function keyOf(recipe: Recipe): string {
  const start = without(recipe, "steps");
  const sums = filesLeftBehind(start).map(({ content }) =>
    content.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, content.length),
  );
  return writeLink(start) + sums.join();
}

function ruleOf(recipe: Recipe): string {
  const start = withChanges(without(recipe, "until-stable"), { steps: "0" });
  return withFigure(run(start), (figure) => {
    const simulation = figure.simulate();
    const { rule } = simulation;
    simulation.free();
    return rule;
  });
}

/** The recipe whose picture the page shows. It has the same cells and colors. */
export function forDisplay(recipe: Recipe): Recipe {
  const { command, options } = recipe;
  if (command === "elementary" && !options["all-rules"]) {
    // The size of cell that was chosen is for downloads, but a bad one is refused now.
    if (options.cell) run(recipe).free();
    return withPixelCells(recipe);
  }
  if (command !== "life" || options.plot) return recipe;
  // The board that is edited and stepped on must have every cell.
  const whole = withChanges(recipe, { view: "all" });
  return isHexagonal(ruleOf(recipe)) ? whole : withPixelCells(whole);
}

function describe(figure: Figure, shown: Recipe, context?: Context): Drawn {
  const picture = pictureOf(figure, shown, context);
  return { kind: figure.kind, resolved: resolvedBy(figure), picture, size: figure.size };
}

function resolvedBy(figure: Figure): Options {
  return figure.recipe ? without(fromStored(figure.recipe), "cell").options : {};
}

function boardOf(simulation: Simulation): Board {
  const { rule, population, bounded } = simulation;
  return { cells: simulation.cells(), rule, population, isBounded: bounded };
}

function drawLife(recipe: Recipe, context?: Context): Drawn {
  const key = keyOf(recipe);
  const steps = /^\d{1,9}$/.test(textOf(recipe.options.steps)) ? Number(recipe.options.steps) : -1;
  if (running?.key === key && steps > running.steps) {
    const { simulation } = running;
    const resolved = { ...running.resolved, steps: String(steps) };
    const behind = steps - running.steps;
    running.steps = Number.POSITIVE_INFINITY; // If stepping fails halfway, nothing goes on from it.
    simulation.step(behind, context);
    running.steps = steps;
    checkSize(recipe, simulation.bounds.width * simulation.bounds.height);
    const drawn = withFigure(simulation.figure(), (figure) =>
      describe(figure, without(recipe, "cell"), context),
    );
    return { ...drawn, resolved, board: boardOf(simulation) };
  }
  const shown = forDisplay(recipe);
  return withFigure(run(shown, context), (figure) => {
    const drawn = describe(figure, shown, context);
    const { resolved } = drawn;
    const simulation = figure.simulate();
    running?.simulation.free();
    running = { key, steps: Number(resolved.steps), simulation, resolved };
    return { ...drawn, board: boardOf(simulation) };
  });
}

function draw(recipe: Recipe, context?: Context): Drawn {
  const { command, options } = recipe;
  if (command === "life" && !options.plot && !options["until-stable"]) {
    return drawLife(recipe, context);
  }
  const shown = forDisplay(recipe);
  return withFigure(run(shown, context), (figure) => describe(figure, shown, context));
}

/** `newest` names the options that were just changed. Without any, nothing is dropped. */
export function make(wanted: Recipe, newest: string[], context?: Context): Made {
  const { recipe, result, dropped } = reconcile(wanted, newest, (tried) => draw(tried, context));
  // The seed that the core drew is kept, so that the link and the command give this picture again.
  const seed = recipe.options.seed ?? result.resolved.seed;
  return { ...result, recipe: withChanges(recipe, { seed }), dropped };
}

export function thumbnail(recipe: Recipe): Picture {
  const shown = forDisplay(recipe);
  return withFigure(run(shown), (figure) => pictureOf(figure, shown));
}
