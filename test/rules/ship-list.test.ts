import fc from "fast-check";
import { expect, it } from "vitest";
import { unwrap } from "../../src/rules/result.ts";
import { parseSize, STANDARD_RULES } from "../../src/rules/rules.ts";
import { formatShipList, parseShipList } from "../../src/rules/ship-list.ts";

it("reads 5,4,3,3,2 as the standard fleet", () => {
  expect(unwrap(parseShipList("5,4,3,3,2"))).toEqual(STANDARD_RULES.ships);
});

it("keeps given names, numbers a repeated one, and never uses the letter m", () => {
  expect(unwrap(parseShipList("Tug:2, Minnow:4,Tug:1"))).toEqual([
    { name: "Tug", length: 2, letter: "t" },
    { name: "Minnow", length: 4, letter: "i" },
    { name: "Tug #2", length: 1, letter: "u" },
  ]);
});

it.each([
  ["", /Write the fleet/],
  ["3,,2", /Write the fleet/],
  ["0", /from 1 to 26/],
  ["27", /from 1 to 26/],
  ["1,".repeat(20).concat("1"), /at most 20 ships/],
  ["A\x1b[2J:2", /control/],
  [`${"x".repeat(25)}:2`, /at most 24/],
])("refuses the fleet %j", (text, reason) => {
  expect(parseShipList(text)).toEqual({ ok: false, fault: expect.stringMatching(reason) });
});

it("gives every ship its own name and letter, and writes a list that reads back", () => {
  const entry = fc.tuple(
    fc.constantFrom("", "", "Tug:", "tug:", "Carrier:", "Tug #2:", "mmm:", "船:"),
    fc.integer({ min: 1, max: 7 }),
  );
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 20, size: "max" }), (entries) => {
      const ships = unwrap(parseShipList(entries.map((parts) => parts.join("")).join()));
      expect(new Set(ships.map((ship) => ship.name.toLowerCase())).size).toBe(entries.length);
      expect(new Set(ships.map((ship) => ship.letter).concat("m")).size).toBe(entries.length + 1);
      expect(unwrap(parseShipList(formatShipList(ships)))).toEqual(ships);
    }),
    { seed: 2 },
  );
});

it("takes sizes from 1x1 to 26x26, rows first", () => {
  expect(unwrap(parseSize("1X26"))).toEqual({ rows: 1, cols: 26 });
  for (const text of ["0x5", "27x5", "10", "5x5x5", "-1x3"]) expect(parseSize(text).ok).toBe(false);
});

it.each(["👩\u200d🚀", "کشتی\u200cها"])("takes the name %s, which holds a joiner", (name) => {
  expect(parseShipList(`${name}:2`)).toMatchObject({ value: [{ name, length: 2 }] });
  expect(parseShipList("\u200d:2").ok).toBe(false);
});

it.each([
  ["4 3 2", "4,3,2"],
  ["Tug:2 Ferry:4", "Tug:2,Ferry:4"],
  ["Patrol Boat:2 3 Type 45:4", "Patrol Boat:2,3,Type 45:4"],
])("reads %j, as PowerShell passes it on", (spaced, typed) => {
  expect(unwrap(parseShipList(spaced))).toEqual(unwrap(parseShipList(typed)));
});
