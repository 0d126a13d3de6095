// Watching the picture come to be. The frame is part of the work, so it is what gets saved.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { filmRecipe, filmTitle } from "../catalog/made";
import { Canceled } from "../recipe/problem";
import type { Still } from "../work/film";
import { isPlaying } from "./activity";
import { made, work } from "./editor";
import { amend } from "./history";
import { stageLane } from "./lanes";
import { report } from "./messages";

/** They arrive from the worker while the film already plays. */
export const stills = signal<Still[]>([]);
export const frame = computed(() => work.value?.frame);
export const isWatching = computed(() => frame.value !== undefined);
export const frameCount = computed(() => stills.value[0]?.count ?? 0);
export const still = computed<Still | undefined>(() =>
  frame.value === undefined ? undefined : stills.value[frame.value],
);

/** Without a frame, it ends the film. */
export function showFrame(next: number | undefined): void {
  const last = frameCount.value > 0 ? frameCount.value - 1 : 0;
  if (next === undefined) isPlaying.value = false;
  if (work.value) amend({ ...work.value, frame: next && Math.max(0, Math.min(next, last)) });
}

function onStill(arrived: Still): void {
  batch(() => {
    // A film starts over if it finds midway that it needs the rest of the core.
    stills.value = [...stills.value.slice(0, arrived.number - 1), arrived];
    if ((frame.value ?? 0) >= arrived.count) showFrame(arrived.count);
  });
}

effect(() => {
  const subject = made.value;
  if (!isWatching.value || !subject) return;
  if (!filmTitle(subject)) return untracked(() => showFrame(undefined));
  stageLane.run("film", [filmRecipe(subject)], { onStill }).catch((error) => {
    if (error instanceof Canceled) return;
    report("stage", error);
    showFrame(undefined);
  });
  return () => {
    stageLane.cancel();
    stills.value = [];
  };
});
