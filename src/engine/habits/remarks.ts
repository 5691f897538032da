import { itemAt, sum } from "../../rules/list.ts";
import { allPlacements, placementOf } from "../../rules/placements.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Fleet, sameFleet } from "../../rules/ship.ts";
import type { PastGame } from "../shooter.ts";
import type { Run } from "./change-point.ts";
import { type Habit, learnHabits } from "./habits.ts";
import { pastSearches } from "./hiding.ts";

// What `nemesis` says besides the person's habits. The sentences are short, to fit a screen of 80 columns.

/** A ship lay where the person looks late if they would have come sooner to this share of its placements. */
const LATE = 2 / 3;

/** Only for after a game, since it gives `fleet` away. `studied` is the history that it was hidden by. */
export function hidingRemark(rules: Rules, studied: readonly PastGame[], fleet: Fleet): string | undefined {
  const { lateness } = pastSearches(rules, studied);
  const late = fleet.filter((ship) => {
    const own = lateness(placementOf(rules, ship));
    const placements = allPlacements(rules, ship.length);
    return placements.filter((other) => lateness(other) < own).length >= LATE * placements.length;
  }).length;
  if (2 * late <= fleet.length) return undefined;
  const ships = late === fleet.length ? "its whole fleet" : `${late} of its ${fleet.length} ships`;
  return `The computer hid ${ships} where you tend to search last.`;
}

/** `nemesis` bets on a habit that is likelier than not, but names one only when it is this sure. */
const SURE = 0.9;
/** And only a count that is this many standard deviations from what was to be expected. */
const STRIKING = 3;
/** A broken habit is news for this many games. */
const NEWS_GAMES = 3;

/** A kind of placement that the person favoured over a run of games. */
interface Liking {
  /** Its place in `Habits.habits`. */
  readonly habit: number;
  readonly kind: number;
  readonly deed: string;
  readonly run: Run;
  readonly surprise: number;
}

/** At most 130 characters on what `nemesis` has learnt of the person. With no games there is nothing to say. */
export function habitSummary(rules: Rules, history: readonly PastGame[]): string | undefined {
  const latest = history.at(-1);
  if (!latest) return undefined;
  // It comes first because it explains a run of hits that would otherwise look like cheating.
  const repeats = history.length - 1 - history.findLastIndex(({ fleet }) => !sameFleet(fleet, latest.fleet));
  if (repeats > 1) return `You have used the very same fleet in ${lastGames(repeats)}.`;

  const { habits } = learnHabits(rules, history);
  const brokenFor = (games: number): Liking | undefined => {
    const earlier = strongestLiking(learnHabits(rules, history.slice(0, -games)).habits);
    return earlier && breaks(itemAt(habits, earlier.habit).model.runOf(games), earlier) ? earlier : undefined;
  };
  const current = strongestLiking(habits);
  if (current && brokenFor(current.run.games))
    return `You have changed your ways: in ${lastGames(current.run.games)} ${likingText(current)}.`;
  for (let games = 1; games <= (current ? 1 : NEWS_GAMES); games++) {
    const broken = brokenFor(games);
    if (!broken) continue;
    const before = broken.run.games === 1 ? "one game" : `${broken.run.games} games`;
    return `For ${before} ${likingText(broken)}. That changed in ${lastGames(games)}.`;
  }
  return current
    ? `In ${lastGames(current.run.games)} ${likingText(current)}.`
    : `You have shown no clear habit of hiding in ${lastGames(history.length)}.`;
}

function strongestLiking(habits: readonly Habit[]): Liking | undefined {
  return habits
    .flatMap(({ feature, model }, habit) => {
      if (model.confidence < SURE) return [];
      const run = model.likeliestRun;
      return feature.kinds.map((deed, kind) => {
        const surprise = deviations(run, kind, itemAt(run.expected, kind) / sum(run.seen));
        return { habit, kind, deed, run, surprise };
      });
    })
    .filter(({ surprise }) => surprise >= STRIKING)
    .sort((a, b) => b.surprise - a.surprise)[0];
}

/** Whether the `recent` games have strikingly few ships of a kind that used to be liked. */
function breaks(recent: Run, { run, kind }: Liking): boolean {
  // Laplace's rule of succession, so that a short run never makes an exception look impossible.
  const share = (itemAt(run.seen, kind) + 1) / (sum(run.seen) + 2);
  return (
    deviations(recent, kind, share) <= -STRIKING && 2 * itemAt(recent.seen, kind) <= share * sum(recent.seen)
  );
}

/** How many standard deviations a run's ships of one kind are above this share of them all. */
function deviations({ seen }: Run, kind: number, share: number): number {
  const mean = share * sum(seen);
  const variance = mean * (1 - share);
  return variance > 0 ? (itemAt(seen, kind) - mean) / Math.sqrt(variance) : 0;
}

function likingText({ deed }: Liking): string {
  return `you ${deed} unusually often`;
}

function lastGames(count: number): string {
  return count === 1 ? "your last game" : `your last ${count} games`;
}
