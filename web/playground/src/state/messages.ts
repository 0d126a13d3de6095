// What the page has to tell, and how much work is under way.
import { signal } from "@preact/signals";
import type { Progress } from "mizmaze";
import { Canceled, messageOf } from "../recipe/problem";
import type { Changes } from "../recipe/recipe";

export interface Complaint {
  /** An option's name, "link" or "file". The stage shows those that no control does. */
  place: string;
  message: string;
  /** The changes that were refused, which their controls keep showing. */
  refused?: Changes;
  /** Finishes what failed for want of a file. */
  supply?: (file: File) => void;
}

export const complaint = signal<Complaint>();
/** What the last edit did besides what was asked. */
export const notice = signal<string>();
/** That the browser will not keep the work. */
export const storageWarning = signal<string>();
export const progress = signal<Progress>();
/** Counts the work beside the picture, such as downloads. */
export const errands = signal(0);

export function report(place: string, error: unknown): void {
  if (!(error instanceof Canceled)) complaint.value = { place, message: messageOf(error) };
}

export function onProgress(latest: Progress): void {
  progress.value = latest;
}

export async function asErrand(place: string, work: () => Promise<unknown>): Promise<void> {
  errands.value = errands.peek() + 1;
  try {
    await work();
  } catch (error) {
    report(place, error);
  } finally {
    errands.value--;
    progress.value = undefined;
  }
}
