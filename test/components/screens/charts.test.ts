import fc from "fast-check";
import { expect, it } from "vitest";
import { sum } from "../../../src/rules/list.ts";

it("never shows a tie in the race where the scores differ, nor the wrong side ahead", () => {
  const hits = fc.array(fc.tuple(fc.nat(1), fc.nat(1)), { minLength: 1, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(hits, fc.integer({ min: 3, max: 9 }), (turns, rows) => {
      const [person, computer] = [0, 1].map((side) =>
        turns.map((_, turn) => sum(turns.slice(0, turn + 1).map((both) => both[side]))),
      );
      const bars = raceChart(person, computer, 13 + turns.length, rows).map((spans) => spans[1][1]);
      const axis = (bars.length - 1) / 2;
      const shown = turns.map(
        (_, turn) => Number(bars[axis - 1][turn] !== " ") - Number(bars[axis + 1][turn] !== " "),
      );
      expect(shown).toEqual(person.map((mine, turn) => Math.sign(mine - computer[turn])));
    }),
    { seed: 16 },
  );
});

it.each([23, 51, 67, 100])("numbers the tenth of %i shots under its own bar", (shots) => {
  const costs = Array.from({ length: shots }, (_, shot) => Number(shot === 9));
  const [bars, baseline] = costChart(costs, 113, 2).map((spans) => spans[1][1]);
  expect(baseline.indexOf("10")).toBe(bars.indexOf("█"));
});
