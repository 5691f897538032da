import { readBytes } from "../text/files.ts";
import { peek } from "./access.ts";

/** How much of a log has been seen. Whatever lies past it was written by someone else. */
export interface Bookmark {
  readonly offset: number;
  /** The bytes just before it. If they change, the file is no longer the one that was seen. */
  readonly landmark: Uint8Array;
}

/** More than any one line that follows a game's opening, so it always holds a game's id. */
const LANDMARK_BYTES = 512;

export function bookmarkAt(fd: number, offset: number): Bookmark {
  const length = Math.min(offset, LANDMARK_BYTES);
  return { offset, landmark: readBytes(fd, offset - length, length) };
}

export function stillHolds(fd: number, { offset, landmark }: Bookmark): boolean {
  return Buffer.compare(bookmarkAt(fd, offset).landmark, landmark) === 0;
}

export function bookmarkOf(path: string): Bookmark | undefined {
  return peek(path, bookmarkAt, undefined);
}
