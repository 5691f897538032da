import fc from "fast-check";
import { expect, it } from "vitest";
import { KeySplitter } from "../../src/terminal/keys.ts";
import { pasted } from "../support/command.ts";

function names(...chunks: string[]) {
  const keys = new KeySplitter();
  return [...chunks.flatMap((chunk) => keys.push(chunk)), ...keys.settle()].map((key) =>
    key.name === "char" ? key.char : key.name,
  );
}

it("takes every key of a paste, in order, and CRLF as one Enter", () => {
  expect(names("2 3\r\n45\n\r\x03")).toEqual(["2", " ", "3", "enter", "4", "5", "enter", "enter", "ctrl-c"]);
});

it("takes arrows in both of their forms, several to a chunk", () => {
  expect(names("\x1b[A\x1b[A\x1bOC\x7f")).toEqual(["up", "up", "right", "backspace"]);
});

it("tells a lone Escape from the start of a sequence", () => {
  expect(names("\x1b")).toEqual(["escape"]);
  expect(names("\x1b", "[B")).toEqual(["down"]);
  expect(names("\x1b\x1b[B")).toEqual(["escape", "down"]);
});

it("reads mouse reports from 0, and the wheel as arrows", () => {
  expect(new KeySplitter().push("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<65;1;1M")).toEqual([
    { name: "click", x: 4, y: 6 },
    { name: "down" },
  ]);
});

const IGNORED = [
  "\x1bOP",
  "\x1b[15~",
  "\x1b[[A",
  "\x1b[I",
  "\x1b[O",
  "\x1b[1;5I",
  "\x1b[201~",
  "\x1b[?62;4c",
  "\x1b[12;40R",
  "\x1b[23$",
  "\x1b[M !!",
  "\x1b]11;rgb:0000/0000/0000\x07",
  "\x1bP1$r0m\x1b\\",
  "\x1b2",
  "\x1b\r",
  "\x00",
  "\x9b",
];

it.each(IGNORED)("drops %j whole", (sequence) => {
  expect(names(`1${sequence}2`)).toEqual(["1", "2"]);
});

it("still sees Ctrl-C in the middle of a broken sequence", () => {
  for (const start of ["\x1b[12", "\x1b]11", "\x1bO", "\x1b"])
    expect(names(`${start}\x03`)).toContain("ctrl-c");
});

it("gives the same keys however the input is cut", () => {
  const pieces = fc.array(fc.constantFrom("a", "\r\n", "\x1b[A", "\x1b[<0;10;20M", ...IGNORED));
  fc.assert(
    fc.property(pieces, (list) => {
      expect(names(...list.join(""))).toEqual(names(list.join("")));
    }),
    { seed: 12 },
  );
});

it.each([
  ["\x1bOp\x1bOy\x1bOM", ["0", "9", "enter"]],
  ["\x1b[1;2A\x1b[1;5C\x1bO2B\x1b[d\x1b[6;5~", ["up", "right", "down", "left", "page-down"]],
])("takes the keypad, and arrows held with Shift or Ctrl: %j", (input, keys) => {
  expect(names(input)).toEqual(keys);
});

/** The keys that count when a pause follows each chunk. */
function overSlowLink(chunks: string[]) {
  const keys = new KeySplitter();
  const inputs = [];
  for (const input of chunks.flatMap((chunk) => [...keys.push(chunk), ...keys.settle()])) {
    if (input.name === "false-escape") expect(inputs.pop()).toEqual({ name: "escape" });
    else inputs.push(input);
  }
  return inputs;
}

it("never types the tail of a sequence, wherever it is cut and however long the pause", () => {
  // A device control string only ever answers a query, and an Alt key is one keystroke.
  const sequences = IGNORED.filter((sequence) => !["P", "2", "\r"].includes(sequence[1]));
  const pieces = fc.array(
    fc.constantFrom("a", "O", "5", "\r", "\x1b[A", "\x1bOB", "\x1b[<35;10;12M", ...sequences),
  );
  fc.assert(
    fc.property(pieces, fc.infiniteStream(fc.boolean()), (list, cuts) => {
      const chunks = [""];
      for (const char of list.join("")) {
        if (cuts.next().value) chunks.push(char);
        else chunks[chunks.length - 1] += char;
      }
      expect(overSlowLink(chunks)).toEqual(overSlowLink([list.join("")]));
    }),
    { seed: 14, numRuns: 1000 },
  );
});

it("gives a lone Escape at the first pause, and takes what a hand types after it", () => {
  expect(overSlowLink(["\x1b", "m", "\x1b", "O", "5"]).map((key) => key.char ?? key.name)).toEqual([
    "escape",
    "m",
    "escape",
    "O",
    "5",
  ]);
});

it("drops the Enter of typing that it took for a terminal's answer, so that no stray shot is fired", () => {
  expect(names("\x1b", "]2 3\r", "4")).toEqual(["4"]);
});

it("gives a paste as one piece of text, wherever it is cut", () => {
  const bytes = `a${pasted("B1\r\nGood luck!\x1b[A\x03")}\r`;
  for (let cut = 0; cut < bytes.length; cut++) {
    const keys = new KeySplitter();
    expect([...keys.push(bytes.slice(0, cut)), ...keys.push(bytes.slice(cut))]).toEqual([
      { name: "char", char: "a" },
      { name: "paste", text: "B1 Good luck![A" },
      { name: "enter" },
    ]);
  }
});

it("lets Ctrl-C out of a paste that never ends", () => {
  const keys = new KeySplitter();
  expect([...keys.push("\x1b[200~lost text"), ...keys.push("\x03")]).toEqual([{ name: "ctrl-c" }]);
});
