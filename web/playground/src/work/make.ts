import type { Context } from "mizmaze";
import { isForMachine, isOn, isPrinted, type Recipe, without } from "../recipe/recipe";
import { run, using } from "./core";
import { describe } from "./describe";
import type { Drawn, Picture, Sight } from "./drawn";
import { forDisplay, pictureOf } from "./picture";
import { reconcile } from "./reconcile";

interface Outcome {
  drawn: Drawn;
  /** The older options that had to give way. */
  dropped: string[];
  /** What the core had to say, such as how it read a file. */
  remarks: string[];
}

function drawPicture(recipe: Recipe, context?: Context): Drawn & { picture: Picture } {
  const shown = forDisplay(recipe);
  // The size of cell that was chosen is for downloads, but a bad one is refused now.
  if (shown !== recipe && recipe.options.cell) run(recipe).free();
  return using(run(shown, context), (figure) => {
    const drawn = describe(figure, recipe);
    const { options } = without({ ...recipe, options: drawn.resolved }, "cell");
    // Its remarks would be about the page's own choice of format.
    const picture = pictureOf(figure, shown, { onProgress: context?.onProgress });
    return { ...drawn, resolved: options, picture };
  });
}

async function draw(recipe: Recipe, sight: Sight, context: Context): Promise<Drawn> {
  const { command, options } = recipe;
  if (isPrinted(recipe)) return (await import("./printed")).drawPrinted(recipe, context);
  if (isForMachine(options)) return drawPicture(recipe, context);
  if (command === "world") return (await import("./world")).drawWorld(recipe, sight, context);
  if (command === "life" && !isOn(options.plot) && !isOn(options["until-stable"])) {
    return (await import("./life")).drawLife(recipe, sight, context);
  }
  return drawPicture(recipe, context);
}

/** `newest` names the options that were just changed. Without any, nothing is dropped. */
export async function make(wanted: Recipe, newest: string[], sight: Sight, context: Context) {
  const { result, dropped } = await reconcile(wanted, newest, async (recipe) => {
    const remarks: string[] = [];
    const drawn = await draw(recipe, sight, { ...context, onNote: (note) => remarks.push(note) });
    return { drawn, remarks };
  });
  // The seed that the core drew has a control, and needs no remark.
  const remarks = result.remarks.filter(
    (remark) => remark !== `seed ${result.drawn.resolved.seed}`,
  );
  const outcome: Outcome = { drawn: result.drawn, dropped, remarks: [...new Set(remarks)] };
  return outcome;
}

export function thumbnail(recipe: Recipe): Picture {
  return drawPicture(recipe).picture;
}
