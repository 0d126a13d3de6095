// Changes to an automaton's cells. Each gives a file, from which the recipe then starts.
import { type Context, MizmazeError, type Simulation } from "mizmaze";
import { type FileValue, fileValue } from "../recipe/file";
import { type Recipe, withChanges } from "../recipe/recipe";
import type { Point } from "../view/geometry";
import { carriedBytes, run, using } from "./core";
import { stepsOf, Timeline } from "./timeline";

export interface Stroke {
  cells: Point[];
  state: number;
}

function edited(
  recipe: Recipe,
  steps: bigint,
  edit: (simulation: Simulation) => void,
  context: Context,
): Promise<FileValue> {
  const rle = using(Timeline.of(recipe).after(steps, context).simulate(), (simulation) => {
    edit(simulation);
    return using(simulation.figure(), (figure) => figure.encode("rle"));
  });
  return fileValue("drawing.rle", rle);
}

/** A stroke that begins on a cell in the pen's state erases. */
export function drawn(recipe: Recipe, { cells, state }: Stroke, context: Context) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const draw = (simulation: Simulation) => {
    const patch = simulation.cells({ x: left, y: top, width, height });
    const places = cells.map(({ x, y }) => (y - top) * width + x - left);
    const ink = patch.data[places[0]] === state ? 0 : state;
    for (const place of places) patch.data[place] = ink;
    simulation.setCells(patch, left, top);
  };
  return edited(recipe, stepsOf(recipe, context), draw, context);
}

export function cleared(recipe: Recipe, context: Context) {
  return edited(recipe, 0n, (simulation) => simulation.clear(), context);
}

/** The start without the states that a rule lacks. Nothing if it can stay, or the rule is at fault. */
export async function suitedToRule(recipe: Recipe, rule: string, context: Context) {
  const attempt = async <Result>(work: () => Result) => {
    try {
      return await work();
    } catch (error) {
      if (error instanceof MizmazeError && error.fault === "bad-input") return undefined;
      throw error;
    }
  };
  const asItIs = withChanges(recipe, { rule, steps: "0", "rule-file": undefined });
  if (await attempt(() => using(run(asItIs), () => true))) return undefined;
  const setRule = (simulation: Simulation) => {
    simulation.rule = rule;
  };
  return attempt(() => edited(recipe, 0n, setRule, context));
}

/** The table of the recipe's rule, unless that is built in. */
export function ruleFileOf(recipe: Recipe): Promise<FileValue> | undefined {
  const carried = Timeline.of(recipe).stored?.["rule-file"];
  const content = carriedBytes(carried);
  return content && fileValue("own.rule", content);
}
