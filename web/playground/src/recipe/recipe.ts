import type { CommandName } from "mizmaze";

export interface FileValue {
  name: string;
  content: Uint8Array;
}

/** As it would be typed: "true" for a flag, and a list for an option that is repeated. */
export type Value = string | string[] | FileValue;
export type Options = Readonly<Record<string, Value>>;
/** `undefined` takes an option away. */
export type Changes = Readonly<Record<string, Value | undefined>>;

/** A command and the options that the user chose. */
export interface Recipe {
  command: CommandName;
  options: Options;
}

export function isFile(value: Value | undefined): value is FileValue {
  return typeof value === "object" && !Array.isArray(value);
}

export function textOf(value: Value | undefined): string {
  return isFile(value) ? value.name : [value ?? ""].flat().join(" ");
}

export function isOn(flag: Value | undefined): boolean {
  return flag !== undefined && textOf(flag).toLowerCase() !== "false";
}

export function withChanges(recipe: Recipe, changes: Changes): Recipe {
  const entries = Object.entries({ ...recipe.options, ...changes });
  const kept = entries.filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return { command: recipe.command, options: Object.fromEntries(kept) };
}

export function without(recipe: Recipe, ...names: string[]): Recipe {
  return withChanges(recipe, Object.fromEntries(names.map((name) => [name, undefined])));
}

/** The numbers in a size such as 40x30, or none if it is not one. */
export function sidesOf(size: Value | undefined): number[] {
  const sides = textOf(size)
    .trim()
    .split(/\s*[x×]\s*/i);
  return sides.every((side) => /^\+?\d+$/.test(side)) ? sides.map(Number) : [];
}

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
}
