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
