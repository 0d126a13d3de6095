import { pan, pointAt, zoom } from "./camera";
import { distance, type Point } from "./geometry";

const MOST_TAP_PIXELS = 8;
const MOST_JITTER_PIXELS = 3;
const PIXELS_IN_A_LINE = 32;

/** What one pointer does in place of panning. Points are in the picture. */
export interface Tool {
  /** Whether a drag that starts here is the tool's. */
  takes(point: Point): boolean;
  drag(point: Point): void;
  release?(): void;
  /** A press that did not move is no drag. */
  tap(point: Point): void;
}

/** Wheel, drag and pinch. Returns the way to stop listening. */
export function listenForGestures(element: HTMLElement, currentTool: () => Tool | undefined) {
  const pointers = new Map<number, Point>();
  let tool: Tool | undefined;
  let holder: Tool | undefined;
  /** Where the gesture began, for as long as it may still be a tap. */
  let origin: Point | undefined;

  const onStage = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const letGo = () => {
    holder?.release?.();
    holder = undefined;
    origin = undefined;
  };

  const press = (event: PointerEvent) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    const point = onStage(event);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1) return letGo();
    origin = point;
    tool = event.button === 0 && !event.shiftKey ? currentTool() : undefined;
    holder = tool?.takes(pointAt(point)) ? tool : undefined;
  };

  const move = (event: PointerEvent) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const point = onStage(event);
    if (origin && distance(origin, point) <= (holder ? MOST_JITTER_PIXELS : MOST_TAP_PIXELS))
      return;
    if (origin) holder?.drag(pointAt(origin));
    origin = undefined;
    pointers.set(event.pointerId, point);
    if (holder) return holder.drag(pointAt(point));
    pan((point.x - before.x) / pointers.size, (point.y - before.y) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
    zoom(distance(point, other) / Math.max(1, distance(before, other)), middle);
  };

  const lift = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId)) return;
    if (origin && event.type === "pointerup") tool?.tap(pointAt(origin));
    letGo();
  };

  const turn = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_IN_A_LINE);
    // A touchpad's pinch comes as a wheel with the control key, in much smaller steps.
    zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), onStage(event));
  };

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", lift, { signal });
  element.addEventListener("pointercancel", lift, { signal });
  element.addEventListener("wheel", turn, { signal, passive: false });
  return () => listening.abort();
}
