// What keys and pointers do on the stage.
import { signal } from "@preact/signals";
import { drawAt, endStroke, hasPen, step, toggleRunning } from "../../state/automaton";
import { isPlaying, play, position, seek } from "../../state/film";
import { mode } from "../../state/mode";
import { shown } from "../../state/studio";
import { approach, course, head, pitch, walker } from "../../state/walk";
import { camera, fit, pan, reveal, zoom } from "../../view/camera";
import { clamp, distance, type Point } from "../../view/geometry";
import type { Tool } from "../../view/gestures";
import { centerOf, type Heading } from "../../view/steering";

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
const FINGER_PIXELS = 36;
const STEPS_IN_A_DRAG = 4;
const STEPS_IN_A_TAP = 16;

const ARROWS: Record<string, Heading> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** By place on the keyboard, so that they form a ring in any layout. */
const HEADINGS: Record<string, Heading> = {
  ...ARROWS,
  KeyQ: { x: -1, y: -1 },
  KeyW: ARROWS.ArrowUp,
  KeyE: { x: 1, y: -1 },
  KeyA: ARROWS.ArrowLeft,
  KeyS: ARROWS.ArrowDown,
  KeyD: ARROWS.ArrowRight,
  KeyZ: { x: -1, y: 1 },
  KeyX: ARROWS.ArrowDown,
  KeyC: { x: 1, y: 1 },
  PageUp: { x: 0, y: 0, floors: 1 },
  PageDown: { x: 0, y: 0, floors: -1 },
};

/** Where the keyboard draws, in the picture. */
export const nib = signal<Point>();

const pen: Tool = { takes: () => true, drag: drawAt, release: endStroke };

const leash: Tool = {
  takes(point) {
    if (!course.value) return false;
    const reach = Math.max(1.5 * pitch.value, FINGER_PIXELS / camera.value.scale);
    return distance(point, centerOf(course.value, walker.value)) <= reach;
  },
  drag: (point) => approach(point, STEPS_IN_A_DRAG),
  tap: (point) => approach(point, STEPS_IN_A_TAP),
};

export function currentTool(): Tool | undefined {
  if (mode.value === "walk") return leash;
  return hasPen.value && shown.value?.board ? pen : undefined;
}

export function focusStage(): void {
  document.getElementById("viewport")?.focus({ preventScroll: true });
}

function moveNib({ x, y }: Point): void {
  if (!shown.value) return;
  const { picture, size } = shown.value;
  const cell = picture.height / size.height;
  const from = nib.value ?? {
    x: (Math.floor(size.width / 2) + 0.5) * cell,
    y: (Math.floor(size.height / 2) + 0.5) * cell,
  };
  nib.value = {
    x: clamp(from.x + x * cell, cell / 2, picture.width - cell / 2),
    y: clamp(from.y + y * cell, cell / 2, picture.height - cell / 2),
  };
  reveal(nib.value, 2 * cell);
}

function dab(): void {
  moveNib({ x: 0, y: 0 });
  if (nib.value) drawAt(nib.value);
  endStroke();
}

function actionFor({ key, code }: KeyboardEvent): (() => void) | undefined {
  const arrow = ARROWS[key];
  if (mode.value === "walk" && code in HEADINGS) return () => head(HEADINGS[code]);
  if (currentTool() === pen && arrow) return () => moveNib(arrow);
  if (currentTool() === pen && key === "Enter") return dab;
  if (arrow) return () => pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
  const actions: Record<string, () => void> = {
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    "0": fit,
    Escape: () => {
      mode.value = "look";
      hasPen.value = false;
    },
    ...(shown.value?.board && { " ": toggleRunning, ".": () => step() }),
    ...(mode.value === "film" && {
      " ": () => (isPlaying.value ? seek(position.value) : play()),
      ".": () => seek(position.value + 1),
      ",": () => seek(position.value - 1),
    }),
  };
  return actions[key];
}

export function onStageKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
