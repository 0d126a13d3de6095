// An automaton's picture: all of a bounded grid, or a window into the plane.
import type { Context, Figure } from "mizmaze";
import { type Area, contains, parseArea, resized, spellArea } from "../recipe/area";
import { checkSize } from "../recipe/limits";
import { type Options, only, type Recipe, textOf, withChanges } from "../recipe/recipe";
import { core, run, textOptions, using } from "./core";
import type { Board, Drawn, Picture, Sight } from "./drawn";
import { pictureOf } from "./picture";
import { relativeTo, surroundings } from "./porthole";
import { censusOf, stepsOf, Timeline } from "./timeline";

/** Ages and their trails tell of no more generations than these. */
const WATCHED_STEPS = 56n;
const LOOKS = ["color", "palette", "background", "ink"];
/** Ages are kept for every cell of a window, and from afar none could be told apart. */
const MOST_CELLS_WITH_AGES = 1n << 22n;
const WITHOUT_AGES = { color: "state", palette: "#0d0f24,#ffb238" };
const OVERHANG = 1.3;
const MOST_PIXELS_ACROSS = 2200;
const LEAST_CELLS_IN_VIEW = 32;
const ROOM_TO_GROW = 1.5;

function isHexagonal(rule: string): boolean {
  return /^(?!MAP).*\dH(:.*)?$|^MAP[\w+/]{22}(\/\d+)?(:.*)?$/.test(rule);
}

/** A window round the cells. It stays put for as long as they suit it, so a run does not jitter. */
function framing({ box }: Board, { stage, area: before }: Sight): Area {
  const side = (cells: bigint) => Math.max(LEAST_CELLS_IN_VIEW, ROOM_TO_GROW * Number(cells));
  const fresh = surroundings(resized(box, side(box.width), side(box.height)), stage, 1);
  if (!before) return fresh;
  const isInside = box.width === 0n || contains(before, box);
  return isInside && before.width <= 3n * fresh.width ? before : fresh;
}

/** Close up a cell has a pixel, which the page enlarges. From afar the core shades the pixels. */
function scaleFor(cover: Area, { stage, pixelRatio }: Sight): Options {
  const pixels = Math.ceil(Math.min(MOST_PIXELS_ACROSS, OVERHANG * stage.width * pixelRatio));
  return cover.width <= pixels ? { cell: "1" } : { width: `${pixels}px` };
}

export function drawLife(recipe: Recipe, sight: Sight, context: Context): Drawn {
  const { options } = recipe;
  const timeline = Timeline.of(recipe, context);
  const steps = stepsOf(recipe, context);
  const watched = options.color !== "age" ? 0n : steps < WATCHED_STEPS ? steps : WATCHED_STEPS;
  const from = timeline.after(steps - watched, context);
  const rest = (more: Options): Figure =>
    core.run("life", { from, steps: String(watched), ...more }, { onProgress: context.onProgress });
  const paint = (framed: Options): Picture =>
    using(rest({ ...only(options, LOOKS), ...framed }), (figure) =>
      pictureOf(figure, { command: "life", options: {} }),
    );

  const census = watched > 0n ? using(rest({}), censusOf) : censusOf(from);
  const board = { ...census, steps, isHexagonal: isHexagonal(census.rule) };
  const size = { width: Number(board.box.width), height: Number(board.box.height), depth: 1 };
  const resolved = {
    ...textOptions(timeline.stored),
    ...only(options, ["color"]),
    steps: String(steps),
  };
  const drawn = { kind: "life", resolved, size } as const;
  const view = textOf(options.view ?? "all");
  const chosen = parseArea(view);
  // The core says what is wrong with any other window.
  if (!chosen && view !== "all") run(withChanges(recipe, { steps: "0" })).free();

  if (board.isBounded || board.isHexagonal) {
    if (board.isBounded) checkSize(recipe, size.width * size.height);
    const picture = paint(board.isHexagonal ? { view } : { view, cell: "1" });
    return { ...drawn, picture, board: chosen ? undefined : board };
  }
  const area = chosen ?? framing(board, sight);
  const cover = surroundings(area, sight.stage, OVERHANG);
  const isTooFar = options.color === "age" && cover.width * cover.height > MOST_CELLS_WITH_AGES;
  const standIns = isTooFar ? WITHOUT_AGES : undefined;
  const picture = paint({ ...standIns, view: spellArea(cover), ...scaleFor(cover, sight) });
  return { ...drawn, board, picture, standIns, porthole: { area, cover: relativeTo(area, cover) } };
}
