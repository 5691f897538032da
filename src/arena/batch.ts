import { type Level, shooterFor } from "../engine/levels/levels.ts";
import type { Shooter } from "../engine/shooter.ts";
import { type Mean, meanOf } from "../engine/statistics.ts";
import { itemAt, range, sum } from "../rules/list.ts";
import { stream } from "../rules/random.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { sinkFleet } from "../rules/sink-fleet.ts";

/** A run of games. Each depends only on the seed and its index, so any split gives one result. */
export interface ArenaBatch {
  readonly level: Level;
  readonly rules: Rules;
  readonly seed: string;
  /** The index of its first game, from 0. */
  readonly first: number;
  readonly count: number;
  /** This batch's own fleets. Without them, every level meets the same uniform ones. */
  readonly fleets?: readonly Fleet[] | undefined;
}

/** Who fires: a level, or someone's own program. */
export type Entrant = Level | "bot";

export interface BatchResult {
  /** For each game. */
  readonly shots: number[];
  readonly totalMs: number;
  /** How many moves took each time, in milliseconds to two figures: a million games fit in little room. */
  readonly movesByMs: Map<number, number>;
}

export interface ArenaResult extends Mean {
  readonly level: Entrant;
  /** What runs a bot. */
  readonly command?: string | undefined;
  readonly games: number;
  readonly median: number;
  readonly shots: number[];
  readonly msPerMove: { readonly mean: number; readonly p99: number };
}

/** How many more shots one entrant needed than another, fleet by fleet. */
export type PairedDifference = Mean & Pick<ArenaResult, "level" | "command" | "games">;

/** Counts the time that moves take. */
export class MoveClock {
  totalMs = 0;
  readonly movesByMs = new Map<number, number>();

  /** `start` is from `performance.now()`. */
  addMoveSince(start: number): void {
    const ms = performance.now() - start;
    this.totalMs += ms;
    addTo(this.movesByMs, Number(ms.toPrecision(2)), 1);
  }
}

export function playBatch({ level, rules, seed, first, count, fleets }: ArenaBatch): BatchResult {
  const shooter = shooterFor(level, rules, []);
  const clock = new MoveClock();
  const timed: Shooter = (view, size, random) => {
    const start = performance.now();
    const cells = shooter(view, size, random);
    clock.addMoveSince(start);
    return cells;
  };
  const shots = range(count).map((offset) => {
    const game = first + offset;
    const fleet = fleets ? itemAt(fleets, offset) : arenaFleet(rules, seed, game);
    return sinkFleet(rules, fleet, timed, stream(seed, `arena:shots:${game}`)).shots.length;
  });
  return { shots, totalMs: clock.totalMs, movesByMs: clock.movesByMs };
}

/** The uniform fleet that every entrant meets in a game. Games count from 0. */
export function arenaFleet(rules: Rules, seed: string, game: number): Fleet {
  return randomFleet(rules, stream(seed, `arena:fleet:${game}`));
}

/** The batches come in the order of their games. */
export function summarise(level: Entrant, batches: readonly BatchResult[]): ArenaResult {
  const shots = batches.flatMap((batch) => batch.shots);
  const movesByMs = new Map<number, number>();
  for (const batch of batches) for (const [ms, moves] of batch.movesByMs) addTo(movesByMs, ms, moves);
  const meanMs = sum(batches.map((batch) => batch.totalMs)) / Math.max(1, sum(movesByMs.values()));
  return {
    level,
    games: shots.length,
    ...meanOf(shots),
    median: median(shots),
    shots,
    msPerMove: { mean: meanMs, p99: quantile(movesByMs, 0.99) },
  };
}

/** `shots` less those of `other`, over the games that both played. */
export function pairedDifference(shots: readonly number[], other: ArenaResult): PairedDifference {
  const differences = shots.slice(0, other.games).map((count, game) => count - itemAt(other.shots, game));
  return { level: other.level, command: other.command, games: differences.length, ...meanOf(differences) };
}

function median(values: readonly number[]): number {
  if (values.length === 0) return 0;
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return (itemAt(sorted, Math.floor(middle)) + itemAt(sorted, Math.ceil(middle))) / 2;
}

function quantile(counts: ReadonlyMap<number, number>, fraction: number): number {
  let wanted = fraction * sum(counts.values());
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    wanted -= count;
    if (wanted <= 0) return value;
  }
  return 0;
}

function addTo(counts: Map<number, number>, value: number, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}
