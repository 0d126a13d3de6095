// What lies over an automaton while it is drawn on: grid lines, the wet stroke and the keyboard's nib.
import { lattice, nib, wetCells } from "../../state/pen";
import { onScreen } from "../../state/screen";
import { boxInView, settled, stage } from "../../view/camera";
import { type Box, type Point, toStage } from "../../view/geometry";
import type { Lattice } from "../../view/lattice";

/** Closer lines would hide the cells. */
const LEAST_PIXELS_APART = 4;

const SQUARE = [-1, 1, 1, -1].map((x, at) => ({ x: x / 2, y: at < 2 ? -0.5 : 0.5 }));
const HEXAGON = [0, 1, 2, 3, 4, 5].map((sixth) => ({
  x: Math.sin((sixth * Math.PI) / 3) / Math.sqrt(3),
  y: Math.cos((sixth * Math.PI) / 3) / Math.sqrt(3),
}));

function spelled(point: Point): string {
  const { x, y } = toStage(point, settled.value, stage.value);
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function outlines(cells: Point[], { centerOf, side, isHexagonal }: Lattice): string {
  const corners = (center: Point) =>
    (isHexagonal ? HEXAGON : SQUARE).map(({ x, y }) =>
      spelled({ x: center.x + side * x, y: center.y + side * y }),
    );
  return cells.map((cell) => `M${corners(centerOf(cell)).join("L")}z`).join("");
}

function wholeNumbers(from: number, to: number): number[] {
  return Array.from(
    { length: Math.max(0, Math.floor(to) - Math.ceil(from) + 1) },
    (_, at) => Math.ceil(from) + at,
  );
}

function gridLines(cells: Lattice, picture: Box, size: { width: number; height: number }): string {
  if (cells.side * settled.value.scale < LEAST_PIXELS_APART) return "";
  const view = boxInView(settled.value);
  const [left, top] = [Math.max(view.x, picture.x), Math.max(view.y, picture.y)];
  const right = Math.min(view.x + view.width, picture.x + picture.width);
  const bottom = Math.min(view.y + view.height, picture.y + picture.height);
  if (cells.isHexagonal) {
    const isNear = ({ x, y }: Point) =>
      x > left - cells.side &&
      x < right + cells.side &&
      y > top - cells.side &&
      y < bottom + cells.side;
    const all = wholeNumbers(0, size.height - 1).flatMap((y) =>
      wholeNumbers(0, size.width - 1).map((x) => ({ x, y })),
    );
    return outlines(
      all.filter((cell) => isNear(cells.centerOf(cell))),
      cells,
    );
  }
  const line = (from: Point, to: Point) => `M${spelled(from)}L${spelled(to)}`;
  return [
    ...wholeNumbers(left, right).map((x) => line({ x, y: top }, { x, y: bottom })),
    ...wholeNumbers(top, bottom).map((y) => line({ x: left, y }, { x: right, y })),
  ].join("");
}

function Grid({ cells }: { cells: Lattice }) {
  if (!onScreen.value) return null;
  const { box, made } = onScreen.value;
  return (
    <path
      class={cells.isHexagonal ? "grid" : "grid straight"}
      d={gridLines(cells, box, made.size)}
    />
  );
}

function Wet({ cells }: { cells: Lattice }) {
  return (
    <>
      <path class="wet" d={outlines(wetCells.value, cells)} />
      {nib.value && <path class="nib" d={outlines([nib.value], cells)} />}
    </>
  );
}

export function PenMarks() {
  const cells = lattice.value;
  if (!cells) return null;
  return (
    <svg class="pen-marks" aria-hidden="true">
      <Grid cells={cells} />
      <Wet cells={cells} />
    </svg>
  );
}
