import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COORDS, formatCell, formatShip } from "../../src/notation/notation.ts";
import { parseCell, parseTargets } from "../../src/notation/typed-cells.ts";
import { parseShip } from "../../src/notation/typed-ship.ts";
import { allShips } from "../../src/rules/ship.ts";

const numbers = { rows: 10, cols: 10, coords: "numbers" } as const;
const letters = { ...numbers, coords: "letters" } as const;
const large = { ...numbers, cols: 12 };
const refused = (kind: string) => ({ ok: false, fault: { kind } });

describe("a cell", () => {
  it.each([
    "2 3",
    "2,3",
    "23",
    " 2 , 3 ",
    "(2, 3)",
    "2;3",
    "2\t3",
    "2 3\r\n",
    "2-3",
    "2 - 3",
    "2–3",
    "２　３",
    "２，３",
    "[2,3]",
    "02 03",
  ])("reads %j as row 2, column 3", (text) => {
    expect(parseCell(numbers, text)).toEqual({ ok: true, value: { row: 2, col: 3 } });
  });

  it.each([
    ["2", "not-a-cell"],
    ["2 3 4", "not-a-cell"],
    ["x y", "not-a-cell"],
    ["2.5 3", "not-a-cell"],
    ["", "not-a-cell"],
    ["-1 3", "off-board"],
    ["2 -3", "off-board"],
    ["10 0", "off-board"],
    [`${"9".repeat(400)} 1`, "off-board"],
    ["B7", "other-notation"],
  ])("refuses %j as %s", (text, kind) => {
    expect(parseCell(numbers, text)).toEqual(refused(kind));
  });

  it.each([
    ["b7", 1, 6],
    ["B 7", 1, 6],
    ["E-7", 4, 6],
    ["Ｅ７", 4, 6],
    ["a10", 0, 9],
    ["A1", 0, 0],
  ])("reads %j in letters", (text, row, col) => {
    expect(parseCell(letters, text)).toEqual({ ok: true, value: { row, col } });
  });

  it("keeps letters to the board, and tells numbers apart from them", () => {
    for (const text of ["K1", "A0", "A11"]) expect(parseCell(letters, text)).toEqual(refused("off-board"));
    expect(parseCell(letters, "2 3")).toEqual(refused("other-notation"));
  });

  it("needs its separator past 10x10", () => {
    expect(parseCell(large, "23")).toEqual(refused("needs-separator"));
    expect(parseCell(large, "2 11")).toEqual({ ok: true, value: { row: 2, col: 11 } });
  });
});

describe("a ship", () => {
  const carrier = { ok: true, value: { row: 0, col: 2, length: 5, direction: "H" } };

  it.each([
    "0203040506",
    "0605040302",
    "02 03 04 05 06",
    "0 2 0 3 0 4 0 5 0 6",
    "0 2 H",
    "0,2 h",
    "02h",
    "0 2 0 6",
    "0,6 0,2",
    "02-06",
    "0,2 to 0,6",
    "0-2 0-6",
    "0 2 across",
    "0 2 Horizontal",
    "across 0 2",
    "0 6 left",
    "0 2 5 H",
  ])("reads %j as the same Carrier", (text) => expect(parseShip(numbers, 5, text)).toEqual(carrier));

  it.each([
    "A3 H",
    "a3h",
    "A3A4A5A6A7",
    "a7 a6 a5 a4 a3",
    "A3 A7",
    "A7-A3",
    "from A3 to A7",
    "a3..a7",
    "A-3 across",
    "A3 5 H",
  ])("reads %j in letters", (text) => {
    expect(parseShip(letters, 5, text)).toEqual(carrier);
  });

  it.each(["C2 down", "c2 vertical", "G2 up", "G2 C2"])("reads %j as lying down", (text) => {
    expect(parseShip(letters, 5, text)).toMatchObject({ value: { row: 2, col: 1, direction: "V" } });
  });

  it("tells row H from direction H", () => {
    expect(parseShip(letters, 2, "H1 H")).toMatchObject({ value: { row: 7, col: 0, direction: "H" } });
    expect(parseShip(letters, 2, "H1 H2")).toMatchObject({ value: { row: 7, col: 0, direction: "H" } });
  });

  it.each([
    ["0203040507", "gap"],
    ["0011223344", "not-straight"],
    ["0202030405", "repeated-cell"],
    ["02030405", "wrong-length"],
    ["020304050", "not-a-ship"],
    ["hello", "not-a-ship"],
    ["10 0 H", "off-board"],
    ["0 2 0 5", "wrong-span"],
    ["0 2 4 6", "not-straight"],
    ["0 1 4 H", "wrong-length"],
    ["0 2 d", "not-a-ship"],
    ["0 2 constructor", "not-a-ship"],
  ])("refuses %j as %s", (text, kind) => {
    expect(parseShip(numbers, 5, text)).toMatchObject(refused(kind));
  });

  it("is a list of separated cells past 10x10", () => {
    expect(parseShip(large, 3, "0,9 0,10 0,11")).toMatchObject({ value: { row: 0, col: 9, direction: "H" } });
    for (const text of ["020304", "02 03 04", "02 03 04 05", "02 H"]) {
      expect(parseShip(large, text.length === 11 ? 4 : 3, text)).toEqual(refused("needs-separator"));
    }
  });
});

describe("a salvo", () => {
  const cells = [
    { row: 1, col: 0 },
    { row: 1, col: 2 },
    { row: 1, col: 4 },
  ];

  it.each([
    [letters, "B1 B3 B5"],
    [letters, "b1,b3, b5"],
    [numbers, "1,0 1,2 1,4"],
    [numbers, "1 0, 1 2, 1 4"],
    [numbers, "10 12 14"],
    [large, "1-0 1-2 1-4"],
  ])("is read from one line (%#)", (notation, text) =>
    expect(parseTargets(notation, text, 5)).toEqual({ ok: true, value: cells }),
  );

  it.each([
    [letters, "B1-B5", 5, "range"],
    [letters, "B1 B3 K5", 5, "off-board"],
    [letters, "B1 B3 B5", 2, "too-many"],
    [numbers, "2 3 4 5", 1, "too-many"],
    [numbers, "10 11", 1, "off-board"],
    [numbers, "2 3 4", 5, "not-a-cell"],
    [large, "23", 5, "needs-separator"],
  ])("is refused whole, with the true cause (%#)", (notation, text, wanted, kind) => {
    expect(parseTargets(notation, text, wanted)).toMatchObject(refused(kind));
  });
});

it("reads back every cell and ship that it writes, on any board", () => {
  const side = fc.integer({ min: 1, max: 26 });
  const notations = fc.record({ rows: side, cols: side, coords: fc.constantFrom(...COORDS) });
  fc.assert(
    fc.property(notations, fc.integer({ min: 1, max: 6 }), (notation, length) => {
      for (const ship of allShips(notation, length)) {
        expect(parseShip(notation, length, formatShip(notation.coords, ship))).toEqual({
          ok: true,
          value: ship,
        });
        expect(parseCell(notation, formatCell(notation.coords, ship))).toMatchObject({
          value: { row: ship.row, col: ship.col },
        });
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
