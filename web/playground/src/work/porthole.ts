import { type Area, resized } from "../recipe/area";
import type { Box, Size } from "../view/geometry";

/** Round an area, in the proportions of the stage. At 1 it is what the stage shows of that area. */
export function surroundings(area: Area, stage: Size, factor: number): Area {
  const cellsInPixel = Math.max(
    Number(area.width) / stage.width,
    Number(area.height) / stage.height,
  );
  return resized(area, factor * cellsInPixel * stage.width, factor * cellsInPixel * stage.height);
}

/** In cells from the corner of `origin`. */
export function relativeTo(origin: Area, { x, y, width, height }: Area): Box {
  return {
    x: Number(x - origin.x),
    y: Number(y - origin.y),
    width: Number(width),
    height: Number(height),
  };
}
