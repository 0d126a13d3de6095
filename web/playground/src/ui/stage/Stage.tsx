import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasPen } from "../../state/automaton";
import { errands } from "../../state/files";
import { mode } from "../../state/mode";
import { isScreenBehind, onScreen } from "../../state/screen";
import { isMaking, shown } from "../../state/studio";
import { boxesInView, isRoaming, isWorldBehind, keyOf, tiles } from "../../state/world";
import { camera, settled, stage } from "../../view/camera";
import { placed } from "../../view/geometry";
import { listenForGestures } from "../../view/gestures";
import { suitedTo } from "../../view/render";
import { Mount } from "../Mount";
import { currentTool, nib, onStageKey } from "./input";
import { Messages } from "./Messages";
import { Trail } from "./Trail";

const isBusy = computed(
  () => isMaking.value || isScreenBehind.value || isWorldBehind.value || errands.value > 0,
);

/** Stretches what was laid out for the settled camera, which is quick, until it is laid out anew. */
function Plane({ children }: { children: ComponentChildren }) {
  const [from, to] = [settled.value, camera.value];
  const shift = `${(from.x - to.x) * to.scale}px, ${(from.y - to.y) * to.scale}px`;
  const moving = {
    transform: `translate(${shift}) scale(${to.scale / from.scale})`,
    willChange: "transform",
  };
  return (
    <div class="plane" style={from === to ? {} : moving}>
      {children}
    </div>
  );
}

function Nib() {
  const made = shown.value;
  if (!nib.value || !hasPen.value || !made) return null;
  const side = made.picture.height / made.size.height;
  const box = { x: nib.value.x - side / 2, y: nib.value.y - side / 2, width: side, height: side };
  return <span class="nib" style={placed(box, settled.value, stage.value)} />;
}

function Sheet() {
  if (!onScreen.value) return null;
  const { picture, rendering } = onScreen.value;
  const style = placed({ x: 0, y: 0, ...picture }, settled.value, stage.value);
  const scale = settled.value.scale * devicePixelRatio;
  return (
    <>
      <Mount
        class={scale >= 1.5 ? "picture enlarged" : "picture"}
        style={style}
        element={suitedTo(scale, rendering)}
      />
      {mode.value === "walk" && <Trail picture={picture} style={style} />}
      <Nib />
    </>
  );
}

function Chunks() {
  return boxesInView.value.map((box) => {
    const tile = tiles.value.get(keyOf(box));
    if (!tile) return null;
    const style = { ...placed(box, settled.value, stage.value), "--overhang": `${tile.overhang}` };
    return <Mount key={keyOf(box)} class="chunk" style={style} element={tile.rendering} />;
  });
}

export function Stage() {
  const viewport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      stage.value = { width: contentRect.width, height: contentRect.height };
    });
    observer.observe(element);
    const stopListening = listenForGestures(element, currentTool);
    return () => {
      observer.disconnect();
      stopListening();
    };
  }, []);

  return (
    <div class="stage">
      <div
        id="viewport"
        ref={viewport}
        class={currentTool() ? "viewport with-tool" : "viewport"}
        role="application"
        aria-label="Picture. Arrow keys move, plus and minus zoom, and 0 fits it."
        aria-busy={isBusy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says.
        tabIndex={0}
        onKeyDown={onStageKey}
      >
        <Plane>{isRoaming.value ? <Chunks /> : <Sheet />}</Plane>
      </div>
      <Messages />
    </div>
  );
}
