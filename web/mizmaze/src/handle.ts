import type { Core } from "./core.js";
import { MizmazeError } from "./error.js";

export type HandleKind = "recipe" | "figure" | "simulation";

const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** Owns an object of the C API. */
export class Handle {
  readonly #core: Core;
  readonly #kind: HandleKind;
  readonly #address: number;
  #freed = false;
  #calls = 0;

  constructor(core: Core, kind: HandleKind, address: number) {
    this.#core = core;
    this.#kind = kind;
    this.#address = address;
    forgotten.register(this, releaser(core, kind, address), this);
  }

  /** Returns the address, and keeps it valid until `unpin`, even if a callback frees the handle. */
  pin(core: Core): number {
    if (this.#freed) throw new MizmazeError("bad-input", `this ${this.#kind} has been freed`);
    if (core !== this.#core) {
      throw new MizmazeError("bad-input", `this ${this.#kind} belongs to another call of load`);
    }
    this.#calls++;
    return this.#address;
  }

  unpin(): void {
    this.#calls--;
    this.#releaseIfDue();
  }

  free(): void {
    if (this.#freed) return;
    this.#freed = true;
    this.#releaseIfDue();
  }

  #releaseIfDue(): void {
    if (!this.#freed || this.#calls > 0) return;
    forgotten.unregister(this);
    this.#core.release(this.#kind, this.#address);
  }
}

/** Made out here, since a closure in the constructor would keep the handle alive. */
function releaser(core: Core, kind: HandleKind, address: number): () => void {
  return () => core.release(kind, address);
}
