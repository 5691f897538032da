import { appendFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";

/**
 * Writes a file as the shell's `>` would, so its mode, owner and links stay. The pieces are gathered
 * first, so a Ctrl-C while they are being made leaves the file as it was.
 */
export function writeWhole(path: string, pieces: Iterable<string | Buffer>): void {
  const bytes = Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
  const existing = statSync(path, { throwIfNoEntry: false });
  const size = existing?.size ?? 0;
  try {
    // The part that needs new room goes first, so a full disk spoils nothing.
    appendFileSync(path, bytes.subarray(size));
  } catch (error) {
    if (existing?.isFile()) truncateSync(path, size);
    else if (!existing) rmSync(path, { force: true });
    throw error;
  }
  if (size === 0) return;
  truncateSync(path, bytes.length);
  writeFileSync(path, bytes.subarray(0, size), { flag: "r+" });
}

/** The descriptor that a path such as `/dev/stdout` stands for. Opening it again would empty the shell's file. */
export function descriptorNamed(path: string): number | undefined {
  const named = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  return named ? Number(named) : { "/dev/stdout": 1, "/dev/stderr": 2 }[path];
}
