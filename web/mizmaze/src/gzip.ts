import { Gunzip } from "fflate";

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array, before = 0): number {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc;
}

export function concatenate(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}

/** Stops soon after `limit` bytes. fflate does not look at the checksums, so this does. */
export function gunzip(packed: Uint8Array, limit: number): Uint8Array {
  const piece = 4096;
  const trailer = 8;
  const fields = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const parts: Uint8Array[] = [];
  let size = 0;
  let crc = 0;
  const endMember = (end: number) => {
    if (end < trailer || fields.getInt32(end - trailer, true) !== crc) {
      throw new Error("incorrect data check");
    }
    crc = 0;
  };
  const stream = new Gunzip((part) => {
    parts.push(part.slice());
    size += part.length;
    crc = crc32(part, crc);
  });
  stream.onmember = endMember;
  for (let start = 0; start < packed.length && size <= limit; start += piece) {
    stream.push(packed.subarray(start, start + piece), start + piece >= packed.length);
  }
  if (size <= limit) endMember(packed.length);
  return concatenate(parts);
}
