import type { CommandName } from "mizmaze";

export type TabName = "maze" | "cave" | "life" | "elementary" | "snowflake" | "world";

export const TABS: { name: TabName; title: string }[] = [
  { name: "maze", title: "Mazes" },
  { name: "cave", title: "Caves" },
  { name: "life", title: "Automata" },
  { name: "elementary", title: "Elementary" },
  { name: "snowflake", title: "Snowflakes" },
  { name: "world", title: "Endless" },
];

/** The options that are always in view, in this order. The option table supplies all the others. */
export const COMMON_OPTIONS: Partial<Record<CommandName, string[]>> = {
  maze: ["size", "seed", "algorithm", "grid", "shape", "tileset", "color", "shade", "palette"],
  cave: ["size", "seed", "preset", "fill", "variation", "connect", "look", "color", "spots"],
  life: ["rule", "size", "seed", "fill", "wrap", "color", "palette"],
  elementary: ["rule", "size", "start", "seed", "fill", "wrap", "palette"],
  snowflake: ["model", "preset", "seed", "radius", "vary", "sheet", "palette"],
  world: ["kind", "seed", "at", "tileset", "look", "fill", "pass"],
  render: ["from", "tileset", "look", "color", "shade", "palette"],
};
