// The worker's instance of the core, and the translation of recipes to and from it.
import {
  type Context,
  type Figure,
  load,
  MizmazeError,
  type Option,
  type Recipe as StoredRecipe,
} from "mizmaze";
import { checkSize } from "../recipe/limits";
import { Problem } from "../recipe/problem";
import type { Recipe, Value } from "../recipe/recipe";

export const core = await load({ lazy: true });

const OPTIONS = new Map(
  core.commands().map(({ name, groups }) => [name, groups.flatMap((group) => group.options)]),
);

/** Does the work again if it turns out to need the part of the core that loads on demand. */
export async function withWholeCore<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MizmazeError) || error.fault !== "not-loaded") throw error;
    await core.loadExtras();
    return work();
  }
}

export function optionsOf({ command }: Recipe): Option[] {
  return OPTIONS.get(command) ?? [];
}

/** Refuses what the core would take here, but the command line would take in another sense. */
function checkForm(recipe: Recipe): void {
  for (const { name, type, choices, repeatable } of optionsOf(recipe)) {
    const value = recipe.options[name];
    if (Array.isArray(value) && !repeatable) throw new Problem(`--${name} is given twice`, name);
    if (type === "file" && choices.length === 0 && typeof value === "string") {
      throw new Problem(`--${name} cannot name a file here; open the file itself`, name);
    }
  }
}

/** The caller frees the figure. */
export function run(recipe: Recipe, context?: Context): Figure {
  checkForm(recipe);
  checkSize(recipe);
  const figure = core.run(recipe.command, recipe.options, context);
  try {
    const { width, height, depth } = figure.size;
    checkSize(recipe, width * height * depth, figure.kind === "maze");
    return figure;
  } catch (error) {
    figure.free();
    throw error;
  }
}

export function withFigure<Result>(figure: Figure, use: (figure: Figure) => Result): Result {
  try {
    return use(figure);
  } finally {
    figure.free();
  }
}

export function fromStored({ version: _, command, ...stored }: StoredRecipe): Recipe {
  const options: Record<string, Value> = {};
  for (const [name, value] of Object.entries(stored)) {
    if (Array.isArray(value)) options[name] = value;
    else if (typeof value !== "object") options[name] = String(value);
    else if (value.content !== null) {
      const content = Uint8Array.from(value.content, (character) => character.charCodeAt(0));
      options[name] = {
        name: `${name}.${value.content.startsWith("{") ? "json" : "rle"}`,
        content,
      };
    }
  }
  return { command, options };
}
