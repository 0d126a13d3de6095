// Finds the recipe that travels in an output. The core's `redo` would run it, however large it is.
import type { Recipe as StoredRecipe } from "mizmaze";

const ENTITIES: Record<string, string> = { quot: '"', apos: "'", lt: "<", gt: ">", amp: "&" };
const PNG_KEYWORD = "tEXtmizmaze\0";

function recipeText(content: Uint8Array): string | undefined {
  // One character for each byte, so that positions agree.
  const text = new TextDecoder("latin1").decode(content);
  if (text.startsWith("PNG", 1)) {
    const at = text.indexOf(PNG_KEYWORD);
    if (at < 4) return undefined;
    const length = new DataView(content.buffer, content.byteOffset).getUint32(at - 4);
    return text.slice(at + PNG_KEYWORD.length, at + 4 + length);
  }
  const inSvg = /"mizmaze-recipe"[^>]*>([^<]*)</.exec(text)?.[1];
  return (
    inSvg?.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole) ??
    new TextDecoder().decode(content)
  );
}

export function findRecipe(
  content: Uint8Array,
): { stored: StoredRecipe; hasCells: boolean } | undefined {
  try {
    const document = JSON.parse(recipeText(content) ?? "");
    const stored = document.recipe ?? document;
    const isRecipe = typeof stored.command === "string" && [1, 2].includes(stored.version ?? 1);
    return isRecipe ? { stored, hasCells: stored !== document } : undefined;
  } catch {
    // Reading the file's cells comes next, and says what is wrong with it.
    return undefined;
  }
}

/** The command line stops looking for a PNG's recipe where the pixels begin. */
export function withRecipeFirst(png: Uint8Array): Uint8Array {
  const HEADER_END = 33;
  const view = new DataView(png.buffer, png.byteOffset);
  for (let at = HEADER_END, end = 0; at < png.length; at = end) {
    end = at + 12 + view.getUint32(at);
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) !== "tEXt") continue;
    const chunk = png.slice(at, end);
    png.copyWithin(HEADER_END + chunk.length, HEADER_END, at);
    png.set(chunk, HEADER_END);
  }
  return png;
}
