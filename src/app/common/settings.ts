import { LEVELS, type Level } from "../../ai/levels.ts";
import { isOneOf } from "../../core/list.ts";
import type { Coords } from "../../core/notation.ts";
import { type Rules, STANDARD_RULES } from "../../core/rules.ts";
import type { ComputerHeader, Meeting, PlacementMode } from "../../log/header.ts";

export const MAX_SEED_LENGTH = 200;
export const MAX_TYPED_LENGTH = 1000;
/** A friend's message, pasted whole. */
export const MAX_MESSAGE_LENGTH = 10_000;

/** Where a host listens unless told otherwise: on every address, and on a port that no well-known service has. */
export const DEFAULT_HOSTING: Pick<Meeting, "address" | "port"> = { address: "", port: 24817 };

/** What a person chooses, by flag or by menu. */
export interface Settings {
  readonly level: Level;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly placementMode: PlacementMode;
}

export const DEFAULT_SETTINGS: Settings = {
  level: "medium",
  cheat: 0,
  rules: STANDARD_RULES,
  coords: "numbers",
  placementMode: "manual",
};

export function settingsOf(header: Omit<ComputerHeader, "fleets">): Settings {
  const { level, cheat, rules, coords, placementMode } = header;
  return {
    level: isOneOf(LEVELS, level) ? level : DEFAULT_SETTINGS.level,
    cheat,
    rules,
    coords,
    placementMode,
  };
}
