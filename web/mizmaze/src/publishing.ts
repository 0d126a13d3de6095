// Books and datasets, whose files are handed to the caller.

import type { Listener } from "./callbacks.js";
import type { Core } from "./core.js";
import { MizmazeError } from "./error.js";
import type { Handle } from "./handle.js";
import type { Context } from "./types.js";

/**
 * Takes a file, whose name may have folders, as in `train/mazes-00000.npy`. The bytes are the
 * caller's to keep. Return false to stop with the fault "canceled".
 */
export type FileHandler = (name: string, bytes: Uint8Array<ArrayBuffer>) => unknown;

/** @internal */
export function publishFiles(
  core: Core,
  recipe: Handle,
  onFile: FileHandler,
  context: Context | undefined,
): void {
  if (typeof onFile !== "function") {
    throw new MizmazeError("bad-input", "onFile must be a function, which takes each file");
  }
  const listener: Listener = { context, onFile };
  core.call("recipe_publish_files", recipe, core.callbacks.onFile, 0, listener);
}
