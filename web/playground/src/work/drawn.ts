// What a worker makes of a recipe.
import type { Kind } from "mizmaze";
import type { Area } from "../recipe/area";
import type { NamedBytes } from "../recipe/file";
import type { Options } from "../recipe/recipe";
import type { Box, Size } from "../view/geometry";

export interface Picture extends Size {
  /** An SVG or PNG file, or RGBA. */
  source: Blob | Uint8ClampedArray<ArrayBuffer>;
}

/** A window into something endless. Its picture has a margin, which a pan brings into view. */
interface Porthole {
  area: Area;
  /** Where the picture lies, in cells from the area's corner. */
  cover: Box;
}

/** An automaton's cells, which can be run and drawn on. */
export interface Board {
  rule: string;
  states: number;
  isBounded: boolean;
  isHexagonal: boolean;
  /** Since the recipe's start, which may itself be a later generation. */
  steps: bigint;
  generation: bigint;
  population: bigint;
  /** The grid, or on the plane the box round the cells. */
  box: Area;
}

/** How a maze's cells lie. */
export interface Layout {
  grid: string;
  wrap: string;
  isWoven: boolean;
  isSolid: boolean;
  /** Whether no outline leaves cells out. */
  isWhole: boolean;
}

export interface Drawn {
  kind: Kind | "book";
  /** Every option that the core read as text, defaults included. */
  resolved: Options;
  size: Size & { depth: number };
  /** There is either a picture, or the files of something that is printed. */
  picture?: Picture;
  printed?: NamedBytes[];
  porthole?: Porthole;
  /** Options that the picture was drawn with, in place of some that cannot be shown from here. */
  standIns?: Options;
  board?: Board;
  layout?: Layout;
}

/** What the stage tells the worker, which changes no cell. */
export interface Sight {
  stage: Size;
  pixelRatio: number;
  /** The window that was in view before. */
  area?: Area;
}
