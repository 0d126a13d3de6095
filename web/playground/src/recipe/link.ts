// Work as the fragment of an address: #maze?size=40x30&seed=7&solve&v=2. A job goes in front, as in
// #worksheet/maze. A file is from:NAME=PACKED, or from:NAME=~ID if only this browser has it.
import { type FileValue, unpack } from "./file";
import { Problem } from "./problem";
import { isFile, type Recipe, textOf, type Value, type Work, without } from "./recipe";

const COMMANDS: Recipe["command"][] = [
  ...(["maze", "cave", "dungeon", "life", "elementary", "snowflake", "world"] as const),
  ...(["render", "solve", "census", "book"] as const),
];
/** Links of the first release have no version, and some of its defaults were others. */
const VERSION = "2";

type FileFinder = (id: string) => Promise<FileValue | undefined>;

/** A link whose file is neither in it nor in this browser. It has all the other options. */
export class MissingFile extends Problem {}

function escaped(text: string): string {
  return encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%2F", "/");
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Problem(`"${text.slice(0, 40)}" has a % that is cut short`);
  }
}

function splitOnce(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

function spell({ recipe, job, frame }: Work, carries: (file: FileValue) => string): string {
  const parts = Object.entries(recipe.options).flatMap(([name, value]) => {
    if (isFile(value)) return `${name}:${escaped(value.name)}=${carries(value) || `~${value.id}`}`;
    return [value].flat().map((text) => (text === "true" ? name : `${name}=${escaped(text)}`));
  });
  if (frame !== undefined) parts.push(`frame=${frame + 1}`);
  return `#${job ? `${job}/` : ""}${recipe.command}?${[...parts, `v=${VERSION}`].join("&")}`;
}

export function writeLink(work: Work): string {
  return spell(work, (file) => file.packed);
}

/** A link that names its files and carries none, which is short to store and to compare. */
export function shortLink(work: Work): string {
  return spell(work, () => "");
}

/** The options that are text. Whether they make sense is for the core to say. */
export function readRecipe(text: string): Recipe {
  const [name, query = ""] = splitOnce(text, "?");
  const command = COMMANDS.find((known) => known === name);
  if (!command) {
    throw new Problem(`"${unescaped(name).slice(0, 40)}" is none of ${COMMANDS.join(", ")}`);
  }
  const options = new Map<string, string | string[]>();
  for (const part of query.split("&").filter(Boolean)) {
    const [key, text = "true"] = splitOnce(part, "=");
    const earlier = options.get(key);
    options.set(key, earlier === undefined ? unescaped(text) : [earlier, unescaped(text)].flat());
  }
  return { command, options: Object.fromEntries(options) };
}

async function readFile(name: string, text: string, find: FileFinder): Promise<FileValue> {
  if (text !== "" && !text.startsWith("~")) return unpack(name, text);
  const file = await find(text.slice(1));
  if (!file) throw new MissingFile(`${name} was too large to travel in it`);
  return { ...file, name };
}

export async function readLink(fragment: string, find: FileFinder): Promise<Work> {
  const [, job, rest] = /^#?(?:([a-z]+)\/)?(.*)$/s.exec(fragment) ?? [];
  const spelled = readRecipe(rest);
  const { frame, v: version } = spelled.options;
  if (version !== undefined && version !== VERSION) {
    throw new Problem("it was made by a newer mizmaze; close this page and open it again");
  }
  if (frame !== undefined && !/^[1-9]\d{0,5}$/.test(textOf(frame))) {
    throw new Problem(`"${textOf(frame).slice(0, 40)}" is not the number of a frame`);
  }
  const options: [string, Value][] = [];
  for (const [key, value] of Object.entries(without(spelled, "frame", "v").options)) {
    const [option, name] = splitOnce(key, ":");
    if (name === undefined) options.push([option, value]);
    else options.push([option, await readFile(unescaped(name), textOf(value), find)]);
  }
  const recipe = { command: spelled.command, options: Object.fromEntries(options) };
  if (version === undefined) {
    const { upgraded } = await import("./older-links");
    return { recipe: await upgraded(recipe), job };
  }
  return { recipe, job, frame: frame === undefined ? undefined : Number(frame) - 1 };
}
