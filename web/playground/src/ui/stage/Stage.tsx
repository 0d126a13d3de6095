import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasPen, isWalking } from "../../state/activity";
import { onStage, previewed } from "../../state/editor";
import { onScreen } from "../../state/screen";
import { camera, isFitted, settled, stage } from "../../view/camera";
import { placed } from "../../view/geometry";
import { listenForGestures } from "../../view/gestures";
import { suitedTo } from "../../view/render";
import { lazy } from "../lazy";
import { useWindowEvent } from "../listen";
import { Messages } from "../Messages";
import { Mount } from "../Mount";
import { currentTool, onStageKey } from "./input";

const Trail = lazy(async () => (await import("../tools/Trail")).Trail);
const PenMarks = lazy(async () => (await import("../tools/PenMarks")).PenMarks);
const Pages = lazy(async () => (await import("./Pages")).Pages);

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

/** Dims what lies round a chosen window of other proportions than the stage, and is not saved. */
function Veil() {
  const { porthole, recipe } = onScreen.value?.made ?? {};
  const isChosen = recipe?.command === "world" || (recipe?.options.view ?? "all") !== "all";
  if (!porthole || !isChosen || !isFitted.value) return null;
  const box = {
    x: 0,
    y: 0,
    width: Number(porthole.area.width),
    height: Number(porthole.area.height),
  };
  return <span class="veil" style={placed(box, settled.value, stage.value)} />;
}

function Sheet() {
  if (!onScreen.value) return null;
  const { picture, rendering, box } = onScreen.value;
  const style = placed(box, settled.value, stage.value);
  const scale = (settled.value.scale * devicePixelRatio * box.width) / picture.width;
  return (
    <>
      <Mount
        class={scale >= 1.5 ? "picture enlarged" : "picture"}
        style={style}
        element={suitedTo(scale, rendering)}
      />
      <Veil />
      {isWalking.value && <Trail picture={picture} style={style} />}
      {hasPen.value && <PenMarks />}
    </>
  );
}

function Viewport() {
  const viewport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (viewport.current) return listenForGestures(viewport.current, () => currentTool.value);
  }, []);
  useWindowEvent("keydown", onStageKey);
  return (
    <div
      id="viewport"
      ref={viewport}
      class={currentTool.value ? "viewport with-tool" : "viewport"}
      role="application"
      aria-label="Picture. Arrow keys move, plus and minus zoom, and 0 fits it."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says.
      tabIndex={0}
    >
      <Plane>
        <Sheet />
      </Plane>
    </div>
  );
}

export function Stage() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        if (width > 0 && height > 0) stage.value = { width, height };
      },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const printed = onStage.value?.printed;
  return (
    <div class="stage" ref={element}>
      {printed ? <Pages files={printed} /> : <Viewport />}
      {previewed.value && <span class="draft">Preview</span>}
      <Messages />
    </div>
  );
}
