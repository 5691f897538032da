import xterm from "@xterm/headless";
import { Chalk } from "chalk";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fit } from "../../src/terminal/glyphs.ts";
import { Painter } from "../../src/terminal/painter.ts";
import { lookOf } from "../support/looks.ts";

const chalk = new Chalk({ level: 2 });
const SIZE = { width: 30, height: 4 };
const ORIGIN = { x: 0, y: 0 };

async function cellsAfter(output: string) {
  const terminal = new xterm.Terminal({ cols: 30, rows: 4, allowProposedApi: true });
  await new Promise<void>((done) => terminal.write(output, done));
  return Array.from({ length: 4 * 30 }, (_, index) => {
    const cell = terminal.buffer.active.getLine(Math.floor(index / 30))?.getCell(index % 30);
    return `${cell?.getChars() || " "}${lookOf(cell)}`;
  });
}

it("leaves on the screen, after any run of frames, just what writing the last one would", async () => {
  const style = fc.constantFrom(
    chalk,
    chalk.bold,
    chalk.dim,
    chalk.inverse.bold,
    chalk.red,
    chalk.bgAnsi256(24).ansi256(74),
  );
  const span = fc
    .tuple(style, fc.constantFrom("a", " ", "m-m", "船", "─│", "e\u0301"))
    .map(([paint, text]) => paint(text));
  const row = fc.array(span, { maxLength: 8 }).map((spans) => spans.join(""));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(row, { maxLength: 4 }), { minLength: 1, maxLength: 4 }),
      async (frames) => {
        const painter = new Painter();
        const output = frames.map((frame) => painter.paint(frame.join("\n"), ORIGIN, SIZE)).join("");
        expect(await cellsAfter(output)).toEqual(await cellsAfter(frames.at(-1)?.join("\r\n") ?? ""));
      },
    ),
    { seed: 13, numRuns: 200 },
  );
});

it("colours the whole page around a frame, and again when the frame moves", async () => {
  const painter = new Painter({ colour: "38;5;253", background: "48;5;233", effects: "" });
  const page = chalk.bgAnsi256(233).ansi256(253);
  const output = [
    painter.paint("an earlier frame", ORIGIN, SIZE),
    painter.paint(`船${chalk.bgRed("*")}-\n\nm`, { x: 3, y: 1 }, SIZE),
  ];
  const rows = [
    page(fit("", 30)),
    page("   船") + chalk.bgRed.ansi256(253)("*") + page(fit("-", 24)),
    page(fit("", 30)),
    page(fit("   m", 30)),
  ];
  expect(await cellsAfter(output.join(""))).toEqual(await cellsAfter(rows.join("\r\n")));
});

it("writes nothing for the same frame, and only the changed cell for a small change", () => {
  const painter = new Painter();
  painter.paint("abc\ndef", { x: 10, y: 5 }, SIZE);
  expect(painter.paint("abc\ndef", { x: 10, y: 5 }, SIZE)).toBe("");
  expect(painter.paint("abc\ndXf", { x: 10, y: 5 }, SIZE)).toBe("\x1b[?2026h\x1b[7;12HX\x1b[?2026l");
});

it("cuts text to a width in columns, wide characters included", () => {
  expect([fit("ab", 4), fit("abcdef", 4), fit("船船船", 4)]).toEqual(["ab  ", "abc…", "船… "]);
});

it.each(["Zoë❤️", "น้ำ"])(
  "wipes the whole row when one with %s changes, since terminals differ on its width",
  (name) => {
    const painter = new Painter();
    const size = { width: 30, height: 2 };
    painter.paint(`${name} to fire`, { x: 0, y: 0 }, size);
    expect(painter.paint("Bo to fire", { x: 0, y: 0 }, size)).toContain(" ".repeat(30));
  },
);
