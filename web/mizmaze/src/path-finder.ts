import type { Core } from "./core.js";
import { MizmazeError } from "./error.js";
import type { Handle } from "./handle.js";
import type { Context } from "./types.js";
import { wholeNumber } from "./values.js";

/** The x and y of a square, from the top left. */
export type Square = readonly [x: number, y: number];

/** A flat map, prepared once for many shortest paths. See `Figure.pathFinder`. */
export class PathFinder {
  readonly #core: Core;
  readonly #handle: Handle;

  /** @internal */
  constructor(core: Core, handle: Handle) {
    this.#core = core;
    this.#handle = handle;
  }

  /** The x and y of each square of a shortest path, one pair after another. Throws if there is none. */
  path(start: Square, goal: Square): Int32Array<ArrayBuffer> {
    const ends = [...coordinatesOf(start), ...coordinatesOf(goal)];
    return new Int32Array(this.#core.buffer("finder_path", this.#handle, ...ends).data.buffer);
  }

  /** The length of a shortest path for each start and goal, or Infinity. */
  lengths(
    queries: readonly (readonly [start: Square, goal: Square])[],
    context?: Context,
  ): Float64Array<ArrayBuffer> {
    const numbers = Int32Array.from(
      queries.flatMap(([start, goal]) => [...coordinatesOf(start), ...coordinatesOf(goal)]),
    );
    const core = this.#core;
    return core.memory.borrow(numbers.byteLength, (place) => {
      core.memory.view(place, numbers.byteLength).set(new Uint8Array(numbers.buffer));
      const found = core.buffer("finder_lengths", this.#handle, place, queries.length, { context });
      return new Float64Array(found.data.buffer);
    });
  }

  /** Releases the memory now, which the garbage collector would do only some time later. */
  free(): void {
    this.#handle.free();
  }
}

function coordinatesOf(square: Square): number[] {
  if (square?.length !== 2) throw new MizmazeError("bad-input", "a square must be [x, y]");
  const farthest = 2 ** 31 - 1;
  return [
    wholeNumber("x", square[0], -farthest, farthest),
    wholeNumber("y", square[1], -farthest, farthest),
  ];
}
