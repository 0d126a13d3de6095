import { effect, signal } from "@preact/signals";
import { visit } from "./studio";

/** What the stage does with the picture. */
export const mode = signal<"look" | "film" | "walk">("look");

effect(() => {
  visit.value;
  mode.value = "look";
});
