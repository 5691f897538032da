import type { Result } from "../rules/result.ts";

export const DONE = 0;

export const FAILED = 1;

export const WRONG_USAGE = 2;

/** Ends a command with a message on stderr. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = FAILED,
  ) {
    super(message);
  }
}

export function wrongUsage(message: string): Failure {
  return new Failure(message, WRONG_USAGE);
}

/** The value, for a step whose refusal ends the command. */
export function orFail<Value>(result: Result<Value, string>, status = FAILED): Value {
  if (!result.ok) throw new Failure(result.fault, status);
  return result.value;
}
