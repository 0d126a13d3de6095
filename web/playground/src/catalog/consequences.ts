// What else must change for a choice to give what the user means by it.
import { areaOfWorld, resized, windowOnto } from "../recipe/area";
import { mostCellsInView } from "../recipe/limits";
import { type Changes, type Recipe, removalOf, sidesOf, withChanges } from "../recipe/recipe";

/** The ways to give an automaton its first cells, of which only one may stand. */
export const SOURCES_OF_CELLS = [
  "from",
  "input-format",
  "pattern",
  "apgcode",
  "soup",
  "seed",
  "fill",
];

/** A preset only changes the defaults of these, so it does nothing while they are given. */
const SET_BY_PRESETS: Record<string, string[]> = {
  cave: ["fill", "variation", "pass", "edge", "connect", "min-open", "invert", "look"],
  dungeon: [
    ...["density", "room-size", "shapes", "algorithm", "winding", "corridor-width"],
    ...["loops", "dead-ends", "ruin", "secrets"],
  ],
  snowflake: ["rho", "beta", "alpha", "theta", "kappa", "mu", "gamma", "sigma", "vary"],
};

/** What gives a maze with several regions, or a labyrinth, a start and a goal. */
export function missingEnds({ options }: Recipe): Changes {
  if (options.ends && options.ends !== "none") return {};
  if (Number(options.labyrinth) > 0) return { ends: "corners" };
  return Number(options.regions) > 1 || options.ends ? { ends: "longest" } : {};
}

function forMaze(recipe: Recipe, changes: Changes): Changes {
  const { options } = recipe;
  const [width, height = width] = sidesOf(options.size);
  if ("grid" in changes && width && (changes.grid === "polar") !== (options.grid === "polar")) {
    const rings = Math.ceil(Math.min(width, height) / 2);
    return { size: changes.grid === "polar" ? `${rings}` : `${3 * width}x${2 * width}` };
  }
  if (changes.surface === "cube" || changes.surface === "sphere") return { size: "8" };
  if (changes.mask || changes.text || changes.circuits) return removalOf("size");
  // Without its solution, such a maze looks like any other. Its figure needs a size of its own.
  if (changes["draw-with"] === "solution") return { size: undefined, solve: "true" };
  if (changes["draw-with"] && options["draw-with"] === "solution") return removalOf("solve");
  if (changes.picture) return options.picture ? {} : removalOf("size", "grid", "color", "shade");
  if (changes.solve) {
    return { steps: undefined, ...missingEnds(recipe) };
  }
  return {};
}

function forLife({ options }: Recipe, changes: Changes): Changes {
  if (changes.from || changes.pattern || changes.apgcode) {
    const grid = removalOf("rule", "rule-file", "size", "wrap", "view");
    return { ...removalOf(...SOURCES_OF_CELLS), ...grid, steps: "0" };
  }
  if (changes["rule-file"]) return removalOf("rule");
  if (changes.rule) return removalOf("rule-file");
  // A window belongs to the plane, which a size or a soup leaves.
  const losesPattern = ["from", "pattern"].some((name) => name in changes && name in options);
  return changes.size || losesPattern ? removalOf("view") : {};
}

function forWorld(recipe: Recipe, changes: Changes): Changes {
  if (changes.kind) return { size: changes.kind === "cave" ? "128x80" : "32x20" };
  const { options } = withChanges(recipe, changes);
  const area = areaOfWorld({ at: "0,0", ...options });
  if (!area || !changes.tileset) return {};
  const [width, height] = [Number(area.width), Number(area.height)];
  const share = Math.sqrt(mostCellsInView(options) / (width * height));
  return share < 1 ? windowOnto(resized(area, share * width, share * height), "world") : {};
}

function consequencesOf(recipe: Recipe, changes: Changes): Changes {
  const { command } = recipe;
  if (changes.preset) return removalOf(...(SET_BY_PRESETS[command] ?? []));
  if (command === "maze") return forMaze(recipe, changes);
  // Where there are two states, these two colors would hide all of the palette.
  if (changes.palette) return removalOf("background", "ink");
  if (command === "life") return forLife(recipe, changes);
  if (command === "world") return forWorld(recipe, changes);
  if (changes.from && command === "cave") return removalOf("size");
  if (changes.from) return removalOf("ends", "walls", "input-format", "item");
  if (changes.names) return removalOf("count");
  return changes["all-rules"] ? { size: "47x24" } : {};
}

export function withConsequences(recipe: Recipe, changes: Changes): Changes {
  // A solver has nothing to show without the solution.
  const solver = "solve" in changes && !changes.solve ? removalOf("solver") : {};
  return { ...solver, ...consequencesOf(recipe, changes), ...changes };
}
