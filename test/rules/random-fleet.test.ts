import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range, sum } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { randomFleet, roomFault, rulesFault } from "../../src/rules/random-fleet.ts";
import { type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { allShips, type Fleet, occupancyOf, placementFault, type Ship } from "../../src/rules/ship.ts";
import { anyRules, rulesOf } from "../support/games.ts";

const across = (row: number, col: number, length: number): Ship => ({ row, col, length, direction: "H" });

function countLayouts(rules: Rules, placed: Fleet = []): number {
  const next = rules.ships[placed.length];
  if (!next) return 1;
  const legal = allShips(rules, next.length).filter(
    (ship) => !placementFault(occupancyOf(rules, placed), ship),
  );
  return sum(legal.map((ship) => countLayouts(rules, [...placed, ship])));
}

function expectLegal(rules: Rules, fleet: Fleet) {
  expect(fleet.map((ship) => ship.length)).toEqual(rules.ships.map((ship) => ship.length));
  for (const [index, ship] of fleet.entries()) {
    expect(placementFault(occupancyOf(rules, fleet.slice(0, index)), ship)).toBeUndefined();
  }
}

describe("placing", () => {
  const occupancy = (touching: boolean) =>
    occupancyOf({ ...STANDARD_RULES, touching }, [across(9, 0, 2), across(0, 5, 5)]);

  it("names the ship in the way, and puts bounds before overlap", () => {
    expect(placementFault(occupancy(true), across(0, 3, 3))).toEqual({ kind: "overlap", other: 1 });
    expect(placementFault(occupancy(true), across(0, 7, 5))).toEqual({ kind: "off-board" });
  });

  it("lets ships meet at a corner only where they may touch", () => {
    expect(placementFault(occupancy(true), across(1, 2, 3))).toBeUndefined();
    expect(placementFault(occupancy(false), across(1, 2, 3))).toEqual({ kind: "touch", other: 1 });
  });

  it("allows the known numbers of layouts", () => {
    expect(countLayouts(rulesOf(3, 3, "3,2"))).toBe(36);
    expect(countLayouts(rulesOf(5, 5, "4,3,2"))).toBe(9024);
  });
});

describe("a random fleet", () => {
  it("is uniform over all layouts", () => {
    const random = stream("uniform", "test");
    const counts = new Map<string, number>();
    for (const _ of range(36 * 300)) {
      const key = JSON.stringify(randomFleet(rulesOf(3, 3, "3,2"), random));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(36);
    // The 99.9th percentile of chi-squared with 35 degrees of freedom. Redrawing only the last ship scores over 1,000.
    expect(sum([...counts.values()].map((count) => (count - 300) ** 2 / 300))).toBeLessThan(66.6);
  });

  it("is legal under any rules", () => {
    fc.assert(
      fc.property(anyRules(), fc.string(), (rules, seed) =>
        expectLegal(rules, randomFleet(rules, stream(seed, "test"))),
      ),
      { seed: 3 },
    );
  });

  it.each([
    ["five ships of 5 on 5x5", rulesOf(5, 5, "5,5,5,5,5")],
    ["a full 10x10", rulesOf(10, 10, Array(20).fill(5).join())],
    ["ten ships apart on 7x7", rulesOf(7, 7, "4,3,3,2,2,2,1,1,1,1", { touching: false })],
    ["thirteen of 26 apart on 26x26", rulesOf(26, 26, Array(13).fill(26).join(), { touching: false })],
  ])("is found for %s", (_, rules) => {
    expect(rulesFault(rules)).toBeUndefined();
    for (const seed of ["a", "b"]) expectLegal(rules, randomFleet(rules, stream(seed, "test")));
  });

  it("keeps two ships placed by hand, and makes five in all", () => {
    const placed = [across(0, 0, 5), across(1, 0, 4)];
    const fleet = randomFleet(STANDARD_RULES, stream("rest", "test"), placed);
    expectLegal(STANDARD_RULES, fleet);
    expect(fleet.slice(0, 2)).toEqual(placed);
  });
});

describe("room for a fleet", () => {
  it.each([
    [rulesOf(4, 4, "5"), /Carrier is 5 cells long/],
    [rulesOf(3, 3, "3,3,3,1"), /needs 10 cells/],
    [rulesOf(3, 3, "3,3,1", { touching: false }), /no way to lay it/],
    [rulesOf(6, 6, Array(9).fill(4).join()), /no way to lay it/],
    [
      rulesOf(26, 26, "26,25,25,24,24,23,23,22,22,21,21,20,20,19,19,18", { touching: false }),
      /no layout found|no way/,
    ],
  ])("is refused with a reason (%#)", (rules, reason) => expect(rulesFault(rules)).toMatch(reason));

  it("is denied exactly when brute force finds no layout", () => {
    const side = fc.integer({ min: 1, max: 4 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.array(side, { minLength: 1, maxLength: 4 }),
        fc.boolean(),
        (rows, cols, lengths, touching) => {
          const rules = rulesOf(rows, cols, lengths.join(), { touching });
          expect(roomFault(rules, [])).toBe(countLayouts(rules) > 0 ? undefined : "impossible");
        },
      ),
      { seed: 4, numRuns: 200 },
    );
  });

  it("is gone once a placed ship strands the others", () => {
    const rules = rulesOf(3, 3, "3,3", { touching: false });
    expect(roomFault(rules, [across(1, 0, 3)])).toBe("impossible");
    expect(roomFault(rules, [across(0, 0, 3)])).toBeUndefined();
  });
});
