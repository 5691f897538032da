import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hintFor } from "../../../src/engine/coach/judgement.ts";
import { countLayouts } from "../../../src/engine/odds/count.ts";
import { chanceText, heatMapAt, hottest } from "../../../src/engine/odds/heat-map.ts";
import { byCell, oddsOf } from "../../../src/engine/odds/odds.ts";
import { PlacementSets, Walk } from "../../../src/engine/odds/walk.ts";
import { LayoutSampler } from "../../../src/engine/sampler/layout-sampler.ts";
import { UNIFORM } from "../../../src/engine/sampler/mean-field.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { cellIndex } from "../../../src/rules/cell.ts";
import { viewOf } from "../../../src/rules/deduce.ts";
import { itemAt, range, sum } from "../../../src/rules/list.ts";
import { findLayout } from "../../../src/rules/position-fault.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { hitsToWin, type Rules, STANDARD_RULES } from "../../../src/rules/rules.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import type { View } from "../../../src/rules/view.ts";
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

const TOLERANCE = 0.02;

function afterRandomShots(rules: Rules, seed: string, fraction: number): View {
  const fleet = randomFleet(rules, stream(seed, "fleet"));
  const shots = shotsAt("easy", rules, fleet, seed);
  return viewAfter(rules, fleet, shots.slice(0, Math.floor(fraction * shots.length)));
}

const odds = (view) => oddsOf(candidatesOf(view));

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
      const { chances, basis } = oddsOf(candidatesOf(view));
      expect(basis).toBe("count");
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
      expect(largestGap(oddsOf(candidatesOf(view)).chances, truthOf(view))).toBeLessThan(1e-9);
    }
  });

  it("knows that a ship afloat is not hit in every cell", () => {
    const rules = rulesOf(1, 6, "3,2");
    const view = viewAfter(rules, fleetOf(rules, "00H 03H"), cellsOf("02 03"));
    expect(largestGap(oddsOf(candidatesOf(view)).chances, truthOf(view))).toBeLessThan(1e-9);
  });

  it("gives the known chances of an empty standard board", () => {
    const { chances, basis } = odds(afterRandomShots(STANDARD_RULES, "", 0));
    expect(basis).toBe("sample");
    for (const corner of [0, 9, 90, 99]) expect(Math.abs(itemAt(chances, corner) - 0.08)).toBeLessThan(0.006);
    for (const centre of [44, 45, 54, 55])
      expect(Math.abs(itemAt(chances, centre) - 0.214)).toBeLessThan(0.008);
  });

  it("counts by the sweep what brute force counts, with hits, names and wrecks", () => {
    const property = fc.property(anyRules(4, 3), fc.string(), fc.nat(9), (rules, seed, tenths) => {
      const view = afterRandomShots(rules, seed, tenths / 10);
      const candidates = candidatesOf(view);
      const counted = byCell(candidates, countLayouts(candidates, UNIFORM, 1e7));
      const truth = truthOf(view).map((chance, cell) => (candidates.known[cell] === "sunk" ? 0 : chance));
      expect(largestGap(counted, truth)).toBeLessThan(1e-9);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it.each([true, false])(
    "walks to the counted chances, under a prior and with hits (touching: %s)",
    (touching) => {
      const rules = rulesOf(7, 7, "4,3,2,2", { touching });
      const candidates = candidatesOf(
        viewAfter(rules, fleetOf(rules, "00H 22V 45H 26V"), cellsOf("32 01 52")),
      );
      const prior = ({ ship }) => 1 + ship.row;
      const walk = new Walk(new PlacementSets(candidates, prior), findLayout(candidates), stream("walk", ""));
      walk.advance(300_000);
      const truth = byCell(candidates, countLayouts(candidates, prior, 1e7));
      expect(largestGap(byCell(candidates, walk.chances), truth)).toBeLessThan(0.01);
    },
  );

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
    expect(largestGap(oddsOf(candidatesOf(view)).chances, sampled)).toBeLessThan(TOLERANCE);
  });

  it("stays close to the count when every ship is hit once", () => {
    const fleet = fleetOf(STANDARD_RULES, "42H 17V 61V 85H 12H");
    const view = viewAfter(STANDARD_RULES, fleet, cellsOf("44 27 71 86 12"));
    const candidates = candidatesOf(view);
    expect(
      largestGap(
        oddsOf(candidatesOf(view)).chances,
        byCell(candidates, countLayouts(candidates, UNIFORM, 1e9)),
      ),
    ).toBeLessThan(TOLERANCE);
  });

  it("is the same on every call", () => {
    const view = afterRandomShots(STANDARD_RULES, "again", 0.1);
    expect(odds(structuredClone(view))).toEqual(oddsOf(candidatesOf(view)));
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

describe("where ships may not touch", () => {
  const afterMisses = (preset, misses) =>
    viewOf(PRESET_TABLE[preset], {
      shots: cellsOf(misses).map((cell) => ({ cell, hit: false, sunk: undefined })),
    });
  const TEN_MISSES = "02 06 10 17 28 60 71 78 82 86";

  it("gives the empty german board its counted chances, and claims no certainty", () => {
    const { chances } = odds(afterMisses("german", ""));
    for (const mirror of [30, 39, 60, 69, 3, 6, 93, 96])
      expect(Math.abs(chances[mirror] - 0.424)).toBeLessThan(0.03);
    expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
  });

  it("counts the fleets that are left after misses on likely cells", () => {
    const { chances, basis } = odds(afterMisses("sea-battle-9", TEN_MISSES));
    expect(basis).toBe("count");
    expect([chances[4], chances[2 * 9 + 3]].map((chance) => Math.round(372 * chance))).toEqual([330, 198]);
  });

  it("advises a ship's cell when one fleet is left, and calls the rest water", () => {
    const { advice, heat } = hintFor(
      afterMisses("sea-battle-9", `${TEN_MISSES} 04 15 35 43 46 54`),
      [],
      "person",
    );
    expect(heat.chances[6 * 9 + 5]).toBe(0);
    expect(heat.chances[advice.best.row * 9 + advice.best.col]).toBe(1);
  });

  it("advises a cell near the best of the last 278 german fleets", () => {
    const misses = "01 03 04 07 08 10 15 19 20 21 22 31 40 42 53 64 69 70 72 79 81 88 90 92 95 97 99";
    const { advice, heat } = hintFor(afterMisses("german", misses), [], "person");
    expect(heat.chances[advice.best.row * 10 + advice.best.col]).toBeGreaterThan(hottest(heat) - 0.05);
  });

  it("gives no percentage for a board that can be neither counted nor sampled", () => {
    const heat = heatMapAt(
      afterRandomShots(
        rulesOf(
          14,
          14,
          range(20)
            .map((ship) => 8 + (ship % 3))
            .join(),
        ),
        "",
        0,
      ),
      "dice",
    );
    expect([heat.rough, chanceText(heat, 0)]).toEqual([true, undefined]);
  });
});
