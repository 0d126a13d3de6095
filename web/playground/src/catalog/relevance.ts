// Which options get a control. One that cannot apply to the picture in view gets none.
import type { Option } from "mizmaze";
import { isPrinted, textOf } from "../recipe/recipe";
import { filmTitle, type Made } from "./made";

/** The page has its own film and window, chooses the engine itself, and has no folders. */
const FOR_THE_COMMAND = [
  ...["animate", "frames", "fps", "camera", "pace", "view", "engine", "memory"],
  ...["rules", "scen", "font"],
];
const FOR_CAVES = ["chokepoints", "outlines", "look"];
const FOR_MAZES = [
  ...["weave", "braid", "labyrinth", "wall-color", "wall-palette", "tileset", "numbers"],
  ...["wall-shape", "line", "bold-solution", "closed", "corridor-tiles", "wall-tiles", "ball"],
];
const FOR_MAPS = ["layer", "tile-sheet", "autotile", "scenarios"];
/** Anything that is worked out for one window would change with every pan. */
const FOR_WORLDS = ["kind", "seed", "at", "tileset", "background", "ink"];
const GRAVNER_ONLY = ["rho", "theta", "kappa", "mu", "sigma"];

function snowflakeCondition(name: string, model: unknown): boolean | undefined {
  if (GRAVNER_ONLY.includes(name)) return model === "gravner";
  if (["preset", "vary", "alpha", "beta", "gamma"].includes(name)) {
    return model === "reiter" || model === "gravner";
  }
  if (name === "freeze" || name === "melt") return model === "hao";
  return name === "seed" || name === "sheet" ? model !== "packard" : undefined;
}

/** The resolved recipe lists an option only if it was read, but some are read only when given. */
function conditionFor(name: string, made: Made): boolean | undefined {
  const { recipe, resolved, kind, layout, size } = made;
  const isSet = (option: string) =>
    !["none", "false", undefined].includes(resolved[option] as string);
  const isColored = ["color", "shade", "wall-color"].some(isSet);
  const isWalked = kind === "maze" || (kind === "cave" && size.depth === 1 && !isSet("side-on"));
  switch (name) {
    case "palette":
      return kind !== "maze" || isColored;
    case "legend":
      return isColored || kind === "dungeon";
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
    case "size":
      return kind !== "cave" || !("from" in recipe.options);
    case "join":
      return "outside" in resolved;
    case "repeat":
      return isColored && resolved.color !== "region";
    case "solver":
      return isWalked && (isSet("solve") || recipe.command === "solve");
    case "compare-solvers":
      return isWalked;
    case "net":
    case "turn":
      return layout?.isSolid === true;
    case "players":
      return kind === "dungeon";
    case "task":
    case "words":
      return isSet("worksheet");
    case "orientation":
    case "margin":
      return isPrinted(recipe) || isSet("machine");
    case "pens":
      return resolved.machine === "plotter";
    case "kerf":
    case "plate":
      return resolved.machine === "laser";
    case "ends":
      return (kind === "maze" || kind === "cave") && !isSet("arena");
    case "shade":
      return kind === "maze" || kind === "cave" || kind === "dungeon";
    case "tileset":
    case "corridor-tiles":
    case "wall-tiles":
      return layout?.grid === "square" && !layout.isSolid;
    case "worksheet":
      return kind === "maze" || kind === "life" || kind === "elementary";
    case "filmstrip":
      return filmTitle(made) !== undefined || recipe.command === "life";
    case "rule-file":
      return kind === "life" || kind === "census";
    case "wrap":
      return made.board?.isBounded;
    case "closed":
    case "wall-shape":
    case "line":
    case "bold-solution":
    case "ball":
    case "from":
    case "item":
    case "walls":
      return true;
    default:
      return undefined;
  }
}

export function isRelevant({ name, applies }: Option, made: Made): boolean {
  const { recipe, resolved, kind, size, layout } = made;
  if (FOR_THE_COMMAND.includes(name)) return false;
  if (kind === "book") return true;
  // A set of levels is many files, which only the command writes.
  if (name === "count") return false;
  // What was chosen can always be taken back.
  if (name in recipe.options && recipe.command !== "world") return true;
  if (recipe.command === "world") {
    if (["fill", "pass", "look"].includes(name)) return kind === "cave";
    return FOR_WORLDS.includes(name) && (name !== "tileset" || kind === "maze");
  }
  const isFlatCave = kind === "cave" && size.depth === 1;
  const isSquareMaze = layout?.grid === "square" && !layout.isSolid && size.depth === 1;
  if (FOR_CAVES.includes(name)) return isFlatCave;
  if (FOR_MAPS.includes(name)) return isFlatCave || isSquareMaze || kind === "dungeon";
  if (FOR_MAZES.includes(name) && kind !== "maze") return false;
  if (name === "spots") return kind === "cave" || kind === "maze";
  if (kind === "cave" && !isFlatCave && ["preset", "color", "shade"].includes(name)) return false;
  const ofSnowflake = kind === "snowflake" ? snowflakeCondition(name, resolved.model) : undefined;
  return ofSnowflake ?? conditionFor(name, made) ?? (applies === undefined || name in resolved);
}

export function choicesOf({ name, choices }: Option, { recipe, resolved, kind }: Made): string[] {
  const only = (...names: string[]) => choices.filter((choice) => names.includes(choice));
  if (name === "color" && kind === "cave") return only("none", "distance", "region", "flood");
  if (name === "tileset" && recipe.command === "world") {
    return choices.filter((choice) => choice !== "isometric");
  }
  if (name !== "preset" || kind !== "snowflake") return choices;
  const own = resolved.model === "reiter" ? ["lace"] : ["sectored-plate", "plates-on-arms"];
  return ["dendrite", "fern", "star", ...own];
}

/** What applies without a choice. A pattern brings its own grid, whatever the default is. */
export function usualOf(option: Option, { resolved, board, size }: Made): string {
  if (board && option.name === "size") {
    return board.isBounded ? `${size.width}x${size.height}` : "endless";
  }
  return textOf(resolved[option.name]) || (option.default ?? "");
}
