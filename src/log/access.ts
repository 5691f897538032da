import { closeSync, constants, fstatSync, lstatSync, openSync, rmSync, statSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { causeOf, errorCode } from "../text/files.ts";
import { appendStyle } from "./append-style.ts";

/** A pipe's reader stops when its last writer closes, so a pipe stays open for as long as the process runs. */
const openPipes = new Map<string, number>();

/** Opens the log for appending, for as long as `use` takes. */
export function withLog<Value>(path: string, use: (fd: number) => Value): Value {
  const found = statSync(path, { throwIfNoEntry: false });
  // Windows lets a folder be opened, and fails only the writes.
  if (found?.isDirectory()) throw Object.assign(new Error("it is a folder"), { code: "EISDIR" });
  if (found?.isFIFO()) {
    // Without a reader this fails at once, where it would otherwise wait for one.
    const fd = openPipes.get(path) ?? openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    openPipes.set(path, fd);
    return use(fd);
  }
  const fd = openSync(path, "a+");
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

/** Reading a pipe that a game writes to would take the lines meant for its reader. Workers serve only games. */
export function isPipeInPlay(path: string): boolean {
  return (
    openPipes.has(path) || (!isMainThread && Boolean(statSync(path, { throwIfNoEntry: false })?.isFIFO()))
  );
}

/** Why the log cannot be appended to, if it cannot. It leaves no empty file behind. */
export function logFault(path: string): string | undefined {
  try {
    const existed = lstatSync(path, { throwIfNoEntry: false });
    withLog(path, (fd) => {
      const { size } = fstatSync(fd);
      appendStyle(fd, size);
      if (!existed && size === 0) rmSync(path, { force: true });
    });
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
