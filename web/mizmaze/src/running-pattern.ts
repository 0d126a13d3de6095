import type { Core } from "./core.js";
import { blaming, MizmazeError } from "./error.js";
import type { Handle } from "./handle.js";
import { PendingRecipe } from "./recipe.js";
import type { Cells, Context, Rectangle, Seed } from "./types.js";
import { checkedText, wholeNumber, windowValues } from "./values.js";

/** All of a `Simulation` that needs no `Figure`. */
export class RunningPattern {
  readonly #core: Core;
  readonly #handle: Handle;

  /** @internal */
  constructor(core: Core, handle: Handle) {
    this.#core = core;
    this.#handle = handle;
  }

  get generation(): number {
    return this.#info().generation;
  }

  /** The number of cells that are not in state 0. */
  get population(): number {
    return this.#info().population;
  }

  /** How many states the rule has. */
  get states(): number {
    return this.#info().states;
  }

  /** False on the unbounded plane. */
  get bounded(): boolean {
    return this.#info().bounded;
  }

  /** The whole grid, or on the unbounded plane the pattern's bounding box. */
  get bounds(): Rectangle {
    return this.#info().bounds;
  }

  /** Reads in its canonical spelling. Setting it kills the cells in states that the rule lacks. */
  get rule(): string {
    return this.#core.text("simulation_rule", this.#handle);
  }

  set rule(rule: string) {
    blaming(
      () => ["rule"],
      () => this.#core.call("simulation_set_rule", this.#handle, checkedText("the rule", rule)),
    );
  }

  step(generations = 1, context?: Context): void {
    const count = BigInt(wholeNumber("generations", generations, 0, Number.MAX_SAFE_INTEGER));
    this.#core.call("simulation_step", this.#handle, count, { context });
  }

  /** The states in a window, which may reach past the bounds. */
  cells(window: Rectangle = this.bounds): Cells {
    if (window.width === 0 && window.height === 0) {
      return { width: 0, height: 0, data: new Uint8Array() };
    }
    return this.#core.window("simulation_cells", this.#handle, window);
  }

  /** Overwrites a rectangle of states. What falls off a bounded grid is left out. */
  setCells(cells: Cells, x = 0, y = 0): void {
    const window = windowValues({ x, y, width: cells.width, height: cells.height });
    if (!(cells.data instanceof Uint8Array)) {
      throw new MizmazeError("bad-input", "the cells' data must be a Uint8Array");
    }
    this.#core.call("simulation_set_cells", this.#handle, ...window, cells.data);
  }

  get(x: number, y: number): number {
    return this.cells({ x, y, width: 1, height: 1 }).data[0];
  }

  set(x: number, y: number, state = 1): void {
    const data = Uint8Array.of(wholeNumber("state", state, 0, 255));
    this.setCells({ width: 1, height: 1, data }, x, y);
  }

  /** Kills every cell, and goes back to generation 0. */
  clear(): void {
    this.#core.call("simulation_clear", this.#handle);
  }

  /** Starts over with the soup that the command `life` makes, in a window or in all the bounds. */
  randomize(options: { fill?: number; seed?: Seed; window?: Rectangle } = {}): void {
    const { fill, seed, window = this.bounds } = options;
    const soup = { fill, seed, size: [window.width, window.height], steps: 0 };
    const figure = PendingRecipe.ofCommand(this.#core, "life").run(soup);
    try {
      const cells = this.#core.buffer("figure_cells", figure);
      this.clear();
      this.setCells(cells, window.x, window.y);
    } finally {
      figure.free();
    }
  }

  /** Releases the memory now, which the garbage collector would do only some time later. */
  free(): void {
    this.#handle.free();
  }

  #info() {
    const bytes = this.#core.struct("simulation_info", 64, this.#handle);
    const [generation, population, x, y] = Array.from(new BigInt64Array(bytes, 0, 4), Number);
    const [width, height, states, bounded] = new Uint32Array(bytes, 32);
    return {
      generation,
      population,
      states,
      bounded: bounded > 0,
      bounds: { x, y, width, height },
    };
  }
}
