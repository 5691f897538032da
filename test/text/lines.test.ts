import { expect, it } from "vitest";
import { splitLines } from "../../src/text/lines.ts";
import { printable } from "../../src/text/printable.ts";
import { RESAVED } from "../support/files.ts";

const LINES = ["first line here", "naïve 渡し船 上一 🚢", "一上 starts wide", "last line here"];
const TEXT = `${LINES.join("\n")}\n`;

function read(bytes: Buffer, chunkSize = bytes.length, maxBytes = 1000) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  return [...splitLines(chunks, maxBytes)];
}

const said = (lines: ReturnType<typeof read>) => lines.map((line) => line.text.trim()).filter(Boolean);

it.each(Object.entries(RESAVED))("reads text saved with %s, however it is cut into chunks", (_, resave) => {
  for (const size of [2, 3, 7, 1000]) expect(said(read(Buffer.from(resave(TEXT)), size))).toEqual(LINES);
});

it("counts CRLF as one line ending, even split between chunks", () => {
  expect(read(Buffer.from("a\r\n\r\nb"), 1).map(({ number, text }) => [number, text])).toEqual([
    [1, "a"],
    [2, ""],
    [3, "b"],
  ]);
});

it("drops an overlong line without holding it, and reads on", () => {
  for (const size of [16, 10_000]) {
    const lines = read(Buffer.from(`a\n${"x".repeat(5000)}\nb\n${"y".repeat(5000)}`), size, 100);
    expect(lines.map(({ text, overlong }) => (overlong ? "overlong" : text))).toEqual([
      "a",
      "overlong",
      "b",
      "overlong",
    ]);
  }
});

it("spells out control characters, and leaves other text alone", () => {
  expect(printable("a\x1b[2J\n\x9b\u2028\u202e é船🚢")).toBe("a\\u001b[2J\\u000a\\u009b\\u2028\\u202e é船🚢");
});
