/** A message for the user, and the option or other control that it belongs beside. */
export class Problem extends Error {
  readonly place: string | undefined;

  constructor(message: string, place?: string) {
    super(message);
    this.place = place;
  }
}

/** Work that was stopped, which is nobody's fault. */
export class Canceled extends Error {}

/** It was stopped to make way for newer work. */
export class Overtaken extends Canceled {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
