import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Signals, job control, named pipes and file modes are not on Windows. */
export const POSIX = process.platform !== "win32";

/** A folder that lasts as long as the test, by the path that a program in it sees. */
export function scratch() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "battleship-test-")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return {
    path,
    log: join(path, "battleship.log"),
    read: (name = "battleship.log") => readFileSync(join(path, name), "utf8"),
    write(name: string, contents: string | Buffer) {
      writeFileSync(join(path, name), contents);
      return join(path, name);
    },
  };
}

export const utf16le = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
export const utf16be = (text: string) => utf16le(text).swap16();

/** The ways people save one and the same text. */
export const RESAVED: Record<string, (text: string) => string | Buffer> = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16le(text.replaceAll("\n", "\r\n")),
  "big-endian UTF-16": utf16be,

  "no last newline": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "stray spaces": (text) => text.replace(/^.+$/gm, "  $& \t"),
};
