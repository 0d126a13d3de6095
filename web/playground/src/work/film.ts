import type { Context } from "mizmaze";
import { type Recipe, withChanges } from "../recipe/recipe";
import { run, withFigure } from "./core";
import { forDisplay } from "./make";
import { type Picture, pictureOf } from "./picture";

/** Every frame is kept, so that the film can be scrubbed. */
const MOST_BYTES = 80 << 20;
const MOST_FRAMES = 400;
const LEAST_FRAMES = 4;

export interface Still {
  picture: Picture;
  caption: string;
  /** How many stills the film will have. */
  count: number;
  framesPerSecond: number;
}

/** `stillBytes` is the size of the finished picture, which says how many frames there is room for. */
export function film(
  recipe: Recipe,
  stillBytes: number,
  emit: (still: Still) => void,
  context: Context,
): void {
  const most = recipe.options.numbers ? MOST_FRAMES : MOST_FRAMES / 3;
  const frames = Math.floor(Math.max(LEAST_FRAMES, Math.min(most, MOST_BYTES / stillBytes)));
  const animated = withChanges(forDisplay(recipe), { frames: String(frames) });
  withFigure(run(animated, context), (finished) =>
    finished.play(({ figure, caption, count, framesPerSecond }) => {
      emit({ picture: pictureOf(figure, animated), caption, count, framesPerSecond });
    }),
  );
}
