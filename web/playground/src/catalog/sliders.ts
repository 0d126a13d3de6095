import type { Option } from "mizmaze";
import type { Recipe } from "../recipe/recipe";

export interface Span {
  min: number;
  max: number;
}

const LONGEST_SLIDER = 256;
/** The part worth sliding through, where an option's range is vast. Typing reaches the rest. */
const USEFUL_MOST: Record<string, number> = {
  regions: 30,
  labyrinth: 3,
  repeat: 12,
  rooms: 12,
  spots: 30,
  strip: 12,
  "min-width": 6,
  radius: 300,
  locks: 8,
  treasure: 30,
  enemies: 60,
  turn: 360,
};

export function sliderSpan({
  name,
  type,
  min = 0,
  max = 0,
  placeholder,
}: Option): Span | undefined {
  if (name in USEFUL_MOST) return { min, max: Math.min(max, USEFUL_MOST[name]) };
  const isStepped = type === "integer" || placeholder === "PERCENT";
  return isStepped && max > min && max - min <= LONGEST_SLIDER ? { min, max } : undefined;
}

export function widthSpan({ command, options }: Recipe): Span {
  if (options.grid === "polar") return { min: 2, max: 60 };
  if (options.picture) return { min: 30, max: 240 };
  if (command === "dungeon") return { min: 20, max: 160 };
  return command === "maze" ? { min: 3, max: 160 } : { min: 20, max: 480 };
}
