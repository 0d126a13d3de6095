import type { Command } from "mizmaze";
import { type FileValue, isFile, isOn, type Recipe } from "./recipe";

/** For a POSIX shell. */
function quoted(word: string): string {
  return /^[\w%+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The name that the file has in the command, which never reaches into another folder. */
export function localName(file: FileValue): string {
  return file.name.replace(/[/\\]/g, "_").replace(/^[-.]/, "_") || "file";
}

/** Each option with its value, in the order of the option table. */
export function commandWords({ command, options }: Recipe, table: Command): string[] {
  const words = ["mizmaze", command];
  for (const { name, type } of table.groups.flatMap((group) => group.options)) {
    const value = options[name];
    if (value === undefined) continue;
    if (type === "flag") {
      words.push(isOn(value) ? `--${name}` : `--no-${name}`);
      continue;
    }
    for (const text of isFile(value) ? [localName(value)] : [value].flat()) {
      const isOperand = name === "kind" || (name === "from" && command !== "cave");
      if (isOperand) words.splice(2, 0, quoted(text));
      else words.push(`--${name}${text.startsWith("-") ? "=" : " "}${quoted(text)}`);
    }
  }
  return [...words, `-o ${command}.png`];
}
