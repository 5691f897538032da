import { placementOf, placementsAmong } from "../src/ai/placements.ts";
import type { Board } from "../src/core/board.ts";
import { cellIndex } from "../src/core/cell.ts";
import { itemAt, sum } from "../src/core/list.ts";
import type { Rules } from "../src/core/rules.ts";

// Control variates. Most of a game's length is the luck of when each ship is first hit. That luck has a
// mean of exactly 0 on uniform fleets, so taking it away keeps the mean and shrinks its standard error.

interface Sample {
  readonly shots: number;
  /** By the ship's length and that of the shortest other ship still unfound, which decide what a find is worth. */
  readonly luck: ReadonlyMap<string, number>;
}

const FITTING_ROUNDS = 10;

/** Each game's shots, less its luck. The fleets must be uniform. */
export function shotsLessLuck(rules: Rules, games: readonly Board[]): number[] {
  const samples = games.map((game) => ({ shots: game.shots.length, luck: luckOf(rules, game) }));
  // Each half is corrected by what the other half shows, so the fitting adds no bias.
  const worths = [1, 0].map((half) => worthOfLuck(samples.filter((_, index) => index % 2 === half)));
  return samples.map((sample, index) => lessLuck(sample, itemAt(worths, index % 2)));
}

/** Finds less their chances, given where the other ships lie. A find counts by the share of the search that it saves. */
function luckOf(rules: Rules, { fleet, shots }: Board): Map<string, number> {
  const placements = fleet.map((ship) => placementOf(rules, ship));
  let unfound = placements.map((placement, index) => {
    const possible = placementsAmong(rules, placements, index);
    return { cells: placement.cells, possible, atFirst: possible.length };
  });
  const luck = new Map<string, number>();
  for (const shot of shots) {
    const cell = cellIndex(rules, shot.cell);
    for (const ship of unfound) {
      const before = ship.possible.length;
      ship.possible = ship.possible.filter(({ cells }) => !cells.includes(cell));
      const surprise = Number(ship.cells.includes(cell)) - (before - ship.possible.length) / before;
      const others = unfound.filter((other) => other !== ship).map(({ cells }) => cells.length);
      const kind = `${ship.cells.length} ${Math.min(...others)}`;
      luck.set(kind, (luck.get(kind) ?? 0) + (surprise * before) / ship.atFirst);
    }
    unfound = unfound.filter(({ cells }) => !cells.includes(cell));
  }
  return luck;
}

/** Least squares, one kind of luck at a time. The 1 keeps a rare kind from being given a wild worth. */
function worthOfLuck(samples: readonly Sample[]): Map<string, number> {
  const worths = new Map(samples.flatMap(({ luck }) => [...luck.keys()]).map((kind) => [kind, 0]));
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const [kind, worth] of worths) {
      const left = samples.map((sample) => lessLuck(sample, worths));
      const mean = sum(left) / left.length;
      const amounts = samples.map(({ luck }) => luck.get(kind) ?? 0);
      const fit = sum(amounts.map((amount, index) => amount * (itemAt(left, index) - mean)));
      worths.set(kind, worth + fit / (1 + sum(amounts.map((amount) => amount * amount))));
    }
  }
  return worths;
}

function lessLuck({ shots, luck }: Sample, worths: ReadonlyMap<string, number>): number {
  return shots - sum([...luck].map(([kind, amount]) => amount * (worths.get(kind) ?? 0)));
}
