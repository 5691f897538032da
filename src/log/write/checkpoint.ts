import { readBytes } from "../../text/files.ts";
import { peek } from "../access.ts";

/** How much of a log has been seen. Whatever lies past it was written by someone else. */
export interface Checkpoint {
  readonly offset: number;
  /** The bytes just before it. If they change, the file is no longer the one that was seen. */
  readonly lastBytes: Uint8Array;
}

/** More than any one line that follows a game's header, so it always holds a game's id. */
const LAST_BYTES = 512;

export function checkpointAt(fd: number, offset: number): Checkpoint {
  const length = Math.min(offset, LAST_BYTES);
  return { offset, lastBytes: readBytes(fd, offset - length, length) };
}

export function isUnchanged(fd: number, { offset, lastBytes }: Checkpoint): boolean {
  return Buffer.compare(checkpointAt(fd, offset).lastBytes, lastBytes) === 0;
}

export function checkpointOf(path: string): Checkpoint | undefined {
  return peek(path, checkpointAt, undefined);
}
