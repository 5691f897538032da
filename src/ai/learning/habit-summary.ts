import { itemAt, sum } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import { sameFleet } from "../../core/ship.ts";
import type { PastGame } from "../shooter.ts";
import { type Habit, learnHabits } from "./habits.ts";

/** `nemesis` bets on a habit that is likelier than not, but names one only when it is this sure. */
const SURE = 0.9;
/** And only a kind that is this many standard deviations more common than chance would make it. */
const STRIKING = 3;

interface Observation {
  readonly deed: string;
  readonly games: number;
  readonly surprise: number;
}

/** One sentence on what `nemesis` has learnt of the person. With no games there is nothing to say. */
export function habitSummary(rules: Rules, history: readonly PastGame[]): string | undefined {
  const latest = history.at(-1);
  if (!latest) return undefined;
  // It comes first because it explains a run of hits that would otherwise look like cheating.
  const repeats = history.length - 1 - history.findLastIndex(({ fleet }) => !sameFleet(fleet, latest.fleet));
  if (repeats > 1) return `You have used the very same fleet in ${lastGames(repeats)}.`;
  const [strongest] = learnHabits(rules, history)
    .habits.filter(({ model }) => model.confidence >= SURE)
    .flatMap(observations)
    .filter(({ surprise }) => surprise >= STRIKING)
    .sort((a, b) => b.surprise - a.surprise);
  return strongest
    ? `In ${lastGames(strongest.games)} you ${strongest.deed} more often than chance explains.`
    : `You have shown no clear habit of hiding in ${lastGames(history.length)}.`;
}

function observations({ feature, model }: Habit): Observation[] {
  const { games, seen, expected } = model.likeliestRun;
  const ships = sum(seen);
  return feature.kinds.map((deed, kind) => {
    const mean = itemAt(expected, kind);
    const variance = mean * (1 - mean / ships);
    return { deed, games, surprise: variance > 0 ? (itemAt(seen, kind) - mean) / Math.sqrt(variance) : 0 };
  });
}

function lastGames(count: number): string {
  return count === 1 ? "your last game" : `your last ${count} games`;
}
