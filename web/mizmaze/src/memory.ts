import { MizmazeError } from "./error.js";
import type { Instance } from "./mizmaze.mjs";

const decoder = new TextDecoder();

/** The module's memory. A view of it is good only until the next call, which may move it. */
export class Memory {
  readonly #instance: Instance;

  constructor(instance: Instance) {
    this.#instance = instance;
  }

  view(address: number, size: number): Uint8Array<ArrayBuffer> {
    return this.#instance.HEAPU8.subarray(address, address + size);
  }

  /** The fields of a struct, where each has 32 bits. */
  words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.#instance.HEAPU8.buffer, address, count);
  }

  text(address: number): string {
    const heap = this.#instance.HEAPU8;
    return decoder.decode(heap.subarray(address, heap.indexOf(0, address)));
  }

  /** Zeroed bytes, with one to spare that ends a text. */
  allocate(size: number): number {
    const address = size < 2 ** 31 ? this.#instance._malloc(size + 1) : 0;
    if (address === 0) throw new MizmazeError("system", "out of memory; use a smaller size");
    this.view(address, size + 1).fill(0);
    return address;
  }

  copyIn(bytes: Uint8Array): number {
    const address = this.allocate(bytes.length);
    this.view(address, bytes.length).set(bytes);
    return address;
  }

  release(address: number): void {
    this.#instance._free(address);
  }

  borrow<Result>(size: number, use: (address: number) => Result): Result {
    const address = this.allocate(size);
    try {
      return use(address);
    } finally {
      this.release(address);
    }
  }
}
