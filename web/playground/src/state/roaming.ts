// In an endless world and on the plane, the recipe's window follows the camera, and the other way.
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Area, resized, spellArea, windowOf, windowOnto, withinWorld } from "../recipe/area";
import { type Changes, type Work, withChanges } from "../recipe/recipe";
import { boxInView, camera, fit, isFitted, moves, stage } from "../view/camera";
import { encloses } from "../view/geometry";
import { surroundings } from "../work/porthole";
import { made, submit } from "./editor";
import { amend } from "./history";
import { pause } from "./pace";
import { onScreen } from "./screen";

const MILLISECONDS_OF_REST = 160;
/** Across and down, if the stage were square. */
const CELLS_ROUND_THE_ORIGIN = 64;

const isRoaming = computed(() => made.value?.porthole !== undefined);
const spelledWindow = computed(() =>
  made.value?.porthole ? JSON.stringify(windowOf(made.value.recipe)) : undefined,
);
/** The camera has moved, and the window has not yet been asked to follow. */
export const isWindowBehind = signal(false);

/** The window that the camera asked for last, which is no reason to move the camera. */
let asked: string | undefined;
/** Where Fit leads in a world: the window that was opened or typed. */
let home: Changes = {};

function areaInView(): Area | undefined {
  const origin = onScreen.value?.made.porthole?.area;
  if (!origin) return undefined;
  const view = boxInView(camera.value);
  const whole = (value: number) => BigInt(Math.round(value));
  return {
    x: origin.x + whole(view.x),
    y: origin.y + whole(view.y),
    width: whole(Math.max(1, view.width)),
    height: whole(Math.max(1, view.height)),
  };
}

function moveWindow(choose: (base: Work) => Changes): void {
  submit({
    place: "stage",
    kind: "pan",
    revise: (base) =>
      isRoaming.value
        ? { work: { ...base, recipe: withChanges(base.recipe, choose(base)) } }
        : undefined,
    keep: amend,
  });
}

function windowInView({ recipe: { command } }: Work): Changes {
  const area = isFitted.value ? undefined : areaInView();
  if (!area) return {};
  const window = windowOnto(area, command);
  asked = JSON.stringify(window);
  // At the world's end the window stops, and takes the camera back with it.
  if (command === "world" && spellArea(withinWorld(area)) !== spellArea(area)) fit();
  return window;
}

/** Fits the picture. A world goes back to where it was opened, and the plane shows all its cells. */
export function goHome(): void {
  fit();
  if (isRoaming.value)
    moveWindow(({ recipe }) => (recipe.command === "world" ? home : { view: undefined }));
}

/** Widens a world's window to the proportions of the stage, once that has been laid out. */
export async function fillStage(): Promise<void> {
  await pause(0);
  moveWindow(({ recipe }) => {
    const area = made.value?.porthole?.area;
    return area && recipe.command === "world"
      ? windowOnto(surroundings(area, stage.value, 1), "world")
      : {};
  });
}

export function goToOrigin(): void {
  const { width, height } = stage.value;
  const cells = CELLS_ROUND_THE_ORIGIN / Math.sqrt(width * height);
  const area = resized({ x: 0n, y: 0n, width: 0n, height: 0n }, cells * width, cells * height);
  fit();
  moveWindow(({ recipe }) => windowOnto(area, recipe.command));
}

effect(() => {
  if (spelledWindow.value === undefined || spelledWindow.value === asked) return;
  asked = undefined;
  untracked(() => {
    if (made.value) home = windowOf(made.value.recipe);
    fit();
  });
});

effect(() => {
  moves.value;
  stage.value;
  return untracked(() => {
    if (!isRoaming.value) return undefined;
    const follow = () => {
      moveWindow(windowInView);
      isWindowBehind.value = false;
    };
    const cover = onScreen.value?.box;
    isWindowBehind.value = true;
    // While the picture still fills the stage, a new one would only make the pan stutter.
    const isCovered = cover && encloses(cover, boxInView(camera.value));
    const timer = setTimeout(follow, isCovered ? MILLISECONDS_OF_REST : 0);
    return () => {
      clearTimeout(timer);
      isWindowBehind.value = false;
    };
  });
});
