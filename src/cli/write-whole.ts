import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readBytes } from "../text/files.ts";

/**
 * Writes a file as the shell's `>` would, so its mode, owner and links stay. The pieces are gathered
 * first, so a failure or a Ctrl-C while they are being made leaves the file as it was.
 */
export function writeWhole(path: string, pieces: Iterable<string | Buffer>): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    withOpen(path, "w", (fd) => writePieces(fd, pieces));
    return;
  }
  assertWritable(path);
  const draftPath = join(
    isWritable(dirname(path)) ? dirname(path) : tmpdir(),
    `battleship-${process.pid}-${Date.now()}.part`,
  );
  withOpen(draftPath, "wx+", (draft) => {
    // With no name it cannot be left behind, however the process ends.
    rmSync(draftPath);
    writePieces(draft, pieces);
    // A listener keeps Ctrl-C from cutting the copy short.
    process.once("SIGINT", () => undefined);
    withOpen(path, constants.O_WRONLY | constants.O_CREAT, (target) => overwrite(target, draft));
  });
}

/** Throws unless the file can be written, or made if it is not there. */
export function assertWritable(path: string): void {
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The part that needs new room goes first, so a full disk spoils nothing. */
function overwrite(target: number, draft: number): void {
  const [before, after] = [fstatSync(target).size, fstatSync(draft).size];
  try {
    copy(draft, target, before, after);
  } catch (error) {
    ftruncateSync(target, before);
    throw error;
  }
  copy(draft, target, 0, Math.min(before, after));
  ftruncateSync(target, after);
}

function copy(from: number, to: number, start: number, end: number): void {
  for (let at = start; at < end; ) {
    const bytes = readBytes(from, at, Math.min(end - at, 2 ** 20));
    at += writeSync(to, bytes, 0, bytes.length, at);
  }
}

/** The descriptor that the shell has opened this file on, as in `/dev/stdout >> all.txt`. Opening it again would empty it. */
export function inheritedDescriptor(path: string): number | undefined {
  const file = statSync(path, { throwIfNoEntry: false });
  const named = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  return (named ? [Number(named)] : [1, 2]).find((fd) => {
    const open = file && fstatSync(fd);
    return open && open.ino !== 0 && open.ino === file.ino && open.dev === file.dev;
  });
}

export function writePieces(fd: number, pieces: Iterable<string | Buffer>): void {
  for (const piece of pieces) writeFileSync(fd, piece);
}

function withOpen(path: string, flags: string | number, use: (fd: number) => void): void {
  const fd = openSync(path, flags);
  try {
    use(fd);
  } finally {
    closeSync(fd);
  }
}
