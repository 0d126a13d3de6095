import type { CommandName } from "mizmaze";
import type { FileValue } from "./file";

/** As it would be typed: "true" for a flag, and a list for an option that is repeated. */
export type Value = string | string[] | FileValue;
export type Options = Readonly<Record<string, Value>>;
/** `undefined` takes an option away. */
export type Changes = Readonly<Record<string, Value | undefined>>;

/** A command and the options that the user chose. */
export interface Recipe {
  command: CommandName | "book";
  options: Options;
}

/** All that decides what is shown, and so the link, the command and every download. */
export interface Work {
  recipe: Recipe;
  /** The job whose few controls stand in for all the options. */
  job?: string;
  /** The frame of the recipe's film, from 0. Without it, the finished picture. */
  frame?: number;
}

export function isFile(value: Value | undefined): value is FileValue {
  return typeof value === "object" && !Array.isArray(value);
}

export function filesOf({ options }: Recipe): FileValue[] {
  return Object.values(options).filter(isFile);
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

export function removalOf(...names: string[]): Changes {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function without(recipe: Recipe, ...names: string[]): Recipe {
  return withChanges(recipe, removalOf(...names));
}

export function only(options: Options, names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

/** Whether the recipe is meant for paper, and so is shown as the pages of its PDF. */
export function isPrinted({ command, options }: Recipe): boolean {
  const isSheet = ["worksheet", "compare", "compare-solvers", "filmstrip"].some((name) =>
    isOn(options[name]),
  );
  const isOnPaper = "paper" in options || "title" in options;
  return command === "book" || isSheet || (isOnPaper && !isForMachine(options));
}

export function isForMachine(options: Options): boolean {
  return (options.machine ?? "none") !== "none";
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
