// Where an automaton's cells lie in its picture.
import type { Made } from "../work/make";
import type { Point } from "./geometry";

const ROW_PITCH = Math.sqrt(3) / 2;

/** Only hexagons are drawn as shapes. Each of their rows lies half a cell left of the one above. */
function hexagonAt(point: Point, { picture, size, board }: Made): Point {
  const cell = picture.height / ((size.height + 1 / 3) * ROW_PITCH);
  const y = Math.round(point.y / cell / ROW_PITCH - 2 / 3);
  const halves = (2 * point.x) / cell - 1;
  const isRing = board?.isBounded && picture.width / cell < size.width + 1;
  if (!isRing) return { x: Math.round((halves + y - size.height + 1) / 2), y };
  return { x: (Math.round((halves + y) / 2) + size.width) % size.width, y };
}

export function cellAt(point: Point, made: Made): Point | undefined {
  const { picture, size } = made;
  if (point.x < 0 || point.x >= picture.width) return undefined;
  const { x, y } =
    picture.source instanceof Blob
      ? hexagonAt(point, made)
      : { x: Math.floor(point.x), y: Math.floor(point.y) };
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? { x, y } : undefined;
}

/** A line without gaps, both ends included. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}
