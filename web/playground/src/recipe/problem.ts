/** A message for the user, and the option or other control that it belongs beside. */
export class Problem extends Error {
  readonly place: string | undefined;

  constructor(message: string, place?: string) {
    super(message);
    this.place = place;
  }
}

/** Work that was canceled or overtaken, which is nobody's fault. */
export class Canceled extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The options that a message names, in order. What it quotes is the user's text, and names none. */
export function optionsNamedIn(message: string): string[] {
  const named = message.replace(/(?<!\w)'[^']*'/g, "").matchAll(/--([a-z][a-z-]*)/g);
  return [...new Set(Array.from(named, (match) => match[1]))];
}
