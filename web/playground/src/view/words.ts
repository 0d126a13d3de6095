import type { FileValue } from "../recipe/recipe";
import { newCanvas } from "./render";

const LINE_CELLS = 26;
const MOST_CHARACTERS = 60;
const FONT = `900 ${LINE_CELLS * 1.15}px system-ui, sans-serif`;

/** The core draws words only with a system's fonts, so here the browser draws them as a mask. */
export function wordsAsMask(words: string): { mask: FileValue; size: string } {
  const lines = words.slice(0, MOST_CHARACTERS).split("\\n");
  const ruler = Object.assign(newCanvas(1, 1), { font: FONT });
  const width = Math.ceil(Math.max(...lines.map((line) => ruler.measureText(line).width))) + 4;
  const height = Math.ceil(1.3 * LINE_CELLS * lines.length);
  const context = newCanvas(width, height);
  Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
  lines.forEach((line, row) => {
    context.fillText(line, width / 2, ((row + 0.55) * height) / lines.length);
  });
  const { data } = context.getImageData(0, 0, width, height);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (data[4 * (y * width + x) + 3] > 96 ? "#" : ".")).join(
      "",
    ),
  );
  const content = new TextEncoder().encode(`${rows.join("\n")}\n`);
  return { mask: { name: "words.txt", content }, size: `${width}x${height}` };
}
