import { effect, signal, untracked } from "@preact/signals";
import { PRESETS, type Preset } from "../catalog/presets";
import { newCanvas, render } from "../view/render";
import { isMaking, made } from "./editor";
import { thumbnailLane } from "./lanes";
import { place } from "./navigation";

const WIDTH = 240;
const HEIGHT = 150;

export const thumbnails = signal<ReadonlyMap<Preset, HTMLCanvasElement>>(new Map());

/** The presets that have been scrolled into view. No others are worth the work. */
const noticed = signal<ReadonlySet<Preset>>(new Set());

let isWorking = false;

export function askForThumbnail(preset: Preset): void {
  if (!noticed.value.has(preset)) noticed.value = new Set([...noticed.value, preset]);
}

async function makeThumbnail(preset: Preset): Promise<HTMLCanvasElement> {
  const picture = await thumbnailLane.run("thumbnail", [preset.likeness]);
  const rendering = await render(picture);
  const context = newCanvas(WIDTH, HEIGHT);
  const ratios = [WIDTH / picture.width, HEIGHT / picture.height];
  // A round or upright subject is shown whole, on its own background. A wide one is cropped, closer.
  const isWide = picture.width > 1.3 * picture.height;
  const scale = isWide ? 1.35 * Math.max(...ratios) : 1.02 * Math.min(...ratios);
  const [width, height] = [picture.width * scale, picture.height * scale];
  if (!isWide) context.drawImage(rendering, 0, 0, 1, 1, 0, 0, WIDTH, HEIGHT);
  context.imageSmoothingEnabled = scale < 2 || picture.source instanceof Blob;
  context.imageSmoothingQuality = "high";
  context.drawImage(rendering, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  return context.canvas;
}

function nextPreset(): Preset | undefined {
  return PRESETS[place.value].find(
    (preset) => noticed.value.has(preset) && !thumbnails.value.has(preset),
  );
}

async function makeMissing(): Promise<void> {
  isWorking = true;
  for (let preset = nextPreset(); preset; preset = nextPreset()) {
    // A preset without a thumbnail still has its title, and works.
    const canvas = await makeThumbnail(preset).catch(() => newCanvas(1, 1).canvas);
    thumbnails.value = new Map([...thumbnails.value, [preset, canvas]]);
  }
  isWorking = false;
}

/** The tab's own picture comes first. */
effect(() => {
  if (made.value && !isMaking.value && nextPreset() && !isWorking) untracked(makeMissing);
});
