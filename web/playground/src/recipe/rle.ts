import type { Cells } from "mizmaze";

const LETTERS = 24;

/** Golly's spelling: b and o for two states, and else . A to X, pA to pX, and so on. */
function symbolOf(state: number, states: number): string {
  if (states === 2) return state === 0 ? "b" : "o";
  if (state === 0) return ".";
  const page = Math.floor((state - 1) / LETTERS);
  const letter = String.fromCharCode("A".charCodeAt(0) + ((state - 1) % LETTERS));
  return page === 0 ? letter : String.fromCharCode("o".charCodeAt(0) + page) + letter;
}

/** A whole grid, whose header keeps the cells where they are. */
export function writeRle({ width, height, data }: Cells, rule: string): string {
  const states = data.reduce((most, state) => Math.max(most, state + 1), 2);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    const end = row.findLastIndex((state) => state > 0) + 1;
    let text = "";
    for (let x = 0, start = 0; x < end; x++) {
      if (x + 1 < end && row[x + 1] === row[x]) continue;
      text += (x > start ? x + 1 - start : "") + symbolOf(row[x], states);
      start = x + 1;
    }
    rows.push(text);
  }
  return `x = ${width}, y = ${height}, rule = ${rule}\n${rows.join("$\n").replace(/[$\n]+$/, "")}!\n`;
}
