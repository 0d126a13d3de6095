// Finds the recipe that travels in an output. The core's `redo` would run it, however large it is.
import type { Recipe as StoredRecipe } from "mizmaze";

const ENTITIES: Record<string, string> = { quot: '"', apos: "'", lt: "<", gt: ">", amp: "&" };
const PNG_KEYWORD = "tEXtmizmaze\0";

/** The recipe in a PNG or an SVG. */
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
  return inSvg?.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole);
}

export function findRecipe(
  content: Uint8Array,
): { stored: StoredRecipe; isBare: boolean } | undefined {
  try {
    const text = recipeText(content);
    const document = JSON.parse(text ?? new TextDecoder().decode(content));
    const stored = document.recipe ?? document;
    const isRecipe = typeof stored.command === "string" && [1, 2].includes(stored.version ?? 1);
    return isRecipe ? { stored, isBare: text === undefined && stored === document } : undefined;
  } catch {
    // Reading the file's cells comes next, and says what is wrong with it.
    return undefined;
  }
}
