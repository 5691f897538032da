import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LayoutSampler } from "../../../src/ai/frozen/probability/layout-sampler.ts";
import { UNIFORM } from "../../../src/ai/frozen/probability/mean-field.ts";
import { noHitChances } from "../../../src/ai/odds/no-hit-sampler.ts";
import { odds, oddsWithEffort } from "../../../src/ai/odds/odds.ts";
import { candidatesOf } from "../../../src/core/candidates.ts";
import { cellIndex } from "../../../src/core/cell.ts";
import { stream } from "../../../src/core/frozen/random.ts";
import { randomFleet } from "../../../src/core/frozen/random-fleet.ts";
import { itemAt, range, sum } from "../../../src/core/list.ts";
import { hitsToWin, type Rules, STANDARD_RULES } from "../../../src/core/rules.ts";
import { shipCells } from "../../../src/core/ship.ts";
import type { View } from "../../../src/core/view.ts";
import { anyRules, rulesOf } from "../../support/games.ts";
import {
  cellsOf,
  fleetOf,
  fleetsFitting,
  LARGEST_RULES,
  largestGap,
  shareOfFleets,
  shotsAt,
  viewAfter,
} from "../../support/positions.ts";

const TOLERANCE = 0.015;

function afterRandomShots(rules: Rules, seed: string, fraction: number): View {
  const fleet = randomFleet(rules, stream(seed, "fleet"));
  const shots = shotsAt("easy", rules, fleet, seed);
  return viewAfter(rules, fleet, shots.slice(0, Math.floor(fraction * shots.length)));
}

function truthOf(view: View): number[] {
  return shareOfFleets(view.rules, fleetsFitting(view));
}

describe("the number of layouts", () => {
  function layoutsOf(rules: Rules): number {
    const sampler = new LayoutSampler(candidatesOf(afterRandomShots(rules, "", 0)), UNIFORM);
    const random = stream("count", "");
    const { weights } = sampler.complete(sampler.explainHits(1, random), 50_000, random);
    const { groups } = sampler.candidates;
    return groups.reduce((count, { placements, ships }) => count * placements.length ** ships, sum(weights));
  }

  it.each([
    [rulesOf(3, 3, "3,2"), 36],
    [rulesOf(5, 5, "4,3,2"), 9_024],
    [rulesOf(5, 5, "5,5,5,5,5"), 240],
  ])("is exact on a small board (%#)", (rules, count) => {
    expect(layoutsOf(rules)).toBeCloseTo(count, 6);
  });

  it("is estimated within 1% on the standard board", () => {
    expect(Math.abs(layoutsOf(STANDARD_RULES) / 30_093_975_536 - 1)).toBeLessThan(0.01);
  });
});

describe("odds", () => {
  it("equals brute force on small boards, at any stage, under any rules", () => {
    const fraction = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
    const property = fc.property(anyRules(4, 3), fc.string(), fraction, (rules, seed, stage) => {
      const view = afterRandomShots(rules, seed, stage);
      const { chances, exact } = odds(view);
      expect(exact).toBe(true);
      expect(largestGap(chances, truthOf(view))).toBeLessThan(1e-9);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it.each([
    rulesOf(5, 5, "5,5,5,5,5"),
    rulesOf(3, 4, "3,3,2,2,2"),
    rulesOf(4, 5, "4,3,2", { touching: false }),
  ])("equals brute force on a cramped board (%#)", (rules) => {
    for (const stage of [0, 0.2, 0.5]) {
      const view = afterRandomShots(rules, "cramped", stage);
      expect(largestGap(odds(view).chances, truthOf(view))).toBeLessThan(1e-9);
    }
  });

  it("knows that a ship afloat is not hit in every cell", () => {
    const rules = rulesOf(1, 6, "3,2");
    const view = viewAfter(rules, fleetOf(rules, "00H 03H"), cellsOf("02 03"));
    expect(largestGap(odds(view).chances, truthOf(view))).toBeLessThan(1e-9);
  });

  it("gives the known chances of an empty standard board", () => {
    const { chances, exact } = odds(afterRandomShots(STANDARD_RULES, "", 0));
    expect(exact).toBe(false);
    for (const corner of [0, 9, 90, 99]) expect(Math.abs(itemAt(chances, corner) - 0.08)).toBeLessThan(0.006);
    for (const centre of [44, 45, 54, 55])
      expect(Math.abs(itemAt(chances, centre) - 0.214)).toBeLessThan(0.008);
  });

  it("has no bias: narrow samples average out to brute force", () => {
    const rules = rulesOf(5, 5, "4,3,2");
    const view = viewAfter(rules, fleetOf(rules, "10H 21V 33H"), cellsOf("11 21 04"));
    const samples = range(300).map((seed) => oddsWithEffort(view, 1 / 750, stream(`${seed}`, "")));
    const mean = range(25).map(
      (cell) => sum(samples.map(({ chances }) => itemAt(chances, cell))) / samples.length,
    );
    expect(samples.some(({ exact }) => exact)).toBe(false);
    expect(largestGap(mean, truthOf(view))).toBeLessThan(TOLERANCE);
  });

  it.each([true, false])("samples an open sea close to brute force (touching: %s)", (touching) => {
    const rules = { ...rulesOf(6, 7, "4,2,2,1"), touching };
    const view = viewAfter(rules, fleetOf(rules, "00H 20V 45H 26H"), cellsOf("33 52 26 15"));
    const chances = noHitChances(candidatesOf(view), 8_000, stream("open", "")) ?? [];
    const truth = truthOf(view).map((chance) => (chance === 1 ? 0 : chance));
    expect(chances).toHaveLength(42);
    expect(largestGap(chances, truth)).toBeLessThan(TOLERANCE / 2);
  });

  it("agrees with plain rejection sampling on the standard board", () => {
    const fleet = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 11H");
    const view = viewAfter(STANDARD_RULES, fleet, cellsOf("44 55 00"));
    const lengths = STANDARD_RULES.ships.map(({ length }) => length);
    const random = stream("rejection", "");
    const counts = new Float64Array(100);
    const owner = new Int32Array(100);
    let kept = 0;
    for (let draw = 1; kept < 40_000; draw++) {
      const fits = lengths.every((length) => {
        const [line, start] = [Math.floor(random() * 10), Math.floor(random() * (11 - length))];
        const [across, along] = random() < 0.5 ? [10, 1] : [1, 10];
        for (let step = start; step < start + length; step++) {
          if (owner[line * across + step * along] === draw) return false;
          owner[line * across + step * along] = draw;
        }
        return true;
      });
      if (!fits || owner[44] !== draw || owner[0] === draw || owner[55] === draw) continue;
      kept++;
      for (let cell = 0; cell < 100; cell++) if (owner[cell] === draw) (counts[cell] as number)++;
    }
    const sampled = counts.map((count) => count / kept);
    expect(largestGap(odds(view).chances, sampled)).toBeLessThan(TOLERANCE);
  });

  it("stays close to a far wider sample when every ship is hit once", () => {
    const fleet = fleetOf(STANDARD_RULES, "42H 17V 61V 85H 12H");
    const view = viewAfter(STANDARD_RULES, fleet, cellsOf("44 27 71 86 12"));
    const wide = oddsWithEffort(view, 20, stream("wide", ""));
    expect(largestGap(odds(view).chances, wide.chances)).toBeLessThan(TOLERANCE);
  });

  it("is the same on every call", () => {
    const view = afterRandomShots(STANDARD_RULES, "again", 0.1);
    expect(odds(structuredClone(view))).toEqual(odds(view));
  });

  it.each([
    [rulesOf(1, 1, "1"), 0],
    [STANDARD_RULES, 1],
    [LARGEST_RULES, 0.5],
    [rulesOf(10, 10, "4,3,3,2,2,2,1,1,1,1", { touching: false }), 0.1],
    [rulesOf(10, 10, range(20).fill(5).join()), 0.3],
    [rulesOf(26, 26, range(20).fill(26).join()), 0.6],
  ])("adds up to the fleet's size under extreme rules (%#)", (rules, stage) => {
    const { chances } = odds(afterRandomShots(rules, "extreme", stage));
    expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    expect(sum(chances) / hitsToWin(rules)).toBeCloseTo(1, 1);
  });

  it("gives wrecks and hits 1, and misses and the water beside a wreck 0", () => {
    const rules = { ...STANDARD_RULES, touching: false };
    const fleet = fleetOf(rules, "42H 07V 70V 95H 11H");
    const wreck = shipCells(itemAt(fleet, 4));
    const { chances } = odds(viewAfter(rules, fleet, [...wreck, ...cellsOf("44 66")]));
    const at = (text: string): number[] =>
      cellsOf(text).map((cell) => itemAt(chances, cellIndex(rules, cell)));
    expect(at("11 12 44")).toEqual([1, 1, 1]);
    expect(at("66 00 13 22 33 55")).toEqual([0, 0, 0, 0, 0, 0]);
  });
});
