/** Why a call failed. "no-answer" means valid input without a result, such as a maze with no path. */
export type Fault = "no-answer" | "bad-input" | "system" | "canceled";

/** The message is meant for the user. It may quote their input, so show it as text, not as HTML. */
export class MizmazeError extends Error {
  override readonly name = "MizmazeError";
  readonly fault: Fault;
  /** The option at fault, if that is known. */
  readonly option: string | undefined;

  constructor(fault: Fault, message: string, option?: string) {
    super(message);
    this.fault = fault;
    this.option = option;
  }
}

/** @internal Lets an error of the work name the option that `find` gives for its message. */
export function blaming<Result>(
  find: (message: string) => string | undefined,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MizmazeError) || error.option !== undefined) throw error;
    throw new MizmazeError(error.fault, error.message, find(error.message));
  }
}
