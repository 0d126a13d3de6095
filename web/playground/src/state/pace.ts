import { signal } from "@preact/signals";

export const SPEEDS = [0.25, 1, 4];
/** How fast films and automata play. */
export const speed = signal(1);

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Ends on a frame, so nothing plays on in a hidden tab. */
export async function pause(milliseconds: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  await new Promise(requestAnimationFrame);
}
