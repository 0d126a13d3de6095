// The formats to download, and which of them suit what is shown.
import type { FormatName } from "mizmaze";
import { filmTitle, type Made } from "./made";

export interface Offer {
  format: FormatName;
  title: string;
  use: string;
  /** It has all of a pattern, also where the stage shows a part. */
  isWhole?: boolean;
}

type Row = [FormatName, title: string, use: string, suits: boolean, isWhole?: boolean];

const MOST_CELLS_IN_ROWS = 1 << 26;
const MOST_CELLS_IN_RLE = 1 << 24;
const LONGEST_RLE_SIDE = 2 ** 32 - 1;

function rowsFor(made: Made): Record<string, Row[]> {
  const { kind, size, layout, board, resolved, porthole, recipe } = made;
  const { grid, wrap = resolved.wrap ?? "none", isWoven, isSolid, isWhole } = layout ?? {};
  const [isMaze, isCave, isLife] = [kind === "maze", kind === "cave", kind === "life"];
  const isFlat = size.depth === 1 && !isWoven;
  const isMap = isFlat && (isMaze ? grid === "square" && !isSolid : isCave || kind === "dungeon");
  const isOpenMap = isMap && wrap === "none";
  const isLattice = isMaze && isOpenMap;
  const isRectangle = isLattice && isWhole === true;
  const isContest = isRectangle && resolved.ends === "contest";
  const isAutomaton = isLife || kind === "elementary";
  const { width, height } = recipe.options.view && porthole ? porthole.area : size;
  const hasRows = isMaze
    ? isMap
    : kind !== "census" && Number(width) * Number(height) <= MOST_CELLS_IN_ROWS;
  const fitsRle =
    Math.max(size.width, size.height) <= LONGEST_RLE_SIDE &&
    (board?.population ?? 0) <= MOST_CELLS_IN_RLE;
  const fitsCells = board?.states === 2 && size.width * size.height <= MOST_CELLS_IN_ROWS;
  const moves = filmTitle(made) !== undefined || (board !== undefined && board.steps > 0);
  const hasText = hasRows || !isLife;
  return {
    Pictures: [
      ["png", "PNG", "A picture to share", true],
      ["svg", "SVG", "Shapes to print or cut", true],
      ["pdf", "PDF", "Pages to print", true],
      ["gif", "GIF", "The whole animation", moves],
      ["stl", "STL", "A solid for a 3D printer", isFlat && (isMaze || hasRows)],
    ],
    Patterns: [
      ["rle", "RLE", "The whole pattern, for Golly", isAutomaton && fitsRle, true],
      ["mc", "Macrocell", "The whole pattern, of any size", isLife, true],
      ["cells", "Cells", "The whole pattern, as . and O", fitsCells, true],
      ["csv", "CSV", "Its population over time", isLife, true],
    ],
    Games: [
      ["tmx", "Tiled", "A map and its tiles, as a zip", isMap],
      ["tscn", "Godot", "A scene and its tiles, as a zip", isMap],
      ["dd2vtt", "Tabletop", "Universal VTT, with walls and doors", isMap],
      ["glb", "glTF", "A model in 3D", isMap || isCave || (isMaze && !isWoven && !isSolid)],
      ["vox", "Voxels", "For MagicaVoxel", isCave],
    ],
    Data: [
      ["txt", "Text", "Plain characters", hasText],
      ["json", "JSON", "Every cell, for programs", true, true],
    ],
    "More formats": [
      ["tmj", "Tiled JSON", "A map and its tiles, as a zip", isMap],
      ["csv", "CSV", "The ids of its tiles", isMap],
      ["npy", "NumPy", "An array of bytes", hasRows],
      ["pbm", "PBM", "A black or white pixel for each square", hasRows],
      ["pgm", "PGM", "A gray pixel for each square", hasRows],
      ["y4m", "Video", "The animation, raw, for ffmpeg", moves],
      ["ansi", "ANSI", "Colored text for a terminal", hasText],
      ["blocks", "Blocks", "A character for each square", isLattice],
      ["box", "Box drawing", "Text with joined lines", isLattice],
      ["underscores", "Underscores", "Text of | and _", isRectangle],
      ["map", "MovingAI", "A map for path finders", isOpenMap],
      ["scen", "Scenarios", "That map with tasks, as a zip", isOpenMap],
      ["pointmaze", "PointMaze", "For Gymnasium-Robotics", isOpenMap],
      ["tokens", "Tokens", "For maze-dataset", isRectangle && !isContest && width === height],
      ["mouse", "Micromouse", "As text", isRectangle],
      ["num", "NUM", "For micromouse simulators", isContest],
      ["maz", "MAZ", "For micromouse simulators", isContest && width === 16 && height === 16],
    ],
  };
}

/** By heading. A book has its own files instead. */
export function offersFor(made: Made): [heading: string, offers: Offer[]][] {
  return Object.entries(rowsFor(made))
    .map(([heading, rows]): [string, Offer[]] => [
      heading,
      rows
        .filter(([, , , suits]) => suits)
        .map(([format, title, use, , isWhole]) => ({ format, title, use, isWhole })),
    ])
    .filter(([, offers]) => offers.length > 0);
}
