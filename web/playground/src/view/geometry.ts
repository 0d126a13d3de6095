export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** The point that is in the middle of the stage, and the stage's pixels for each unit. */
export interface Camera extends Point {
  scale: number;
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function toStage(point: Point, camera: Camera, stage: Size): Point {
  return {
    x: (point.x - camera.x) * camera.scale + stage.width / 2,
    y: (point.y - camera.y) * camera.scale + stage.height / 2,
  };
}

export function fromStage(point: Point, camera: Camera, stage: Size): Point {
  return {
    x: (point.x - stage.width / 2) / camera.scale + camera.x,
    y: (point.y - stage.height / 2) / camera.scale + camera.y,
  };
}

/** As a style, with its edges on whole pixels of the screen, so that they are crisp. */
export function placed(box: Box, camera: Camera, stage: Size) {
  const snap = (value: number) => Math.round(value * devicePixelRatio) / devicePixelRatio;
  const first = toStage(box, camera, stage);
  const last = toStage({ x: box.x + box.width, y: box.y + box.height }, camera, stage);
  const [left, top] = [snap(first.x), snap(first.y)];
  return {
    left: `${left}px`,
    top: `${top}px`,
    width: `${snap(last.x) - left}px`,
    height: `${snap(last.y) - top}px`,
  };
}
