// Running and drawing change only the recipe, so the link and the command always give what is seen.
import { effect, signal } from "@preact/signals";
import type { Cells } from "mizmaze";
import { type Changes, type FileValue, isFile, randomSeed, textOf } from "../recipe/recipe";
import { writeRle } from "../recipe/rle";
import type { Point } from "../view/geometry";
import { cellAt, cellsBetween } from "../view/lattice";
import { pause, speed } from "./pace";
import { advance, change, isMaking, shown, visit, wanted } from "./studio";

const GENERATIONS_PER_SECOND = 24;
const DRAWING = "drawing.rle";

export const isRunning = signal(false);
export const hasPen = signal(false);

let runs = 0;
let stroke: { state: number; last: Point } | undefined;
/** The cells that were drawn last, which the picture may not show yet. */
let sketch: { cells: Cells; file: FileValue } | undefined;

export function step(generations = 1): Promise<boolean> {
  const steps = textOf(wanted.value.options.steps ?? shown.value?.resolved.steps);
  return advance({ steps: String(Number(steps) + generations) });
}

export async function toggleRunning(): Promise<void> {
  isRunning.value = !isRunning.value;
  const run = ++runs;
  while (isRunning.value && run === runs) {
    const beat = pause(1000 / (GENERATIONS_PER_SECOND * Math.min(speed.value, 1)) - 8);
    if (!isMaking.value && !stroke) {
      const hasStepped = await step(Math.max(speed.value, 1));
      // A step that was only overtaken by another change does not end the run.
      if (!hasStepped && !isMaking.value) isRunning.value = false;
    }
    await beat;
  }
}

export function randomize(): void {
  const size = textOf(shown.value?.resolved.size) || "128x80";
  change({ seed: randomSeed(), from: undefined, steps: "0", size, rule: currentRule() });
}

function currentRule() {
  return wanted.value.options.rule ?? shown.value?.board?.rule;
}

/** The rule with the grid after it, where a file has named its own. */
function ruleForHeader(): string {
  const { resolved, board } = shown.value ?? {};
  const from = resolved?.from;
  const header = isFile(from) && !resolved?.wrap ? new TextDecoder().decode(from.content) : "";
  return /rule = (\S+)/.exec(header)?.[1] ?? board?.rule ?? "B3/S23";
}

function startFrom(cells: Cells, rule = currentRule()): void {
  const content = new TextEncoder().encode(writeRle(cells, ruleForHeader()));
  sketch = { cells, file: { name: DRAWING, content } };
  const changes: Changes = {
    rule,
    from: sketch.file,
    steps: "0",
    size: `${cells.width}x${cells.height}`,
    seed: undefined,
    fill: undefined,
  };
  change(changes);
}

/** A drawing goes on from its live cells, since the new rule may lack the dying states. */
export function setRule(rule: string): void {
  const cells = currentCells();
  if (rule.trim() && cells && textOf(wanted.value.options.from) === DRAWING) {
    startFrom({ ...cells, data: cells.data.map((state) => Number(state === 1)) }, rule);
  } else {
    change({ rule: rule.trim() || undefined });
  }
}

export function clear(): void {
  const cells = shown.value?.board?.cells;
  if (!cells) return;
  isRunning.value = false;
  hasPen.value = true;
  startFrom({ ...cells, data: new Uint8Array(cells.data.length) });
}

function currentCells(): Cells | undefined {
  const isAhead = sketch && wanted.value.options.from === sketch.file;
  return isAhead ? sketch?.cells : shown.value?.board?.cells;
}

/** A stroke that begins on a live cell erases. */
export function drawAt(point: Point): void {
  const cells = currentCells();
  const cell = shown.value && cellAt(point, shown.value);
  if (!cells || !cell) return;
  const data = cells.data.slice();
  stroke ??= { state: data[cell.y * cells.width + cell.x] === 1 ? 0 : 1, last: cell };
  // Across the seam of a hexagonal picture, neighbors in the picture lie a whole row apart.
  const from = Math.abs(cell.x - stroke.last.x) > cells.width * 0.9 ? cell : stroke.last;
  for (const { x, y } of cellsBetween(from, cell)) data[y * cells.width + x] = stroke.state;
  stroke.last = cell;
  if (data.some((state, at) => state !== cells.data[at])) startFrom({ ...cells, data });
}

export function endStroke(): void {
  stroke = undefined;
}

effect(() => {
  visit.value;
  isRunning.value = false;
  hasPen.value = false;
});

effect(() => {
  if (wanted.value.command !== "life") isRunning.value = false;
});
