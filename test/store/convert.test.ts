import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { convertLog, toUtf8 } from "../../src/store/convert.ts";
import { battleship } from "../support/command.ts";
import { scratch, utf16le } from "../support/files.ts";
import { playedLog, rulesOf } from "../support/games.ts";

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
