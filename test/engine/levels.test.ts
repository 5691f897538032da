import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playBatch } from "../../src/arena/batch.ts";
import { LEVEL_TABLE, LEVELS, type Level, shooterFor } from "../../src/engine/levels/levels.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { allCells, type Cell, cellIndex } from "../../src/rules/cell.ts";
import { range } from "../../src/rules/list.ts";
import { pick, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { sameFleet } from "../../src/rules/ship.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import { knowledgeOf, type View } from "../../src/rules/view.ts";
import { anyRules, rulesOf } from "../support/games.ts";
import {
  cellsOf,
  fleetOf,
  fleetsFitting,
  historyOf,
  LARGEST_RULES,
  shotsAt,
  viewAfter,
} from "../support/positions.ts";

const ABOVE_EASY = LEVELS.slice(1);
const FLEET = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 53H");

function choices(level: Level, view: View, seeds = 12): Cell[] {
  const shooter = shooterFor(level, view.rules, []);
  return range(seeds).flatMap((seed) => shooter(view, 1, stream(`${seed}`, "shot")));
}

describe.each(ABOVE_EASY)("%s", (level) => {
  it("keeps firing at a second ship that touches the one it sank", () => {
    const view = viewAfter(STANDARD_RULES, FLEET, cellsOf("43 53 54"));
    for (const cell of choices(level, view)) expect(cellsOf("33 42 44")).toContainEqual(cell);
  });

  it("follows a line of two hits before it tries the sides", () => {
    const view = viewAfter(STANDARD_RULES, FLEET, cellsOf("44 45"));
    for (const cell of choices(level, view)) expect(cellsOf("43 46")).toContainEqual(cell);
  });

  it("tries the sides once the line is closed at both ends", () => {
    const view = viewAfter(STANDARD_RULES, FLEET, cellsOf("43 53 33 63"));
    for (const cell of choices(level, view)) expect(cellsOf("42 44 52 54")).toContainEqual(cell);
  });

  it("never leaves a wounded ship to search elsewhere", () => {
    for (const seed of range(8).map(String)) {
      const fleet = randomFleet(STANDARD_RULES, stream(seed, "fleet"));
      const shots = shotsAt(level, STANDARD_RULES, fleet, seed);
      for (const [fired, { row, col }] of shots.entries()) {
        const known = knowledgeOf(viewAfter(STANDARD_RULES, fleet, shots.slice(0, fired)));
        const hits = allCells(STANDARD_RULES).filter((_, cell) => known[cell] === "hit");
        const inReach = (hit: Cell): boolean =>
          (hit.row === row || hit.col === col) && Math.abs(hit.row - row + hit.col - col) < 5;
        expect(hits.length === 0 || hits.some(inReach)).toBe(true);
      }
    }
  });

  it("spends a salvo on a wounded ship first", () => {
    const view = viewAfter({ ...STANDARD_RULES, turns: "salvo" }, FLEET, cellsOf("44 45"));
    const volley = shooterFor(level, view.rules, [])(view, 5, stream("salvo", ""));
    expect(volley).toEqual(expect.arrayContaining(cellsOf("43 46")));
  });
});

describe.each(["hard", "expert"] as const)("%s", (level) => {
  it("skips gaps too small for any ship afloat", () => {
    const rules = rulesOf(1, 10, "4");
    const view = viewAfter(rules, fleetOf(rules, "06H"), cellsOf("03 05"));
    for (const { col } of choices(level, view)) expect(col).toBeGreaterThan(5);
  });
});

describe.each(LEVELS)("%s", (level) => {
  it("opens differently from seed to seed", () => {
    const shooter = shooterFor(level, STANDARD_RULES, []);
    const openings = range(40).map((seed) => {
      const shots: Cell[] = [];
      const random = stream(`${seed}`, "opening");
      const corners = fleetOf(STANDARD_RULES, "00H 90H 07H 97H 40V");
      while (shots.length < 6) shots.push(...shooter(viewAfter(STANDARD_RULES, corners, shots), 1, random));
      return JSON.stringify(shots);
    });
    expect(new Set(openings).size).toBeGreaterThan(32);
  });

  it("carries nothing over from one game, or one move, to the next", () => {
    const history = historyOf(STANDARD_RULES, 3, () => FLEET);
    const kept = shooterFor(level, STANDARD_RULES, history);
    sinkFleet(STANDARD_RULES, FLEET, kept, stream("first game", ""));
    const fresh: Shooter = (view, count, random) =>
      shooterFor(level, STANDARD_RULES, structuredClone(history))(structuredClone(view), count, random);
    const fleet = randomFleet(STANDARD_RULES, stream("rematch", ""));
    const [byKept, byFresh] = [kept, fresh].map((shooter) =>
      sinkFleet(STANDARD_RULES, fleet, shooter, stream("", "")),
    );
    expect(byKept).toEqual(byFresh);
  });

  it("fires the same shots at any fleet that would have given the same answers", () => {
    const rules = rulesOf(5, 5, "3,2");
    const history = historyOf(rules, 5, () => fleetOf(rules, "00H 33V"));
    let compared = 0;
    for (const seed of range(10).map(String)) {
      const fleet = randomFleet(rules, stream(seed, "fleet"));
      const shots = shotsAt(level, rules, fleet, seed, history);
      const others = fleetsFitting(viewAfter(rules, fleet, shots.slice(0, 4))).filter(
        (other) => !sameFleet(other, fleet),
      );
      if (others.length === 0) continue;
      const other = pick(stream(seed, "other"), others);
      expect(shotsAt(level, rules, other, seed, history).slice(0, 5)).toEqual(shots.slice(0, 5));
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
  });

  it("sinks any fleet under any rules with whole, legal volleys", () => {
    const property = fc.property(anyRules(8, 6), fc.string(), (rules, seed) => {
      const habit = randomFleet(rules, stream(seed, "habit"));
      const shooter = shooterFor(
        level,
        rules,
        historyOf(rules, 3, () => habit),
      );
      const watched: Shooter = (view, count, random) => {
        const volley = shooter(view, count, random);
        const known = knowledgeOf(view);
        const useful = volley.filter((cell) => known[cellIndex(rules, cell)] === "unknown");
        expect(volley).toHaveLength(count);
        // Water beside a wreck is fired at only when a salvo has nowhere else to go.
        const unknown = known.filter((cell) => cell === "unknown").length;
        if (level !== "easy") expect(useful).toHaveLength(Math.min(count, unknown));
        return volley;
      };
      sinkFleet(rules, randomFleet(rules, stream(seed, "fleet")), watched, stream(seed, "shots"));
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  it("fires a whole salvo on the largest board, with many ships wounded", () => {
    const fleet = randomFleet(LARGEST_RULES, stream("large", ""));
    const view = viewAfter(
      LARGEST_RULES,
      fleet,
      shotsAt("easy", LARGEST_RULES, fleet, "large").slice(0, 300),
    );
    const volley = shooterFor(level, LARGEST_RULES, [])(view, 20, stream("large", ""));
    expect(
      viewAfter(LARGEST_RULES, fleet, [...view.shots.map(({ cell }) => cell), ...volley]).shots,
    ).toHaveLength(320);
  });

  it("describes itself briefly enough for the menu", () => {
    expect(LEVEL_TABLE[level].manner.length).toBeLessThanOrEqual(30);
  });
});

describe("strength", () => {
  // Each bound is some two standard errors from the level's true mean, and as far from a level two shots worse.
  it.each([
    ["easy", 94.5, 96.3],
    ["medium", 58, 61.5],
    ["hard", 47.7, 49.8],
    ["expert", 42.6, 44.8],
  ] as const)("of %s is %d to %d shots", (level, fewest, most) => {
    const { mean } = meanOf(
      playBatch({ level, rules: STANDARD_RULES, seed: "strength", first: 0, count: 240 }).shots,
    );
    expect(mean).toBeGreaterThan(fewest);
    expect(mean).toBeLessThan(most);
  });
});
