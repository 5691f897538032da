import { errorCode, fileFaultText } from "../text/files.ts";
import { printable } from "../text/printable.ts";

/** All that the commands know of the process they run in. */
export interface Host {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WritableStream;
  readonly env: NodeJS.ProcessEnv;
  /** The file that worker threads run. */
  readonly program: string;
  isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean;
  now(): Date;
}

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

export function print(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}

export function printJson(host: Host, value: unknown): void {
  print(host.stdout, [printable(JSON.stringify(value))]);
}

/** Turns a system error into a message that names the file and the cause. */
export function withFile<Value>(verb: string, path: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Failure(fileFaultText(verb, path, error));
  }
}
