import { sha256 } from "@noble/hashes/sha2.js";
import { Zlib } from "fflate";
import { concatenate, crc32, gunzip, unzlib } from "./gzip.js";
import type { Memory } from "./memory.js";
import { decodePng } from "./png.js";

/** Stands in for zlib, libspng and Nettle, as web/core/host.hpp declares. Nothing here may throw. */
export class Host {
  readonly #memory: Memory;
  readonly #deflaters = new Map<number, Zlib>();
  #opened = 0;
  #result: Uint8Array = new Uint8Array();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  crc32(address: number, size: number): number {
    return crc32(this.#memory.view(address, size));
  }

  sha256(address: number, size: number, digest: number): void {
    this.#memory.view(digest, sha256.outputLen).set(sha256(this.#memory.view(address, size)));
  }

  gunzip(address: number, size: number, limit: number): boolean {
    return this.#attempt(() => gunzip(this.#memory.view(address, size), limit));
  }

  unzlib(address: number, size: number, limit: number): boolean {
    return this.#attempt(() => unzlib(this.#memory.view(address, size), limit));
  }

  decodePng(address: number, size: number): boolean {
    return this.#attempt(() => decodePng(this.#memory.view(address, size).slice()));
  }

  openDeflater(): number {
    this.#deflaters.set(++this.#opened, new Zlib());
    return this.#opened;
  }

  deflate(id: number, address: number, size: number, isLast: number): boolean {
    return this.#attempt(() => {
      const parts: Uint8Array[] = [];
      const deflater = this.#deflaters.get(id) as Zlib;
      deflater.ondata = (part) => parts.push(part);
      deflater.push(this.#memory.view(address, size).slice(), isLast !== 0);
      return concatenate(parts);
    });
  }

  closeDeflater(id: number): void {
    this.#deflaters.delete(id);
  }

  resultSize(): number {
    return this.#result.length;
  }

  takeResult(address: number): void {
    this.#memory.view(address, this.#result.length).set(this.#result);
    this.#result = new Uint8Array();
  }

  #attempt(work: () => Uint8Array): boolean {
    try {
      this.#result = work();
      return true;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.#result = new TextEncoder().encode(reason.charAt(0).toLowerCase() + reason.slice(1));
      return false;
    }
  }
}
