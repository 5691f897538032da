import { itemAt, sum } from "../../rules/list.ts";
import { placementOf } from "../../rules/placements.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Fleet, sameFleet } from "../../rules/ship.ts";
import type { PastGame } from "../shooter.ts";
import type { Run } from "./change-point.ts";
import { learnHabits } from "./habits.ts";
import { hidingOdds } from "./hiding-odds.ts";

// The habits that `nemesis` holds against a person, in a form that can be told to them.

export interface HidingHabit {
  /** What the person did, to follow "you". */
  readonly deed: string;
  /** In how many games running. */
  readonly games: number;
}

export interface HeldHabits {
  /** The most striking one. */
  readonly hiding: HidingHabit | undefined;
  /** The share of a game that searching in a set order costs, or 0 if the person does not. */
  readonly searchCost: number;
}

/** `nemesis` bets on a habit that is likelier than not, but one is named only when it is this sure. */
const SURE = 0.9;
/** And only for a count that is this many standard deviations from what was to be expected. */
const STRIKING = 3;

/** An exposure that is three standard deviations above that of a search in no order, and the games that it takes to show it. */
const EXPOSED = 0.15;
const FEWEST_SEARCHES = 3;
/** One search that is this exposed has kept to the order of those before it. */
const KEPT = 0.08;
/** The share of a game that each unit of exposure costs. `npm run bench -- lessons` holds it to what players really lose. */
const COST_OF_EXPOSURE = 0.5;

/** What `nemesis` will bring to the next game. */
export function habitsHeld(rules: Rules, history: readonly PastGame[]): HeldHabits {
  return { hiding: hidingHabitIn(rules, history), searchCost: searchCostAfter(rules, history) };
}

function hidingHabitIn(rules: Rules, history: readonly PastGame[]): HidingHabit | undefined {
  const latest = history.at(-1);
  const likings = learnHabits(rules, history).habits.flatMap(({ feature, model }) =>
    feature.kinds.flatMap((deed, kind) => {
      const run = model.likeliestRun;
      const weight = deviations(run, kind);
      return model.confidence >= SURE && weight >= STRIKING ? [{ deed, run, weight }] : [];
    }),
  );
  return (latest && keptFleet(history, latest.fleet)) ?? weightiest(likings);
}

/** Those of its bets that the person played into, in one game. `history` holds the games before it. */
export function habitsUsed(rules: Rules, history: readonly PastGame[], game: PastGame): HeldHabits {
  const { habits, gamesAgo } = learnHabits(rules, history);
  const fleet = game.fleet.map((ship) => placementOf(rules, ship));
  const likings = habits.flatMap(({ feature, model }) => {
    const kinds = fleet.map((ship, at) =>
      feature.kindOf(ship, { size: rules, neighbours: fleet.slice(0, at), gamesAgo }),
    );
    // By how much each bet raised the logarithm of this fleet's odds.
    return (model.leanings() ?? []).flatMap((leaning, kind) => {
      const weight = kinds.filter((own) => own === kind).length * Math.log(leaning);
      return weight >= 1 ? [{ deed: itemAt(feature.kinds, kind), run: model.likeliestRun, weight }] : [];
    });
  });
  // A weak bet may pay off by chance, so a habit is named only if the stats would now name one too.
  const isClear = hidingHabitIn(rules, [...history, game]) !== undefined;
  const keptOrder = game.shots.length > 0 && hidingOdds(rules, [...history, game]).latestExposure >= KEPT;
  return {
    hiding: isClear ? (keptFleet(history, game.fleet) ?? weightiest(likings)) : undefined,
    searchCost: keptOrder ? searchCostAfter(rules, history) : 0,
  };
}

/** It comes before any other habit, because it explains a run of hits that would otherwise look like cheating. */
function keptFleet(history: readonly PastGame[], fleet: Fleet): HidingHabit | undefined {
  const games = history.length - 1 - history.findLastIndex((past) => !sameFleet(past.fleet, fleet));
  return games > 1 ? { deed: "used the very same fleet", games } : undefined;
}

function weightiest(likings: readonly { deed: string; run: Run; weight: number }[]): HidingHabit | undefined {
  const [first] = likings.toSorted((a, b) => b.weight - a.weight);
  return first && { deed: `${first.deed} unusually often`, games: Math.max(1, first.run.games) };
}

function searchCostAfter(rules: Rules, history: readonly PastGame[]): number {
  const { games, exposure } = hidingOdds(rules, history);
  return games >= FEWEST_SEARCHES && exposure >= EXPOSED ? COST_OF_EXPOSURE * exposure : 0;
}

/** How many standard deviations a run's ships of one kind are above what chance would give. */
function deviations({ seen, expected }: Run, kind: number): number {
  const mean = itemAt(expected, kind);
  const variance = mean * (1 - mean / sum(seen));
  return variance > 0 ? (itemAt(seen, kind) - mean) / Math.sqrt(variance) : 0;
}
