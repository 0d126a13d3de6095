import type { CommandName, FormatName, PublicationName } from "./names.js";

export type OptionType =
  "flag" | "integer" | "number" | "size" | "choice" | "seed" | "text" | "file" | "length";

export interface Option {
  /** As on the command line, without the dashes in front. */
  name: string;
  type: OptionType;
  /** What stands for the value in help, such as `PERCENT`. */
  placeholder: string;
  /** As a user would type it, with spaces between repeated values. Else `help` explains it. */
  default?: string;
  /** The range of an integer or a number, and of a length's pixels. */
  min?: number;
  max?: number;
  /** Whether a size may have a third number. */
  takes_depth?: boolean;
  /** Whether a whole number may go past `max`, as a bigint or as text such as "2^100". */
  has_no_top?: boolean;
  /** Whether it takes several values at once, as in "8..24" or "prim,wilson". */
  takes_mix?: boolean;
  /** Whether a length without a unit counts pixels. */
  takes_pixels?: boolean;
  /** All that a choice may be. For other types, names that they know besides. */
  choices: string[];
  repeatable: boolean;
  help: string;
  /** Completes "it applies only ...", for an option that does not always apply. */
  applies?: string;
}

/** `run` makes a figure, and `publish` makes files. */
export type Command = CommandDetails &
  ({ name: CommandName; makes: "figure" } | { name: PublicationName; makes: "files" });

interface CommandDetails {
  summary: string;
  description: string;
  groups: { title: string; options: Option[] }[];
  examples: { arguments: string; effect: string }[];
}

export interface Format {
  /** Also the file extension. */
  name: FormatName;
  help: string;
  binary: boolean;
}

export interface NamedRule {
  name: string;
  spelling: string;
  description: string;
}

export interface Palette {
  name: string;
  /** Evenly spaced, as `#rrggbb`. */
  colors: string[];
}
