import { type Prior, UNIFORM } from "../src/engine/sampler/mean-field.ts";
import type { Board } from "../src/rules/board.ts";
import { cellIndex } from "../src/rules/cell.ts";
import { itemAt, sum } from "../src/rules/list.ts";
import { type Placement, placementOf, placementsAmong } from "../src/rules/placements.ts";
import type { Rules } from "../src/rules/rules.ts";
import { solveNormalEquations, weightedSum } from "./least-squares.ts";

// Control variates. Most of a game's length comes from surprises: hits less their chances. They have a mean of exactly 0
// if the way of hiding is known, so taking them away keeps the mean and shrinks its standard error.

export interface Sample {
  readonly shots: number;
  /** Hits less their chances, by the kind of hit. Each kind saves its own number of shots. */
  readonly surprises: ReadonlyMap<string, number>;
}

const RIDGE = 0.3;

/** Each game's shots, adjusted for its surprises. A fleet's chance must be the product of its ships' weights in `prior`. */
export function adjustedShots(rules: Rules, games: readonly Board[], prior = UNIFORM): number[] {
  const samples = games.map((game) => sampleOf(rules, game, prior));
  // Each half is corrected by what the other half shows, so the fitting adds no bias.
  const worths = [1, 0].map((half) => worthOfSurprises(samples.filter((_, index) => index % 2 === half)));
  return samples.map((sample, index) => adjusted(sample, itemAt(worths, index % 2)));
}

/** The chance of a hit on a ship is taken given where the other ships lie, so it is exact. */
export function sampleOf(rules: Rules, { fleet, shots }: Board, prior: Prior): Sample {
  const weightOf = (offered: readonly Placement[]): number => sum(offered.map(prior));
  const placements = fleet.map((ship) => placementOf(rules, ship));
  const ships = placements.map(({ cells }, index) => {
    const possible = placementsAmong(rules, placements, index);
    return { cells, hits: 0, possible, weight: weightOf(possible), atFirst: weightOf(possible) };
  });
  const surprises = new Map<string, number>();
  const add = (kind: string, amount: number): unknown =>
    surprises.set(kind, (surprises.get(kind) ?? 0) + amount);
  for (const shot of shots) {
    const cell = cellIndex(rules, shot.cell);
    const unfound = ships.filter(({ hits }) => hits === 0).sort((a, b) => a.cells.length - b.cells.length);
    for (const ship of ships) {
      const isHit = ship.cells.includes(cell);
      const tested = weightOf(ship.possible.filter(({ cells }) => cells.includes(cell)));
      const surprise = Number(isHit) - tested / ship.weight;
      const others = unfound.filter((other) => other !== ship).map(({ cells }) => cells.length);
      if (ship.hits > 0) add(`chase ${ship.cells.length} ${ship.hits} ${others.length > 0}`, surprise);
      else {
        // A find saves the search that was left, unless the shortest other ships need that search anyway.
        const left = Math.max(0, ship.weight - tested) / ship.atFirst;
        const kind = `${ship.cells.length} ${others.slice(0, 2)}`;
        add(`find ${kind}`, surprise * left);
        add(`late find ${kind}`, surprise * Math.sqrt(left));
      }
      ship.possible = ship.possible.filter(({ cells }) => cells.includes(cell) === isHit);
      ship.weight = isHit ? tested : ship.weight - tested;
      ship.hits += Number(isHit);
    }
  }
  return { shots: shots.length, surprises };
}

/** The shots that each kind of surprise goes with, by least squares. */
export function worthOfSurprises(samples: readonly Sample[]): Map<string, number> {
  if (samples.length === 0) return new Map();
  const kinds = [...new Set(samples.flatMap(({ surprises }) => [...surprises.keys()]))];
  const rows = samples.map(({ surprises }) => kinds.map((kind) => surprises.get(kind) ?? 0));
  const mean = sum(samples.map(({ shots }) => shots)) / samples.length;
  const excesses = samples.map(({ shots }) => shots - mean);
  const worths = solveNormalEquations(rows, RIDGE, weightedSum(rows, excesses));
  return new Map(kinds.map((kind, index) => [kind, itemAt(worths, index)]));
}

export function adjusted({ shots, surprises }: Sample, worths: ReadonlyMap<string, number>): number {
  return shots - sum([...surprises].map(([kind, amount]) => amount * (worths.get(kind) ?? 0)));
}
