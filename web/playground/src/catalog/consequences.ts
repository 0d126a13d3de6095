import { type Changes, type Recipe, sidesOf } from "../recipe/recipe";

function isMultiple(recipe: Recipe): boolean {
  return Number(recipe.options.regions) > 1 || Number(recipe.options.labyrinth) > 0;
}

/** What else must change for a choice to give a good picture. */
export function withConsequences(recipe: Recipe, changes: Changes): Changes {
  const { command, options } = recipe;
  const [width, height = width] = sidesOf(options.size);
  if ("grid" in changes && width && (changes.grid === "polar") !== (options.grid === "polar")) {
    const rings = Math.ceil(Math.min(width, height) / 2);
    return {
      ...changes,
      size: changes.grid === "polar" ? `${rings}` : `${3 * width}x${2 * width}`,
    };
  }
  if (changes.mask) return { size: undefined, ...changes };
  if (changes.from && command === "cave") return { ...changes, size: undefined };
  if (changes.solve && command === "maze") {
    const needsEnds = !options.ends && isMultiple(recipe);
    return { ...changes, steps: undefined, ...(needsEnds && { ends: "longest" }) };
  }
  if (changes.from && command === "life") return { rule: undefined, steps: "0", ...changes };
  // Where there are two states, these two colors would hide all of the palette.
  if (changes.palette && command !== "maze") {
    return { ...changes, background: undefined, ink: undefined };
  }
  if (changes["all-rules"]) return { ...changes, size: "47x24" };
  if (changes.kind) return { ...changes, size: changes.kind === "cave" ? "128x80" : "32x20" };
  return changes;
}
