import type { Shooter } from "../src/engine/shooter.ts";
import { meanOf } from "../src/engine/statistics.ts";
import type { Board } from "../src/rules/board.ts";
import { range } from "../src/rules/list.ts";
import { stream } from "../src/rules/random.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";
import type { Hider } from "./scripted-players.ts";

/** The dice are the arena's, so uniform fleets give just what `arena --seed` gives. */
export function sunkBoards(
  shooter: Shooter,
  hide: Hider,
  games: number,
  seed: string,
  rules = STANDARD_RULES,
): Board[] {
  return range(games).map((game) => {
    const fleet = hide(stream(seed, `arena:fleet:${game}`));
    return sinkFleet(rules, fleet, shooter, stream(seed, `arena:shots:${game}`));
  });
}

export function shotsToSink(...games: Parameters<typeof sunkBoards>): number[] {
  return sunkBoards(...games).map(({ shots }) => shots.length);
}

/** The mean and its standard error. */
export function formatMean(values: readonly number[]): string {
  const { mean, standardError } = meanOf(values);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

/** A missed target also fails the run. */
export function verdict(target: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return `${target}: ${met ? "met" : "MISSED"}`;
}
