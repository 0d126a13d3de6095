import { type DecodedPng, decode, encode } from "fast-png";
import type { Pixels, Recipe } from "./types.js";

/** A PNG file of any pixels, such as those of an SVG drawn on a canvas. `redo` finds the recipe. */
export function encodePng(pixels: Pixels, recipe?: Recipe): Uint8Array<ArrayBuffer> {
  const { width, height, data } = pixels;
  const text = recipe && { mizmaze: asciiJson(withoutUnshownWords(recipe)) };
  return encode({ width, height, data, ...(text && { text }) }).slice();
}

/** The user's own words travel only in files that show them. */
function withoutUnshownWords(recipe: Recipe): object {
  const unshown = ["title", "font", "words", "layer"];
  return Object.fromEntries(Object.entries(recipe).filter(([name]) => !unshown.includes(name)));
}

/** A tEXt chunk cannot hold UTF-8. */
function asciiJson(value: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

/** @internal A PNG of any kind as RGBA. */
export function decodePng(file: Uint8Array): Uint8Array {
  const png = decode(file, { checkCrc: true });
  const rgba = new Uint8Array(4 * png.width * png.height);
  const samples = new Array<number>(png.channels);
  for (let y = 0, next = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++, next += 4) {
      for (let i = 0; i < png.channels; i++) samples[i] = sampleAt(png, x * png.channels + i, y);
      rgba.set(colorOf(png, samples), next);
    }
  }
  return rgba;
}

/** Samples of under 8 bits are packed, with each row starting a new byte. */
function sampleAt({ data, depth, width, channels }: DecodedPng, index: number, y: number): number {
  if (depth >= 8) return data[y * width * channels + index];
  const bit = index * depth;
  const byte = data[y * Math.ceil((width * depth) / 8) + (bit >> 3)];
  return (byte >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
}

function colorOf(png: DecodedPng, samples: number[]): number[] {
  if (png.palette && png.channels === 1) {
    const [red, green, blue, alpha = 255] = png.palette[samples[0]] ?? [0, 0, 0];
    return [red, green, blue, alpha];
  }
  const scale = 255 / (2 ** png.depth - 1);
  const bytes = samples.map((sample) => Math.round(sample * scale));
  const color = png.channels < 3 ? [bytes[0], bytes[0], bytes[0]] : bytes.slice(0, 3);
  if (png.channels % 2 === 0) color.push(bytes[png.channels - 1]);
  else color.push(png.transparency?.every((key, i) => key === samples[i]) ? 0 : 255);
  return color;
}
