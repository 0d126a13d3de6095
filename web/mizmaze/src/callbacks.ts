import type { Memory } from "./memory.js";
import type { Instance } from "./mizmaze.mjs";
import type { Context } from "./types.js";

/** What one call of the C API may call back. */
export interface Listener {
  context?: Context | undefined;
  /** Takes the address of a `mizmaze_frame`. */
  onFrame?: (address: number) => unknown;
  onFile?: (name: string, bytes: Uint8Array<ArrayBuffer>) => unknown;
  /** What a callback threw. It must not unwind through C++, so it waits here. */
  thrown?: { error: unknown };
}

/** The functions that C++ calls, which pass each call on to the innermost listener. */
export class Callbacks {
  readonly onFrame: number;
  readonly onFile: number;
  /** Two `mizmaze_context` structs; the first is for those who do not ask for progress. */
  readonly #quiet: number;
  readonly #polling: number;
  #listener: Listener = {};

  constructor(instance: Instance, memory: Memory) {
    const poll = (_user: number, task: number, done: bigint, total: bigint) => {
      const progress = { task: memory.text(task), done: Number(done), total: Number(total) };
      return this.#tell(({ context }) => context?.onProgress?.(progress));
    };
    const note = (_user: number, text: number) => {
      this.#tell(({ context }) => context?.onNote?.(memory.text(text)));
    };
    const onFrame = (_user: number, frame: number) => this.#tell((to) => to.onFrame?.(frame));
    const onFile = (_user: number, name: number, bytes: number, size: number) =>
      this.#tell((to) => to.onFile?.(memory.text(name), memory.view(bytes, size).slice()));

    const noteAddress = instance.addFunction(note, "vii");
    const newContext = (pollAddress: number) =>
      memory.copyIn(new Uint8Array(Uint32Array.of(1, pollAddress, noteAddress, 0, 0, 0).buffer));
    this.#quiet = newContext(0);
    this.#polling = newContext(instance.addFunction(poll, "iiijj"));
    this.onFrame = instance.addFunction(onFrame, "iii");
    this.onFile = instance.addFunction(onFile, "iiiii");
  }

  contextFor(listener: Listener): number {
    return listener.context?.onProgress ? this.#polling : this.#quiet;
  }

  during<Result>(listener: Listener, call: () => Result): Result {
    const outer = this.#listener;
    this.#listener = listener;
    try {
      return call();
    } finally {
      this.#listener = outer;
    }
  }

  /** Returns 1 to go on, and 0 to stop. */
  #tell(callback: (listener: Listener) => unknown): number {
    const listener = this.#listener;
    try {
      return listener.thrown || callback(listener) === false ? 0 : 1;
    } catch (error) {
      listener.thrown = { error };
      return 0;
    }
  }
}
