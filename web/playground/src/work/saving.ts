// Work as a file to download.
import { zipSync } from "fflate";
import type { Context, Figure, FormatName } from "mizmaze";
import type { NamedBytes } from "../recipe/file";
import { checkScale } from "../recipe/limits";
import type { Work } from "../recipe/recipe";
import { run, using } from "./core";

/** These name the picture of their tiles, which must lie beside them. */
const TILED_FORMATS = ["tmx", "tmj", "tscn"];
const MAP_OF_SCENARIOS = "mizmaze.map";
const ANIMATIONS = ["gif", "y4m"];

export function zipped(name: string, files: NamedBytes[]): NamedBytes {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.content]));
  return { name, content: new Uint8Array(zipSync(entries)) };
}

/** The caller frees it. A number past the end gives the last frame, as it does on the stage. */
function frameOf(finished: Figure, frame: number, context: Context): Figure {
  let found: Figure | undefined;
  finished.play(({ figure, number, count }) => {
    if (number === Math.min(frame + 1, count)) found ??= figure.copy();
  }, context);
  return found ?? finished.copy();
}

function write(figure: Figure, stem: string, format: FormatName, context: Context): NamedBytes {
  const fileIn = (written: FormatName) => ({
    name: written === "pointmaze" ? `${stem}.pointmaze.json` : `${stem}.${written}`,
    content: figure.encode(written, context),
  });
  const archive = `${stem}-${format}.zip`;
  if (format === "scen") {
    return zipped(archive, [fileIn("scen"), { ...fileIn("map"), name: MAP_OF_SCENARIOS }]);
  }
  if (!TILED_FORMATS.includes(format)) return fileIn(format);
  return zipped(archive, [fileIn(format), { name: "tiles.png", content: figure.sheet() }]);
}

export function save({ recipe, frame }: Work, format: FormatName, context: Context): NamedBytes {
  return using(run(recipe, context), (finished) => {
    if (format === "png" && finished.kind !== "life") checkScale(recipe, finished.size);
    const stem = recipe.command === "world" ? "world" : finished.kind;
    if (frame === undefined || ANIMATIONS.includes(format)) {
      return write(finished, stem, format, context);
    }
    return using(frameOf(finished, frame, context), (still) =>
      write(still, `${stem}-${frame + 1}`, format, context),
    );
  });
}
