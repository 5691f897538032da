import type { Random } from "../core/random.ts";
import { randomFleet } from "../core/random-fleet.ts";
import type { Rules } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";
import { hideFromHabits } from "./learning/hiding.ts";
import type { PastGame, Shooter } from "./shooter.ts";
import { easy } from "./shooters/easy.ts";
import { expert } from "./shooters/expert.ts";
import { hard } from "./shooters/hard.ts";
import { medium } from "./shooters/medium.ts";
import { nemesis } from "./shooters/nemesis.ts";

export const LEVELS = ["easy", "medium", "hard", "expert", "nemesis"] as const;
export type Level = (typeof LEVELS)[number];

/** How many finished games a level that learns is handed, oldest first. */
export const HISTORY_GAMES = 20;

export interface LevelEntry {
  /** Raise it whenever the level would fire or hide differently: its old games can then no longer be re-run. */
  readonly version: number;
  /** For the menu. */
  readonly strength: string;
  /** Whether a move can take long enough to belong in a worker. */
  readonly searches: boolean;
  readonly learns: boolean;
  readonly shooter: (rules: Rules, history: readonly PastGame[]) => Shooter;
}

export const LEVEL_TABLE: Readonly<Record<Level, LevelEntry>> = {
  easy: {
    version: 1,
    strength: "Fires at random. Needs about 95 shots.",
    searches: false,
    learns: false,
    shooter: () => easy,
  },
  medium: {
    version: 1,
    strength: "Finishes what it hits. Needs about 60 shots.",
    searches: false,
    learns: false,
    shooter: () => medium,
  },
  hard: {
    version: 1,
    strength: "Hunts with a pattern. Needs about 50 shots.",
    searches: false,
    learns: false,
    shooter: () => hard,
  },
  expert: {
    version: 1,
    strength: "Plays the odds, plans ahead. Needs about 44 shots.",
    searches: true,
    learns: false,
    shooter: () => expert,
  },
  nemesis: {
    version: 1,
    strength: "An expert that learns your habits from past games.",
    searches: true,
    learns: true,
    shooter: nemesis,
  },
};

export function shooterFor(level: Level, rules: Rules, history: readonly PastGame[]): Shooter {
  return LEVEL_TABLE[level].shooter(rules, history);
}

export function hideFleet(level: Level, rules: Rules, history: readonly PastGame[], random: Random): Fleet {
  return LEVEL_TABLE[level].learns ? hideFromHabits(rules, history, random) : randomFleet(rules, random);
}
