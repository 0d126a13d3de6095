// Keeps the address and the recipe the same, both ways.
import { effect } from "@preact/signals";
import { PRESETS } from "../catalog/presets";
import { readLink, writeLink } from "../recipe/link";
import { isRunning } from "./automaton";
import { complaint, fallBack, isMaking, replace, report, shown, visit } from "./studio";

/** Browsers refuse a page that rewrites its address too often. */
const MILLISECONDS_BETWEEN_WRITES = 350;

let lastWrite = Number.NEGATIVE_INFINITY;
let writtenVisit = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let isFollowing = false;

async function follow(): Promise<void> {
  clearTimeout(timer);
  isFollowing = true;
  try {
    const recipe = location.hash.length > 1 ? readLink(location.hash) : PRESETS.maze[0].recipe;
    await replace(recipe, "link");
  } catch (error) {
    report("link", error);
    if (!shown.value) isMaking.value = false;
  }
  writtenVisit = visit.value;
  isFollowing = false;
  await fallBack();
}

function write(): void {
  if (!shown.value) return;
  const link = writeLink(shown.value.recipe);
  // Going back undoes a tab, a preset or a file, and not each nudge of a slider.
  const isNewPage = visit.value !== writtenVisit && !isFollowing;
  writtenVisit = visit.value;
  if (link === location.hash) return;
  lastWrite = performance.now();
  if (isNewPage) history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

export function currentLink(): string {
  return new URL(shown.value ? writeLink(shown.value.recipe) : "", location.href).href;
}

export function watchAddress(): void {
  addEventListener("hashchange", follow);
  follow();
  effect(() => {
    // A broken link stays in the address, where it can be mended.
    if (!shown.value || isRunning.value || complaint.value?.place === "link") return;
    clearTimeout(timer);
    timer = setTimeout(write, lastWrite + MILLISECONDS_BETWEEN_WRITES - performance.now());
  });
}
