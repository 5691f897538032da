import { closeSync, openSync, readSync } from "node:fs";
import { printable } from "./printable.ts";

const CHUNK_BYTES = 64 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is too large",
  EROFS: "the file system is read-only",
  ENAMETOOLONG: "the name is too long",
  ENXIO: "nothing is reading from it",
  EPIPE: "nothing is reading from it",
  EAGAIN: "its reader has fallen behind",
  ERR_WORKER_OUT_OF_MEMORY: "its unfinished games take more than 512 MB",
  ELOOP: "its links form a loop",
};

/** Reads an open file piece by piece: from `start`, or without it from wherever the file stands, as pipes need. */
export function* readChunks(fd: number, start?: number): Generator<Buffer> {
  for (let position = start ?? null; ; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(fd, chunk, 0, CHUNK_BYTES, position);
    if (length === 0) return;
    if (position !== null) position += length;
    yield chunk.subarray(0, length);
  }
}

/** The file is closed when the reader has had enough, even part way. */
export function* fileChunks(path: string): Generator<Buffer> {
  const fd = openSync(path, "r");
  try {
    yield* readChunks(fd);
  } finally {
    closeSync(fd);
  }
}

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Why something failed, in words that can follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

export function readBytes(fd: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, start));
}

export function fileFaultText(verb: string, path: string, error: unknown): string {
  return printable(`Cannot ${verb} ${path}: ${causeOf(error)}.`);
}
