// Watching the picture come to be. Its frames arrive from the worker while it already plays.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Canceled } from "../recipe/problem";
import type { Still } from "../work/film";
import type { Made } from "../work/make";
import { stageLane } from "./lanes";
import { mode } from "./mode";
import { pause, prefersStillness, speed } from "./pace";
import { report, shown } from "./studio";

/** Slow enough to read Kruskal's numbers. */
const NUMBERED_FRAMES_PER_SECOND = 4;

export const stills = signal<Still[]>([]);
export const position = signal(0);
export const isPlaying = signal(false);
export const frameCount = computed(() => stills.value[0]?.count ?? 0);
export const still = computed<Still | undefined>(
  () => stills.value[Math.min(position.value, stills.value.length - 1)],
);

let plays = 0;

export async function play(): Promise<void> {
  const run = ++plays;
  if (position.value >= frameCount.value - 1) position.value = 0;
  isPlaying.value = true;
  while (isPlaying.value && run === plays) {
    const usual = still.value?.framesPerSecond ?? 20;
    const rate =
      speed.value * (shown.value?.recipe.options.numbers ? NUMBERED_FRAMES_PER_SECOND : usual);
    await pause(1000 / rate - 8);
    if (!isPlaying.value || run !== plays || stills.value.length === 0) continue;
    const ready = stills.value.length - 1;
    const stride = Math.ceil(rate / 40);
    position.value = Math.max(position.value, Math.min(position.value + stride, ready));
    if (position.value >= frameCount.value - 1) isPlaying.value = false;
  }
}

export function seek(frame: number): void {
  isPlaying.value = false;
  position.value = Math.max(0, Math.min(frame, frameCount.value - 1));
}

function shoot({ recipe, picture: { source } }: Made): void {
  const onStill = (arrived: Still) => {
    stills.value = [...stills.value, arrived];
  };
  stageLane
    .run("film", [recipe, source instanceof Blob ? source.size : source.length], { onStill })
    .catch((error) => {
      if (error instanceof Canceled) return;
      report("stage", error);
      mode.value = "look";
    });
  if (!prefersStillness()) play();
}

effect(() => {
  if (mode.value !== "film") return;
  const made = shown.value;
  if (made) untracked(() => shoot(made));
  return () =>
    batch(() => {
      stageLane.cancel();
      stills.value = [];
      position.value = 0;
      isPlaying.value = false;
    });
});
