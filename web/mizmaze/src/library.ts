import type { Command, Format, NamedRule, Palette } from "./catalog.js";
import { Core } from "./core.js";
import { MizmazeError } from "./error.js";
import { Extras } from "./extras.js";
import { Figure } from "./figure.js";
import { instantiate } from "./instantiate.js";
import type { CommandName, Kind, PublicationName } from "./names.js";
import type { Options } from "./options.js";
import type { FileHandler } from "./publishing.js";
import { PendingRecipe } from "./recipe.js";
import type { Cells, Context, FileInput, Recipe, Rectangle } from "./types.js";

/** What some option takes. */
export type OptionValue =
  boolean | number | bigint | FileInput | Figure | readonly (string | number)[];

/** Options by name. Those that are `undefined` count as left out. */
export type AnyOptions = Readonly<Record<string, OptionValue | undefined>>;

export interface LoadOptions {
  /**
   * The URL of mizmaze.wasm, its bytes, or a `WebAssembly.Module` of it. Left out, it is taken from
   * beside this module.
   */
  wasm?: string | object;
  /** Likewise for mizmaze-extras.wasm. */
  extras?: string | object;
  /** Leaves that second part until `loadExtras`, so that a page starts sooner. */
  lazy?: boolean;
}

/** Starts an instance with a memory of its own. One is enough for a thread. */
export async function load(options: LoadOptions = {}): Promise<Mizmaze> {
  const first = options.wasm ?? new URL("./mizmaze.wasm", import.meta.url);
  const extras = new Extras(options.extras ?? new URL("./mizmaze-extras.wasm", import.meta.url));
  const core = new Core(await instantiate(first, extras), extras);
  if (!options.lazy) await core.loadExtras();
  return new Mizmaze(core);
}

/** Every call runs to its end on the calling thread, and throws a `MizmazeError` if it fails. */
export class Mizmaze {
  readonly version: string;
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.version = core.catalog.version;
  }

  /**
   * Fetches the second part, after a `lazy` load. Until then a call that needs it fails with the
   * fault "not-loaded".
   */
  loadExtras(): Promise<void> {
    return this.#core.loadExtras();
  }

  /** A TrueType or OpenType file, for characters that the default font lacks or to name as `font`. */
  async addFont(file: Uint8Array): Promise<void> {
    if (!(file instanceof Uint8Array)) {
      throw new MizmazeError("bad-input", "a font is the Uint8Array of its file");
    }
    await this.loadExtras();
    this.#core.call("add_font", file);
  }

  /** Everything that `run` and `publish` can make, with its options. */
  commands(): Command[] {
    return structuredClone(this.#core.catalog.commands);
  }

  /** What `Figure.kind` may be. */
  kinds(): Kind[] {
    return [...this.#core.catalog.kinds];
  }

  formats(): Format[] {
    return structuredClone(this.#core.catalog.formats);
  }

  /** The automata that are known by name. */
  rules(): NamedRule[] {
    return structuredClone(this.#core.catalog.rules);
  }

  palettes(): Palette[] {
    return structuredClone(this.#core.catalog.palettes);
  }

  /**
   * Options have the names that they have on the command line, and one that takes a file also takes
   * an earlier figure. Where the command is known only at run time, as in a form, any option may be
   * the text that would be typed.
   */
  run<Name extends CommandName>(
    command: Name,
    options?: CommandName extends Name ? AnyOptions : Options[Name],
    context?: Context,
  ): Figure {
    const recipe = PendingRecipe.ofCommand(this.#core, command);
    return new Figure(this.#core, recipe.run(options ?? {}, context));
  }

  /** Runs a recipe, or the one that travels in a file, with some options changed. */
  redo(source: Recipe | FileInput, changes: AnyOptions = {}, context?: Context): Figure {
    return new Figure(this.#core, PendingRecipe.read(this.#core, source).run(changes, context));
  }

  /** Makes a dataset or a book, and hands over its files one by one. */
  publish<Name extends PublicationName>(
    command: Name,
    options: Options[Name],
    onFile: FileHandler,
    context?: Context,
  ): void {
    PendingRecipe.ofCommand(this.#core, command).publish(options ?? {}, onFile, context);
  }

  /** The same from the file that holds its recipe, with some options changed. */
  republish(source: FileInput, changes: AnyOptions, onFile: FileHandler, context?: Context): void {
    PendingRecipe.read(this.#core, source).publish(changes ?? {}, onFile, context);
  }

  /**
   * The cells of a window into an endless world, as `Figure.cells` has them. It needs a seed. With
   * `autotile` or `tile-sheet`, its tiles as the walls' layer of a tmx file has them: 0 for floor,
   * and else 1 more than the place on the sheet. A maze then has 2W+1 by 2H+1 of them.
   */
  chunk(world: Options["world"], window: Rectangle): Cells {
    return PendingRecipe.ofCommand(this.#core, "world").chunk(world, window);
  }
}
