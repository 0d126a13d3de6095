// A window into an endless world or the unbounded plane, where numbers outgrow a double.
import { parseBig } from "./numbers";
import { type Changes, type Options, type Recipe, textOf } from "./recipe";

/** How far an endless world reaches from its origin. */
const WORLD_RADIUS = 2_000_000_000n;

export interface Area {
  x: bigint;
  y: bigint;
  width: bigint;
  height: bigint;
}

/** Reads X,Y,WxH. */
export function parseArea(text: string): Area | undefined {
  const [x, y, width, height = width] = text.split(/[,x]/i).map(parseBig);
  if (x === undefined || y === undefined || !width || !height) return undefined;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function spellArea({ x, y, width, height }: Area): string {
  return `${x},${y},${width}x${height}`;
}

export function areaOfWorld({ at, size }: Options): Area | undefined {
  return parseArea(`${textOf(at)},${textOf(size)}`);
}

/** The options that choose the window, as they stand. */
export function windowOf({ command, options }: Recipe): Changes {
  return command === "world" ? { at: options.at, size: options.size } : { view: options.view };
}

/** The options that choose this window. One that reaches past the world's end is pushed back. */
export function windowOnto(area: Area, command: Recipe["command"]): Changes {
  if (command !== "world") return { view: spellArea(area) };
  const { x, y, width, height } = withinWorld(area);
  return { at: `${x},${y}`, size: `${width}x${height}` };
}

export function withinWorld({ x, y, width, height }: Area): Area {
  const within = (first: bigint, length: bigint) => {
    if (first < -WORLD_RADIUS) return -WORLD_RADIUS;
    return first + length > WORLD_RADIUS ? WORLD_RADIUS - length : first;
  };
  return { x: within(x, width), y: within(y, height), width, height };
}

/** An area of another size round the same middle. */
export function resized(area: Area, columns: number, rows: number): Area {
  const [width, height] = [BigInt(Math.ceil(columns)), BigInt(Math.ceil(rows))];
  return {
    x: area.x - (width - area.width) / 2n,
    y: area.y - (height - area.height) / 2n,
    width,
    height,
  };
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
