import { closeSync, fstatSync, lstatSync, openSync, rmSync, statSync } from "node:fs";
import { causeOf, errorCode } from "../text/files.ts";
import { appendStyle } from "./write/append-style.ts";

/** Why the log cannot be appended to, if it cannot. It leaves no empty file behind. */
export function logFault(path: string): string | undefined {
  try {
    const existed = lstatSync(path, { throwIfNoEntry: false });
    const fd = openSync(path, "a+");
    try {
      const { size } = fstatSync(fd);
      appendStyle(fd, size);
      if (!existed && size === 0) rmSync(path, { force: true });
    } finally {
      closeSync(fd);
    }
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Runs `look` on the open log. An empty or unreadable log gives `otherwise`: the writer reports why. */
export function peek<Value>(
  path: string,
  look: (fd: number, size: number) => Value,
  otherwise: Value,
): Value {
  let fd: number | undefined;
  try {
    // A named pipe has no size, and must not be opened: that would wait for its writer, or cut it off.
    const { size } = statSync(path);
    if (size === 0) return otherwise;
    fd = openSync(path, "r");
    return look(fd, size);
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return otherwise;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function logSize(path: string): number {
  return peek(path, (_, size) => size, 0);
}
