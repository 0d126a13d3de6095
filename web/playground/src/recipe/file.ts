// A file as the value of an option. A small one travels in a link, deflated and in base 64.
import { Problem } from "./problem";

const MOST_PACKED_BYTES = 1 << 20;
const MOST_PACKED_CHARACTERS = 60_000;

export interface NamedBytes {
  name: string;
  content: Uint8Array<ArrayBuffer>;
}

export interface FileValue extends NamedBytes {
  /** A hash of the content, under which the browser keeps it. */
  id: string;
  /** Empty if the file is too large for a link. */
  packed: string;
}

/** Two lanes of FNV. The browser's own hashes exist only on pages that come by https. */
function idOf(content: Uint8Array): string {
  let [low, high] = [0x811c9dc5, content.length];
  for (let at = 0; at < content.length; at++) {
    low = Math.imul(low ^ content[at], 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

async function bytesOf(stream: ReadableStream): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function pack(content: Uint8Array<ArrayBuffer>): Promise<string> {
  if (content.length > MOST_PACKED_BYTES) return "";
  const deflating = new CompressionStream("deflate-raw");
  const bytes = await bytesOf(new Blob([content]).stream().pipeThrough(deflating));
  if ((4 * bytes.length) / 3 > MOST_PACKED_CHARACTERS) return "";
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function fileValue(name: string, content: Uint8Array<ArrayBuffer>) {
  const file: FileValue = { name, content, id: idOf(content), packed: await pack(content) };
  return file;
}

export async function unpack(name: string, packed: string): Promise<FileValue> {
  let room = MOST_PACKED_BYTES;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      room -= chunk.length;
      if (room < 0) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    if (packed.length > MOST_PACKED_CHARACTERS) throw new RangeError();
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const inflated = deflated.pipeThrough(new DecompressionStream("deflate-raw"));
    const content = await bytesOf(inflated.pipeThrough(limited));
    return { name, content, id: idOf(content), packed };
  } catch {
    throw new Problem(`its copy of ${name} is damaged or cut short`);
  }
}

/** The width and height of a PNG, and nothing for any other file. */
export function sizeOfPng({ buffer, byteOffset, length }: Uint8Array) {
  const header = new DataView(buffer, byteOffset, length);
  if (length < 24 || header.getUint32(0) !== 0x89504e47) return undefined;
  return { width: header.getUint32(16), height: header.getUint32(20) };
}
