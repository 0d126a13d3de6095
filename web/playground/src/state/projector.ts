// Plays a film.
import { effect, signal, untracked } from "@preact/signals";
import { isPlaying } from "./activity";
import { made } from "./editor";
import { frame, frameCount, showFrame, stills } from "./film";
import { pause } from "./pace";

/** Slow enough to read Kruskal's numbers. */
const NUMBERED_FRAMES_PER_SECOND = 4;
const MOST_PAINTS_PER_SECOND = 40;

export const SPEEDS = [0.25, 1, 4];
export const speed = signal(1);

export function seek(to: number): void {
  isPlaying.value = false;
  showFrame(to);
}

export function togglePlaying(): void {
  if (!isPlaying.value && frame.value === frameCount.value - 1) showFrame(0);
  isPlaying.value = !isPlaying.value;
}

async function play(stop: AbortSignal): Promise<void> {
  for (;;) {
    const usual = stills.value[0]?.framesPerSecond ?? 20;
    const rate =
      speed.value * (made.value?.recipe.options.numbers ? NUMBERED_FRAMES_PER_SECOND : usual);
    await pause(1000 / rate - 8);
    if (stop.aborted || frame.value === undefined) return;
    const stride = Math.ceil(rate / MOST_PAINTS_PER_SECOND);
    const next = Math.min(frame.value + stride, stills.value.length - 1);
    if (next > frame.value) showFrame(next);
    if (frame.value === frameCount.value - 1) isPlaying.value = false;
  }
}

effect(() => {
  if (!isPlaying.value) return;
  const playing = new AbortController();
  untracked(() => play(playing.signal));
  return () => playing.abort();
});
