// A recipe as the fragment of an address: #maze?size=40x30&seed=7&solve. A file is its name and its
// deflated bytes: from:glider.rle=BASE64URL.
import { deflateSync, Inflate } from "fflate";
import type { CommandName } from "mizmaze";
import { Problem } from "./problem";
import { type FileValue, isFile, type Recipe, type Value } from "./recipe";

const COMMANDS = ["maze", "cave", "life", "elementary", "snowflake", "world", "render"] as const;
const MOST_FILE_BYTES = 1 << 20;
const MOST_PACKED_CHARACTERS = 60_000;

const packedFiles = new WeakMap<FileValue, string>();

/** Empty if the file is too large for an address. */
function pack(file: FileValue): string {
  let packed = packedFiles.get(file);
  if (packed === undefined) {
    const bytes = file.content.length > MOST_FILE_BYTES ? [] : deflateSync(file.content);
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (packed.length > MOST_PACKED_CHARACTERS) packed = "";
    packedFiles.set(file, packed);
  }
  return packed;
}

function unpack(name: string, packed: string): FileValue {
  if (packed === "") throw new Problem(`${name} was too large to travel in it; open the file`);
  const content = new Uint8Array(MOST_FILE_BYTES);
  let length = 0;
  try {
    if (packed.length > MOST_PACKED_CHARACTERS) throw new RangeError();
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    // `set` throws once the file has outgrown its room.
    new Inflate((chunk) => {
      content.set(chunk, length);
      length += chunk.length;
    }).push(bytes, true);
  } catch {
    throw new Problem(`its copy of ${name} is damaged or cut short`);
  }
  return { name, content: content.slice(0, length) };
}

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

/** The files that the link cannot carry. */
export function filesLeftBehind(recipe: Recipe): FileValue[] {
  return Object.values(recipe.options)
    .filter(isFile)
    .filter((file) => pack(file) === "");
}

export function writeLink({ command, options }: Recipe): string {
  const parts = Object.entries(options).flatMap(([name, value]) => {
    if (isFile(value)) return `${name}:${escaped(value.name)}=${pack(value)}`;
    return [value].flat().map((text) => (text === "true" ? name : `${name}=${escaped(text)}`));
  });
  return `#${command}?${parts.join("&")}`;
}

/** Checks only the form. Whether the options make sense is for the core to say. */
export function readLink(fragment: string): Recipe {
  const [name, query = ""] = splitOnce(fragment.replace(/^#/, ""), "?");
  const command: CommandName | undefined = COMMANDS.find((known) => known === name);
  if (!command) {
    throw new Problem(`"${unescaped(name).slice(0, 40)}" is none of ${COMMANDS.join(", ")}`);
  }
  const options = new Map<string, Value>();
  for (const part of query.split("&").filter(Boolean)) {
    const [key, text = "true"] = splitOnce(part, "=");
    const [option, fileName] = splitOnce(key, ":");
    const earlier = options.get(option);
    if (fileName !== undefined) options.set(option, unpack(unescaped(fileName), text));
    else if (earlier === undefined || isFile(earlier)) options.set(option, unescaped(text));
    else options.set(option, [earlier, unescaped(text)].flat());
  }
  return { command, options: Object.fromEntries(options) };
}
