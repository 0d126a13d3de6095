// The picture on the stage: the latest, once it is ready to be painted, so that nothing flickers.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Made } from "../catalog/made";
import { mostCellsInView } from "../recipe/limits";
import { fit, setScenery, shiftOrigin } from "../view/camera";
import type { Box } from "../view/geometry";
import { type Rendering, render } from "../view/render";
import type { Picture } from "../work/drawn";
import { onStage, previewed } from "./editor";
import { isWatching, still } from "./film";
import { report } from "./messages";

/** Cells whose picture would be past what the core can count. */
const MOST_CELLS_OF_THE_PLANE = 1e240;

interface Shown {
  made: Made;
  picture: Picture;
}

/** Its box is in the camera's units. */
export const onScreen = signal<Shown & { rendering: Rendering; box: Box }>();

const due = computed<Shown | undefined>(() => {
  const subject = onStage.value;
  const picture = isWatching.value && !previewed.value ? still.value?.picture : subject?.picture;
  return subject && picture && { made: subject, picture };
});
const failed = signal<Picture>();

export const isScreenBehind = computed(() => {
  if (!due.value) return isWatching.value;
  return ![onScreen.value?.picture, failed.value].includes(due.value.picture);
});

let isCatchingUp = false;

function put({ made, picture }: Shown, rendering: Rendering): void {
  const before = onScreen.value;
  const [area, earlier] = [made.porthole?.area, before?.made.porthole?.area];
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  if (area) {
    // The camera counts from the window's corner, so it stays exact however far that lies.
    if (earlier) shiftOrigin({ x: Number(area.x - earlier.x), y: Number(area.y - earlier.y) });
    else fit();
    const { command, options } = made.recipe;
    const home = { x: 0, y: 0, width: Number(area.width), height: Number(area.height) };
    setScenery({
      home,
      mostCellsInView: command === "world" ? mostCellsInView(options) : MOST_CELLS_OF_THE_PLANE,
    });
  } else if (earlier || before?.box.width !== whole.width || before.box.height !== whole.height) {
    setScenery({ home: whole });
    fit();
  }
  onScreen.value = { made, picture, rendering, box: made.porthole?.cover ?? whole };
}

async function catchUp(): Promise<void> {
  isCatchingUp = true;
  for (let next = due.value; next && isScreenBehind.value; next = due.value) {
    const shown = next;
    try {
      const rendering = await render(shown.picture);
      batch(() => put(shown, rendering));
    } catch (error) {
      failed.value = shown.picture;
      report("stage", error);
    }
  }
  isCatchingUp = false;
}

effect(() => {
  if (onStage.value?.printed) onScreen.value = undefined;
  else if (due.value && !isCatchingUp) untracked(catchUp);
});
