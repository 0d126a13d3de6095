// The generations of an automaton. The one that was reached last is kept, so a run goes on from it.
import { type Context, type Figure, MizmazeError } from "mizmaze";
import type { Area } from "../recipe/area";
import { shortLink } from "../recipe/link";
import { parseBig } from "../recipe/numbers";
import { type Options, only, type Recipe, textOf, withChanges, without } from "../recipe/recipe";
import { core, run, textOptions, using } from "./core";
import type { Board } from "./drawn";

export type Census = Omit<Board, "steps" | "isHexagonal">;

/** Quick, but only for numbers that a double holds. */
function smallCensus(figure: Figure): Census | undefined {
  return using(figure.simulate(), ({ rule, states, bounded, generation, population, bounds }) => {
    if (![generation, population, bounds.x, bounds.y].every(Number.isSafeInteger)) return undefined;
    const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(BigInt);
    const counts = { generation: BigInt(generation), population: BigInt(population) };
    return { rule, states, isBounded: bounded, ...counts, box: { x, y, width, height } };
  });
}

/** The saved form has numbers of any size exactly, which `JSON.parse` would round. */
function largeCensus(figure: Figure): Census {
  const json = figure.encodeText("json");
  const field = (name: string) => new RegExp(`^  "${name}": (.*?),?$`, "m").exec(json)?.[1] ?? "";
  const [x = 0n, y = 0n, width = 0n, height = 0n] = field("box").match(/-?\d+/g)?.map(BigInt) ?? [];
  const box: Area = { x, y, width, height };
  return {
    rule: JSON.parse(field("rule")),
    states: Number(field("states")),
    isBounded: false,
    generation: BigInt(field("generation")),
    population: BigInt(field("population")),
    box,
  };
}

export function censusOf(figure: Figure): Census {
  try {
    return smallCensus(figure) ?? largeCensus(figure);
  } catch (error) {
    if (!(error instanceof MizmazeError) || error.fault !== "bad-input") throw error;
    return largeCensus(figure);
  }
}

export class Timeline {
  static #latest: Timeline | undefined;

  /** The recipe of its start, as the core has resolved it. */
  readonly stored: Figure["recipe"];
  readonly #key: string;
  readonly #engine: Options;
  readonly #start: Figure;
  #reached: { steps: bigint; figure: Figure };

  /** The same one for as long as only the steps and the window change. */
  static of(recipe: Recipe, context?: Context): Timeline {
    const start = withChanges(without(recipe, "view", "color"), { steps: "0" });
    const key = shortLink({ recipe: start });
    const before = Timeline.#latest;
    if (before && before.#key === key) return before;
    Timeline.#latest = new Timeline(key, start, context);
    if (before) for (const figure of [before.#start, before.#reached.figure]) figure.free();
    return Timeline.#latest;
  }

  private constructor(key: string, start: Recipe, context?: Context) {
    this.#key = key;
    this.#engine = only(start.options, ["engine", "memory"]);
    this.#start = run(start, context);
    this.#reached = { steps: 0n, figure: this.#start.copy() };
    this.stored = this.#start.recipe;
  }

  /** The figure stays the timeline's own. */
  after(steps: bigint, context?: Context): Figure {
    const reached = this.#reached;
    if (steps === reached.steps) return reached.figure;
    const [from, done] =
      steps > reached.steps ? [reached.figure, reached.steps] : [this.#start, 0n];
    const options = { ...this.#engine, from, steps: String(steps - done) };
    this.#reached = { steps, figure: core.run("life", options, context) };
    reached.figure.free();
    return this.#reached.figure;
  }
}

/** Any other spelling than the usual ones is for the core to read, or to refuse. */
export function stepsOf(recipe: Recipe, context?: Context): bigint {
  const steps = parseBig(textOf(recipe.options.steps));
  if (steps !== undefined && steps >= 0) return steps;
  return using(run(recipe, context), (figure) => BigInt(textOf(textOptions(figure.recipe).steps)));
}
