// What the user is doing on the stage. None of it changes what is saved.
import { batch, signal } from "@preact/signals";

export const isWalking = signal(false);
export const hasPen = signal(false);
export const isRunning = signal(false);
export const isPlaying = signal(false);

export function stopActivities(): void {
  batch(() => {
    for (const activity of [isWalking, hasPen, isRunning, isPlaying]) activity.value = false;
  });
}
