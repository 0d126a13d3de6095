import type { CommandName } from "./names.js";

/** A file's bytes or text, never its path. Errors refer to it by its name. */
export type FileInput = Uint8Array | string | { name: string; content: Uint8Array | string };

/** A number for a square, `"40x30"`, or `[40, 30]`. A cave may have a depth too. */
export type SizeInput = number | string | readonly number[];

/** The items of a list are joined by commas, or given one by one if the option is repeatable. */
export type TextInput = string | number | readonly (string | number)[];

/** A whole number is the seed itself, and other text is hashed. */
export type Seed = number | bigint | string;

/** A command with every option resolved. It gives the same cells on every platform. */
export interface Recipe {
  version: number;
  command: CommandName;
  /** A file is `{content}`, with a character for each byte, or null if it was too large to carry. */
  [option: string]: string | number | boolean | string[] | { content: string | null };
}

export interface Progress {
  task: string;
  done: number;
  total: number;
}

/** Nothing here changes a result. */
export interface Context {
  /** Called often during long work. Return false to stop it with the fault "canceled". */
  onProgress?: (progress: Progress) => unknown;
  /** Receives remarks for the user, such as the seed that was drawn. */
  onNote?: (note: string) => void;
}

/** Values row by row. */
export interface Table<Values> {
  width: number;
  height: number;
  data: Values;
}

export type Cells = Table<Uint8Array<ArrayBuffer>>;

/** Red, green, blue and straight alpha, as `ImageData` takes them. */
export type Pixels = Table<Uint8ClampedArray<ArrayBuffer>>;

export type Picture =
  ({ type: "pixels" } & Pixels) | { type: "svg"; width: number; height: number; svg: string };

/** In cells; y grows downward. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Cells are numbered `y * width + x`, floor after floor, and ring by ring on a polar grid. */
export interface Ends {
  start: number | undefined;
  goals: number[];
}

/** Something that stands on a map. `x` and `y` are its top left tile. */
export interface MapObject {
  /** Such as "start", "goal", "spot", "key", "room", "door" or "lock". */
  type: string;
  name: string;
  x: number;
  y: number;
  /** Only an area has these. */
  width?: number;
  height?: number;
  /** The corners of a shape that was drawn in Tiled, in tiles. */
  polygon?: [x: number, y: number][];
  polyline?: [x: number, y: number][];
  /** The way in which one walks through a door. */
  direction?: "north-south" | "east-west";
  /** For a room, such as "round" or "cavern". */
  shape?: string;
  /** For a key: the name of its lock. */
  opens?: string;
  /** The custom properties that it was given in Tiled. */
  properties?: Record<string, unknown>;
}

/** A cave has the first two. */
export type FieldName =
  "distance" | "region" | "tree" | "flood" | "depth" | "loop" | "number" | "wall_tree" | "detour";

export type PathName = "solution" | "longest" | "expanded";

/** What `mizmaze stats` prints. The keys depend on the kind, and null is no value. */
export type Stats = Record<string, string | number | boolean | null>;
