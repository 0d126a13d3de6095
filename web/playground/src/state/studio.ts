// The recipe that the controls show, the picture that was made last, and the way between them.
import { batch, computed, signal } from "@preact/signals";
import type { Progress } from "mizmaze";
import { withConsequences } from "../catalog/consequences";
import { PRESETS } from "../catalog/presets";
import { TABS, type TabName } from "../catalog/tabs";
import { Canceled, messageOf, Problem } from "../recipe/problem";
import { type Changes, type Recipe, withChanges } from "../recipe/recipe";
import type { Jobs } from "../work/jobs";
import type { Made } from "../work/make";
import { fileLane, pictureLane } from "./lanes";

export interface Complaint {
  /** An option's name, "link" or "file". The stage shows those that no control does. */
  place: string;
  message: string;
  /** The changes that were refused, which their controls keep showing. */
  refused?: Changes;
}

export const catalog = signal<ReturnType<Jobs["catalog"]>>();
export const wanted = signal<Recipe>(PRESETS.maze[0].recipe);
export const shown = signal<Made>();
export const complaint = signal<Complaint>();
export const notice = signal<string>();
export const isMaking = signal(true);
export const progress = signal<Progress>();
/** Counts the times that the recipe was replaced as a whole. */
export const visit = signal(0);

export const tab = computed<TabName>(() => {
  const made = shown.value;
  const name = wanted.value.command === "render" ? made?.kind : wanted.value.command;
  return TABS.find((known) => known.name === name)?.name ?? "maze";
});

const lastOnTab = new Map<TabName, Recipe>();
let latest = 0;

interface Order {
  newest: string[];
  complain: (error: unknown) => Complaint;
  isVisit?: boolean;
  /** A step of a run, which leaves messages standing. */
  isQuiet?: boolean;
}

function show(made: Made, order: Order): void {
  shown.value = made;
  wanted.value = made.recipe;
  lastOnTab.set(tab.value, made.recipe);
  if (order.isVisit) visit.value++;
  if (order.isQuiet) return;
  complaint.value = undefined;
  notice.value = made.dropped.length > 0 ? `Set aside ${made.dropped.join(", ")}` : undefined;
}

/** Resolves to whether the recipe is now in view. */
async function request(recipe: Recipe, order: Order): Promise<boolean> {
  const number = ++latest;
  batch(() => {
    wanted.value = recipe;
    isMaking.value = true;
  });
  pictureLane.makeWay();
  const onProgress = (report: Progress) => {
    progress.value = report;
  };
  const outcome = await pictureLane
    .run("make", [recipe, order.newest], { onProgress })
    .catch((error: Error) => error);
  const isMade = !(outcome instanceof Error);
  if (number !== latest) {
    // While a slider moves, a picture that is a little behind is better than none.
    if (isMade && !order.isVisit && !order.isQuiet) shown.value = outcome;
    return false;
  }
  batch(() => {
    isMaking.value = false;
    progress.value = undefined;
    if (isMade) return show(outcome, order);
    if (shown.value) wanted.value = shown.value.recipe;
    if (!(outcome instanceof Canceled)) complaint.value = order.complain(outcome);
  });
  return isMade;
}

export function change(changes: Changes): Promise<boolean> {
  const all = withConsequences(wanted.value, changes);
  const complain = (error: unknown) => ({
    place: Object.keys(changes)[0],
    message: messageOf(error),
    refused: changes,
  });
  return request(withChanges(wanted.value, all), { newest: Object.keys(all), complain });
}

/** A change that the page makes by itself. */
export function advance(changes: Changes): Promise<boolean> {
  const complain = (error: unknown) => {
    const named = error instanceof Problem ? error.place : undefined;
    return { place: named ?? "stage", message: messageOf(error) };
  };
  return request(withChanges(wanted.value, changes), { newest: [], complain, isQuiet: true });
}

export function replace(recipe: Recipe, place = "stage"): Promise<boolean> {
  const complain = (error: unknown) => ({ place, message: messageOf(error) });
  return request(recipe, { newest: [], complain, isVisit: true });
}

export function openTab(name: TabName): void {
  if (name !== tab.value) replace(lastOnTab.get(name) ?? PRESETS[name][0].recipe);
}

export function report(place: string, error: unknown): void {
  if (!(error instanceof Canceled)) complaint.value = { place, message: messageOf(error) };
}

/** There is always a picture, even if the first recipe is broken or canceled. */
export async function fallBack(): Promise<void> {
  if (shown.value || isMaking.value) return;
  wanted.value = PRESETS.maze[0].recipe;
  await advance({});
}

export function cancel(): void {
  pictureLane.cancel();
  fileLane.cancel();
}
