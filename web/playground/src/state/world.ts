// Roaming: the chunks in view are fetched nearest first, and the recipe's window follows the view.
import { computed, effect, signal, untracked } from "@preact/signals";
import { writeLink } from "../recipe/link";
import { type Recipe, sidesOf, textOf, without } from "../recipe/recipe";
import { boxInView, camera, isFitted, setScenery, settled } from "../view/camera";
import { type Box, distance } from "../view/geometry";
import { type Rendering, render } from "../view/render";
import { stageLane } from "./lanes";
import { advance, isMaking, report, shown, visit } from "./studio";

/** Short of the core's limit by more than a chunk and its margin. */
const RADIUS = 2_000_000_000 - 256;
const MOST_CHUNKS_IN_VIEW = 28;
const MOST_CHUNKS_KEPT = 96;

export interface Tile {
  box: Box;
  /** The link of the world that it was made for. It stays until its successor is there. */
  look: string;
  rendering: Rendering;
  /** The picture's width over the chunk's, since it has a margin. */
  overhang: number;
}

export const tiles = signal<ReadonlyMap<string, Tile>>(new Map());

const recipe = computed(() =>
  shown.value?.recipe.command === "world" ? shown.value.recipe : undefined,
);
export const isRoaming = computed(() => recipe.value !== undefined);
const look = computed(() => recipe.value && writeLink(without(recipe.value, "at", "size")));

/** Richer pictures come in smaller chunks. */
const chunkCells = computed(() => {
  const options = recipe.value?.options;
  if (options?.kind === "cave") return 64;
  return (options?.tileset ?? "lines") === "lines" ? 32 : 12;
});

export function keyOf({ x, y, width }: Box): string {
  return `${x},${y},${width}`;
}

export const boxesInView = computed<Box[]>(() => {
  if (!isRoaming.value) return [];
  const view = boxInView(camera.value);
  const side = chunkCells.value;
  const boxes: Box[] = [];
  for (let y = Math.floor(view.y / side) * side; y < view.y + view.height; y += side) {
    for (let x = Math.floor(view.x / side) * side; x < view.x + view.width; x += side) {
      boxes.push({ x, y, width: side, height: side });
    }
  }
  return boxes;
});

const missing = computed(() =>
  boxesInView.value.filter((box) => tiles.value.get(keyOf(box))?.look !== look.value),
);
export const isWorldBehind = computed(() => missing.value.length > 0);

let isFetching = false;

async function fetchTile(world: Recipe, worldLook: string, box: Box): Promise<void> {
  const { picture, side } = await stageLane.run("chunk", [world, box.x, box.y, box.width]);
  const tile = {
    box,
    look: worldLook,
    rendering: await render(picture),
    overhang: picture.width / side,
  };
  const inView = new Set(boxesInView.value.map(keyOf));
  const all = [...tiles.value];
  const kept = all.filter(([key], at) => inView.has(key) || at > all.length - MOST_CHUNKS_KEPT);
  if (isRoaming.value) tiles.value = new Map([...kept, [keyOf(box), tile]]);
}

async function fetchMissing(): Promise<void> {
  isFetching = true;
  try {
    while (recipe.value && look.value && isWorldBehind.value) {
      const gap = (box: Box) =>
        distance({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, camera.value);
      const nearest = missing.value.reduce((one, other) => (gap(other) < gap(one) ? other : one));
      await fetchTile(recipe.value, look.value, nearest);
    }
  } catch (error) {
    report("stage", error);
  } finally {
    isFetching = false;
  }
}

/** The window that the view last wrote into the recipe, which is no reason to move the view. */
let ownWindow = "";

const place = computed(() => {
  const resolved = isRoaming.value ? shown.value?.resolved : undefined;
  return resolved && `${textOf(resolved.at)} ${textOf(resolved.size)}`;
});

// The camera is set before any chunk is asked for, since it may still be that of a picture.
let framing = "";
effect(() => {
  const next = `${visit.value} ${chunkCells.value}`;
  if (place.value === undefined || (place.value === ownWindow && next === framing)) return;
  framing = next;
  ownWindow = "";
  const [at, size] = place.value.split(" ");
  const [x, y] = at.split(",").map(Number);
  const [width, height = width] = sidesOf(size);
  const mostCellsInView = MOST_CHUNKS_IN_VIEW * chunkCells.value ** 2;
  setScenery({ home: { x, y, width, height }, endless: { radius: RADIUS, mostCellsInView } });
});

effect(() => {
  if (!isRoaming.value) tiles.value = new Map();
  else if (missing.value.length > 0 && !isFetching)
    queueMicrotask(() => isFetching || fetchMissing());
});

effect(() => {
  if (!isRoaming.value || isFitted.value || isMaking.value) return;
  if (settled.value !== camera.value) return;
  const view = boxInView(settled.value);
  const at = `${Math.round(view.x)},${Math.round(view.y)}`;
  const size = `${Math.ceil(view.width)}x${Math.ceil(view.height)}`;
  if (ownWindow === `${at} ${size}`) return;
  ownWindow = `${at} ${size}`;
  untracked(() => advance({ at, size }));
});
