export type { Command, Format, NamedRule, Option, OptionType, Palette } from "./catalog.js";
export { type Fault, MizmazeError } from "./error.js";
export { Figure, type Frame } from "./figure.js";
export { type LoadOptions, load, Mizmaze } from "./library.js";
export type {
  CaveOptions,
  CommandName,
  ElementaryOptions,
  FormatName,
  LifeOptions,
  MazeOptions,
  Options,
  RenderOptions,
  SnowflakeOptions,
  SolveOptions,
  TilesetOptions,
  WorldOptions,
} from "./options.js";
export { encodePng } from "./png.js";
export { Simulation } from "./simulation.js";
export type {
  AnyOptions,
  Cells,
  Context,
  Ends,
  FieldName,
  FileInput,
  Kind,
  OptionValue,
  PathName,
  Picture,
  Pixels,
  Progress,
  Recipe,
  Rectangle,
  Seed,
  SizeInput,
  Stats,
  Table,
  TextInput,
} from "./types.js";
