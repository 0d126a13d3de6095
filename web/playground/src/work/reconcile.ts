import { MizmazeError } from "mizmaze";
import { type Recipe, textOf, without } from "../recipe/recipe";

/** Losing one of these would surprise more than an error does. */
const ANCHORS = ["size", "seed", "from", "kind"];
const MOST_ROUNDS = 12;

export interface Reconciled<Result> {
  recipe: Recipe;
  result: Result;
  /** The options that had to give way, as they would be typed. */
  dropped: string[];
}

/**
 * Lets the newest choice win. The core's refusal names the options that conflict, so the older of
 * them is dropped and the recipe is tried again. If that never helps, the first refusal stands.
 */
export function reconcile<Result>(
  wanted: Recipe,
  newest: string[],
  attempt: (recipe: Recipe) => Result,
): Reconciled<Result> {
  let recipe = wanted;
  let firstRefusal: unknown;
  const dropped: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    try {
      return { recipe, result: attempt(recipe), dropped };
    } catch (refusal) {
      firstRefusal ??= refusal;
      const culprits = refusal instanceof MizmazeError ? refusal.options : [];
      const older = culprits.find(
        (name) => name in recipe.options && !newest.includes(name) && !ANCHORS.includes(name),
      );
      if (older === undefined || newest.length === 0) break;
      dropped.push(`--${older} ${textOf(recipe.options[older])}`.replace(/ true$/, ""));
      recipe = without(recipe, older);
    }
  }
  throw firstRefusal;
}
