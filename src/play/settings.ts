import type { Level } from "../engine/levels/levels.ts";
import { type Coords, presetCoords } from "../notation/notation.ts";
import { presetOf } from "../rules/presets.ts";
import { type Rules, STANDARD_RULES } from "../rules/rules.ts";

export const PLACEMENT_MODES = ["manual", "random"] as const;
export type PlacementMode = (typeof PLACEMENT_MODES)[number];

/** What a person chooses, by flag or by menu. */
export interface Settings {
  readonly level: Level;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly placementMode: PlacementMode;
}

/** The part of the settings that every kind of game has. */
export type BoardChoices = Pick<Settings, "rules" | "coords">;

export const DEFAULT_SETTINGS: Settings = {
  level: "medium",
  cheat: 0,
  rules: STANDARD_RULES,
  coords: "numbers",
  placementMode: "manual",
};

/** Letters that come with a preset are for that game alone, and leave the person's own choice as it is. */
export function coordsFor(rules: Rules, { coords }: Pick<Settings, "coords">): Coords {
  return presetCoords(presetOf(rules)) ?? coords;
}
