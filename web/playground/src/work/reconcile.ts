import { MizmazeError } from "mizmaze";
import { isFile, type Recipe, without } from "../recipe/recipe";

/** Losing one of these would surprise more than an error does, and so would losing a file. */
const ANCHORS = ["size", "seed", "kind", "worksheet"];
const MOST_ROUNDS = 12;

/**
 * Lets the newest choice win. The core's refusal names the options that conflict, so the older of
 * them is dropped and the recipe is tried again. If that never helps, the first refusal stands.
 */
export async function reconcile<Result>(
  wanted: Recipe,
  newest: string[],
  attempt: (recipe: Recipe) => Promise<Result>,
): Promise<{ result: Result; dropped: string[] }> {
  const mayGiveWay = (name: string) =>
    name in wanted.options &&
    !isFile(wanted.options[name]) &&
    ![...newest, ...ANCHORS, ...dropped].includes(name);
  const dropped: string[] = [];
  let firstRefusal: unknown;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    try {
      return { result: await attempt(without(wanted, ...dropped)), dropped };
    } catch (refusal) {
      if (refusal instanceof MizmazeError && refusal.fault === "not-loaded") throw refusal;
      firstRefusal ??= refusal;
      const older = refusal instanceof MizmazeError ? refusal.options.find(mayGiveWay) : undefined;
      if (older === undefined || newest.length === 0) break;
      dropped.push(older);
    }
  }
  throw firstRefusal;
}
