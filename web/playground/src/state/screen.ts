// The picture on the stage: the latest, once it is ready to be painted, so that nothing flickers.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fit, setScenery } from "../view/camera";
import { type Rendering, render } from "../view/render";
import type { Picture } from "../work/picture";
import { still } from "./film";
import { report, shown, visit } from "./studio";

export const onScreen = signal<{ picture: Picture; rendering: Rendering }>();

const due = computed(() =>
  shown.value?.recipe.command === "world" ? undefined : (still.value ?? shown.value)?.picture,
);
export const isScreenBehind = computed(() => due.value !== onScreen.value?.picture);

let isCatchingUp = false;

function put(picture: Picture, rendering: Rendering): void {
  const { width, height } = picture;
  const before = onScreen.value?.picture;
  batch(() => {
    if (before?.width !== width || before.height !== height) {
      setScenery({ home: { x: 0, y: 0, width, height } });
    }
    onScreen.value = { picture, rendering };
  });
}

async function catchUp(): Promise<void> {
  isCatchingUp = true;
  try {
    for (let picture = due.value; picture && isScreenBehind.value; picture = due.value) {
      const rendering = await render(picture);
      if (due.value) put(picture, rendering);
    }
  } catch (error) {
    report("stage", error);
  } finally {
    isCatchingUp = false;
  }
}

effect(() => {
  if (!due.value) onScreen.value = undefined;
  else if (!isCatchingUp) untracked(catchUp);
});

effect(() => {
  visit.value;
  fit();
});
