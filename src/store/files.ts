import { closeSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Failure } from "../text/failure.ts";
import { printable } from "../text/printable.ts";

const CHUNK_BYTES = 64 * 1024;

/** Where the system's own words would puzzle a player. */
const PLAINER: Readonly<Record<string, string>> = {
  EISDIR: "it is a folder",
  ENXIO: "nothing is reading from it",
  EPIPE: "nothing is reading from it",
};

/** Reads a file piece by piece. It is closed when the reader has had enough, even part way. A pipe takes no `start`. */
export function* fileChunks(path: string, start?: number): Generator<Buffer> {
  const fd = openSync(path, "r");
  try {
    for (let position = start ?? null; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(fd, chunk, 0, CHUNK_BYTES, position);
      if (length === 0) return;
      if (position !== null) position += length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(fd);
  }
}

/** The same chunks, cut off after this many bytes. */
export function* firstBytes(chunks: Iterable<Buffer>, bytes: number): Generator<Buffer> {
  let left = bytes;
  for (const chunk of chunks) {
    yield chunk.subarray(0, Math.max(0, left));
    left -= chunk.length;
    if (left <= 0) return;
  }
}

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Why something failed, in words that can follow a colon. */
export function causeOf(error: unknown): string {
  const code = errorCode(error) ?? "";
  const [, described] = [...getSystemErrorMap().values()].find(([name]) => name === code) ?? [];
  return PLAINER[code] ?? described ?? (error instanceof Error ? error.message : String(error));
}

export function readBytes(fd: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, start));
}

export function fileFaultText(verb: string, path: string, error: unknown): string {
  return printable(`Cannot ${verb} ${path}: ${causeOf(error)}.`);
}

/** A system error as a message that names the file and the cause. Any other error is left as it is. */
export function asFailure(verb: string, path: string, error: unknown): unknown {
  return errorCode(error) === undefined ? error : new Failure(fileFaultText(verb, path, error));
}

export function withFile<Value>(verb: string, path: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    throw asFailure(verb, path, error);
  }
}
