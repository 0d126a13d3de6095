import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load, MizmazeError } from "../dist/index.js";

export const root = new URL("../../../", import.meta.url);

export const read = (path) => readFileSync(new URL(path, root));

export const mizmaze = await load();

/** The work must fail with this fault and these words, and leave the module usable. */
export function refused(work, message, { fault = "bad-input", ...more } = {}) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof MizmazeError, error);
    assert.match(error.message, message);
    assert.equal(error.fault, fault);
    if ("option" in more) assert.equal(error.option, more.option);
    return true;
  });
  assert.equal(mizmaze.run("maze", { size: 4 }).stats().perfect, true);
}
