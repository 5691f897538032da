import type { Candidates } from "../../rules/candidates.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import type { Rules } from "../../rules/rules.ts";
import { hideTowardsEdge } from "../habits/hiding.ts";
import { type HidingOdds, hidingOdds } from "../habits/hiding-odds.ts";
import type { HiddenBy } from "../odds/odds.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";
import type { Hider, PastGame, Shooter } from "../shooter.ts";
import { easy } from "./easy.ts";
import { expert } from "./expert.ts";
import { hard } from "./hard.ts";
import { medium } from "./medium.ts";
import { nemesis, nemesisPrior } from "./nemesis.ts";

export const LEVELS = ["easy", "medium", "hard", "expert", "nemesis"] as const;
export type Level = (typeof LEVELS)[number];

/** How many finished games a level that learns is handed, oldest first. */
export const HISTORY_GAMES = 20;

const hideUniformly: Hider = (rules, _history, random) => randomFleet(rules, random);

/** Where a shooter expects the ships that are left. */
export type Expectations = (candidates: Candidates) => Prior;

interface LevelEntry {
  /** For the menu. */
  readonly manner: string;
  /** It rises whenever the level's seeded play changes, so that `verify` can tell an older game from a false one. */
  readonly version: number;
  /** Whether a move can take long enough to belong in a worker. */
  readonly searches?: true;
  readonly learns?: true;
  readonly shooter: (rules: Rules, history: readonly PastGame[]) => Shooter;
  readonly hider: Hider;
  /** Where it expects the other fleet, unless it takes all fleets as equally likely. */
  readonly expects?: (rules: Rules, history: readonly PastGame[]) => Expectations;
  /** Where its own fleet is likely to lie, unless it hides at random. */
  readonly hidingOdds?: (rules: Rules, history: readonly PastGame[]) => HidingOdds;
}

export const LEVEL_TABLE: Readonly<Record<Level, LevelEntry>> = {
  easy: { manner: "Fires at random.", version: 1, shooter: () => easy, hider: hideUniformly },
  medium: { manner: "Finishes what it hits.", version: 1, shooter: () => medium, hider: hideUniformly },
  hard: { manner: "Hunts with a pattern.", version: 1, shooter: () => hard, hider: hideUniformly },
  expert: {
    manner: "Knows the odds.",
    version: 1,
    searches: true,
    shooter: () => expert,
    hider: hideUniformly,
  },
  nemesis: {
    manner: "Learns your habits.",
    version: 3,
    searches: true,
    learns: true,
    shooter: nemesis,
    hider: hideTowardsEdge,
    expects: nemesisPrior,
    hidingOdds,
  },
};

export function expectationsOf(level: Level, rules: Rules, history: readonly PastGame[]): Expectations {
  return LEVEL_TABLE[level].expects?.(rules, history) ?? (() => UNIFORM);
}

/** A level that hides with care is judged to hide as a person does. */
export function hiddenByLevel(level: Level): HiddenBy {
  return LEVEL_TABLE[level].hidingOdds ? "person" : "dice";
}

export function shooterFor(level: Level, rules: Rules, history: readonly PastGame[]): Shooter {
  return LEVEL_TABLE[level].shooter(rules, history);
}
