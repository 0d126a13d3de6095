import type { Option } from "./catalog.js";
import type { Core } from "./core.js";
import { blaming, MizmazeError } from "./error.js";
import { Figure } from "./figure.js";
import type { Handle } from "./handle.js";
import type { AnyOptions, Cells, Context, FileInput, Recipe, Rectangle } from "./types.js";
import { checkedText, fileValues, isFile } from "./values.js";

/** A recipe of the C API, which serves one call and is then freed. */
export class PendingRecipe {
  readonly #core: Core;
  readonly #handle: Handle;
  readonly #options: Option[];

  static ofCommand(core: Core, command: string): PendingRecipe {
    const handle = core.create("recipe", "recipe_new", checkedText("the command", command));
    return new PendingRecipe(core, handle);
  }

  static read(core: Core, source: Recipe | FileInput): PendingRecipe {
    const file = isFile(source) ? source : (JSON.stringify(source) ?? "");
    const handle = core.create("recipe", "recipe_read", ...fileValues(file, "the recipe"));
    return new PendingRecipe(core, handle);
  }

  private constructor(core: Core, handle: Handle) {
    this.#core = core;
    this.#handle = handle;
    const name = core.text("recipe_command", handle);
    const command = core.catalog.commands.find((known) => known.name === name);
    this.#options = command?.groups.flatMap((group) => group.options) ?? [];
  }

  run(options: AnyOptions, context?: Context): Figure {
    return this.#with(options, () => {
      const handle = this.#core.create("figure", "recipe_run", this.#handle, { context });
      return new Figure(this.#core, handle);
    });
  }

  chunk(options: AnyOptions, window: Rectangle): Cells {
    const word = (value: unknown) => String(value).trim().toLowerCase();
    const inTiles = word(options.autotile) === "true" || options["tile-sheet"] !== undefined;
    const inBlocks = inTiles && word(options.kind) === "maze";
    return this.#with(options, () =>
      this.#core.window("recipe_chunk", this.#handle, window, inBlocks),
    );
  }

  #with<Result>(options: AnyOptions, work: () => Result): Result {
    try {
      for (const [name, value] of Object.entries(options)) {
        if (value === undefined) continue;
        blaming(
          () => name,
          () => this.#set(name, value),
        );
      }
      return blaming((message) => this.#firstOptionIn(message), work);
    } finally {
      this.#handle.free();
    }
  }

  /** A message names the option at fault before any other. */
  #firstOptionIn(message: string): string | undefined {
    const names = Array.from(message.matchAll(/--([a-z][a-z0-9-]*)/g), (match) => match[1]);
    return names.find((name) => this.#options.some((option) => option.name === name));
  }

  #set(name: string, value: unknown): void {
    const option = this.#options.find((known) => known.name === name);
    if (value instanceof Figure) {
      this.#core.call("recipe_set_figure", this.#handle, name, value.handle);
    } else if (isFile(value) && isContent(value, option)) {
      this.#core.call("recipe_set_file", this.#handle, name, ...fileValues(value, `--${name}`));
    } else {
      for (const text of textsOf(value, name, option)) {
        this.#core.call("recipe_set", this.#handle, name, text);
      }
    }
  }
}

/** A string is a file's content, unless it is a word and the option knows names as well. */
function isContent(value: FileInput, option: Option | undefined): boolean {
  if (typeof value !== "string") return true;
  return option?.type === "file" && (option.choices.length === 0 || value.includes("\n"));
}

function textsOf(value: unknown, name: string, option: Option | undefined): string[] {
  if (!Array.isArray(value)) return [textOf(value, name, option)];
  const texts = value.map((item) => textOf(item, name, option));
  return option?.repeatable ? texts : [texts.join(option?.type === "size" ? "x" : ",")];
}

function textOf(value: unknown, name: string, option: Option | undefined): string {
  if (typeof value === "number") {
    if (option?.type === "seed" && !Number.isSafeInteger(value)) {
      throw new MizmazeError(
        "bad-input",
        `--${name}: ${value} is not exact; give a bigint or text`,
      );
    }
    // Options take plain decimals of at most 15 digits.
    const plain = { useGrouping: false, maximumFractionDigits: 12 };
    return Number.isInteger(value) ? String(value) : value.toLocaleString("en", plain);
  }
  if (["string", "boolean", "bigint"].includes(typeof value)) return String(value);
  throw new MizmazeError("bad-input", `--${name} cannot take ${value === null ? value : "that"}`);
}
