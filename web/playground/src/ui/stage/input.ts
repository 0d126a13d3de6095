// What keys and pointers do on the stage. The tools in view add their own.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stopActivities } from "../../state/activity";
import { showFrame } from "../../state/film";
import { goHome } from "../../state/roaming";
import { pan, zoom } from "../../view/camera";
import type { Point } from "../../view/geometry";
import type { Tool } from "../../view/gestures";
import { isTyping } from "../listen";

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

type KeyMap = (event: KeyboardEvent) => (() => void) | undefined;

export const currentTool = signal<Tool>();
let ownKeys: KeyMap | undefined;

/** For as long as the component is shown, these go before panning. */
export function useStageInput(keys: KeyMap, tool?: Tool): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    ownKeys = (event) => latest.current(event);
    currentTool.value = tool;
    return () => {
      ownKeys = undefined;
      currentTool.value = undefined;
    };
  }, [tool]);
}

export function focusStage(): void {
  document.getElementById("viewport")?.focus({ preventScroll: true });
}

function stopAll(): void {
  stopActivities();
  showFrame(undefined);
}

function usualAction({ key }: KeyboardEvent): (() => void) | undefined {
  const arrow = ARROWS[key];
  if (arrow) return () => pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
  const zoomIn = () => zoom(ZOOM_STEP);
  return { "+": zoomIn, "=": zoomIn, "-": () => zoom(1 / ZOOM_STEP), 0: goHome, Escape: stopAll }[
    key
  ];
}

/** Keys reach the stage from anywhere, unless the control that has the focus has a use for them. */
function isForAControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (isTyping(event) || document.querySelector(":popover-open")) return true;
  if (target.matches('select, [type="range"], [type="radio"]')) return true;
  return (key === " " || key === "Enter") && target.matches("a, button, input, summary");
}

export function onStageKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const action = isForAControl(event) ? undefined : (ownKeys?.(event) ?? usualAction(event));
  if (!action) return;
  event.preventDefault();
  action();
}
