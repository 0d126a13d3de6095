// The part of the module that loads on demand. web/core/split.mjs cuts it off, and leaves
// placeholders for its functions in the table that the two parts share.

import { cannotLoad, compile } from "./compile.js";

export class Extras {
  /** Whether a placeholder has been called since this was last cleared. */
  wasMissed = false;
  /** The same function for any name. */
  readonly placeholders = new Proxy({}, { get: () => this.#giveUp });
  readonly #source: string | object;
  #first: WebAssembly.Exports = {};
  #loading: Promise<void> | undefined;

  constructor(source: string | object) {
    this.#source = source;
  }

  attachTo(instance: WebAssembly.Instance): void {
    this.#first = instance.exports;
  }

  /** Loads it once. After a failure, the next call tries again. */
  load(addFont: (file: Uint8Array) => void): Promise<void> {
    this.#loading ??= this.#instantiate(addFont).catch((error) => {
      this.#loading = undefined;
      throw cannotLoad("mizmaze-extras.wasm", error);
    });
    return this.#loading;
  }

  async #instantiate(addFont: (file: Uint8Array) => void): Promise<void> {
    const module = await compile(this.#source);
    await WebAssembly.instantiate(module, { primary: this.#first });
    const memory = new Uint8Array((this.#first.memory as WebAssembly.Memory).buffer);
    for (const table of WebAssembly.Module.customSections(module, "table")) {
      memory.set(new Uint8Array(table, 4), new DataView(table).getUint32(0, true));
    }
    for (const font of WebAssembly.Module.customSections(module, "font")) {
      addFont(new Uint8Array(font));
    }
  }

  readonly #giveUp = (): void => {
    this.wasMissed = true;
    (this.#first.mizmaze_give_up as () => void)();
  };
}
