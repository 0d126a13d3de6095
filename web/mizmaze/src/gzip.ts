import { Gunzip, Unzlib } from "fflate";

/** So many packed bytes are unpacked between two looks at the limit. */
const PIECE = 4096;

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
  for (let start = 0; start < packed.length && size <= limit; start += PIECE) {
    stream.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
  }
  if (size <= limit) endMember(packed.length);
  return concatenate(parts);
}

function adler32(bytes: Uint8Array): number {
  const modulus = 65521;
  let sum = 1;
  let sumOfSums = 0;
  for (const byte of bytes) {
    sum = (sum + byte) % modulus;
    sumOfSums = (sumOfSums + sum) % modulus;
  }
  return (sumOfSums << 16) | sum;
}

/** Likewise for zlib's format. */
export function unzlib(packed: Uint8Array, limit: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    parts.push(part.slice());
    size += part.length;
  });
  for (let start = 0; start < packed.length && size <= limit; start += PIECE) {
    stream.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
  }
  const whole = concatenate(parts);
  const fields = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (size <= limit && fields.getInt32(packed.length - 4) !== adler32(whole)) {
    throw new Error("incorrect data check");
  }
  return whole;
}
