import type { Recipe } from "../recipe/recipe";

export const TABS = {
  maze: "Mazes",
  cave: "Caves",
  dungeon: "Dungeons",
  life: "Automata",
  elementary: "Elementary",
  snowflake: "Snowflakes",
  world: "Endless",
};

export type TabName = keyof typeof TABS;

export const TAB_NAMES = Object.keys(TABS) as TabName[];

const OF_A_FILE = ["from", "ends", "tileset", "look", "color", "shade", "palette"];

/** The options that are always in view, in this order. The option table supplies all the others. */
export const COMMON_OPTIONS: Partial<Record<Recipe["command"], string[]>> = {
  maze: ["size", "seed", "algorithm", "grid", "shape", "tileset", "color", "shade", "palette"],
  cave: ["size", "seed", "preset", "fill", "variation", "connect", "look", "color", "spots"],
  dungeon: [
    "size",
    "seed",
    "preset",
    "density",
    "winding",
    "locks",
    "secrets",
    "players",
    "legend",
  ],
  life: ["rule", "pattern", "size", "seed", "fill", "wrap", "color", "palette"],
  elementary: ["rule", "size", "start", "seed", "fill", "wrap", "palette"],
  snowflake: ["model", "preset", "seed", "radius", "vary", "sheet", "palette"],
  world: ["kind", "seed", "at", "tileset", "look", "fill", "pass"],
  census: ["soups", "seed", "rule"],
  book: ["title", "author", "count", "age", "trim", "seed"],
  render: OF_A_FILE,
  solve: OF_A_FILE,
};
