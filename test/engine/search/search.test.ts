import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LayoutSampler } from "../../../src/engine/sampler/layout-sampler.ts";
import { UNIFORM } from "../../../src/engine/sampler/mean-field.ts";
import { Endgame } from "../../../src/engine/search/endgame.ts";
import { cheapestParities } from "../../../src/engine/search/parity.ts";
import {
  coverRanks,
  IN_EVERY_COVER,
  IN_NO_COVER,
  IN_SOME_COVER,
} from "../../../src/engine/search/vertex-cover.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { type Cell, cellCount, cellIndex } from "../../../src/rules/cell.ts";
import { itemAt, range, sum } from "../../../src/rules/list.ts";
import { allPlacements } from "../../../src/rules/placements.ts";
import { stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { type Rules, STANDARD_RULES } from "../../../src/rules/rules.ts";
import type { Fleet } from "../../../src/rules/ship.ts";
import { openCells } from "../../../src/rules/view.ts";
import { rulesOf } from "../../support/games.ts";
import { cellsOf, fleetsFitting, shareOfFleets, viewAfter } from "../../support/positions.ts";

describe("cheapestLattices", () => {
  it.each([2, 3, 4, 5])("meet every placement of length %d", (length) => {
    for (const parity of cheapestParities(STANDARD_RULES, length, range(100))) {
      const missed = allPlacements(STANDARD_RULES, length).filter(
        ({ cells }) => !cells.some((cell) => parity.includes(cell)),
      );
      expect(missed).toEqual([]);
      expect(parity.length).toBeLessThanOrEqual(100 / length);
    }
  });
});

describe("coverRanks", () => {
  it("agrees with a search of every set of cells", () => {
    const property = fc.property(fc.subarray([...allPlacements({ rows: 3, cols: 3 }, 2)]), (placements) => {
      const covers = range(1 << 9)
        .map((bits) => range(9).filter((cell) => bits & (1 << cell)))
        .filter((cover) => placements.every(({ cells }) => cells.some((cell) => cover.includes(cell))));
      const fewest = Math.min(...covers.map((cover) => cover.length));
      const smallest = covers.filter((cover) => cover.length === fewest);
      const expected = range(9).map((cell) => {
        if (smallest.every((cover) => cover.includes(cell))) return IN_EVERY_COVER;
        return smallest.some((cover) => cover.includes(cell)) ? IN_SOME_COVER : IN_NO_COVER;
      });
      expect([...coverRanks(9, placements)]).toEqual(expected);
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

describe("Endgame", () => {
  /** The misses of always firing at the likeliest cell, by playing every fleet through the real rules. */
  function missesOverAll(rules: Rules, fleets: readonly Fleet[], fired: readonly Cell[]): number {
    const byView = new Map<string, Fleet[]>();
    for (const fleet of fleets) {
      const key = JSON.stringify(viewAfter(rules, fleet, fired));
      byView.set(key, [...(byView.get(key) ?? []), fleet]);
    }
    const totals = [...byView.values()].map((alike) => {
      const view = viewAfter(rules, itemAt(alike, 0), fired);
      if (view.wrecks.every(Boolean)) return alike.length * view.shots.filter(({ hit }) => !hit).length;
      const shares = shareOfFleets(rules, alike);
      const share = (cell: Cell): number => itemAt(shares, cellIndex(rules, cell));
      const next = openCells(view).reduce((best, cell) => (share(cell) > share(best) ? cell : best));
      return missesOverAll(rules, alike, [...fired, next]);
    });
    return sum(totals);
  }

  it.each([rulesOf(3, 4, "3,2"), rulesOf(4, 4, "3,1", { touching: false }), rulesOf(3, 3, "2,2")])(
    "counts the same misses as playing every fleet out (%#)",
    (rules) => {
      const random = stream("", "");
      const view = viewAfter(rules, randomFleet(rules, random), []);
      const sampler = new LayoutSampler(candidatesOf(view), UNIFORM);
      const endgame = new Endgame(sampler, sampler.complete(sampler.explainHits(1, random), 1000, random));
      const fleets = fleetsFitting(view);
      const noFavour = new Float64Array(cellCount(rules)).fill(1);
      for (const first of cellsOf("00 11 21")) {
        const misses = endgame.misses(noFavour, cellIndex(rules, first));
        expect(misses).toBeCloseTo(missesOverAll(rules, fleets, [first]) / fleets.length, 9);
      }
    },
  );
});
