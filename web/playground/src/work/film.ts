import type { Context } from "mizmaze";
import type { Recipe } from "../recipe/recipe";
import { run, using } from "./core";
import type { Picture } from "./drawn";
import { forDisplay, pictureOf } from "./picture";

export interface Still {
  picture: Picture;
  caption: string;
  /** Counts from 1 to `count`, which is how many stills the film will have. */
  number: number;
  count: number;
  framesPerSecond: number;
}

export function film(recipe: Recipe, emit: (still: Still) => void, context: Context): void {
  const shown = forDisplay(recipe);
  using(run(shown, context), (finished) =>
    finished.play(({ figure, ...details }) => {
      emit({ picture: pictureOf(figure, shown), ...details });
    }),
  );
}
