// Where an automaton's cells lie in its picture.
import type { Drawn } from "../work/drawn";
import type { Point, Size } from "./geometry";

const ROW_PITCH = Math.sqrt(3) / 2;

export interface Lattice {
  isHexagonal: boolean;
  /** A cell's width in the picture. */
  side: number;
  has(cell: Point): boolean;
  cellAt(point: Point): Point | undefined;
  centerOf(cell: Point): Point;
  /** Whether two cells that are neighbors in the picture lie a whole row apart. */
  isAcrossSeam(one: Point, other: Point): boolean;
}

function isWithin({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** `origin` is the cell at the picture's origin, and only the plane has no size. */
function squares(origin: Point, size?: Size): Lattice {
  const has = (cell: Point) => !size || isWithin(size, cell);
  return {
    isHexagonal: false,
    side: 1,
    has,
    cellAt: ({ x, y }) => [{ x: origin.x + Math.floor(x), y: origin.y + Math.floor(y) }].find(has),
    centerOf: ({ x, y }) => ({ x: x - origin.x + 0.5, y: y - origin.y + 0.5 }),
    isAcrossSeam: () => false,
  };
}

/** Each row lies half a cell left of the one above. On a ring, what sticks out is moved across. */
function hexagons(picture: Size, size: Size): Lattice {
  const side = picture.height / ((size.height + 1 / 3) * ROW_PITCH);
  const isRing = picture.width / side < size.width + 1;
  const wrapped = (value: number, length: number) => ((value % length) + length) % length;
  const has = (cell: Point) => isWithin(size, cell);
  return {
    isHexagonal: true,
    side,
    has,
    cellAt(point) {
      if (!isWithin(picture, point)) return undefined;
      const y = Math.round(point.y / side / ROW_PITCH - 2 / 3);
      const halves = (2 * point.x) / side - 1 + y;
      const x = isRing
        ? wrapped(Math.round(halves / 2), size.width)
        : Math.round((halves - size.height + 1) / 2);
      return [{ x, y }].find(has);
    },
    centerOf({ x, y }) {
      const halves = isRing ? wrapped(2 * x - y, 2 * size.width) : 2 * x - y + size.height - 1;
      return { x: ((halves + 1) * side) / 2, y: (y + 2 / 3) * ROW_PITCH * side };
    },
    isAcrossSeam: (one, other) => isRing && Math.abs(one.x - other.x) > size.width / 2,
  };
}

/** Nothing where there are no cells to draw in. */
export function latticeOf({ board, picture, porthole, size }: Drawn): Lattice | undefined {
  if (!board || !picture) return undefined;
  if (porthole) return squares({ x: Number(porthole.area.x), y: Number(porthole.area.y) });
  if (!board.isBounded) return undefined;
  return picture.source instanceof Blob ? hexagons(picture, size) : squares({ x: 0, y: 0 }, size);
}

/** A line without gaps, both ends included. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / (steps || 1)),
    y: from.y + Math.round(((to.y - from.y) * step) / (steps || 1)),
  }));
}
