import type { Random } from "../core/frozen/random.ts";
import { randomFleet } from "../core/frozen/random-fleet.ts";
import { itemAt } from "../core/list.ts";
import type { Rules } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";
import { hideFromHabits, hideTowardsEdge } from "./frozen/learning/hiding.ts";
import type { Hider, PastGame, Shooter } from "./frozen/shooter.ts";
import { easy } from "./frozen/shooters/easy.ts";
import { expert } from "./frozen/shooters/expert.ts";
import { hard } from "./frozen/shooters/hard.ts";
import { medium } from "./frozen/shooters/medium.ts";
import { nemesis } from "./frozen/shooters/nemesis.ts";
import { nemesis1 } from "./frozen/shooters/nemesis-1.ts";
import { nemesis3 } from "./frozen/shooters/nemesis-3.ts";

export const LEVELS = ["easy", "medium", "hard", "expert", "nemesis"] as const;
export type Level = (typeof LEVELS)[number];

/** How many finished games a level that learns is handed, oldest first. */
export const HISTORY_GAMES = 20;

/** How a level fires and hides. `verify` plays old games again, so a released version never changes. */
interface LevelVersion {
  readonly shooter: (rules: Rules, history: readonly PastGame[]) => Shooter;
  readonly hider: Hider;
}

interface LevelEntry {
  /** For the menu. */
  readonly strength: string;
  /** Whether a move can take long enough to belong in a worker. */
  readonly searches: boolean;
  readonly learns: boolean;
  /** Oldest first, from version 1. To change a level's play, add a version. */
  readonly versions: readonly LevelVersion[];
}

const hideUniformly: Hider = (rules, _history, random) => randomFleet(rules, random);

export const LEVEL_TABLE: Readonly<Record<Level, LevelEntry>> = {
  easy: {
    strength: "Fires at random. Needs about 95 shots.",
    searches: false,
    learns: false,
    versions: [{ shooter: () => easy, hider: hideUniformly }],
  },
  medium: {
    strength: "Finishes what it hits. Needs about 60 shots.",
    searches: false,
    learns: false,
    versions: [{ shooter: () => medium, hider: hideUniformly }],
  },
  hard: {
    strength: "Hunts with a pattern. Needs about 50 shots.",
    searches: false,
    learns: false,
    versions: [{ shooter: () => hard, hider: hideUniformly }],
  },
  expert: {
    strength: "About 44 shots, but 50 or more if you hug the edge.",
    searches: true,
    learns: false,
    versions: [{ shooter: () => expert, hider: hideUniformly }],
  },
  nemesis: {
    strength: "About 44 shots, no blind spot. Learns your habits.",
    searches: true,
    learns: true,
    versions: [
      { shooter: nemesis1, hider: hideFromHabits },
      { shooter: nemesis, hider: hideTowardsEdge },
      { shooter: nemesis3, hider: hideTowardsEdge },
    ],
  },
};

export function latestVersion(level: Level): number {
  return LEVEL_TABLE[level].versions.length;
}

export function hasVersion(level: Level, version: number): boolean {
  return version >= 1 && version <= latestVersion(level);
}

export function shooterFor(
  level: Level,
  rules: Rules,
  history: readonly PastGame[],
  version = latestVersion(level),
): Shooter {
  return itemAt(LEVEL_TABLE[level].versions, version - 1).shooter(rules, history);
}

export function hideFleet(
  level: Level,
  rules: Rules,
  history: readonly PastGame[],
  random: Random,
  version = latestVersion(level),
): Fleet {
  return itemAt(LEVEL_TABLE[level].versions, version - 1).hider(rules, history, random);
}
