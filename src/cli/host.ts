import { statSync } from "node:fs";
import { asFailure, fileChunks } from "../store/files.ts";
import { print } from "../terminal/dialogue.ts";
import { printable } from "../text/printable.ts";

/** How the program was started. */
export interface Launch {
  /** The file that was run. Worker threads run it too. */
  readonly program: string;
  /** The folder of the built page that a friend's browser is served. */
  readonly pageFolder: string;
  /** What the person types to run the program, before its arguments. */
  readonly command: string;
  /** Whether an internal error is shown with its stack trace. */
  readonly showsStacks?: boolean;
  /** Called when the screens have been loaded. */
  onScreens?(): void;
}

/** All that the commands know of the process they run in. */
export interface Host extends Launch {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WritableStream;
  readonly env: NodeJS.ProcessEnv;
  isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean;
  now(): Date;
}

export function printJson(host: Host, value: unknown): void {
  print(host.stdout, [printable(JSON.stringify(value))]);
}

export const STANDARD_STREAM = "-";

export function inputName(path: string): string {
  return path === STANDARD_STREAM ? "Standard input" : printable(path);
}

/** Reads a file, or standard input. A system error becomes a message that names it. */
export function withInput<Value>(
  host: Host,
  path: string,
  use: (input: AsyncIterable<Buffer> | Iterable<Buffer>) => Promise<Value>,
): Promise<Value> {
  return use(path === STANDARD_STREAM ? host.stdin : fileChunks(path)).catch((error: unknown) => {
    throw asFailure("read", path === STANDARD_STREAM ? "standard input" : path, error);
  });
}

/** The whole of a file, or of standard input. Of one that is too large, only the beginning is read. */
export function readUpTo(
  host: Host,
  path: string,
  maxBytes: number,
): Promise<{ chunks: Buffer[]; tooLarge: boolean }> {
  return withInput(host, path, async (input) => {
    const size = path === STANDARD_STREAM ? 0 : statSync(path).size;
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of input) {
      chunks.push(Buffer.from(chunk));
      bytes += chunk.length;
      if (Math.max(size, bytes) > maxBytes) return { chunks: chunks.slice(0, 1), tooLarge: true };
    }
    return { chunks, tooLarge: false };
  });
}
