import type { AnyOptions } from "./types.js";

export interface Options {
  maze: AnyOptions;
  cave: AnyOptions;
  world: AnyOptions;
  life: AnyOptions;
  elementary: AnyOptions;
  snowflake: AnyOptions;
  render: AnyOptions;
  solve: AnyOptions;
  tileset: AnyOptions;
}

export type CommandName = keyof Options;

export type FormatName = string;
