// Pan and zoom. The unit is a pixel of the picture, or a cell of something endless.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Box, type Camera, clamp, fromStage, type Point, type Size } from "./geometry";

const MILLISECONDS_TO_SETTLE = 140;
/** Browsers lose precision in elements much larger than this. */
const MOST_STAGE_PIXELS = 200_000;
const MOST_SCALE = 120;

export interface Scenery {
  /** What "fit" shows. */
  home: Box;
  /** Only for something endless, which fills the stage. */
  mostCellsInView?: number;
}

/** Until it has been laid out, the window stands in for it. */
export const stage = signal<Size>({ width: innerWidth, height: innerHeight });
/** Counts the times that the user has moved the camera. */
export const moves = signal(0);
const scenery = signal<Scenery>({ home: { x: 0, y: 0, width: 1, height: 1 } });
const moved = signal<Camera>();
const rested = signal<Camera>();

const fitting = computed<Camera>(() => {
  const { home, mostCellsInView } = scenery.value;
  const { width, height } = stage.value;
  const margin = mostCellsInView ? 0 : clamp(0.09 * Math.min(width, height) - 12, 12, 56);
  const room = (length: number) => Math.max(1, length - margin);
  const scale = Math.min(room(width) / home.width, room(height) / home.height);
  return { x: home.x + home.width / 2, y: home.y + home.height / 2, scale };
});

export const camera = computed(() => moved.value ?? fitting.value);
/** Things are laid out for this one, and only stretched while the camera moves on from it. */
export const settled = computed(() => (moved.value && rested.value) ?? fitting.value);
export const isFitted = computed(() => moved.value === undefined);

effect(() => {
  const latest = moved.value;
  const timer = setTimeout(() => {
    rested.value = latest;
  }, MILLISECONDS_TO_SETTLE);
  return () => clearTimeout(timer);
});

export function fit(): void {
  batch(() => {
    moved.value = undefined;
    rested.value = undefined;
  });
}

export function setScenery(next: Scenery): void {
  scenery.value = next;
}

/** What was at this point is from now on at the origin. Nothing moves on the stage. */
export function shiftOrigin({ x, y }: Point): void {
  const before = moved.value;
  if (!before) return;
  moved.value = { x: before.x - x, y: before.y - y, scale: before.scale };
  rested.value = moved.value;
}

function scaleWithinLimits(scale: number): number {
  const { home, mostCellsInView } = scenery.value;
  const fitted = fitting.value.scale;
  if (mostCellsInView) {
    const least = Math.sqrt((stage.value.width * stage.value.height) / mostCellsInView);
    return clamp(
      scale,
      Math.min(least, camera.value.scale),
      Math.max(MOST_SCALE, camera.value.scale),
    );
  }
  const most = Math.min(MOST_SCALE, MOST_STAGE_PIXELS / Math.max(home.width, home.height));
  return clamp(scale, fitted / 2, Math.max(most, fitted));
}

function moveTo({ x, y, scale }: Camera): void {
  const { home, mostCellsInView } = scenery.value;
  batch(() => {
    moved.value = mostCellsInView
      ? { x, y, scale }
      : { x: clamp(x, 0, home.width), y: clamp(y, 0, home.height), scale };
    moves.value++;
  });
}

export function pointAt(onStage: Point): Point {
  return fromStage(onStage, camera.value, stage.value);
}

/** In the stage's pixels. */
export function pan(right: number, down: number): void {
  const { x, y, scale } = camera.value;
  moveTo({ x: x - right / scale, y: y - down / scale, scale });
}

/** The point of the stage stays where it is. Left out, it is the middle. */
export function zoom(factor: number, around?: Point): void {
  const before = camera.value;
  const scale = scaleWithinLimits(before.scale * factor);
  const anchor = around ? pointAt(around) : before;
  const share = before.scale / scale;
  moveTo({
    x: anchor.x + (before.x - anchor.x) * share,
    y: anchor.y + (before.y - anchor.y) * share,
    scale,
  });
}

/** Pans just far enough to have the point in view, with some room around it. */
export function reveal(point: Point, room: number): void {
  if (isFitted.value) return;
  const { x, y, scale } = camera.value;
  const reachX = Math.max(0, stage.value.width / 2 / scale - room);
  const reachY = Math.max(0, stage.value.height / 2 / scale - room);
  moveTo({
    x: clamp(x, point.x - reachX, point.x + reachX),
    y: clamp(y, point.y - reachY, point.y + reachY),
    scale,
  });
}

export function boxInView({ x, y, scale }: Camera): Box {
  const [width, height] = [stage.value.width / scale, stage.value.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}
