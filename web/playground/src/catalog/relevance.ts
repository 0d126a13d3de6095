// Which options get a control. One that cannot apply to the picture in view gets none.
import type { Option } from "mizmaze";
import { sidesOf } from "../recipe/recipe";
import type { Made } from "../work/make";

/** These shape files that the page does not write, or the film, which has controls of its own. */
const FOR_OTHER_OUTPUTS = [
  "layer",
  "tile-sheet",
  "autotile",
  "scenarios",
  "compare-solvers",
  "animate",
  "frames",
  "fps",
  "camera",
  "pace",
];
/** The page has its own view, chooses the engine itself, and has no folders. */
const FOR_THE_COMMAND = ["view", "engine", "memory", "rules"];
const FOR_CAVES = ["spots", "chokepoints", "outlines", "look"];
const FOR_MAZES = [
  ...["weave", "braid", "labyrinth", "shade", "wall-color", "wall-palette"],
  ...["tileset", "numbers", "wall"],
];
/** Chunks must match at their seams, and anything that is worked out for one window would not. */
const FOR_WORLDS = ["kind", "seed", "at", "tileset", "background", "ink"];
const GRAVNER_ONLY = ["rho", "theta", "kappa", "mu", "sigma"];

/** The resolved recipe lists an option only if it was read, but some are read only when given. */
function conditionFor(name: string, { recipe, resolved, kind }: Made): boolean | undefined {
  const isSet = (option: string) =>
    !["none", "false", undefined].includes(resolved[option] as string);
  const isColored = ["color", "shade", "wall-color"].some(isSet);
  if (kind === "snowflake") {
    const isVapor = resolved.model === "reiter" || resolved.model === "gravner";
    if (GRAVNER_ONLY.includes(name)) return resolved.model === "gravner";
    if (["preset", "vary", "alpha", "beta", "gamma"].includes(name)) return isVapor;
    if (name === "freeze" || name === "melt") return resolved.model === "hao";
    if (name === "seed" || name === "sheet") return resolved.model !== "packard";
  }
  switch (name) {
    case "palette":
      return kind !== "maze" || isColored;
    case "legend":
      return isColored;
    case "wall-palette":
      return isSet("wall-color");
    case "seed":
      return "seed" in resolved;
    case "tries":
      return kind === "maze"
        ? isSet("difficulty") || isSet("solution-length")
        : isSet("connect") && !("from" in recipe.options);
    case "min-open":
      return isSet("connect");
    case "from":
    case "size":
      return name === "from" || kind !== "cave" || !("from" in recipe.options);
    case "join":
      return "outside" in resolved;
    case "repeat":
      return isColored && resolved.color !== "region";
    case "item":
      return true;
    default:
      return undefined;
  }
}

export function isRelevant({ name, applies }: Option, made: Made): boolean {
  const { recipe, resolved, kind } = made;
  if (FOR_OTHER_OUTPUTS.includes(name)) return false;
  if (kind === "life" && FOR_THE_COMMAND.includes(name)) return false;
  const isFlatCave = kind === "cave" && sidesOf(resolved.size).length < 3;
  if (FOR_CAVES.includes(name) && recipe.command !== "world") return isFlatCave;
  if (FOR_MAZES.includes(name) && kind !== "maze") return false;
  if (kind === "cave" && !isFlatCave && ["preset", "solve", "color"].includes(name)) return false;
  if (recipe.command === "world") {
    if (["fill", "pass", "look"].includes(name)) return kind === "cave";
    return FOR_WORLDS.includes(name);
  }
  return conditionFor(name, made) ?? (applies === undefined || name in resolved);
}

export function choicesOf({ name, choices }: Option, { recipe, resolved, kind }: Made): string[] {
  const only = (...names: string[]) => choices.filter((choice) => names.includes(choice));
  if (name === "color" && kind === "cave") return only("none", "distance", "region");
  if (name === "tileset" && recipe.command === "world") {
    return choices.filter((choice) => choice !== "isometric");
  }
  if (name !== "preset" || kind !== "snowflake") return choices;
  const own = resolved.model === "reiter" ? ["lace"] : ["sectored-plate", "plates-on-arms"];
  return ["dendrite", "fern", "star", ...own];
}
