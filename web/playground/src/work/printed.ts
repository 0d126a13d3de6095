// Worksheets, posters and books. The page shows and saves the very same files.
import type { Context } from "mizmaze";
import type { NamedBytes } from "../recipe/file";
import { isFile, type Recipe } from "../recipe/recipe";
import { checkForm, core, run, textOptions, using } from "./core";
import { describe } from "./describe";
import type { Drawn } from "./drawn";

function drawBook(recipe: Recipe, context: Context): Drawn {
  checkForm(recipe);
  const printed: NamedBytes[] = [];
  const keep = (name: string, content: NamedBytes["content"]) => printed.push({ name, content });
  // A book that was opened keeps its list of puzzles, which its maker may have edited.
  const { from, ...options } = recipe.options;
  if (isFile(from)) core.republish(from, options, keep, context);
  else core.publish("book", options, keep, context);
  const list = printed.find(({ name }) => name === "book.recipe.json");
  const resolved = textOptions(JSON.parse(new TextDecoder().decode(list?.content)).recipe);
  return { kind: "book", resolved, size: { width: 0, height: 0, depth: 1 }, printed };
}

export function drawPrinted(recipe: Recipe, context: Context): Drawn {
  if (recipe.command === "book") return drawBook(recipe, context);
  return using(run(recipe, context), (figure) => ({
    ...describe(figure, recipe),
    printed: [{ name: `${figure.kind}.pdf`, content: figure.encode("pdf", context) }],
  }));
}
