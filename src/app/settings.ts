import { LEVELS, type Level } from "../ai/levels.ts";
import { isOneOf, range } from "../core/list.ts";
import type { Coords } from "../core/notation.ts";
import { pick } from "../core/random.ts";
import { type Rules, STANDARD_RULES } from "../core/rules.ts";
import type { Header, PlacementMode } from "../log/header.ts";

export { LEVEL_TABLE, LEVELS, type Level } from "../ai/levels.ts";
export { MAX_CHEAT } from "../ai/shooters/cheat.ts";
export { PLACEMENT_MODES, type PlacementMode } from "../log/header.ts";

export const MAX_SEED_LENGTH = 200;
export const MAX_TYPED_LENGTH = 1000;

/** What a person chooses, by flag or by menu. */
export interface Settings {
  readonly level: Level;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly placement: PlacementMode;
}

export const DEFAULT_SETTINGS: Settings = {
  level: "medium",
  cheat: 0,
  rules: STANDARD_RULES,
  coords: "numbers",
  placement: "manual",
};

export function settingsOf({ level, cheat, rules, coords, placement }: Header): Settings {
  return { level: isOneOf(LEVELS, level) ? level : DEFAULT_SETTINGS.level, cheat, rules, coords, placement };
}

const ADJECTIVES =
  `amber bold brave bright brisk calm clear coral deep eager fair foggy gentle golden grand hardy
icy jolly keen lucky misty noble proud quiet rapid salty silent silver steady stormy swift wild`.split(/\s/);

const NOUNS =
  `anchor beacon breeze buoy cabin cape compass cove dolphin gale gull harbour heron island keel lagoon
lantern marlin mast orca otter pearl puffin reef rudder sail seal shoal squid tide walrus wave`.split(/\s/);

const ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** Fresh seeds and game ids are all that comes from the system's randomness. */
export function freshSeed(): string {
  const digits = range(4).map(() => pick(Math.random, "0123456789"));
  return `${pick(Math.random, ADJECTIVES)}-${pick(Math.random, NOUNS)}-${digits.join("")}`;
}

export function freshGameId(): string {
  return range(6)
    .map(() => pick(Math.random, ID_CHARACTERS))
    .join("");
}
