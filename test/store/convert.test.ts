import { appendFileSync, chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { expect, it } from "vitest";
import { openLog } from "../../src/modes/modes.ts";
import { convertLog, toUtf8 } from "../../src/store/convert.ts";
import { battleship } from "../support/command.ts";
import { POSIX, scratch, utf16le } from "../support/files.ts";
import { logAt, playedLog, rulesOf } from "../support/games.ts";

it("turns a log of mixed encodings into UTF-8, once, and keeps the original", async () => {
  const folder = scratch();
  const [one, two, three, four] = await Promise.all(
    [..."abcd"].map((seed) => playedLog(scratch().log, seed, { rules: rulesOf(4, 4, "上海船:2") })),
  );
  const mixed = Buffer.concat([
    Buffer.from(one),
    utf16le(two),
    Buffer.from(three),
    Buffer.from(four, "utf16le"),
  ]);
  folder.write("battleship.log", mixed);
  expect(battleship(folder.path, "stats").stderr).toMatch(/another encoding.* convert/);
  expect(battleship(folder.path, "convert").status).toBe(0);
  expect([folder.read(), readFileSync(`${folder.log}.original`)]).toEqual([one + two + three + four, mixed]);
  expect(convertLog(folder.log)).toBeUndefined();
});

it.each(["format-1", "format-2", "format-3-people"])(
  "gives %s back whole from UTF-16 with no mark",
  (name) => {
    const text = readFileSync(`test/fixtures/${name}.log`, "utf8");
    expect([toUtf8(Buffer.from(text, "utf16le")), toUtf8(Buffer.from(text, "utf16le").swap16())]).toEqual([
      text,
      text,
    ]);
  },
);

it("replaces the cut copy that a killed conversion left, and keeps a whole one when it converts again", () => {
  const folder = scratch();
  const first = utf16le("abc123 a note\n");
  folder.write("battleship.log", first);
  const original = folder.write("battleship.log.original", first.subarray(0, 9));
  expect(convertLog(folder.log)).toBe(original);
  appendFileSync(folder.log, utf16le("abc123 another\n"));
  const second = readFileSync(folder.log);
  expect(convertLog(folder.log)).toBe(`${original}.2`);
  expect([readFileSync(original), readFileSync(`${original}.2`)]).toEqual([first, second]);
  expect(folder.read()).toBe("abc123 a note\nabc123 another\n");
});

it("leaves none of the half-made files of a conversion that was killed", () => {
  const folder = scratch();
  folder.write("battleship.log", utf16le("a note\n"));
  for (const name of ["battleship.log", "battleship.log.original"]) folder.write(`${name}.converting`, "a n");
  convertLog(folder.log);
  expect(readdirSync(folder.path).sort()).toEqual(["battleship.log", "battleship.log.original"]);
  expect(folder.read()).toBe("a note\n");
});

it.runIf(POSIX)("keeps both files as private as the log was", () => {
  const log = scratch().write("battleship.log", utf16le("a note\n"));
  chmodSync(log, 0o600);
  expect([convertLog(log), log].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

it.each([
  ["a line of 65,537 bytes", Buffer.from(`${"x".repeat(65_537)}\n`), false],
  ["a long note in Chinese", Buffer.from(`${"海".repeat(80)}\n`), false],
  ["zeroes inside a line", Buffer.from("a note\0\0\0\0 that a crash tore\n"), false],
  ["UTF-16 after UTF-8", Buffer.concat([Buffer.from("a note\n"), utf16le("another note\n")]), true],
  [
    "UTF-8 after UTF-16",
    Buffer.concat([utf16le("海\n"), Buffer.from("abc123 a longer note\n".repeat(20))]),
    true,
  ],
])("advises converting a log with %s only if that does something", async (_, bytes, converts) => {
  const log = openLog(logAt(scratch().write("battleship.log", bytes)));
  const [skipped] = log.passedOver(await log.index());
  expect(skipped).toMatch(/^Skipped/);
  expect([skipped.includes("convert"), convertLog(log.path) !== undefined]).toEqual([converts, converts]);
});
