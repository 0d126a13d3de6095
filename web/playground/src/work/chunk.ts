import { type Recipe, withChanges } from "../recipe/recipe";
import { run, withFigure } from "./core";
import { type Picture, svgPicture } from "./picture";

/** A window's rim is drawn as if the world ended there, so each chunk has a margin to crop. */
const MARGINS = { maze: 2, cave: 16 };
const CELL_PIXELS = "24";

export interface Chunk {
  picture: Picture;
  /** The chunk's side in the picture's pixels. It lies in the middle of the picture. */
  side: number;
}

function windowPicture(world: Recipe, x: number, y: number, size: string): Picture {
  const recipe = withChanges(world, { at: `${x},${y}`, size, cell: CELL_PIXELS });
  return withFigure(run(recipe), (figure) => svgPicture(figure.encodeText("svg")));
}

/** The square of `cells` a side whose top left cell is x, y. */
export function chunk(world: Recipe, x: number, y: number, cells: number): Chunk {
  const margin = world.options.kind === "cave" ? MARGINS.cave : MARGINS.maze;
  // Each tileset has a frame of its own, which cancels out between a window's width and height.
  const probe = windowPicture(world, 0, 0, "2x1");
  return {
    picture: windowPicture(world, x - margin, y - margin, String(cells + 2 * margin)),
    side: cells * (probe.width - probe.height),
  };
}
