import { MizmazeError } from "./error.js";

export type HandleKind = "recipe" | "figure" | "finder" | "simulation";

/** The instance in whose memory the object lies. */
export interface Owner {
  release(kind: HandleKind, address: number): void;
}

const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** Owns an object of the C API. */
export class Handle {
  readonly #owner: Owner;
  readonly #kind: HandleKind;
  readonly #address: number;
  #freed = false;
  #calls = 0;

  constructor(owner: Owner, kind: HandleKind, address: number) {
    this.#owner = owner;
    this.#kind = kind;
    this.#address = address;
    forgotten.register(this, releaser(owner, kind, address), this);
  }

  /** Returns the address, and keeps it valid until `unpin`, even if a callback frees the handle. */
  pin(owner: Owner): number {
    if (this.#freed) throw new MizmazeError("bad-input", `this ${this.#kind} has been freed`);
    if (owner !== this.#owner) {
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
    this.#owner.release(this.#kind, this.#address);
  }
}

/** Made out here, since a closure in the constructor would keep the handle alive. */
function releaser(owner: Owner, kind: HandleKind, address: number): () => void {
  return () => owner.release(kind, address);
}
