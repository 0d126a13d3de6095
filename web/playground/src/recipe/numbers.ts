const MOST_DIGITS = 12;

export function commas(number: number | bigint): string {
  return number.toLocaleString("en-US");
}

/** Exact while it can be read at a glance, and then as in 1.27e30. */
export function briefly(number: bigint): string {
  const digits = String(number);
  if (digits.length <= MOST_DIGITS) return commas(number);
  return `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}

/** Digits, 1e9 or 2^70, as the core spells a number that has no top. */
export function parseBig(text: string): bigint | undefined {
  const [, base, sign, power] = /^(-?\d{1,150})(?:([e^])(\d{1,3}))?$/.exec(text.trim()) ?? [];
  if (base === undefined) return undefined;
  if (sign === "^") return BigInt(base) ** BigInt(power);
  return BigInt(base) * 10n ** BigInt(power ?? 0);
}
