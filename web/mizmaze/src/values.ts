// Checks on what JavaScript hands over, which WebAssembly would silently cut to size.

import { MizmazeError } from "./error.js";
import type { FileInput, Rectangle } from "./types.js";

const encoder = new TextEncoder();

export function encodeText(text: string): Uint8Array {
  if (text.includes("\0")) throw new MizmazeError("bad-input", "text must not hold a zero byte");
  return encoder.encode(text);
}

export function checkedText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new MizmazeError("bad-input", `${name} must be a string`);
}

export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = `from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}`;
  throw new MizmazeError("bad-input", `${name} must be a whole number ${range}, not ${value}`);
}

export function windowValues({ x, y, width, height }: Rectangle): (number | bigint)[] {
  const farthest = Number.MAX_SAFE_INTEGER;
  const mostCells = 2 ** 28;
  return [
    BigInt(wholeNumber("x", x, -farthest, farthest)),
    BigInt(wholeNumber("y", y, -farthest, farthest)),
    wholeNumber("width", width, 1, mostCells),
    wholeNumber("height", height, 1, Math.floor(mostCells / width)),
  ];
}

export function isFile(value: unknown): value is FileInput {
  const isContent = (content: unknown) =>
    typeof content === "string" || content instanceof Uint8Array;
  return isContent(value) || isContent((value as { content?: unknown } | null)?.content);
}

/** A file's name and bytes. */
export function fileValues(file: FileInput, usualName: string): [string, Uint8Array] {
  const { name, content } =
    typeof file === "string" || file instanceof Uint8Array ? { name: null, content: file } : file;
  const bytes = typeof content === "string" ? encoder.encode(content) : content;
  return [String(name ?? usualName), bytes];
}
